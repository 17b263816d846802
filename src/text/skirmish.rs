//! Sentences about a skirmish that the screen and plain mode share.

use super::words::Entry;
use crate::combat::{Chance, Estimate, FightResult, FighterId, Side};
use crate::data::text::{counted, listed};
use crate::kits::tactics::{COLLISION, COVER, Gait, Goal, HAZARD, Order, Shape, Terrain, Tile};
use crate::modes::view::skirmish::{Outlook, SkirmishView, UnitMoveView, UnitView};

pub(crate) fn goal(view: &SkirmishView) -> String {
    match view.goal {
        Goal::Rout => "Fell every enemy.".into(),
        Goal::Leader(leader) => format!("Fell {} (leader).", view.name_of(leader)),
        Goal::Survive(turns) => format!("Live through {}.", counted(turns, "turn")),
    }
}

pub(crate) fn terrain(terrain: Terrain) -> String {
    match terrain {
        Terrain::Floor => "Open ground.".into(),
        Terrain::Wall => format!(
            "A wall. It blocks sight, and whoever is pushed into it loses {COLLISION} health."
        ),
        Terrain::Cover => format!("Cover. Attacks on whoever stands here deal {COVER} less."),
        Terrain::Hazard => format!(
            "Deep water. Whoever walks or is pushed into it stops, and loses {HAZARD} health."
        ),
    }
}

/// What a move reaches, as in `first in a line of 4`.
pub(crate) fn shape(unit_move: &UnitMoveView) -> String {
    let (min, max) = unit_move.range;
    let range = if min == max {
        max.to_string()
    } else {
        format!("{min} to {max}")
    };
    match unit_move.shape {
        Shape::Tile if min == 1 && max == 1 => "next to it".into(),
        Shape::Tile => format!("{range} away"),
        Shape::Burst => format!("a cross, {range} away"),
        Shape::Sweep => "three tiles in front".into(),
        Shape::Ring => "all four sides".into(),
        Shape::Shot => format!("first in a line of {max}"),
        Shape::Beam => format!("all in a line of {max}"),
    }
}

/// `Hero -6`, for each unit that an enemy's threat harms or heals.
pub(crate) fn harm(view: &SkirmishView, enemy: &UnitView) -> Vec<(FighterId, String)> {
    let Some(threat) = &enemy.threat else {
        return Vec::new();
    };
    let mut phrases = Vec::new();
    for &(id, lost) in &threat.harm {
        let phrase = format!("{} {}", view.name_of(id), health_change(lost));
        phrases.push((id, phrase));
    }
    phrases
}

/// A loss of health as a signed change. It is `?` if even the sign is unknown.
fn health_change(lost: Estimate) -> String {
    match lost.bounds() {
        Some((0, 0)) => "0".into(),
        Some((least, most)) if least == most => format!("{:+}", -least),
        Some((least, _)) if least >= 0 => format!("-({lost})"),
        Some((_, most)) if most <= 0 => format!("+({})", -lost),
        _ => "?".into(),
    }
}

/// `a, b and c`, or `if_empty` for an empty list.
fn listed_or(items: &[String], if_empty: &str) -> String {
    if items.is_empty() {
        if_empty.into()
    } else {
        listed(items, "and")
    }
}

/// What an enemy will do when the turn ends.
pub(crate) fn threat(view: &SkirmishView, enemy: &UnitView) -> String {
    let Some(threat) = &enemy.threat else {
        return "It threatens nothing this turn.".into();
    };
    let UnitMoveView { name, text, .. } = &enemy.moves[threat.r#move];
    let tiles: Vec<String> = threat.tiles.iter().map(Tile::to_string).collect();
    let tiles = listed_or(&tiles, "nothing");
    let outcome = if threat.is_coming {
        let harm = harm(view, enemy).into_iter();
        let phrases: Vec<String> = harm.map(|(_, phrase)| phrase).collect();
        listed_or(&phrases, "It harms nobody")
    } else {
        "It will not get to".into()
    };
    format!("{name} on {tiles}: {text} {outcome}.")
}

/// What ending the turn does to the party.
pub(crate) fn incoming(view: &SkirmishView) -> String {
    let changes: Vec<String> = view
        .side(Side::Player)
        .filter(|unit| unit.hp_after != unit.hp.into())
        .map(|unit| format!("{} {} → {}", unit.name, unit.hp, unit.hp_after))
        .collect();
    format!("{}.{}", listed_or(&changes, "no harm"), verdict(view))
}

/// Whether ending the turn ends the fight. It follows a sentence, so it starts with a space.
pub(crate) fn verdict(view: &SkirmishView) -> &'static str {
    match (view.loses, view.wins) {
        (Chance::Certain, _) => " That is LETHAL.",
        (Chance::Maybe, _) => " That may be LETHAL.",
        (_, Chance::Certain) => " That wins.",
        _ => "",
    }
}

/// What an order does, and what ending the turn would do after it.
pub(crate) fn outlook(outlook: &Outlook) -> String {
    let Some(lines) = &outlook.lines else {
        return match outlook.result {
            Some(FightResult::Won) => "However the draw falls, that wins.".into(),
            Some(FightResult::Lost) => "However the draw falls, that is LETHAL.".into(),
            None => "A draw decides what comes of it.".into(),
        };
    };
    let mut sentences: Vec<String> = lines.iter().map(|line| line.text.clone()).collect();
    sentences.push(match outlook.result {
        Some(FightResult::Won) => "That wins.".into(),
        Some(FightResult::Lost) => "That is LETHAL.".into(),
        None => format!("If you then end the turn: {}", incoming(&outlook.view)),
    });
    sentences.join(" ")
}

/// `Slinger's Sling at Leech 2`, or `Slinger to C4`.
pub(crate) fn order(view: &SkirmishView, order: Order) -> String {
    match order {
        Order::Walk { unit, to } => format!("{} to {to}", view.name_of(unit)),
        Order::Strike { unit, index, at } => {
            let unit_move = view.unit(unit).and_then(|unit| unit.moves.get(index));
            let move_name = unit_move.map_or("a move", |unit_move| &unit_move.name);
            let target = match view.unit_at(at) {
                Some(target) if target.id != unit => view.name_of(target.id),
                _ => at.to_string(),
            };
            format!("{}'s {move_name} at {target}", view.name_of(unit))
        }
        Order::EndTurn => "end the turn".into(),
    }
}

/// Why a unit can't walk to a tile.
pub(crate) fn stuck(unit: &UnitView) -> String {
    let cause = if unit.walked {
        "has already moved this turn"
    } else if unit.pinned {
        "is pinned: push away or fell the enemy that holds it"
    } else {
        "can't get there"
    };
    format!("{} {cause}.", unit.name)
}

/// Everything that inspecting a unit shows.
pub(crate) fn dossier(view: &SkirmishView, unit: &UnitView) -> Vec<Entry> {
    let mut entries = Vec::new();
    if unit.id.side() == Side::Enemy {
        entries.push(("Next".into(), threat(view, unit)));
    }
    if unit.pinned {
        let meaning = "It can't walk until the enemy that holds it is pushed off or felled.";
        entries.push(("Pinned".into(), meaning.into()));
    }
    entries.push(("Moves".into(), mobility(unit)));
    for unit_move in &unit.moves {
        let heading = format!("{} ({})", unit_move.name, shape(unit_move));
        entries.push((heading, unit_move.text.clone()));
    }
    for status in &unit.statuses {
        let heading = format!("{} {}", status.name, status.signed_stacks);
        entries.push((heading, status.text.clone()));
    }
    entries
}

/// How a unit moves, and whether it can be pushed.
fn mobility(unit: &UnitView) -> String {
    let pace = unit.pace;
    let mut text: String = match unit.gait {
        _ if pace == 0 => "It never moves.".into(),
        Gait::Walk => format!("Walks {pace}."),
        Gait::Fly => format!("Flies {pace}, over anything, and water does not hurt it."),
        Gait::Slide => format!("Slides {pace}, in one straight line."),
    };
    if unit.heavy {
        text += " It can't be pushed.";
    }
    text
}
