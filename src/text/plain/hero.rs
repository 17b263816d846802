//! Plain text for the modes with one hero.

use super::Narrated;
use crate::combat::{Chance, FighterId, Side};
use crate::kits::cards::Card;
use crate::modes::fight::{FightView, FighterView};
use crate::modes::view::{Offer, Stage};
use crate::modes::{HeroCommand, HeroMode, HeroView};
use crate::text::words;
use crate::turns::Match;

impl<G: HeroMode> Narrated for G {
    const QUERIES: &[(&str, &str)] = &[
        ("end", "end the turn"),
        ("health", "your health, block, energy and statuses"),
        ("enemies", "each enemy and its next move"),
        ("hand", "the cards in your hand"),
        ("incoming", "what ending the turn will do"),
        ("inspect", "every status, move and pattern, explained"),
        ("piles", "the draw, discard and exhausted piles"),
        ("deck", "the cards that you own"),
        ("log", "the fight so far"),
    ];

    fn opening(play: &Match<Self>, view: &HeroView, loaded: bool) -> Vec<String> {
        let recent = play.game().combat().scene().log_tail(8).into_iter().map(|line| line.text);
        loaded.then(|| words::loaded(view)).into_iter().chain(recent).collect()
    }

    fn situation(_: &Match<Self>, view: &HeroView) -> Vec<String> {
        let mut lines = vec![format!("{}.", view.place.join(", ")), health(view)];
        match &view.stage {
            Stage::Fight(fight) => lines.extend(others(fight).chain([incoming(fight)])),
            Stage::Choice(choice) => lines.push(format!("{}. {}", choice.title, choice.text)),
            Stage::End(end) => {
                lines.push(end.cause.clone());
                lines.extend(words::totals(end).into_iter().map(|(name, number)| format!("{name}: {number}.")));
            }
        }
        lines
    }

    fn choice(view: &HeroView, command: &HeroCommand) -> String {
        match (&view.stage, *command) {
            (Stage::Fight(fight), HeroCommand::Play { card, target }) => {
                let card = &fight.hand[card];
                let at = target.map_or_else(String::new, |target| format!(" at {}", fight.call(target)));
                let does = card.preview(target).map_or_else(String::new, |preview| {
                    let more = preview
                        .forecast
                        .lines
                        .as_ref()
                        .filter(|lines| lines.len() > 1)
                        .map(|_| words::outcome(fight, preview));
                    preview.forecast.lines.as_ref().map_or_else(
                        || words::outcome(fight, preview),
                        |_| {
                            format!(
                                "{}{}",
                                preview.text,
                                more.map_or_else(String::new, |more| format!(" Result: {more}"))
                            )
                        },
                    )
                });
                format!("Play {}{at} ({}): {does}", card.card.name, words::card_facts(&card.card))
            }
            (Stage::Choice(choice), HeroCommand::Choose { option }) => offer(&choice.options[option]),
            _ => "End the turn.".into(),
        }
    }

    fn answer(play: &Match<Self>, view: &HeroView, query: &str) -> Vec<String> {
        let combat = play.game().combat();
        let pile = |name: &str, cards: &[Card]| {
            let stacks = words::pile(combat, cards).into_iter();
            let listed = stacks
                .map(|(card, count)| format!("{count} {} ({}): {}", card.name, words::card_facts(&card), card.text));
            std::iter::once(format!("{name}: {}.", words::cards(cards.len()))).chain(listed).collect::<Vec<_>>()
        };
        let deck = combat.kit();
        match (query, &view.stage) {
            ("health", _) => vec![health(view)],
            ("deck", _) => pile("Deck", deck.owned()),
            ("log", _) => combat.scene().log().into_iter().map(|line| line.text).collect(),
            ("enemies", Stage::Fight(fight)) => others(fight).collect(),
            ("incoming", Stage::Fight(fight)) => {
                let steps = fight.end_turn.lines.iter().flatten().map(|line| line.text.clone());
                std::iter::once(incoming(fight)).chain(steps).collect()
            }
            ("hand", Stage::Fight(fight)) if fight.hand.is_empty() => vec!["Your hand is empty.".into()],
            ("hand", Stage::Fight(fight)) => (fight.hand.iter())
                .map(|held| {
                    let why_not = words::refusal(fight, held).map_or_else(String::new, |why| format!(" {why}"));
                    format!("{} ({}): {}{why_not}", held.card.name, words::card_facts(&held.card), held.card.text)
                })
                .collect(),
            ("piles", Stage::Fight(_)) => [
                pile("Draw pile", &deck.draw_pile()),
                pile("Discard pile", deck.discard_pile()),
                pile("Exhausted", deck.exhausted()),
            ]
            .concat(),
            (_, Stage::Fight(fight)) => {
                let explained = |(name, meaning): words::Entry| format!("{name}: {meaning}");
                let about = |fighter: &FighterView| {
                    std::iter::once(format!("{}.", fight.call(fighter.id)))
                        .chain(words::dossier(combat, fighter).into_iter().map(explained))
                };
                let mut terms: Vec<_> = fight.hand.iter().flat_map(|held| held.card.glossary.clone()).collect();
                terms.sort();
                terms.dedup();
                fight
                    .fighters()
                    .filter(|fighter| fighter.hp > 0)
                    .flat_map(about)
                    .chain(terms.into_iter().map(explained))
                    .collect()
            }
            _ => vec!["No fight is running.".into()],
        }
    }

    fn shorthand(word: &str) -> Option<HeroCommand> {
        matches!(word, "end" | "t").then_some(HeroCommand::EndTurn)
    }
}

fn offer(offer: &Offer) -> String {
    let Some(card) = &offer.card else { return format!("{}. {}", offer.label, offer.detail) };
    let terms: String = card.glossary.iter().map(|(name, meaning)| format!(" {name}: {meaning}")).collect();
    format!("{} ({} {}): {}{terms}", offer.label, card.rarity, words::card_facts(card), offer.detail)
}

fn condition(fighter: &FighterView) -> String {
    let block = (fighter.block > 0).then(|| format!(", {} block", fighter.block));
    let statuses = fighter.statuses.iter().map(|status| format!(", {} {}", status.name, status.stacks));
    format!("{} of {} health{}", fighter.hp, fighter.max_hp, block.into_iter().chain(statuses).collect::<String>())
}

fn health(view: &HeroView) -> String {
    match &view.stage {
        Stage::Fight(fight) => format!("You: {}. {} energy.", condition(&fight.hero), fight.energy),
        _ => format!("You: {} of {} health.", view.player.hp, view.player.max_hp),
    }
}

fn others(fight: &FightView) -> impl Iterator<Item = String> {
    fight.targets().into_iter().chain(fight.allies.iter().filter(|ally| ally.hp > 0)).map(|fighter| {
        let ally = if fighter.id.side() == Side::Player { "Your ally " } else { "" };
        let next =
            fighter.intent.as_ref().map_or_else(String::new, |intent| format!(" Next, {}", words::intent(intent)));
        format!("{ally}{}: {}.{next}", fight.call(fighter.id), condition(fighter))
    })
}

fn incoming(fight: &FightView) -> String {
    let (forecast, harm) = (&fight.end_turn, words::incoming(&fight.end_turn));
    let harm = match forecast.fate(FighterId::HERO) {
        Some(fate) if !harm.is_empty() => format!("{harm}; your health will be {}", fate.hp),
        _ => "no damage".into(),
    };
    let verdict = match (forecast.loses, forecast.wins) {
        (Chance::Certain, _) => " That is LETHAL.",
        (Chance::Maybe, _) => " That may be LETHAL.",
        (_, Chance::Certain) => " That wins the fight.",
        _ => "",
    };
    format!("If you end the turn: {harm}.{verdict}")
}
