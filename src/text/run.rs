//! Sentences about the start and the end of a campaign, which every front end shares.

use super::words::Entry;
use crate::content::{Content, HeroDef};
use crate::modes::Campaign;
use crate::modes::fight::piece_tables;
use crate::modes::view::{ActHealth, FloorHealth, RoomKind, RunEnd};
use crate::save::Session;

/// The name and text of what this tier adds. A pack may give a tier several, or none.
pub(crate) fn hardships(content: &Content, hero: &HeroDef, tier: u32) -> Vec<Entry> {
    let tables = piece_tables(content, hero.kit);
    let mut entries = Vec::new();
    for tier in content.tiers_in_play().filter(|it| it.number == tier) {
        let name = content.definitions().status(tier.hardship).named();
        entries.push((name.to_string(), tables.describe_status(tier.hardship, 1)));
    }
    entries
}

/// If a win has opened a tier, says so, and what it holds.
pub(crate) fn tier_opened(session: &Session<Campaign>) -> Option<String> {
    let tier = session.tier_opened()?;
    let hero = session.play().game().hero();
    let mut news = format!("Tier {tier} is open to {}.", hero.named);
    for (name, text) in hardships(session.content(), hero, tier) {
        news += &format!(" {name}: {text}");
    }
    Some(news)
}

/// The score, and then each of its parts.
pub(crate) fn score(run: &RunEnd) -> Vec<String> {
    let mut lines = vec![format!("Score: {}.", run.score.total)];
    for part in &run.score.parts {
        lines.push(format!("{}, for {} points.", part.label(), part.points));
    }
    lines
}

/// A line for each act of which something is known.
pub(crate) fn health_by_floor(run: &RunEnd) -> Vec<String> {
    let health = |room: &FloorHealth| match room.kind {
        RoomKind::Elite | RoomKind::Boss => format!("{} ({})", room.hp, room.kind),
        _ => room.hp.to_string(),
    };
    let line = |act: &ActHealth| {
        let from = match act.rooms.first()?.floor {
            1 => String::new(),
            floor => format!(", from floor {floor}"),
        };
        let healths: Vec<String> = act.rooms.iter().map(health).collect();
        Some(format!(
            "Health by floor in act {}{from}: {}.",
            act.act,
            healths.join(", ")
        ))
    };
    run.health_by_floor.iter().filter_map(line).collect()
}
