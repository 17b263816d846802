//! Plain text for a skirmish. Strikes are numbered choices; a walk is typed, as in `slinger c4`.

use crate::combat::{Estimate, Side};
use crate::data::text::{capitalised, listed};
use crate::kits::tactics::{Order, Terrain, Tile};
use crate::modes::view::skirmish::{SkirmishView, UnitView};
use crate::text::{skirmish, words};

/// The goal, each unit, and what ending the turn would do.
pub(super) fn situation(view: &SkirmishView) -> Vec<String> {
    let mut opening = skirmish::aims(view).join(" ");
    if view.is_fresh()
        && let Some(example) = example_walk(view)
    {
        opening += &format!(" To walk, type a name and a tile, such as {example}.");
        opening += " Type board for the map, and moves for where each can go.";
    }
    let mut lines = vec![opening];
    lines.extend(unit_lines(view, Side::Player));
    lines.extend(threat_lines(view));
    lines
}

/// A walk that could be typed now.
fn example_walk(view: &SkirmishView) -> Option<String> {
    view.side(Side::Player).find_map(|unit| {
        let tile = unit.reach.first()?;
        Some(format!("{} {tile}", unit.name).to_lowercase())
    })
}

fn unit_lines(view: &SkirmishView, side: Side) -> Vec<String> {
    view.side(side).map(|unit| unit_line(view, unit)).collect()
}

/// Each enemy with its threat, and what they come to together.
fn threat_lines(view: &SkirmishView) -> Vec<String> {
    let mut lines = unit_lines(view, Side::Enemy);
    lines.extend(skirmish::reinforcements(view));
    let waiting = skirmish::waiting(view).into_iter();
    lines.extend(waiting.map(super::entry_line));
    lines.push(format!("If you end the turn: {}", skirmish::incoming(view)));
    lines
}

fn unit_line(view: &SkirmishView, unit: &UnitView) -> String {
    let name = view.name_of(unit.id);
    let condition = words::condition(unit.hp, unit.max_hp, unit.block, &unit.statuses);
    let next = match unit.id.side() {
        Side::Player if view.defend == Some(unit.id) => "Defend it.".into(),
        Side::Player => readiness(unit).into(),
        Side::Enemy => skirmish::threat(view, unit),
    };
    format!("{name} on {}: {condition}. {next}", unit.at)
}

/// What one of the player's units can still do this turn.
fn readiness(unit: &UnitView) -> &'static str {
    match (unit.walked, unit.struck) {
        (false, false) if unit.pinned => "Pinned, but can act.",
        (false, true) if unit.pinned => "Pinned.",
        (false, false) => "Can move and act.",
        (false, true) => "Can move.",
        (true, false) => "Can act.",
        (true, true) => "Done.",
    }
}

pub(super) fn choice(view: &SkirmishView, order: Order) -> String {
    if order == Order::EndTurn {
        return format!("End the turn.{}", skirmish::verdict(view));
    }
    let name = skirmish::order(view, order);
    let outlook = skirmish::outlook(&view.after(order));
    format!("{}: {outlook}", capitalised(&name))
}

/// `None` for a query that is not about the skirmish.
pub(super) fn answer(view: &SkirmishView, query: &str) -> Option<Vec<String>> {
    let lines = match query {
        "health" => unit_lines(view, Side::Player),
        "enemies" | "incoming" => threat_lines(view),
        "board" => board(view),
        "moves" => view.party().map(|unit| walks(view, unit)).collect(),
        "inspect" => inspect(view),
        _ => return None,
    };
    Some(lines)
}

/// The grid under its column letters, and a line for each kind of terrain on it.
fn board(view: &SkirmishView) -> Vec<String> {
    let Tile(columns, rows) = view.ground.size();
    let mut heading = String::from(" ");
    for letter in ('A'..).take(columns as usize) {
        heading += &format!(" {letter}");
    }

    let mut lines = vec![heading];
    for row in 0..rows {
        let mut line = (row + 1).to_string();
        for column in 0..columns {
            line += &format!(" {}", tile_mark(view, Tile(column, row)));
        }
        lines.push(line);
    }
    for terrain in [Terrain::Wall, Terrain::Cover, Terrain::Hazard] {
        lines.extend(legend_line(view, terrain));
    }
    for unit in view.party() {
        lines.push(format!(
            "{}: {}",
            skirmish::friend_mark(view, unit.id),
            unit.name
        ));
    }
    lines.extend(skirmish::defence(view).map(|text| format!("*: {text}")));
    let arrivals = view.arrivals.iter();
    lines.extend(arrivals.map(|it| format!("^: {}", skirmish::arrival(it))));
    lines
}

/// An enemy's number, a friend's mark, `!` for a threatened tile, `^`
/// for a reinforcement's, or else the terrain.
fn tile_mark(view: &SkirmishView, tile: Tile) -> String {
    match view.unit_at(tile) {
        Some(unit) if unit.id.side() == Side::Enemy => unit.number.to_string(),
        Some(unit) => skirmish::friend_mark(view, unit.id),
        None if view.threats_on(tile).next().is_some() => "!".into(),
        None if view.arrival_at(tile).is_some() => "^".into(),
        None => view.ground.at(tile).mark().to_string(),
    }
}

/// Where a terrain is and what it does; `None` if the map has none.
fn legend_line(view: &SkirmishView, terrain: Terrain) -> Option<String> {
    let ground = &view.ground;
    let tiles: Vec<String> = ground
        .tiles()
        .filter(|tile| ground.at(*tile) == terrain)
        .map(|tile| tile.to_string())
        .collect();
    if tiles.is_empty() {
        return None;
    }
    let mark = terrain.mark();
    let meaning = skirmish::terrain(terrain);
    Some(format!("{mark} on {}: {meaning}", listed(&tiles, "and")))
}

/// Where a unit can go, with the health that it would be left with wherever that changes.
fn walks(view: &SkirmishView, unit: &UnitView) -> String {
    if unit.reach.is_empty() {
        return format!("{} can't move.", unit.name);
    }
    let mut destinations = Vec::new();
    for &to in &unit.reach {
        let hp_after = hp_after_walk(view, unit, to);
        if hp_after == unit.hp.into() {
            destinations.push(to.to_string());
        } else {
            destinations.push(format!("{to} (left at {hp_after})"));
        }
    }
    format!("{} can go to {}.", unit.name, listed(&destinations, "or"))
}

/// A unit's health if it walks to a tile and the turn then ends.
fn hp_after_walk(view: &SkirmishView, unit: &UnitView, to: Tile) -> Estimate {
    let outlook = view.after(Order::Walk { unit: unit.id, to });
    match outlook.view.unit(unit.id) {
        Some(moved) => moved.hp_after,
        None => Estimate::Exact(0),
    }
}

fn inspect(view: &SkirmishView) -> Vec<String> {
    let mut lines = Vec::new();
    for unit in &view.units {
        lines.push(format!("About {}.", view.name_of(unit.id)));
        let entries = skirmish::dossier(view, unit);
        lines.extend(entries.into_iter().map(super::entry_line));
    }
    lines
}

/// Reads a walk: the start of a unit's name, perhaps `to`, and a tile.
/// Of several units with that name, it takes the first that can get there.
pub(super) fn shorthand(view: &SkirmishView, line: &str) -> Option<Order> {
    let (name, tile_name) = line.rsplit_once(' ')?;
    let name = name.trim().trim_end_matches(" to");
    let to = view.ground.tile_named(tile_name)?;

    let matching: Vec<&UnitView> = view
        .party()
        .filter(|unit| unit.name.to_lowercase().starts_with(name))
        .collect();
    let in_reach = matching.iter().find(|unit| unit.reach.contains(&to));
    let unit = in_reach.or(matching.first())?;
    Some(Order::Walk { unit: unit.id, to })
}
