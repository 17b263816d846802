//! Relics: triggers and hooks that the hero keeps from fight to fight, as the core's charms.

use super::KitName;
use crate::combat::defs::{Hook, Linker, RawHook, RawTrigger};
use crate::combat::{Combat, FieldKind, Kit, Payload, Rank, Signal, Status, StatusId, Vocabulary};
use crate::data::{Collection, Id, Slot, keywords, record};

pub(crate) const RELICS: Collection = Collection {
    key: "relics",
    noun: "relic",
};

/// The events and hooks that a campaign adds.
pub(crate) mod signal {
    use crate::data::Word;

    pub const PICKUP: Word = Word::new("pickup");
    pub const COMBAT_WON: Word = Word::new("combat_won");
    pub const REST: Word = Word::new("rest");

    pub const GOLD: Word = Word::new("campaign.gold");
    pub const PRICE: Word = Word::new("campaign.price");
    pub const SLEEP: Word = Word::new("campaign.rest");
    pub const OFFER: Word = Word::new("campaign.offer");
}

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

keywords! {
    pub(crate) enum Ware as "ware" {
        Card = "card",
        Relic = "relic",
        Removal = "removal",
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

/// A relic as it is checked, before its charm has a place among the definitions.
pub(crate) struct LinkedRelic {
    pub rarity: RelicRarity,
    pub kit: Option<KitName>,
    pub status: Status,
    pub hooks: Vec<Hook>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RelicDef {
    pub rarity: RelicRarity,
    pub kit: Option<KitName>,
    pub status: StatusId,
}

impl LinkedRelic {
    pub fn link(raw: &RawRelic, linker: &mut Linker<'_>) -> Self {
        let status = Status::link_relic(&raw.id, &raw.name, &raw.text, &raw.triggers, linker);
        let hooks = raw
            .hooks
            .items()
            .filter_map(|(hook, _)| Hook::link(hook, linker))
            .collect();
        Self {
            rarity: raw.rarity.or(RelicRarity::Common),
            kit: raw.kit.value,
            status,
            hooks,
        }
    }
}

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    let amount = |name| Signal::new(name).field("amount", FieldKind::Mutable);
    let kind = FieldKind::Choice(Rank::WORDS);
    vocabulary
        .event(Signal::new(signal::PICKUP).worded("When it is taken"))
        .event(
            Signal::new(signal::COMBAT_WON)
                .field("kind", kind)
                .worded("When a fight is won"),
        )
        .event(Signal::new(signal::REST).worded("When you sleep"))
        .hook(amount(signal::GOLD).field("kind", kind))
        .hook(amount(signal::PRICE).field("ware", FieldKind::Choice(Ware::WORDS)))
        .hook(amount(signal::SLEEP))
        .hook(amount(signal::OFFER).field("kind", kind));
}

/// Gives the hero a relic, and runs its `pickup` triggers.
/// One that the hero has already does nothing.
pub(crate) fn pick_up<K: Kit>(combat: &mut Combat<K>, relic: RelicDef) {
    combat.command(|scope| {
        if scope.grant(relic.status) {
            scope.raise_for(relic.status, signal::PICKUP, &Payload::new());
        }
    });
}
