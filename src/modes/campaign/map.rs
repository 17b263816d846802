//! An act's map: floors of rooms, joined by paths that never cross.

use serde::{Deserialize, Serialize};

use crate::data::keywords;
use crate::rng::{Stream, Streams};

const MAPS: Stream = Stream::new("maps");

pub(crate) const FLOORS: usize = 8;
pub(crate) const LANES: usize = 4;
const PATHS: usize = 5;

keywords! {
    pub(crate) enum RoomKind as "room" {
        Fight = "fight",
        Elite = "elite",
        Skirmish = "field",
        Story = "story",
        Shop = "shop",
        Rest = "rest",
        Boss = "boss",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Room {
    pub lane: usize,
    pub kind: RoomKind,
    /// The lanes of the next floor that it leads to, in order.
    pub next: Vec<usize>,
}

/// Each floor's rooms, by lane.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Map(pub Vec<Vec<Room>>);

impl Map {
    pub(super) fn draw(streams: &mut Streams) -> Self {
        let mut map = Self(vec![Vec::new(); FLOORS]);
        let mut starts: Vec<usize> = (0..LANES).collect();
        streams.shuffle(MAPS, &mut starts);
        for path in 0..PATHS {
            let mut lane = starts[path % (LANES - 1)];
            for floor in 0..FLOORS - 2 {
                let crosses = |to: &usize| {
                    *to != lane
                        && map
                            .room(floor, *to)
                            .is_some_and(|other| other.next.contains(&lane))
                };
                let ways: Vec<usize> = (lane.saturating_sub(1)..LANES.min(lane + 2))
                    .filter(|to| !crosses(to))
                    .collect();
                let to = ways[streams.index(MAPS, ways.len())];
                map.join(floor, lane, to);
                lane = to;
            }
            map.join(FLOORS - 2, lane, 1);
        }
        map.0[FLOORS - 2]
            .iter_mut()
            .for_each(|room| room.kind = RoomKind::Rest);
        map.0[FLOORS - 1].push(Room {
            lane: 1,
            kind: RoomKind::Boss,
            next: Vec::new(),
        });
        map.furnish(streams);
        map
    }

    fn join(&mut self, floor: usize, lane: usize, to: usize) {
        let rooms = &mut self.0[floor];
        let place = rooms
            .binary_search_by_key(&lane, |room| room.lane)
            .unwrap_or_else(|place| {
                rooms.insert(
                    place,
                    Room {
                        lane,
                        kind: RoomKind::Fight,
                        next: Vec::new(),
                    },
                );
                place
            });
        if let Err(at) = rooms[place].next.binary_search(&to) {
            rooms[place].next.insert(at, to);
        }
    }

    /// Turns some fights into other rooms: never two of a kind on one floor, or one after the
    /// other.
    fn furnish(&mut self, streams: &mut Streams) {
        use RoomKind::{Elite, Rest, Shop, Skirmish, Story};
        for kind in [
            Elite, Shop, Story, Rest, Skirmish, Elite, Story, Shop, Story, Elite, Story,
        ] {
            let floors = if matches!(kind, Story | Skirmish) {
                1..FLOORS - 2
            } else {
                2 + usize::from(kind != Shop)..FLOORS - 2
            };
            let suits = |(floor, room): &(usize, &Room)| {
                let before = self.0[floor - 1]
                    .iter()
                    .filter(|other| other.next.contains(&room.lane));
                let after = self.0[floor + 1]
                    .iter()
                    .filter(|other| room.next.contains(&other.lane));
                room.kind == RoomKind::Fight
                    && before
                        .chain(after)
                        .chain(&self.0[*floor])
                        .all(|other| other.kind != kind)
            };
            let rooms =
                floors.flat_map(|floor| self.0[floor].iter().map(move |room| (floor, room)));
            let free: Vec<(usize, usize)> = rooms
                .filter(suits)
                .map(|(floor, room)| (floor, room.lane))
                .collect();
            if let Some(&(floor, lane)) = free.get(streams.index(MAPS, free.len())) {
                self.0[floor]
                    .iter_mut()
                    .filter(|room| room.lane == lane)
                    .for_each(|room| room.kind = kind);
            }
        }
    }

    pub fn room(&self, floor: usize, lane: usize) -> Option<&Room> {
        self.0.get(floor)?.iter().find(|room| room.lane == lane)
    }

    /// The rooms that can be entered after a trail of lanes.
    pub fn ahead(&self, trail: &[usize]) -> impl Iterator<Item = &Room> {
        let last = trail
            .last()
            .and_then(|lane| self.room(trail.len() - 1, *lane));
        self.0
            .get(trail.len())
            .into_iter()
            .flatten()
            .filter(move |room| last.is_none_or(|last| last.next.contains(&room.lane)))
    }

    /// Whether every path leads on to the boss, and the trail follows one.
    pub(super) fn is_sound(&self, trail: &[usize]) -> bool {
        let sound = |floor: usize, room: &Room| {
            let is_last = floor == FLOORS - 1;
            let leads_on = room
                .next
                .iter()
                .all(|lane| self.room(floor + 1, *lane).is_some());
            room.lane < LANES
                && leads_on
                && room.next.is_empty() == is_last
                && (room.kind == RoomKind::Boss) == is_last
        };
        let floor_is_sound = |(floor, rooms): (usize, &Vec<Room>)| {
            !rooms.is_empty()
                && rooms.is_sorted_by(|a, b| a.lane < b.lane)
                && rooms.iter().all(|room| sound(floor, room))
        };
        self.0.len() == FLOORS
            && self.0.iter().enumerate().all(floor_is_sound)
            && (0..trail.len()).all(|floor| {
                self.ahead(&trail[..floor])
                    .any(|room| room.lane == trail[floor])
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Seed;

    #[test]
    fn every_map_branches_has_each_kind_of_room_and_a_rest_before_its_boss() {
        for seed in (0..2000).map(Seed) {
            let map = Map::draw(&mut Streams::new(seed));
            assert!(map.is_sound(&[]) && map.0[0].len() == 3, "{seed}");
            assert!(
                RoomKind::ALL.iter().all(|kind| map
                    .0
                    .iter()
                    .flatten()
                    .any(|room| room.kind == *kind)),
                "{seed}"
            );
            assert!(
                map.0[FLOORS - 2]
                    .iter()
                    .all(|room| room.kind == RoomKind::Rest)
            );
        }
    }
}
