//! An act's map: floors of rooms, joined by paths that never cross.

use serde::{Deserialize, Serialize};

use crate::combat::Rank;
use crate::content::{FEWEST_FLOORS, MOST_FLOORS};
use crate::data::keywords;

pub(crate) const LANES: usize = 4;

keywords! {
    /// What is met in a room.
    #[non_exhaustive]
    pub enum RoomKind as "room" {
        /// An ordinary fight.
        Fight = "fight",
        /// A hard fight, for a relic.
        Elite = "elite",
        /// A fight on a grid.
        Skirmish = "field",
        /// A story event.
        Story = "story",
        /// A shop.
        Shop = "shop",
        /// A place to heal or to upgrade.
        Rest = "rest",
        /// The act's last fight.
        Boss = "boss",
        /// A chest, with nothing to fight.
        Treasure = "treasure",
    }
}

impl RoomKind {
    pub(crate) fn of_rank(rank: Rank) -> Self {
        match rank {
            Rank::Normal => Self::Fight,
            Rank::Elite => Self::Elite,
            Rank::Boss => Self::Boss,
        }
    }

    /// What a room is called that has no encounter or story to be named after.
    pub(crate) fn place_name(self) -> &'static str {
        match self {
            Self::Rest => "A Dry Place",
            Self::Shop => "The Chandler",
            Self::Treasure => "A Sunken Chest",
            _ => "The Threshold",
        }
    }
}

/// One room of a [`Map`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Room {
    /// Its place across its floor, from 0.
    pub lane: usize,
    /// What is met in it.
    pub kind: RoomKind,
    /// The lanes of the next floor that it leads to, in order.
    pub next: Vec<usize>,
}

/// The rooms of one act of a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map(pub(super) Vec<Vec<Room>>);

impl Map {
    /// Each floor's rooms, by lane. The last floor is the boss's.
    pub fn floors(&self) -> &[Vec<Room>] {
        &self.0
    }

    pub(crate) fn room(&self, floor: usize, lane: usize) -> Option<&Room> {
        self.0.get(floor)?.iter().find(|room| room.lane == lane)
    }

    /// Every room with its floor, from the first floor up.
    pub(crate) fn rooms(&self) -> impl Iterator<Item = (usize, &Room)> {
        let floors = self.0.iter().enumerate();
        floors.flat_map(|(floor, rooms)| rooms.iter().map(move |room| (floor, room)))
    }

    /// The rooms that lead to a lane of this floor.
    pub(super) fn entrances(&self, floor: usize, lane: usize) -> impl Iterator<Item = &Room> {
        let below = floor.checked_sub(1).and_then(|below| self.0.get(below));
        let rooms = below.into_iter().flatten();
        rooms.filter(move |room| room.next.contains(&lane))
    }

    /// The room that a trail of lanes ends in.
    pub(crate) fn room_reached(&self, trail: &[usize]) -> Option<&Room> {
        let lane = trail.last()?;
        self.room(trail.len() - 1, *lane)
    }

    /// The rooms that can be entered after a trail of lanes.
    pub(crate) fn ahead(&self, trail: &[usize]) -> impl Iterator<Item = &Room> {
        let here = self.room_reached(trail);
        let next_floor = self.0.get(trail.len()).into_iter().flatten();
        next_floor.filter(move |room| here.is_none_or(|here| here.next.contains(&room.lane)))
    }

    /// The rooms that a room of this floor leads to.
    pub(crate) fn exits(&self, floor: usize, room: &Room) -> impl Iterator<Item = &Room> {
        let lanes = room.next.iter();
        lanes.filter_map(move |lane| self.room(floor + 1, *lane))
    }

    /// Whether every path leads on to the boss, and the trail follows one.
    pub(super) fn is_sound(&self, trail: &[usize]) -> bool {
        let keeps_to_a_path = |floor: usize| {
            let mut ahead = self.ahead(&trail[..floor]);
            ahead.any(|room| room.lane == trail[floor])
        };
        (FEWEST_FLOORS..=MOST_FLOORS).contains(&self.0.len())
            && (0..self.0.len()).all(|floor| self.floor_is_sound(floor))
            && (0..trail.len()).all(keeps_to_a_path)
    }

    fn floor_is_sound(&self, floor: usize) -> bool {
        let rooms = &self.0[floor];
        let is_last = floor + 1 == self.0.len();
        let room_is_sound = |room: &Room| {
            room.lane < LANES
                && self.exits(floor, room).count() == room.next.len()
                && room.next.is_sorted_by(|a, b| a < b)
                && room.next.is_empty() == is_last
                && (room.kind == RoomKind::Boss) == is_last
        };
        !rooms.is_empty()
            && rooms.is_sorted_by(|a, b| a.lane < b.lane)
            && rooms.iter().all(room_is_sound)
    }
}
