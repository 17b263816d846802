//! Generating an act's map.

use std::ops::Range;

use crate::modes::map::RoomKind::{Boss, Elite, Fight, Rest, Shop, Skirmish, Story};
use crate::modes::map::{FLOORS, LANES, Map, Room, RoomKind};
use crate::rng::{Stream, Streams};

const MAPS: Stream = Stream::new("maps");

const PATHS: usize = 5;
const FIRST_ROOMS: usize = 3;
/// Every room of the floor before the boss is a rest.
const REST_FLOOR: usize = FLOORS - 2;
const BOSS_FLOOR: usize = FLOORS - 1;
const BOSS_LANE: usize = 1;

/// The rooms that replace fights. Those at the end are left out if no place is fit for them.
const SPECIAL_ROOMS: [RoomKind; 11] = [
    Elite, Shop, Story, Rest, Skirmish, Elite, Story, Shop, Story, Elite, Story,
];

pub(super) fn generate_map(streams: &mut Streams) -> Map {
    let mut map = Map(vec![Vec::new(); FLOORS]);
    let mut starts: Vec<usize> = (0..LANES).collect();
    streams.shuffle(MAPS, &mut starts);
    for path in 0..PATHS {
        add_path(&mut map, starts[path % FIRST_ROOMS], streams);
    }
    for room in &mut map.0[REST_FLOOR] {
        room.kind = Rest;
    }
    map.0[BOSS_FLOOR].push(Room {
        lane: BOSS_LANE,
        kind: Boss,
        next: Vec::new(),
    });
    for kind in SPECIAL_ROOMS {
        replace_a_fight(&mut map, kind, streams);
    }
    map
}

/// A random walk up to the boss, which moves by at most one lane a floor.
fn add_path(map: &mut Map, mut lane: usize, streams: &mut Streams) {
    for floor in 0..REST_FLOOR {
        let crosses_a_path = |to: usize| {
            let neighbour = map.room(floor, to).filter(|_| to != lane);
            neighbour.is_some_and(|neighbour| neighbour.next.contains(&lane))
        };
        let within_reach = lane.saturating_sub(1)..LANES.min(lane + 2);
        let ways: Vec<usize> = within_reach.filter(|to| !crosses_a_path(*to)).collect();
        let to = ways[streams.index(MAPS, ways.len())];
        connect(&mut map.0[floor], lane, to);
        lane = to;
    }
    connect(&mut map.0[REST_FLOOR], lane, BOSS_LANE);
}

/// Gives the room in a lane a way to the next floor, and makes the room if it is not there yet.
fn connect(rooms: &mut Vec<Room>, lane: usize, to: usize) {
    let place = match rooms.binary_search_by_key(&lane, |room| room.lane) {
        Ok(place) => place,
        Err(place) => {
            let room = Room {
                lane,
                kind: Fight,
                next: Vec::new(),
            };
            rooms.insert(place, room);
            place
        }
    };
    let next = &mut rooms[place].next;
    if let Err(at) = next.binary_search(&to) {
        next.insert(at, to);
    }
}

fn floors_for(kind: RoomKind) -> Range<usize> {
    match kind {
        Story | Skirmish => 1..REST_FLOOR,
        Shop => 2..REST_FLOOR,
        _ => 3..REST_FLOOR,
    }
}

fn replace_a_fight(map: &mut Map, kind: RoomKind, streams: &mut Streams) {
    let mut candidates = Vec::new();
    for floor in floors_for(kind) {
        for (place, room) in map.0[floor].iter().enumerate() {
            if room.kind == Fight && !is_near(map, floor, room, kind) {
                candidates.push((floor, place));
            }
        }
    }
    if let Some(&(floor, place)) = candidates.get(streams.index(MAPS, candidates.len())) {
        map.0[floor][place].kind = kind;
    }
}

/// Whether a room of this kind is on the same floor as this room, or next to it on a path.
fn is_near(map: &Map, floor: usize, room: &Room, kind: RoomKind) -> bool {
    let entrances = map.0[floor - 1]
        .iter()
        .filter(|below| below.next.contains(&room.lane));
    entrances
        .chain(map.exits(floor, room))
        .chain(&map.0[floor])
        .any(|other| other.kind == kind)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Seed;

    #[test]
    fn every_map_branches_has_each_kind_of_room_and_a_rest_before_its_boss() {
        for seed in (0..2000).map(Seed) {
            let map = generate_map(&mut Streams::new(seed));
            let floors = map.floors();
            assert!(map.is_sound(&[]), "{seed}");
            assert_eq!(floors[0].len(), 3, "{seed}");
            for kind in RoomKind::ALL {
                let mut rooms = floors.iter().flatten();
                assert!(rooms.any(|room| room.kind == *kind), "{seed}: no {kind}");
            }
            assert!(floors[FLOORS - 2].iter().all(|room| room.kind == Rest));
        }
    }
}
