//! Each numbered choice, with what it will do.

use crate::combat::FighterId;
use crate::modes::view::{FightView, ItemView, Offer, Stage};
use crate::modes::{HeroCommand, HeroView};
use crate::text::kits::kit_text;
use crate::text::plain::{duel, skirmish};
use crate::text::{forecast, words};

pub(super) fn choice(view: &HeroView, command: HeroCommand) -> String {
    match (&view.stage, command) {
        (Stage::Skirmish(view), _) if let Some(order) = command.as_order() => {
            skirmish::choice(view, order)
        }
        (Stage::Duel(view), _) if let Some(command) = command.in_duel() => {
            duel::choice(view, command)
        }
        (Stage::Choice(choice) | Stage::Map(choice), HeroCommand::Choose { option }) => {
            offer(&choice.options[option])
        }
        (Stage::Fight(fight), HeroCommand::Choose { option }) => answer(&fight.options[option]),
        (stage, HeroCommand::UseItem { item, target }) => {
            use_of(&view.player.items[item], target, stage)
        }
        (Stage::Fight(fight), _) => in_a_fight(fight, command),
        _ => "End the turn.".into(),
    }
}

fn in_a_fight(fight: &FightView, command: HeroCommand) -> String {
    match kit_text(fight.kit).choice(fight, command) {
        Some(play) => play,
        None => format!("End the turn.{}", forecast::verdict(fight.known_end_turn())),
    }
}

fn use_of(item: &ItemView, target: Option<FighterId>, stage: &Stage) -> String {
    let Stage::Fight(fight) = stage else {
        return format!("Use {}: {}", item.name, item.text);
    };
    let at = words::at_target(fight, target);
    let does = forecast::of_play(fight, item.held.preview(target));
    format!("Use {}{at}: {does}", item.name)
}

/// An option of a choice that an effect asks for. Two copies in different piles must read apart.
fn answer(option: &Offer) -> String {
    let Some(card) = &option.card else {
        return offer(option);
    };
    let place = match option.pile {
        Some("draw") => " In the draw pile.",
        Some("discard") => " In the discard pile.",
        Some("exhausted") => " Among the exhausted.",
        _ => "",
    };
    format!("{}{place}", words::card_line(card))
}

fn offer(offer: &Offer) -> String {
    let mut line = offer.label.clone();
    if let Some(card) = &offer.card {
        line += &format!(" ({} {})", card.rarity, card.facts());
    }
    if let Some(kind) = offer.kind {
        line += &format!(" ({kind})");
    }
    if let Some(price) = offer.price {
        line += &format!(", {price} gold");
        if offer.on_sale {
            line += " (half price)";
        }
    }
    if let Some(lane) = offer.lane {
        line += &format!(", lane {}", lane + 1);
    }
    line += if offer.card.is_some() { ": " } else { ". " };
    line += &offer.detail;
    if offer.lethal {
        line += " That is LETHAL.";
    }
    if let Some(card) = &offer.becomes {
        line += &format!(" It becomes ({}): {}", card.facts(), card.text);
    }
    let card_terms = offer.card.iter().flat_map(|card| &card.glossary);
    for (term, meaning) in card_terms.chain(&offer.glossary) {
        line += &format!(" {term}: {meaning}");
    }
    line.trim_end().into()
}
