//! Plain text for a skirmish. Strikes are numbered choices; a walk is typed, as in `slinger c4`.

use crate::combat::Side;
use crate::data::text::{capitalised, listed};
use crate::kits::tactics::{Order, Terrain, Tile};
use crate::modes::skirmish::view::{SkirmishView, UnitView};
use crate::text::{skirmish, words};

fn unit(view: &SkirmishView, one: &UnitView) -> String {
    let state = match (one.id.side(), one.walked, one.struck) {
        (Side::Enemy, ..) => skirmish::threat(view, one),
        (_, false, false) if one.pinned => "Pinned, but can act.".into(),
        (_, false, true) if one.pinned => "Pinned.".into(),
        (_, false, false) => "Can move and act.".into(),
        (_, false, true) => "Can move.".into(),
        (_, true, false) => "Can act.".into(),
        (_, true, true) => "Done.".into(),
    };
    format!(
        "{} on {}: {}. {state}",
        view.call(one.id),
        one.at,
        words::condition(one.hp, one.max_hp, one.block, &one.statuses)
    )
}

pub(super) fn situation(view: &SkirmishView) -> Vec<String> {
    let example = view
        .side(Side::Player)
        .find_map(|one| Some(format!("{} {}", one.name, one.reach.first()?).to_lowercase()));
    let lesson = example.filter(|_| view.is_fresh());
    let lesson = lesson.map(|example| format!(" To walk, type a name and a tile, such as {example}. Type board for the map, and moves for where each can go."));
    let opening = skirmish::goal(view) + &lesson.unwrap_or_default();
    let closing = format!("If you end the turn: {}", skirmish::incoming(view));
    [opening]
        .into_iter()
        .chain(view.units.iter().map(|one| unit(view, one)))
        .chain([closing])
        .collect()
}

pub(super) fn choice(view: &SkirmishView, order: Order) -> String {
    match order {
        Order::EndTurn => format!("End the turn.{}", skirmish::verdict(view)),
        _ => format!(
            "{}: {}",
            capitalised(&skirmish::order(view, order, |tile| tile.to_string())),
            skirmish::outlook(&view.after(order))
        ),
    }
}

fn board(view: &SkirmishView) -> Vec<String> {
    let Tile(columns, rows) = view.ground.size();
    let mark = |tile: Tile| match view.unit_at(tile) {
        Some(one) if one.id.side() == Side::Enemy => one.number.to_string(),
        Some(one) => one.name.chars().take(1).collect(),
        None if view.threats_on(tile).next().is_some() => "!".into(),
        None => view.ground.at(tile).mark().to_string(),
    };
    let heading = (0..columns)
        .map(|column| format!(" {}", char::from(b'A' + column as u8)))
        .collect::<String>();
    let row = |row: i8| {
        (row + 1).to_string()
            + &(0..columns)
                .map(|column| format!(" {}", mark(Tile(column, row))))
                .collect::<String>()
    };
    let legend = [Terrain::Wall, Terrain::Cover, Terrain::Hazard].map(|terrain| {
        let tiles: Vec<String> = view
            .ground
            .tiles()
            .filter(|tile| view.ground.at(*tile) == terrain)
            .map(|tile| tile.to_string())
            .collect();
        (!tiles.is_empty()).then(|| {
            format!(
                "{} on {}: {}",
                terrain.mark(),
                listed(&tiles, "and"),
                skirmish::terrain(terrain)
            )
        })
    });
    [format!(" {heading}")]
        .into_iter()
        .chain((0..rows).map(row))
        .chain(legend.into_iter().flatten())
        .collect()
}

fn walks(view: &SkirmishView, one: &UnitView) -> String {
    let told = |to: &Tile| {
        let left = view
            .after(Order::Walk {
                unit: one.id,
                to: *to,
            })
            .view
            .unit(one.id)
            .map_or(0.into(), |there| there.hp_after);
        if left == one.hp.into() {
            to.to_string()
        } else {
            format!("{to} (left at {left})")
        }
    };
    let tiles: Vec<String> = one.reach.iter().map(told).collect();
    if tiles.is_empty() {
        format!("{} can't move.", one.name)
    } else {
        format!("{} can go to {}.", one.name, listed(&tiles, "or"))
    }
}

pub(super) fn answer(view: &SkirmishView, query: &str) -> Option<Vec<String>> {
    let about = |one: &UnitView| {
        let entries = skirmish::dossier(view, one)
            .into_iter()
            .map(|(name, meaning)| format!("{name}: {meaning}"));
        [format!("About {}.", view.call(one.id))]
            .into_iter()
            .chain(entries)
    };
    Some(match query {
        "health" => view.side(Side::Player).map(|one| unit(view, one)).collect(),
        "enemies" | "incoming" => situation(view).split_off(1 + view.side(Side::Player).count()),
        "board" => board(view),
        "moves" => view
            .side(Side::Player)
            .map(|one| walks(view, one))
            .collect(),
        "inspect" => view.units.iter().flat_map(about).collect(),
        _ => return None,
    })
}

/// A unit's name, or its start, and a tile.
pub(super) fn shorthand(view: &SkirmishView, line: &str) -> Option<Order> {
    let (name, tile) = line.rsplit_once(' ')?;
    let to = view
        .ground
        .tiles()
        .find(|known| known.to_string().eq_ignore_ascii_case(tile))?;
    let name = name.trim().trim_end_matches(" to");
    let named = || {
        view.side(Side::Player)
            .filter(|one| one.name.to_lowercase().starts_with(name))
    };
    Some(Order::Walk {
        unit: named()
            .find(|one| one.reach.contains(&to))
            .or(named().next())?
            .id,
        to,
    })
}
