//! Sentences about a view that the screen and plain mode share.

use crate::combat::{Chance, Estimate, FighterId, Voice};
use crate::data::text::{capitalised, counted};
use crate::kits::cards::{Card, CardError, Cost};
use crate::kits::dice::DiceError;
use crate::modes::fight::{CardInHand, FightView, FighterView, HeroCombat, IntentView, Preview};
use crate::modes::tables::PieceTables;
use crate::modes::view::{CardView, EndView, Stage};
use crate::modes::{HeroCommand, HeroReason, HeroView};

/// `13 − 3 block, 2 drained`: all that ending the turn brings the hero; empty if nothing.
pub(crate) fn incoming(fight: &FightView) -> String {
    let Some(fate) = fight.incoming().fate(FighterId::HERO) else {
        return String::new();
    };
    let mut parts = Vec::new();
    if !fate.hit.is_zero() {
        parts.push(if fate.blocked.is_zero() {
            format!("{} damage", fate.hit)
        } else {
            format!("{} − {} block", fate.hit, fate.blocked)
        });
    }
    for (span, word) in [(fate.drained, "drained"), (fate.healed, "healed")] {
        if !span.is_zero() && fate.hit != Estimate::Unknown {
            parts.push(format!("{span} {word}"));
        }
    }
    parts.join(", ")
}

/// `24 more block would save you.`, if ending the turn may be lethal.
pub(crate) fn way_out(fight: &FightView) -> Option<String> {
    let lethal = fight.lethal.as_ref()?;
    match lethal.block_needed {
        Some(block) if fight.end_turn.loses == Chance::Certain => {
            Some(format!("{block} more block would save you."))
        }
        Some(block) => Some(format!("{block} more block would make you safe.")),
        None if lethal.incoming.is_complete => Some("Block alone can't save you.".into()),
        None => None,
    }
}

/// What a card will do, line by line from the rules themselves; where a draw decides, the health
/// that it may leave.
pub(crate) fn outcome(fight: &FightView, preview: &Preview) -> String {
    if let Some(lines) = preview
        .forecast
        .lines
        .as_ref()
        .filter(|lines| !lines.is_empty() && !preview.moves_cards)
    {
        let mut sentences: Vec<(&str, usize)> = Vec::new();
        for line in lines {
            match sentences.last_mut() {
                Some((last, count)) if *last == line.text => *count += 1,
                _ => sentences.push((&line.text, 1)),
            }
        }
        let sentence = |(text, count): (&str, usize)| match count {
            1 => text.to_owned(),
            2 => format!("{}, twice.", text.trim_end_matches('.')),
            _ => format!("{}, {count} times.", text.trim_end_matches('.')),
        };
        return sentences
            .into_iter()
            .map(sentence)
            .collect::<Vec<_>>()
            .join(" ");
    }
    let change = |fighter: &FighterView| {
        let hp =
            Some(preview.forecast.fate(fighter.id)?.hp).filter(|hp| *hp != Estimate::Unknown)?;
        (hp != fighter.hp.into())
            .then(|| format!(" {}: {} → {hp}.", fight.call(fighter.id), fighter.hp))
    };
    preview.text.clone() + &fight.fighters().filter_map(change).collect::<String>()
}

/// What a lethal command will do, for the question before it.
pub(crate) fn last_words(view: &HeroView, command: HeroCommand) -> String {
    let of_play = |fight: &FightView, place: Option<usize>, target| {
        Some(outcome(fight, fight.hand.get(place?)?.preview(target)?))
    };
    let told = match (&view.stage, command) {
        (
            Stage::Fight(fight),
            HeroCommand::Play {
                card: place,
                target,
            }
            | HeroCommand::Use {
                gear: place,
                target,
                ..
            },
        ) => of_play(fight, Some(place), target),
        (Stage::Fight(fight), HeroCommand::Pick { target }) => {
            of_play(fight, fight.aiming, Some(target))
        }
        (Stage::Choice(choice), HeroCommand::Choose { option }) => {
            Some(choice.options[option].detail.clone())
        }
        (Stage::Skirmish(view), _) => command
            .as_order()
            .map(|order| super::skirmish::outlook(&view.after(order))),
        _ => None,
    };
    told.unwrap_or_default()
}

/// Why a card can't be played, with its numbers.
pub(crate) fn refusal(fight: &FightView, card: &CardInHand) -> Option<String> {
    Some(match (card.refusal?, card.card.cost) {
        (HeroReason::Dice(DiceError::UsedUp), _) => format!("{} is used up.", card.card.name),
        (HeroReason::Dice(_), _) if fight.dice.as_ref().is_none_or(Vec::is_empty) => {
            "You have no dice left.".into()
        }
        (HeroReason::Dice(_), _) => {
            format!(
                "No dice of yours fit {}: it takes {}.",
                card.card.name,
                card.card.slots.as_deref()?
            )
        }
        (HeroReason::Card(CardError::NotEnoughEnergy), Some(cost)) => {
            format!(
                "{} needs {cost} energy, and you have {}.",
                card.card.name, fight.energy
            )
        }
        (HeroReason::Card(CardError::Unplayable), _) => {
            let why = card
                .forbidden_by
                .as_ref()
                .map_or_else(String::new, |cause| format!(", because of {cause}"));
            format!("{} can't be played{why}.", card.card.name)
        }
        (error, _) => format!("{}.", capitalised(&error.to_string())),
    })
}

pub(crate) fn intent(intent: &IntentView) -> String {
    let doubt = match intent.is_coming {
        Chance::Certain => "",
        Chance::Maybe => " It may not get to.",
        Chance::Never => " If you end the turn now, it will not get to.",
    };
    format!("{}: {}{doubt}", intent.name, intent.text)
}

/// `attack, costs 1`.
pub(crate) fn card_facts(card: &CardView) -> String {
    match card.cost {
        Some(Cost::X) => format!("{}, costs all your energy", card.kind),
        Some(cost) => format!("{}, costs {cost}", card.kind),
        None => card.slots.as_ref().map_or_else(
            || card.kind.to_string(),
            |slots| format!("{}, takes {slots}", card.kind),
        ),
    }
}

/// A heading, and what is said under it.
pub(crate) type Entry = (String, String);

/// Everything there is to know about a fighter.
pub(crate) fn dossier(hero_combat: &HeroCombat, view: &FighterView) -> Vec<Entry> {
    let mut entries = Vec::new();
    entries.extend(
        view.intent
            .as_ref()
            .map(|next| ("Next".to_owned(), intent(next))),
    );
    if view.block > 0 {
        entries.push((
            format!("Block {}", view.block),
            "Soaks that much damage. It is cleared when its bearer's turn starts.".into(),
        ));
    }
    for status in &view.statuses {
        let counter = status.counter.map_or_else(String::new, |(count, every)| {
            format!(" Counted: {count} of {every}.")
        });
        entries.push((
            format!("{} {}", status.name, status.stacks),
            format!("{}{counter}", status.text),
        ));
    }
    let Some(fighter) = hero_combat
        .fighter(view.id)
        .filter(|fighter| !fighter.def().moves().is_empty())
    else {
        return entries;
    };
    entries.push(("Pattern".into(), fighter.describe_pattern()));
    let moves = fighter.def().moves();
    entries.extend(moves.iter().map(|known| {
        (
            known.named().to_string(),
            hero_combat.tables().describe(known.effects(), Voice::It),
        )
    }));
    for (name, meaning) in moves
        .iter()
        .flat_map(|known| hero_combat.tables().glossary(known.effects()))
    {
        if view.statuses.iter().all(|status| status.name != name)
            && entries.iter().all(|(known, _)| *known != name)
        {
            entries.push((name, meaning));
        }
    }
    entries
}

/// A pile in sorted order, each card once with its count.
pub(crate) fn pile(tables: PieceTables<'_>, cards: &[Card]) -> Vec<(CardView, usize)> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    let mut stacks: Vec<_> = cards
        .chunk_by(PartialEq::eq)
        .map(|same| (tables.view(same[0]), same.len()))
        .collect();
    stacks.sort_by(|(a, _), (b, _)| (a.kind, &a.name).cmp(&(b.kind, &b.name)));
    stacks
}

pub(crate) fn totals(end: &EndView) -> Vec<Entry> {
    let totals = end.totals;
    let harm = if end.is_skirmish {
        ["Harm to enemies", "Harm to party"]
    } else {
        ["Damage dealt", "Damage taken"]
    };
    let rows = [
        ("Fights won", end.fights_won),
        ("Turns", totals.turns),
        ("Enemies felled", totals.kills),
        (harm[0], totals.damage_dealt),
        (harm[1], totals.damage_taken),
        ("Damage blocked", totals.damage_blocked),
    ];
    rows.into_iter()
        .skip(end.is_skirmish.into())
        .map(|(name, number)| (name.to_owned(), number.to_string()))
        .collect()
}

/// `Loaded: Brute, Turn 2, aiming Cut.`
pub(crate) fn loaded(view: &HeroView) -> String {
    let aiming = match &view.stage {
        Stage::Fight(fight) => fight.aiming.and_then(|place| {
            fight
                .hand
                .get(place)
                .map(|held| &held.card)
                .or(fight.gear.get(place).map(|gear| &gear.card))
        }),
        _ => None,
    };
    format!(
        "Loaded: {}{}.",
        view.place.join(", "),
        aiming.map_or_else(String::new, |card| format!(", aiming {}", card.name))
    )
}

pub(crate) fn cards(count: usize) -> String {
    counted(count, "card")
}

/// A relic's name with its counter, and what it does.
pub(crate) fn relic(relic: &crate::modes::fight::StatusView) -> Entry {
    (
        relic.counter.map_or_else(
            || relic.name.clone(),
            |(count, every)| format!("{} {count}/{every}", relic.name),
        ),
        relic.text.clone(),
    )
}

/// `12 of 20 health, 3 block, Weak 1`.
pub(crate) fn condition(
    hp: u32,
    max_hp: u32,
    block: u32,
    statuses: &[crate::modes::fight::StatusView],
) -> String {
    let block = (block > 0).then(|| format!(", {block} block"));
    let statuses = statuses
        .iter()
        .map(|status| format!(", {} {}", status.name, status.stacks));
    format!(
        "{hp} of {max_hp} health{}",
        block.into_iter().chain(statuses).collect::<String>()
    )
}

/// `3 and 5`: the pips of some of the dice.
pub(crate) fn pips(fight: &FightView, dice: crate::kits::dice::DiceSet) -> String {
    let pips = dice
        .places()
        .filter_map(|die| fight.dice.as_ref()?.get(die))
        .map(u8::to_string);
    crate::data::text::listed(&pips.collect::<Vec<_>>(), "and")
}
