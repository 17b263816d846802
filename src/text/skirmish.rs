//! Sentences about a skirmish that the screen and plain mode share.

use unicode_segmentation::UnicodeSegmentation;

use super::words::Entry;
use crate::combat::{Chance, Estimate, FightResult, FighterId, Side};
use crate::data::text::{counted, listed};
use crate::kits::tactics::{
    BARRING, BonusState, COLLISION, COVER, Goal, HAZARD, Order, Terrain, Tile,
};
use crate::modes::view::WaitingView;
use crate::modes::view::skirmish::{ArrivalView, Outlook, SkirmishView, UnitMoveView, UnitView};

pub(crate) fn goal(view: &SkirmishView) -> String {
    match view.goal {
        Goal::Rout => "Fell every enemy.".into(),
        Goal::Leader(leader) => format!("Fell {} (leader).", view.name_of(leader)),
        Goal::Survive(turns) => format!("Live through {}.", counted(turns, "turn")),
    }
}

/// `Defend the Beacon.`
pub(crate) fn defence(view: &SkirmishView) -> Option<String> {
    Some(format!("Defend the {}.", view.name_of(view.defend?)))
}

/// `Bonus: Win by turn 5.`, or the same met or missed.
pub(crate) fn bonus(view: &SkirmishView) -> Option<String> {
    let bonus = view.bonus.as_ref()?;
    let state = match bonus.state {
        BonusState::Open => "",
        BonusState::Met => " met",
        BonusState::Missed => " missed",
    };
    Some(format!("Bonus{state}: {}", bonus.text))
}

/// The goal, what to defend and the bonus, a sentence each.
pub(crate) fn aims(view: &SkirmishView) -> Vec<String> {
    let all = [Some(goal(view)), defence(view), bonus(view)];
    all.into_iter().flatten().collect()
}

pub(crate) fn arrival(arrival: &ArrivalView) -> String {
    format!(
        "{} comes in at {} once the enemies have struck. Whoever stands there keeps it out for a \
         turn, and loses {BARRING} health.",
        arrival.name, arrival.at
    )
}

/// Each reinforcement that has been announced, and how many follow.
pub(crate) fn reinforcements(view: &SkirmishView) -> Vec<String> {
    let mut lines: Vec<String> = view.arrivals.iter().map(arrival).collect();
    if view.unannounced() > 0 {
        let later = counted(view.unannounced(), "reinforcement");
        lines.push(format!("Still to be announced: {later}."));
    }
    lines
}

/// `Fuse at Leech 2, in 1 turn`, with what it does, for each effect that waits.
pub(crate) fn waiting(view: &SkirmishView) -> Vec<Entry> {
    let entry = |waiting: &WaitingView| {
        let foe = waiting.target.filter(|id| *id != waiting.source);
        let at = foe.map(|id| format!(" at {}", view.name_of(id)));
        let turns = counted(waiting.turns, "turn");
        let heading = format!("{}{}, in {turns}", waiting.name, at.unwrap_or_default());
        (heading, waiting.text.clone())
    };
    view.waiting.iter().map(entry).collect()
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

/// `Hero -6`, for each unit that a threat harms or heals.
pub(crate) fn harm(
    view: &SkirmishView,
    harm: &[(FighterId, Estimate)],
) -> Vec<(FighterId, String)> {
    let phrase = |id, lost| format!("{} {}", view.name_of(id), health_change(lost));
    harm.iter()
        .map(|&(id, lost)| (id, phrase(id, lost)))
        .collect()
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
        let harm = harm(view, &threat.harm).into_iter();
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
        (Chance::Certain, _) if !view.is_hero_at_risk() => " That LOSES.",
        (Chance::Maybe, _) if !view.is_hero_at_risk() => " That may LOSE.",
        (Chance::Certain, _) => " That is LETHAL.",
        (Chance::Maybe, _) => " That may be LETHAL.",
        (_, Chance::Certain) => " That wins.",
        _ => "",
    }
}

/// What an order does, and what ending the turn would do after it.
pub(crate) fn outlook(outlook: &Outlook) -> String {
    outlook_of(outlook, what_happens(outlook), &incoming(&outlook.view))
}

/// The same, but of the end of the turn it says only whether that ends the fight.
pub(crate) fn outlook_in_brief(outlook: &Outlook) -> String {
    outlook_of(
        outlook,
        what_happens(outlook),
        verdict(&outlook.view).trim_start(),
    )
}

/// Briefer still.
pub(crate) fn outlook_on_the_board(outlook: &Outlook) -> String {
    let sentences = vec!["The board shows what comes of it.".into()];
    outlook_of(outlook, sentences, verdict(&outlook.view).trim_start())
}

fn what_happens(outlook: &Outlook) -> Vec<String> {
    outlook
        .lines
        .iter()
        .flatten()
        .map(|line| line.text.clone())
        .collect()
}

fn outlook_of(outlook: &Outlook, mut sentences: Vec<String>, end_of_turn: &str) -> String {
    if outlook.lines.is_none() {
        return match outlook.result {
            Some(FightResult::Won) => "However the draw falls, that wins.".into(),
            Some(FightResult::Lost) => "However the draw falls, that LOSES.".into(),
            None => "A draw decides what comes of it.".into(),
        };
    }
    sentences.extend(match outlook.result {
        Some(FightResult::Won) => Some("That wins.".into()),
        Some(FightResult::Lost) if outlook.view.is_hero_at_risk() => Some("That is LETHAL.".into()),
        Some(FightResult::Lost) => Some("That LOSES.".into()),
        None if end_of_turn.is_empty() => None,
        None => Some(format!("If you then end the turn: {end_of_turn}")),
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
        Order::UseItem { item, target } => {
            let at = target.map(|id| format!(" on {}", view.name_of(id)));
            format!("use {}{}", view.item_name(item), at.unwrap_or_default())
        }
        Order::EndTurn => "end the turn".into(),
    }
}

/// Why to think again about an order: it loses, or it ends the turn with a unit about to fall
/// while one can still act.
pub(crate) fn warning(view: &SkirmishView, order: Order) -> Option<String> {
    if order != Order::EndTurn {
        let after = view.after(order);
        return (after.result == Some(FightResult::Lost)).then(|| outlook(&after));
    }
    if !view.party().any(UnitView::is_ready) {
        return None;
    }
    let danger = match view.loses {
        Chance::Certain if view.is_hero_at_risk() => "Ending the turn now is LETHAL".into(),
        Chance::Maybe if view.is_hero_at_risk() => "Ending the turn now may be LETHAL".into(),
        Chance::Never if view.wins == Chance::Certain => return None,
        _ => {
            let at_risk = view.side(Side::Player).filter(|unit| unit.may_fall());
            let unit = at_risk.last()?;
            let verb = if unit.hp_after.is_zero() {
                "will"
            } else {
                "may"
            };
            let stake = if view.defend == Some(unit.id) {
                ", which LOSES"
            } else {
                ""
            };
            format!("{} {verb} fall{stake}", unit.name)
        }
    };
    Some(format!("{danger}, and a unit can still move or act."))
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
    if view.defend == Some(unit.id) {
        let meaning = "It takes no orders. If it falls, the map is lost.";
        entries.push(("Defend it".into(), meaning.into()));
    }
    if unit.pinned {
        let meaning = "It can't walk until the enemy that holds it is pushed off or felled.";
        entries.push(("Pinned".into(), meaning.into()));
    }
    entries.push(("Moves".into(), unit.gait.mobility(unit.pace, unit.heavy)));
    for unit_move in &unit.moves {
        let heading = format!(
            "{} ({})",
            unit_move.name,
            unit_move.shape.reach(unit_move.range)
        );
        entries.push((heading, unit_move.text.clone()));
    }
    for status in &unit.statuses {
        let heading = format!("{} {}", status.name, status.signed_stacks);
        entries.push((heading, status.text.clone()));
    }
    entries
}

/// `@` for the hero, `*` for what is defended, or an ally's initial, which is small if an earlier
/// ally has it too.
pub(crate) fn friend_mark(view: &SkirmishView, id: FighterId) -> String {
    let initial = |id: FighterId| {
        let name = view.name_of(id);
        name.graphemes(true).next().unwrap_or("?").to_uppercase()
    };
    let has_it_too =
        |other| other != FighterId::HERO && other < id && initial(other) == initial(id);
    if id == FighterId::HERO {
        "@".into()
    } else if view.defend == Some(id) {
        "*".into()
    } else if view.places().any(|(other, _)| has_it_too(other)) {
        initial(id).to_lowercase()
    } else {
        initial(id)
    }
}
