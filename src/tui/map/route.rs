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
        let mut lit_lanes = lanes_in_reach(map);
        if focus.floor >= map.trail.len() && lit_lanes[focus.floor].contains(&focus.lane) {
            lit_lanes[focus.floor] = vec![focus.lane];
            for floor in focus.floor + 1..floors.len() {
                lit_lanes[floor] = exits(&floors[floor - 1], &lit_lanes[floor - 1]);
            }
            for floor in (map.trail.len()..focus.floor).rev() {
                let above = lit_lanes[floor + 1].clone();
                let leads_there = |lane: &usize| {
                    let exits = exits(&floors[floor], &[*lane]);
                    exits.iter().any(|exit| above.contains(exit))
                };
                lit_lanes[floor].retain(leads_there);
            }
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

/// For each floor, in order, the lanes that the hero has been in or can still get to.
pub(super) fn lanes_in_reach(map: &MapView) -> Vec<Vec<usize>> {
    let mut in_reach: Vec<Vec<usize>> = map.trail.iter().map(|lane| vec![*lane]).collect();
    let mut lanes: Vec<usize> = map.floors.ahead(&map.trail).map(|it| it.lane).collect();
    for rooms in &map.floors.floors()[map.trail.len()..] {
        let next = exits(rooms, &lanes);
        in_reach.push(std::mem::replace(&mut lanes, next));
    }
    in_reach
}

/// The lanes of the next floor that can be reached from these lanes of a floor.
fn exits(rooms: &[Room], lanes: &[usize]) -> Vec<usize> {
    let rooms = rooms.iter().filter(|room| lanes.contains(&room.lane));
    let mut exits: Vec<usize> = rooms.flat_map(|room| room.next.iter().copied()).collect();
    exits.dedup();
    exits
}
