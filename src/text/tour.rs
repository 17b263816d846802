//! Sentences about a tour that the screen and plain mode share.

use super::words::Entry;
use crate::data::text::counted;
use crate::modes::view::{LegView, TourView};

/// `Slinger 9/14 (Long Cord)`, for each member.
pub(crate) fn squad(tour: &TourView) -> Vec<String> {
    let mut members = Vec::new();
    for member in &tour.squad {
        let upgrades: Vec<&str> = member.upgrades.iter().map(|it| it.name()).collect();
        let mut text = format!("{} {}/{}", member.name, member.hp, member.max_hp);
        if !upgrades.is_empty() {
            text += &format!(" ({})", upgrades.join(", "));
        }
        members.push(text);
    }
    members
}

/// The rating, the stars of each map that was won, and the squad.
pub(crate) fn report(tour: &TourView) -> Vec<Entry> {
    let stars = |leg: &LegView| Some(format!("{} {}", leg.name, leg.won?.count()));
    let maps: Vec<String> = tour.maps.iter().filter_map(stars).collect();
    let total = format!("{} of {}", tour.stars, counted(tour.most_stars, "star"));
    let mut entries = vec![match tour.rating {
        Some(rating) => ("Rating".into(), format!("{rating}, with {total}.")),
        None => ("So far".into(), format!("{total}.")),
    }];
    for (heading, parts) in [("Stars", maps), ("Squad", squad(tour))] {
        if !parts.is_empty() {
            entries.push((heading.into(), format!("{}.", parts.join(", "))));
        }
    }
    entries
}
