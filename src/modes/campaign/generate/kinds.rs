//! Turning some of a map's fights into other kinds of room.

use std::ops::Range;

use super::MAPS;
use crate::modes::map::RoomKind::{Elite, Fight, Rest, Shop, Skirmish, Story};
use crate::modes::map::{LANES, Map, Room, RoomKind};
use crate::rng::Streams;

/// The rest and the boss.
const CLOSING_FLOORS: usize = 2;
/// A map's first shop is in so many floors before those, so that gold can be spent for the boss.
const LATE_FLOORS: usize = 2;

/// The kinds take turns, so that a crowded map still has some of each.
pub(super) fn place(map: &mut Map, mix: &[(RoomKind, u32)], streams: &mut Streams) {
    let rounds = mix.iter().map(|(_, count)| *count).max().unwrap_or(0);
    for round in 0..rounds {
        for &(kind, _) in mix.iter().filter(|(_, count)| round < *count) {
            let mut floors = floors_for(kind, map);
            if kind == Shop && round == 0 {
                floors.start = floors.start.max(floors.end.saturating_sub(LATE_FLOORS));
            }
            replace_a_fight(map, kind, floors, streams);
        }
    }
}

fn floors_for(kind: RoomKind, map: &Map) -> Range<usize> {
    let first = match kind {
        Story | Skirmish => 1,
        Shop => 2,
        _ => 3,
    };
    first..map.0.len() - CLOSING_FLOORS
}

/// Does nothing if no place is fit.
fn replace_a_fight(map: &mut Map, kind: RoomKind, floors: Range<usize>, streams: &mut Streams) {
    let mut places = Vec::new();
    for floor in floors {
        places.extend((0..map.0[floor].len()).map(|place| (floor, place)));
    }
    places.retain(|&(floor, place)| is_fit_for(kind, map, floor, &map.0[floor][place]));
    streams.shuffle(MAPS, &mut places);
    let quiet_rooms_with = |(floor, place): (usize, usize)| {
        let mut trial = map.clone();
        trial.0[floor][place].kind = kind;
        most_quiet_rooms(&trial)
    };
    // An elite bars the way, and like rooms share a floor, only if they must. A quiet room goes
    // where no route gains one, if it can, which leaves room for more of them.
    let mut best = None;
    for (floor, place) in places {
        let quiet_rooms = quiet_rooms_with((floor, place));
        let is_beside_its_like = map.0[floor].iter().any(|room| room.kind == kind);
        let bars_the_way =
            kind == Elite && !has_a_way_round(kind, map, floor, &map.0[floor][place]);
        let cost = (bars_the_way, is_beside_its_like, quiet_rooms);
        if quiet_rooms <= quiet_rooms_allowed(map) && best.is_none_or(|(least, _)| cost < least) {
            best = Some((cost, (floor, place)));
        }
    }
    if let Some((_, (floor, place))) = best {
        map.0[floor][place].kind = kind;
    }
}

/// Like rooms never come one after the other, and a field can always be walked round.
fn is_fit_for(kind: RoomKind, map: &Map, floor: usize, room: &Room) -> bool {
    let mut neighbours = map
        .entrances(floor, room.lane)
        .chain(map.exits(floor, room));
    room.kind == Fight
        && neighbours.all(|other| other.kind != kind)
        && (kind != Skirmish || has_a_way_round(kind, map, floor, room))
}

/// Whether every room that leads to this one also leads to one of another kind.
fn has_a_way_round(kind: RoomKind, map: &Map, floor: usize, room: &Room) -> bool {
    map.entrances(floor, room.lane).all(|below| {
        let mut exits = map.exits(floor - 1, below);
        exits.any(|exit| exit.lane != room.lane && exit.kind != kind)
    })
}

/// The rest before the boss is one. Without a limit, a route could starve its deck.
fn quiet_rooms_allowed(map: &Map) -> usize {
    (map.0.len() / 3).max(4)
}

/// The most rooms with no card reward that any one route has.
fn most_quiet_rooms(map: &Map) -> usize {
    let mut from_lane = [0; LANES];
    for rooms in map.0.iter().rev() {
        let above = std::mem::take(&mut from_lane);
        for room in rooms {
            let ahead = room.next.iter().map(|lane| above[*lane]).max();
            let is_quiet = matches!(room.kind, Story | Shop | Rest);
            from_lane[room.lane] = ahead.unwrap_or(0) + usize::from(is_quiet);
        }
    }
    from_lane.into_iter().max().unwrap_or(0)
}
