//! The answers to a player's queries.

use super::{map, situation};
use crate::data::text::capitalised;
use crate::modes::fight::HeroCombat;
use crate::modes::view::{FightView, ItemView, PlayerView, Stage, StatusView};
use crate::modes::{HeroMode, HeroView};
use crate::text::kits::kit_text;
use crate::text::plain::{duel, entry_line, skirmish};
use crate::text::{tour, words};

pub(super) fn answer(game: &impl HeroMode, view: &HeroView, query: &str) -> Vec<String> {
    if let Stage::Skirmish(view) = &view.stage
        && let Some(answer) = skirmish::answer(view, query)
    {
        return answer;
    }
    if query == "log" {
        let log = game.log_tail(usize::MAX);
        return log.into_iter().map(|line| line.text).collect();
    }
    if matches!(query, "board" | "moves") {
        return vec!["No skirmish is running.".into()];
    }
    if let Stage::Duel(view) = &view.stage
        && let Some(game) = game.challenge()
        && matches!(query, "health" | "enemies" | "incoming" | "inspect")
    {
        return duel::answer(game, view, query);
    }
    if matches!(query, "map" | "ahead" | "boss") {
        return match &view.map {
            Some(view) => map::answer(game, view, query),
            None => vec!["This game has no map.".into()],
        };
    }
    if let Some(tour) = view.tour.as_ref().filter(|_| query == "health") {
        return tour::squad(tour);
    }
    match game.hero_combat() {
        Some(combat) => about_the_hero(combat, view, query),
        None => vec!["This game has nothing of the kind.".into()],
    }
}

fn about_the_hero(combat: &HeroCombat, view: &HeroView, query: &str) -> Vec<String> {
    match (query, &view.stage) {
        ("health", _) => vec![situation::hero(view)],
        ("deck", _) => {
            let name = capitalised(combat.tables().terms().owned);
            let owned = combat.owned().iter().map(|it| combat.owned_view(*it));
            words::pile_lines(combat, &name, owned.collect())
        }
        ("relics", _) => relics(&view.player.relics),
        ("items", _) => items(&view.player.items),
        ("omens", _) => omens(&view.player),
        ("enemies", Stage::Fight(fight)) => situation::others(fight),
        ("incoming", Stage::Fight(fight)) if fight.choosing.is_some() => {
            vec!["That depends on your choice.".into()]
        }
        ("incoming", Stage::Fight(fight)) => incoming(fight),
        ("hand", Stage::Fight(fight)) => kit_text(fight.kit).hand(fight),
        ("piles", Stage::Fight(fight)) => kit_text(fight.kit).piles(fight, combat),
        (_, Stage::Fight(fight)) => inspect(combat, fight),
        _ => vec!["No fight is running.".into()],
    }
}

fn relics(relics: &[StatusView]) -> Vec<String> {
    if relics.is_empty() {
        return vec!["You have no relics.".into()];
    }
    relics.iter().map(words::relic).map(entry_line).collect()
}

fn omens(player: &PlayerView) -> Vec<String> {
    let entries = words::omens_and_hardships(player);
    if entries.is_empty() {
        return vec!["You are under no omen.".into()];
    }
    entries.into_iter().map(entry_line).collect()
}

fn items(items: &[ItemView]) -> Vec<String> {
    if items.is_empty() {
        return vec!["You carry no items.".into()];
    }
    let line = |item: &ItemView| {
        let mut line = format!("{}: {}", item.name, item.text);
        if let Some((count, every)) = item.counter {
            line += &format!(" Counted: {count} of {every}.");
        }
        if let Some(refusal) = item.refusal {
            line += &format!(" {}.", capitalised(&refusal.to_string()));
        }
        line
    };
    items.iter().map(line).collect()
}

fn incoming(fight: &FightView) -> Vec<String> {
    let mut lines = vec![situation::end_of_turn(fight)];
    for step in fight.incoming().lines.iter().flatten() {
        lines.push(step.text.clone());
    }
    lines
}

fn inspect(combat: &HeroCombat, fight: &FightView) -> Vec<String> {
    let mut lines = Vec::new();
    for fighter in fight.fighters().filter(|fighter| fighter.hp > 0) {
        let entries = words::about_fighter(combat, fighter);
        if !entries.is_empty() {
            lines.push(format!("About {}.", fight.name_of(fighter.id)));
        }
        lines.extend(entries.into_iter().map(entry_line));
    }
    let mut terms = Vec::new();
    for held in &fight.hand {
        terms.extend(held.card.glossary.iter().cloned());
    }
    terms.sort();
    terms.dedup();
    lines.extend(terms.into_iter().map(entry_line));
    lines
}
