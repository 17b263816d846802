//! Tiers: the hardships of a campaign, each added to those below it.

use super::omen::link_modifier;
use crate::combat::defs::{Linker, Modifier, RawHook, RawKeepsake, RawTrigger, TIERS};
use crate::combat::{Status, StatusId};
use crate::data::{Id, Slot, record};

const HIGHEST_TIER: i64 = 99;

record! {
    /// A hardship. It works as a relic does, and `pickup` is when the run begins.
    pub(crate) struct RawTier as "Tier" {
        /// How a later pack replaces it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// It is in every run of this tier or above, from 1 to 99.
        required number = "number": i64 where 1..=HIGHEST_TIER,
        /// Replaces the generated description.
        optional text = "text": String,
        /// What it reacts to, with the hero as bearer and 1 as `x`.
        optional triggers = "triggers": Vec<Slot<RawTrigger>>,
        /// Hooks that run throughout.
        optional hooks = "hooks": Vec<Slot<RawHook>>,
    }
}

/// `S` is its status: whole once checked, and its id once among the definitions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tier<S = StatusId> {
    pub number: u32,
    pub hardship: S,
    /// A later pack has taken it out of play.
    pub is_removed: bool,
}

impl Tier<Status> {
    pub(super) fn link(raw: &RawTier, linker: &mut Linker<'_>) -> Self {
        let keepsake = RawKeepsake {
            id: &raw.id,
            name: &raw.name,
            text: &raw.text,
            triggers: &raw.triggers,
            hooks: &raw.hooks,
        };
        let number = raw.number.within(1, HIGHEST_TIER, linker.faults);
        Self {
            number: number.unwrap_or(1) as u32,
            hardship: link_modifier(&keepsake, Modifier::Hardship, linker),
            is_removed: linker.is_removed(TIERS, &raw.id),
        }
    }

    /// Adds its status to the core's table.
    pub(super) fn install(self, statuses: &mut Vec<Status>) -> Tier {
        let hardship = StatusId(statuses.len() as u32);
        statuses.push(self.hardship);
        Tier {
            number: self.number,
            hardship,
            is_removed: self.is_removed,
        }
    }
}
