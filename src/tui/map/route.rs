//! Which rooms are lit: those behind the hero, and those that the selected option leads to.

use crate::modes::map::{FLOORS, Room};
use crate::modes::view::MapView;

pub(super) struct Route<'a> {
    pub map: &'a MapView,
    /// The lane of each option, on the next floor. It is empty if no room is being chosen.
    pub open_lanes: Vec<usize>,
    /// An index into `open_lanes`.
    pub selected: usize,
    /// For each floor, the lanes that the hero has been in or can still get to.
    lit_lanes: Vec<Vec<usize>>,
}

impl<'a> Route<'a> {
    pub fn new(map: &'a MapView, open_lanes: Vec<usize>, selected: usize) -> Self {
        let mut lit_lanes: Vec<Vec<usize>> = map.trail.iter().map(|lane| vec![*lane]).collect();
        let next_lanes = match open_lanes.get(selected) {
            Some(lane) => vec![*lane],
            None => map.floors.ahead(&map.trail).map(|room| room.lane).collect(),
        };
        lit_lanes.push(next_lanes);
        for floor in map.trail.len()..FLOORS {
            let exits = exits(&map.floors.floors()[floor], &lit_lanes[floor]);
            lit_lanes.push(exits);
        }
        Self {
            map,
            open_lanes,
            selected,
            lit_lanes,
        }
    }

    /// The first floor that the hero has not entered.
    pub fn next_floor(&self) -> usize {
        self.map.trail.len()
    }

    pub fn is_lit(&self, floor: usize, lane: usize) -> bool {
        self.lit_lanes[floor].contains(&lane)
    }

    /// The option that enters a room, if there is one.
    pub fn option_for(&self, floor: usize, lane: usize) -> Option<usize> {
        if floor != self.next_floor() {
            return None;
        }
        self.open_lanes.iter().position(|open| *open == lane)
    }

    /// Every room, with its floor.
    pub fn rooms(&self) -> impl Iterator<Item = (usize, &'a Room)> {
        let floors = self.map.floors.floors().iter();
        floors
            .enumerate()
            .flat_map(|(floor, rooms)| rooms.iter().map(move |room| (floor, room)))
    }
}

/// The lanes of the next floor that can be reached from these lanes of a floor.
fn exits(rooms: &[Room], lanes: &[usize]) -> Vec<usize> {
    rooms
        .iter()
        .filter(|room| lanes.contains(&room.lane))
        .flat_map(|room| room.next.iter().copied())
        .collect()
}
