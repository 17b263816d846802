//! An item as a pack writes it, and as it is kept.

use crate::combat::defs::{
    ITEMS, KnownNumbers, Linker, RawEffects, RawHook, RawKeepsake, RawTrigger, StatusKind,
};
use crate::combat::{Effects, Status, StatusId, Vocabulary};
use crate::data::{Id, Slot, record};
use crate::kits::{KitName, Rarity};

record! {
    /// Something that a hero carries, up to three at a time, and uses once.
    pub(crate) struct RawItem as "Item" {
        /// How heroes and effects name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// The id of the sprite that is its emblem.
        optional art = "art": Id,
        /// Replaces the generated text. `{0}` is the live amount of effect 0; `{0.times}` and
        /// `{0.stacks}` likewise.
        optional text = "text": String,
        /// A campaign offers `common`, `uncommon` and `rare` ones. Default: `common`.
        optional rarity = "rarity": Rarity,
        /// Only heroes with this kit are offered it. Default: everyone.
        optional kit = "kit": KitName,
        /// What using it does: for free, and not directly. One that only heals can be used between
        /// fights too.
        optional effects = "effects": RawEffects,
        /// What it reacts to while it is carried.
        optional triggers = "triggers": Vec<Slot<RawTrigger>>,
        /// Hooks that run while it is carried. One that applies uses it up.
        optional hooks = "hooks": Vec<Slot<RawHook>>,
    }
}

/// A checked item whose status is not among the definitions yet.
pub(crate) struct LinkedItem {
    rarity: Rarity,
    kit: Option<KitName>,
    is_removed: bool,
    status: Status,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ItemDef {
    pub rarity: Rarity,
    /// The only kit whose heroes are offered it.
    pub kit: Option<KitName>,
    /// A later pack has taken it out of play.
    is_removed: bool,
    pub status: StatusId,
}

impl LinkedItem {
    pub fn link(raw: &RawItem, linker: &mut Linker<'_>) -> Self {
        let keepsake = RawKeepsake {
            id: &raw.id,
            name: &raw.name,
            text: &raw.text,
            triggers: &raw.triggers,
            hooks: &raw.hooks,
        };
        if !(raw.effects.given || raw.triggers.given || raw.hooks.given) {
            let message = "an item needs \"effects\", \"triggers\" or \"hooks\"";
            linker.faults.error(raw.effects.at, message);
        }
        let mut status = Status::link_keepsake(StatusKind::Item, &keepsake, linker);
        let mut known = KnownNumbers::default();
        status.triggers.iter().for_each(|it| known.add_trigger(it));
        status.hooks.iter().for_each(|it| known.add_hook(it));
        // Its text has an effect's placeholders, not a status's.
        status.text = None;
        status.art = raw.art.text().map(Into::into);
        status.on_use =
            Effects::link(&raw.effects, linker).with_text(&raw.text, known, linker.faults);
        status
            .on_use
            .warn_of_x("an item that is used", raw.effects.at, linker);
        Self {
            rarity: raw.rarity.or(Rarity::Common),
            kit: raw.kit.value,
            is_removed: linker.is_removed(ITEMS, &raw.id),
            status,
        }
    }

    /// Adds its status to the core's table.
    pub fn install(self, statuses: &mut Vec<Status>) -> ItemDef {
        let status = StatusId(statuses.len() as u32);
        statuses.push(self.status);
        ItemDef {
            rarity: self.rarity,
            kit: self.kit,
            is_removed: self.is_removed,
            status,
        }
    }
}

impl ItemDef {
    pub fn suits(self, kit: KitName) -> bool {
        !self.is_removed && self.kit.is_none_or(|only| only == kit)
    }
}

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    vocabulary.raw_collection::<RawItem>(ITEMS);
}
