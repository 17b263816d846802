//! Relics: triggers and hooks that the hero keeps from fight to fight.
//! The core carries each as a status that is never lost.

use super::KitName;
use crate::combat::defs::{Hook, Linker, RawHook, RawTrigger};
use crate::combat::{Combat, Kit, Payload, Signal, Status, StatusId, Vocabulary};
use crate::data::{Collection, Id, Slot, Word, keywords, record};

pub(crate) const RELICS: Collection = Collection::shipped("relics", "relic");

const PICKUP: Word = Word::new("pickup");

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
        /// What it reacts to, with the hero as bearer and 1 as `x`.
        optional triggers = "triggers": Vec<Slot<RawTrigger>>,
        /// Hooks that run while the hero has it.
        optional hooks = "hooks": Vec<Slot<RawHook>>,
    }
}

/// A checked relic whose status and hooks are not among the definitions yet.
pub(crate) struct LinkedRelic {
    rarity: RelicRarity,
    kit: Option<KitName>,
    status: Status,
    hooks: Vec<Hook>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RelicDef {
    pub rarity: RelicRarity,
    /// The only kit whose heroes are offered it.
    pub kit: Option<KitName>,
    pub status: StatusId,
}

impl LinkedRelic {
    pub fn link(raw: &RawRelic, linker: &mut Linker<'_>) -> Self {
        let status = Status::link_relic(&raw.id, &raw.name, &raw.text, &raw.triggers, linker);
        let hooks = raw
            .hooks
            .items()
            .filter_map(|(hook, _)| Hook::link(hook, linker));
        Self {
            rarity: raw.rarity.or(RelicRarity::Common),
            kit: raw.kit.value,
            status,
            hooks: hooks.collect(),
        }
    }

    /// Adds its status and its hooks to the core's tables.
    pub fn install(self, statuses: &mut Vec<Status>, hooks: &mut Vec<Hook>) -> RelicDef {
        let status = StatusId(statuses.len() as u32);
        for hook in self.hooks {
            hooks.push(hook.of_relic(status, self.status.named()));
        }
        statuses.push(self.status);
        RelicDef {
            rarity: self.rarity,
            kit: self.kit,
            status,
        }
    }
}

impl RelicDef {
    pub fn suits(self, kit: KitName) -> bool {
        self.kit.is_none_or(|only| only == kit)
    }
}

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    vocabulary
        .raw_collection::<RawRelic>(RELICS)
        .event(Signal::new(PICKUP).worded("When it is taken"));
}

/// Gives the hero a relic, and runs its `pickup` triggers.
/// One that the hero has already does nothing.
pub(crate) fn pick_up<K: Kit>(combat: &mut Combat<K>, relic: RelicDef) {
    combat.command(|scope| {
        if scope.grant(relic.status) {
            scope.raise_for(relic.status, PICKUP, &Payload::new());
        }
    });
}
