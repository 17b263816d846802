//! The map, and what it foretells.

use crate::data::text::listed;
use crate::modes::HeroMode;
use crate::modes::view::{MapView, Room};
use crate::text::plain::entry_line;

pub(super) fn answer(game: &impl HeroMode, map: &MapView, query: &str) -> Vec<String> {
    let floors = map.floors.floors();
    let (floor, rooms): (usize, Vec<&Room>) = match query {
        "boss" => (
            floors.len() - 1,
            floors.last().into_iter().flatten().collect(),
        ),
        "ahead" => (map.trail.len(), map.floors.ahead(&map.trail).collect()),
        _ => return whole(map),
    };
    if rooms.is_empty() {
        return vec!["This is the act's last room.".into()];
    }
    let lines = |room| in_full(game, map, floor, room);
    rooms.into_iter().flat_map(lines).collect()
}

/// From the hero's floor upwards.
fn whole(map: &MapView) -> Vec<String> {
    let mut lines = Vec::new();
    let reached = map.trail.len();
    if let Some(lane) = map.trail.last() {
        lines.push(format!("You are on floor {reached}, in lane {}.", lane + 1));
    }
    for (floor, room) in map.floors.rooms() {
        if floor >= reached || (floor + 1 == reached && room.lane == map.trail[floor]) {
            lines.push(in_brief(map, floor, room));
        }
    }
    lines
}

fn in_brief(map: &MapView, floor: usize, room: &Room) -> String {
    let lanes = room.next.iter();
    let lanes: Vec<String> = lanes.map(|lane| (lane + 1).to_string()).collect();
    let way_on = if lanes.is_empty() {
        map.boss.clone()
    } else {
        format!("to lane {}", listed(&lanes, "or"))
    };
    let holds = map.room_ahead(floor, room.lane).map(|it| it.summary());
    let line = format!(
        "Floor {}, lane {}: {}, {way_on}. {}",
        floor + 1,
        room.lane + 1,
        room.kind,
        holds.unwrap_or_default()
    );
    line.trim_end().into()
}

fn in_full(game: &impl HeroMode, map: &MapView, floor: usize, room: &Room) -> Vec<String> {
    let details = game.room_details(floor, room.lane);
    let mut lines = vec![in_brief(map, floor, room)];
    for enemy in details.enemies {
        lines.push(format!("About {}: {}.", enemy.name, enemy.health()));
        lines.extend(enemy.notes.into_iter().map(entry_line));
    }
    lines.extend(details.things.into_iter().map(entry_line));
    lines
}
