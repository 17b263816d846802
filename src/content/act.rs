//! Acts: the places that a campaign goes through.

use super::art::BACKDROPS;
use super::encounter::LAST_ACT;
use crate::combat::defs::Linker;
use crate::data::{Collection, Id, Named, record};

pub(crate) const ACTS: Collection = Collection::shipped("acts", "act");

record! {
    /// A part of the campaign. An act that encounters name is played even if it has no entry here.
    pub(crate) struct RawAct as "Act" {
        /// How a later pack replaces it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// The `act` of its encounters, stories and maps. Of two with one number, the later counts.
        required number = "number": i64,
        /// The id of its backdrop.
        optional scenery = "scenery": Id,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Act {
    pub named: Named,
    pub number: u32,
    /// An index into the content's backdrops.
    pub scenery: Option<usize>,
}

impl Act {
    pub fn link(raw: &RawAct, linker: &mut Linker<'_>) -> Self {
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            number: raw.number.within(1, LAST_ACT, linker.faults).unwrap_or(1) as u32,
            scenery: linker.entry(BACKDROPS, &raw.scenery),
        }
    }
}
