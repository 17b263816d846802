//! Relics: triggers and hooks that the hero keeps from fight to fight.
//! The core carries each as a status that is never lost.

use super::{KitName, Pool, Pools};
use crate::combat::defs::{Linker, RawHook, RawKeepsake, RawTrigger, StatusKind};
use crate::combat::{Combat, Kit, Payload, Signal, Status, StatusId, Vocabulary, saturate};
use crate::data::{Id, Slot, Word, keywords, record};

pub(crate) use crate::combat::defs::RELICS;

pub(crate) const PICKUP: Word = Word::new("pickup");

keywords! {
    pub(crate) enum RelicRarity as "rarity" {
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
        Boss = "boss",
        Special = "special",
        Starter = "starter",
    }
}

record! {
    /// Triggers and hooks that the hero keeps for the rest of the game.
    pub(crate) struct RawRelic as "Relic" {
        /// How heroes and story events name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// Replaces the generated description.
        optional text = "text": String,
        /// Elites and shops offer the first three, and bosses `boss`. Default: `common`.
        optional rarity = "rarity": RelicRarity,
        /// Only heroes with this kit are offered it. Default: everyone.
        optional kit = "kit": KitName,
        /// A hero with `pools` is offered it only if this is among them. Default: `shared`.
        optional pool = "pool": Id,
        /// It works only so many times in a game: each trigger that runs and each hook that applies
        /// uses one. Default: no limit.
        optional charges = "charges": i64 where 1..,
        /// What it reacts to, with the hero as bearer and 1 as `x`.
        optional triggers = "triggers": Vec<Slot<RawTrigger>>,
        /// Hooks that run while the hero has it.
        optional hooks = "hooks": Vec<Slot<RawHook>>,
    }
}

/// A checked relic whose status is not among the definitions yet.
pub(crate) struct LinkedRelic {
    rarity: RelicRarity,
    kit: Option<KitName>,
    pool: Pool,
    is_removed: bool,
    status: Status,
}

#[derive(Clone, Debug)]
pub(crate) struct RelicDef {
    pub rarity: RelicRarity,
    /// The only kit whose heroes are offered it.
    pub kit: Option<KitName>,
    pub pool: Pool,
    /// A later pack has taken it out of play.
    is_removed: bool,
    pub status: StatusId,
}

impl LinkedRelic {
    pub fn link(raw: &RawRelic, linker: &mut Linker<'_>) -> Self {
        let keepsake = RawKeepsake {
            id: &raw.id,
            name: &raw.name,
            text: &raw.text,
            triggers: &raw.triggers,
            hooks: &raw.hooks,
        };
        let mut status = Status::link_keepsake(StatusKind::Relic, &keepsake, linker);
        if let Some(charges) = raw.charges.at_least(1, linker.faults) {
            status.limit_to(saturate(charges));
        }
        Self {
            rarity: raw.rarity.or(RelicRarity::Common),
            kit: raw.kit.value,
            pool: Pool::link(&raw.pool),
            is_removed: linker.is_removed(RELICS, &raw.id),
            status,
        }
    }

    /// Adds its status to the core's table.
    pub fn install(self, statuses: &mut Vec<Status>) -> RelicDef {
        let status = StatusId(statuses.len() as u32);
        statuses.push(self.status);
        RelicDef {
            rarity: self.rarity,
            kit: self.kit,
            pool: self.pool,
            is_removed: self.is_removed,
            status,
        }
    }
}

impl RelicDef {
    pub fn suits(&self, kit: KitName, pools: &Pools) -> bool {
        !self.is_removed && self.kit.is_none_or(|only| only == kit) && pools.contains(&self.pool)
    }

    pub fn is_a_reward(&self) -> bool {
        !self.is_removed && !matches!(self.rarity, RelicRarity::Special | RelicRarity::Starter)
    }
}

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    vocabulary
        .raw_collection::<RawRelic>(RELICS)
        .event(Signal::new(PICKUP).worded("When you take this"));
}

/// Gives the hero a relic or a modifier, and runs its `pickup` triggers.
/// One that the hero has already does nothing.
pub(crate) fn pick_up<K: Kit>(combat: &mut Combat<K>, relic: StatusId) {
    combat.command(|scope| {
        if scope.grant(relic) {
            scope.raise_for(relic, PICKUP, &Payload::new());
        }
    });
}
