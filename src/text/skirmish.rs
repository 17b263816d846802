//! Sentences about a skirmish that the screen and plain mode share.

use super::words::Entry;
use crate::combat::{Chance, Estimate, FightResult, FighterId, Side};
use crate::data::text::{counted, listed};
use crate::kits::tactics::{COLLISION, COVER, Gait, Goal, HAZARD, Order, Shape, Terrain, Tile};
use crate::modes::skirmish::view::{MoveView, Outlook, SkirmishView, UnitView};

pub(crate) fn goal(view: &SkirmishView) -> String {
    match view.goal {
        Goal::Rout => "Fell every enemy.".into(),
        Goal::Leader(leader) => format!("Fell {} (leader).", view.call(leader)),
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

/// `first in a line of 4`.
pub(crate) fn shape(known: &MoveView) -> String {
    let far = if known.range.0 == known.range.1 {
        known.range.1.to_string()
    } else {
        format!("{} to {}", known.range.0, known.range.1)
    };
    match known.shape {
        Shape::Tile if known.range == (1, 1) => "next to it".into(),
        Shape::Tile => format!("{far} away"),
        Shape::Burst => format!("a cross, {far} away"),
        Shape::Sweep => "three tiles in front".into(),
        Shape::Ring => "all four sides".into(),
        Shape::Shot => format!("first in a line of {}", known.range.1),
        Shape::Beam => format!("all in a line of {}", known.range.1),
    }
}

/// `Hero −6`, for each unit that an enemy's threat harms or heals.
pub(crate) fn harm(view: &SkirmishView, one: &UnitView) -> Vec<(FighterId, String)> {
    let change = |lost: Estimate| match lost.bounds() {
        Some((0, 0)) => "0".into(),
        Some((least, most)) if least == most => format!("{:+}", -least),
        Some((0.., _)) => format!("-({lost})"),
        Some((_, ..=0)) => format!("+({})", -lost),
        _ => "?".into(),
    };
    let told =
        |(id, lost): &(FighterId, Estimate)| (*id, format!("{} {}", view.call(*id), change(*lost)));
    one.threat
        .iter()
        .flat_map(|threat| &threat.harm)
        .map(told)
        .collect()
}

/// What an enemy will do when the turn ends.
pub(crate) fn threat(view: &SkirmishView, one: &UnitView) -> String {
    let Some(threat) = &one.threat else {
        return "It threatens nothing this turn.".into();
    };
    let known = &one.moves[threat.r#move];
    let tiles = threat
        .tiles
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>();
    let harm: Vec<String> = harm(view, one).into_iter().map(|(_, told)| told).collect();
    let outcome = match harm.as_slice() {
        _ if !threat.is_coming => "It will not get to.".into(),
        [] => "It harms nobody.".into(),
        _ => format!("{}.", listed(&harm, "and")),
    };
    format!(
        "{} on {}: {} {outcome}",
        known.name,
        if tiles.is_empty() {
            "nothing".into()
        } else {
            listed(&tiles, "and")
        },
        known.text
    )
}

/// What ending the turn does to the party.
pub(crate) fn incoming(view: &SkirmishView) -> String {
    let hurt = view
        .side(Side::Player)
        .filter(|one| one.hp_after != one.hp.into());
    let hurt: Vec<String> = hurt
        .map(|one| format!("{} {} → {}", one.name, one.hp, one.hp_after))
        .collect();
    format!(
        "{}.{}",
        if hurt.is_empty() {
            "no harm".into()
        } else {
            listed(&hurt, "and")
        },
        verdict(view)
    )
}

/// Whether ending the turn ends the fight, to follow a sentence.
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
    let does: String = lines.iter().map(|line| format!("{} ", line.text)).collect();
    match outlook.result {
        Some(FightResult::Won) => format!("{does}That wins."),
        Some(FightResult::Lost) => format!("{does}That is LETHAL."),
        None => format!(
            "{does}If you then end the turn: {}",
            incoming(&outlook.view)
        ),
    }
}

/// `Slinger's Sling at Leech 2`. The screen has no coordinates, so the caller words a tile.
pub(crate) fn order(view: &SkirmishView, order: Order, place: fn(Tile) -> String) -> String {
    match order {
        Order::Walk { unit, to } => format!("{} to {}", view.call(unit), place(to)),
        Order::Strike { unit, index, at } => {
            let name = view
                .unit(unit)
                .and_then(|one| one.moves.get(index))
                .map_or("a move", |known| &known.name);
            let target = view
                .unit_at(at)
                .filter(|one| one.id != unit)
                .map_or_else(|| place(at), |one| view.call(one.id));
            format!("{}'s {name} at {target}", view.call(unit))
        }
        Order::EndTurn => "end the turn".into(),
    }
}

/// Why a unit can't walk to a tile.
pub(crate) fn stuck(one: &UnitView) -> String {
    let cause = match one {
        UnitView { walked: true, .. } => "has already moved this turn",
        UnitView { pinned: true, .. } => "is pinned: push away or fell the enemy that holds it",
        _ => "can't get there",
    };
    format!("{} {cause}.", one.name)
}

/// Everything there is to know about a unit.
pub(crate) fn dossier(view: &SkirmishView, one: &UnitView) -> Vec<Entry> {
    let gait = match (one.pace, one.gait) {
        (0, _) => "It never moves.".into(),
        (pace, Gait::Walk) => format!("Walks {pace}."),
        (pace, Gait::Fly) => format!("Flies {pace}, over anything, and water does not hurt it."),
        (pace, Gait::Slide) => format!("Slides {pace}, in one straight line."),
    };
    let next = (one.id.side() == Side::Enemy).then(|| ("Next".to_owned(), threat(view, one)));
    let moves = one.moves.iter().map(|known| {
        (
            format!("{} ({})", known.name, shape(known)),
            known.text.clone(),
        )
    });
    let statuses = one.statuses.iter().map(|status| {
        (
            format!("{} {}", status.name, status.stacks),
            status.text.clone(),
        )
    });
    let pin = one.pinned.then(|| {
        (
            "Pinned".to_owned(),
            "It can't walk until the enemy that holds it is pushed off or felled.".to_owned(),
        )
    });
    next.into_iter()
        .chain(pin)
        .chain([(
            "Moves".into(),
            gait + if one.heavy {
                " It can't be pushed."
            } else {
                ""
            },
        )])
        .chain(moves)
        .chain(statuses)
        .collect()
}
