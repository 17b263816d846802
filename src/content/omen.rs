//! Omens: a bane with a boon, which last for one act of a campaign.

use super::act::link_act_numbers;
use super::encounter::LAST_ACT;
use crate::combat::defs::{Linker, Modifier, OMENS, RawHook, RawKeepsake, RawTrigger, StatusKind};
use crate::combat::{Status, StatusId};
use crate::data::{Id, Named, Slot, record};
use crate::kits::KitName;

record! {
    /// An omen's bane, or its boon. It works as a relic does, and `pickup` is when it is taken.
    pub(crate) struct RawOmenPart as "OmenPart" {
        /// Replaces the generated description.
        optional text = "text": String,
        /// What it reacts to, with the hero as bearer and 1 as `x`.
        optional triggers = "triggers": Vec<Slot<RawTrigger>>,
        /// Hooks that run while it lasts.
        optional hooks = "hooks": Vec<Slot<RawHook>>,
    }
}

record! {
    /// One of the three that an act opens with. It lasts until that act ends.
    pub(crate) struct RawOmen as "Omen" {
        /// How a later pack replaces it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// The acts that may offer it. Default: all.
        optional acts = "acts": Vec<Slot<i64>> where 1..=LAST_ACT,
        /// Only heroes with this kit are offered it. Default: everyone.
        optional kit = "kit": KitName,
        /// What it costs. A tier may have the hero take this alone.
        required bane = "bane": Box<RawOmenPart>,
        /// What it gives.
        required boon = "boon": Box<RawOmenPart>,
    }
}

/// `S` is its parts' statuses: whole once checked, and their ids once among the definitions.
#[derive(Clone, Debug)]
pub(crate) struct Omen<S = StatusId> {
    pub named: Named,
    /// Empty for any act.
    pub acts: Vec<u32>,
    pub kit: Option<KitName>,
    pub bane: S,
    pub boon: S,
    /// A later pack has taken it out of play.
    is_removed: bool,
}

impl Omen<Status> {
    /// `None` only if a fault has been noted.
    pub(super) fn link(raw: &RawOmen, linker: &mut Linker<'_>) -> Option<Self> {
        let mut link_part = |slot: &Slot<Box<RawOmenPart>>, modifier| {
            let part = slot.get()?;
            if !(part.triggers.given || part.hooks.given) {
                let message = format!("a {modifier} needs \"triggers\" or \"hooks\"");
                linker.faults.error(slot.at, message);
            }
            let keepsake = RawKeepsake {
                id: &raw.id,
                name: &raw.name,
                text: &part.text,
                triggers: &part.triggers,
                hooks: &part.hooks,
            };
            Some(link_modifier(&keepsake, modifier, linker))
        };
        let bane = link_part(&raw.bane, Modifier::Bane);
        let boon = link_part(&raw.boon, Modifier::Boon);
        Some(Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            acts: link_act_numbers(&raw.acts, linker),
            kit: raw.kit.value,
            bane: bane?,
            boon: boon?,
            is_removed: linker.is_removed(OMENS, &raw.id),
        })
    }

    /// Adds its statuses to the core's table.
    pub(super) fn install(self, statuses: &mut Vec<Status>) -> Omen {
        let first = statuses.len() as u32;
        statuses.extend([self.bane, self.boon]);
        Omen {
            named: self.named,
            acts: self.acts,
            kit: self.kit,
            bane: StatusId(first),
            boon: StatusId(first + 1),
            is_removed: self.is_removed,
        }
    }
}

impl Omen {
    pub fn suits(&self, kit: KitName, act: u32) -> bool {
        !self.is_removed && self.kit.is_none_or(|only| only == kit) && self.suits_act(act)
    }

    pub fn suits_act(&self, act: u32) -> bool {
        self.acts.is_empty() || self.acts.contains(&act)
    }
}

pub(super) fn link_modifier(
    raw: &RawKeepsake<'_>,
    modifier: Modifier,
    linker: &mut Linker<'_>,
) -> Status {
    Status {
        modifier: Some(modifier),
        ..Status::link_keepsake(StatusKind::Relic, raw, linker)
    }
}
