//! Which rooms are lit: those behind the hero, and those on any way through the room in focus.

use crate::modes::map::Room;
use crate::modes::view::MapView;

/// Where a room is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Place {
    /// From 0.
    pub floor: usize,
    pub lane: usize,
}

pub(super) struct Route<'a> {
    pub map: &'a MapView,
    /// The lane of each option, on the next floor. It is empty if no room is being chosen.
    open_lanes: Vec<usize>,
    pub focus: Place,
    /// For each floor.
    lit_lanes: Vec<Vec<usize>>,
}

impl<'a> Route<'a> {
    pub fn new(map: &'a MapView, open_lanes: Vec<usize>, focus: Place) -> Self {
        let floors = map.floors.floors();
        let mut lit_lanes: Vec<Vec<usize>> = map.trail.iter().map(|lane| vec![*lane]).collect();
        let mut lanes: Vec<usize> = map.floors.ahead(&map.trail).map(|it| it.lane).collect();
        for (floor, rooms) in floors.iter().enumerate().skip(map.trail.len()) {
            if floor == focus.floor {
                lanes.retain(|lane| *lane == focus.lane);
            }
            let next = exits(rooms, &lanes);
            lit_lanes.push(std::mem::replace(&mut lanes, next));
        }
        for floor in (map.trail.len()..focus.floor).rev() {
            let above = lit_lanes[floor + 1].clone();
            let leads_there = |lane: &usize| {
                let exits = exits(&floors[floor], &[*lane]);
                exits.iter().any(|exit| above.contains(exit))
            };
            lit_lanes[floor].retain(leads_there);
        }
        Self {
            map,
            open_lanes,
            focus,
            lit_lanes,
        }
    }

    /// The first floor that the hero has not entered.
    pub fn next_floor(&self) -> usize {
        self.map.trail.len()
    }

    pub fn is_lit(&self, place: Place) -> bool {
        self.lit_lanes[place.floor].contains(&place.lane)
    }

    /// The option that enters a room, if there is one.
    pub fn option_for(&self, place: Place) -> Option<usize> {
        if place.floor != self.next_floor() {
            return None;
        }
        self.open_lanes.iter().position(|open| *open == place.lane)
    }

    pub fn rooms(&self) -> impl Iterator<Item = (Place, &'a Room)> {
        let placed = |(floor, room): (usize, &'a Room)| {
            let lane = room.lane;
            (Place { floor, lane }, room)
        };
        self.map.floors.rooms().map(placed)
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
