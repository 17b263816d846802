//! Acts: the places that a campaign goes through.

use super::art::BACKDROPS;
use super::encounter::LAST_ACT;
use crate::combat::defs::Linker;
use crate::data::{Collection, Id, Named, Slot, record};

pub(crate) const ACTS: Collection = Collection::shipped("acts", "act");

/// A fight, a rest and the boss.
pub(crate) const FEWEST_FLOORS: usize = 3;
pub(crate) const MOST_FLOORS: usize = 24;
pub(crate) const MOST_ROOMS_OF_A_KIND: u32 = 50;

record! {
    /// How many rooms of each kind a map has, as far as there is a place for them. The rest are
    /// fights. Each default is for eight floors, and grows with their number.
    pub(crate) struct RawRoomMix as "RoomMix" {
        /// Default: 3.
        optional elite = "elite": i64 where 0..=MOST_ROOMS_OF_A_KIND.into(),
        /// Default: 2.
        optional shop = "shop": i64 where 0..=MOST_ROOMS_OF_A_KIND.into(),
        /// Default: 4.
        optional story = "story": i64 where 0..=MOST_ROOMS_OF_A_KIND.into(),
        /// Beside the one before the boss. Default: 1.
        optional rest = "rest": i64 where 0..=MOST_ROOMS_OF_A_KIND.into(),
        /// Default: 1.
        optional treasure = "treasure": i64 where 0..=MOST_ROOMS_OF_A_KIND.into(),
        /// Default: 1.
        optional field = "field": i64 where 0..=MOST_ROOMS_OF_A_KIND.into(),
    }
}

record! {
    /// A part of the campaign. An act that encounters name is played even if it has no entry here.
    pub(crate) struct RawAct as "Act" {
        /// How a later pack replaces it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// The `act` of its encounters, stories and maps. Of two with one number, the later counts.
        required number = "number": i64 where 1..=LAST_ACT,
        /// The id of its backdrop.
        optional scenery = "scenery": Id,
        /// From 3 to 24, the boss's among them. Default: 8.
        optional floors = "floors": i64 where FEWEST_FLOORS as i64..=MOST_FLOORS as i64,
        /// The mix of rooms on its map.
        optional rooms = "rooms": Box<RawRoomMix>,
        /// The percentage of maximum health that the next act begins by healing. Default: 60.
        optional heal = "heal": i64 where 0..=100,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Act {
    pub named: Named,
    pub number: u32,
    /// An index into the content's backdrops.
    pub scenery: Option<usize>,
    pub shape: ActShape,
    /// A later pack has taken it out of play.
    pub is_removed: bool,
}

/// What the rules need of an act. The default is that of one with no entry.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ActShape {
    pub floors: usize,
    pub rooms: RoomMix,
    pub heal_percent: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RoomMix {
    pub elites: u32,
    pub shops: u32,
    pub stories: u32,
    pub rests: u32,
    pub treasures: u32,
    pub fields: u32,
}

impl Default for ActShape {
    fn default() -> Self {
        Self::with_floors(Self::USUAL_FLOORS)
    }
}

impl ActShape {
    const USUAL_FLOORS: usize = 8;

    pub fn with_floors(floors: usize) -> Self {
        let scaled = |count: usize| (count * floors).div_ceil(Self::USUAL_FLOORS) as u32;
        Self {
            floors,
            rooms: RoomMix {
                elites: scaled(3),
                shops: scaled(2),
                stories: scaled(4),
                rests: scaled(1),
                treasures: scaled(1),
                fields: scaled(1),
            },
            heal_percent: 60,
        }
    }

    fn link(raw: &RawAct, linker: &mut Linker<'_>) -> Self {
        let faults = &mut *linker.faults;
        let floors = raw
            .floors
            .within(FEWEST_FLOORS as i64, MOST_FLOORS as i64, faults);
        let mut shape = Self::with_floors(floors.map_or(Self::USUAL_FLOORS, |it| it as usize));
        if let Some(percent) = raw.heal.within(0, 100, faults) {
            shape.heal_percent = percent as u32;
        }
        let Some(mix) = raw.rooms.get() else {
            return shape;
        };
        let rooms = &mut shape.rooms;
        for (given, count) in [
            (&mix.elite, &mut rooms.elites),
            (&mix.shop, &mut rooms.shops),
            (&mix.story, &mut rooms.stories),
            (&mix.rest, &mut rooms.rests),
            (&mix.treasure, &mut rooms.treasures),
            (&mix.field, &mut rooms.fields),
        ] {
            if let Some(given) = given.within(0, MOST_ROOMS_OF_A_KIND.into(), faults) {
                *count = given as u32;
            }
        }
        shape
    }
}

impl Act {
    pub fn link(raw: &RawAct, linker: &mut Linker<'_>) -> Self {
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            number: raw.number.within(1, LAST_ACT, linker.faults).unwrap_or(1) as u32,
            scenery: linker.entry(BACKDROPS, &raw.scenery),
            shape: ActShape::link(raw, linker),
            is_removed: linker.is_removed(ACTS, &raw.id),
        }
    }
}

/// The acts in which something can be met.
pub(super) fn link_act_numbers(raw: &Slot<Vec<Slot<i64>>>, linker: &mut Linker<'_>) -> Vec<u32> {
    let acts = raw.slots().iter();
    let acts = acts.filter_map(|act| act.within(1, LAST_ACT, linker.faults));
    acts.map(|act| act as u32).collect()
}
