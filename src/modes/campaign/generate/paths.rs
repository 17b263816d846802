//! The rooms of a map and the paths between them, laid from the boss back to the first floor.

use super::MAPS;
use crate::modes::map::{Map, Room, RoomKind};
use crate::rng::Streams;

/// No choice of a room commits the hero to more floors than this.
const MOST_FLOORS_FIXED: usize = 3;
/// The lane of a room that has its floor to itself.
const MIDDLE_LANE: usize = 1;

/// A floor with one more choice on it is so many times as likely.
const CHOICE_WEIGHT: u32 = 12;

/// The lanes that a floor can have, and how likely each set is.
const LANE_SETS: [(&[usize], u32); 6] = [
    (&[0, 1, 2, 3], 2),
    (&[0, 1, 2], 6),
    (&[1, 2, 3], 6),
    (&[0, 1, 3], 3),
    (&[0, 2, 3], 3),
    (&[1, 2], 1),
];

/// A path, as the places of its two ends among the rooms of their floors.
type Link = (usize, usize);

pub(super) fn lay_out(floors: usize, streams: &mut Streams) -> Map {
    let room = |lane, kind, next: &[usize]| Room {
        lane,
        kind,
        next: next.to_vec(),
    };
    let (widest, _) = LANE_SETS[0];
    let to_the_rest = |lane: &usize| room(*lane, RoomKind::Fight, &[MIDDLE_LANE]);
    let mut map = Map(vec![
        widest.iter().map(to_the_rest).collect(),
        vec![room(MIDDLE_LANE, RoomKind::Rest, &[MIDDLE_LANE])],
        vec![room(MIDDLE_LANE, RoomKind::Boss, &[])],
    ]);
    while map.0.len() < floors {
        let floor = draw_floor_before(&map, streams);
        map.0.insert(0, floor);
    }
    map
}

/// One of all the floors that could come before the map's first.
fn draw_floor_before(map: &Map, streams: &mut Streams) -> Vec<Room> {
    let next_floor = &map.0[0];
    let mut candidates = Vec::new();
    for (lanes, weight) in LANE_SETS {
        for links in staircases((lanes.len() - 1, next_floor.len() - 1)) {
            let is_short = |&(from, to): &Link| lanes[from].abs_diff(next_floor[to].lane) <= 1;
            if !links.iter().all(is_short) {
                continue;
            }
            let rooms = linked_rooms(lanes, &links, next_floor);
            if rooms
                .iter()
                .all(|it| floors_fixed(map, it) <= MOST_FLOORS_FIXED)
            {
                // Each path beyond the fewest possible is a choice more.
                let spare_links = links.len() - lanes.len().max(next_floor.len());
                candidates.push((rooms, weight * CHOICE_WEIGHT.pow(spare_links as u32)));
            }
        }
    }
    let drawn = streams.weighted(MAPS, candidates.iter().map(|(_, weight)| *weight));
    // There is always one: two rooms with two exits each can lead to any floor of three, and three
    // to a floor of four. A floor of two has a room with two exits, which a lone path may lead to.
    let (rooms, _) = candidates.swap_remove(drawn.unwrap_or(0));
    rooms
}

/// Every way to join two floors, up to this last link, so that each room has a path and none cross.
fn staircases(last: Link) -> Vec<Vec<Link>> {
    let (from, to) = last;
    let mut ways = Vec::new();
    if last == (0, 0) {
        ways.push(Vec::new());
    }
    for (step_from, step_to) in [(1, 0), (0, 1), (1, 1)] {
        if let Some(before) = from.checked_sub(step_from).zip(to.checked_sub(step_to)) {
            ways.extend(staircases(before));
        }
    }
    for links in &mut ways {
        links.push(last);
    }
    ways
}

fn linked_rooms(lanes: &[usize], links: &[Link], next_floor: &[Room]) -> Vec<Room> {
    let room = |links: &[Link]| Room {
        lane: lanes[links[0].0],
        kind: RoomKind::Fight,
        next: links.iter().map(|(_, to)| next_floor[*to].lane).collect(),
    };
    links.chunk_by(|a, b| a.0 == b.0).map(room).collect()
}

/// For a room before the map's first floor: itself, and those that follow with no choice.
fn floors_fixed<'a>(map: &'a Map, mut room: &'a Room) -> usize {
    let mut fixed = 1;
    while let [only] = room.next[..]
        && let Some(next) = map.room(fixed - 1, only)
    {
        room = next;
        fixed += 1;
    }
    fixed
}
