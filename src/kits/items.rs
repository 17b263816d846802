//! Items: things that a hero of any kit carries, and uses once.
//! The core carries each as a status that lasts until it is used.

use serde::Serialize;

use super::{KitName, Rarity};
use crate::combat::defs::{
    Action, ITEMS, KnownNumbers, Linker, RawEffects, RawHook, RawKeepsake, RawTrigger, StatusKind,
};
use crate::combat::{
    Aim, Combat, Effects, FighterId, Kit, Scene, Side, Status, StatusId, Vocabulary,
};
use crate::data::{Id, Slot, record};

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

/// Why an item can't be used, or aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ItemError {
    /// The hero carries none at that place.
    #[error("you have no such item")]
    NoSuchItem,
    /// It has only triggers and hooks.
    #[error("that item works by itself")]
    WorksByItself,
    /// It does more than heal.
    #[error("that item can only be used in a fight")]
    NoFight,
    /// It needs a target, and has none.
    #[error("that item needs a target")]
    NeedsTarget,
    /// It needs no target, and has one.
    #[error("that item takes no target")]
    TakesNoTarget,
    /// The target is not a standing enemy.
    #[error("the target must be an enemy who stands")]
    BadTarget,
    /// All that it does needs something that this kind of fight lacks, such as cards.
    #[error("that item is of no use in this kind of fight")]
    NoUseHere,
}

/// The item at this place among the hero's, if it can be used now.
pub(crate) fn usable<K: Kit>(scene: Scene<'_, K>, place: usize) -> Result<&Status, ItemError> {
    let item = scene.items().get(place).ok_or(ItemError::NoSuchItem)?;
    let item = scene.definitions().status(*item);
    if item.on_use.is_empty() {
        Err(ItemError::WorksByItself)
    } else if scene.driven() && !does_anything(scene, &item.on_use) {
        Err(ItemError::NoUseHere)
    } else if scene.active() || only_heals(&item.on_use) {
        Ok(item)
    } else {
        Err(ItemError::NoFight)
    }
}

fn does_anything<K: Kit>(scene: Scene<'_, K>, effects: &Effects) -> bool {
    effects.0.iter().any(|effect| match &effect.action {
        Action::Later(later) => does_anything(scene, &later.effects),
        action => scene.allows(action),
    })
}

fn only_heals(effects: &Effects) -> bool {
    let mut actions = effects.0.iter().map(|effect| &effect.action);
    !effects.needs_target() && actions.all(|it| matches!(it, Action::Heal | Action::GainMaxHp))
}

pub(crate) fn check_use<K: Kit>(
    scene: Scene<'_, K>,
    place: usize,
    target: Option<FighterId>,
) -> Result<(), ItemError> {
    match (usable(scene, place)?.on_use.needs_target(), target) {
        (true, None) => Err(ItemError::NeedsTarget),
        (false, Some(_)) => Err(ItemError::TakesNoTarget),
        (true, Some(id)) if id.side() != Side::Enemy || !scene.stands(id) => {
            Err(ItemError::BadTarget)
        }
        _ => Ok(()),
    }
}

pub(crate) fn check_aim<K: Kit>(scene: Scene<'_, K>, place: usize) -> Result<(), ItemError> {
    match usable(scene, place)?.on_use.needs_target() {
        true => Ok(()),
        false => Err(ItemError::TakesNoTarget),
    }
}

/// Opens an aim for an item that has passed [`check_aim`].
pub(crate) fn aim<K: Kit>(combat: &mut Combat<K>, place: usize) {
    let aim = Aim {
        tag: serde_json::json!({ "item": place }),
        ..Aim::default()
    };
    combat.aim(aim).ok();
}

/// The place of the item that is being aimed.
pub(crate) fn aimed<K: Kit>(scene: Scene<'_, K>) -> Option<usize> {
    scene.aiming()?.tag.get("item")?.as_u64()?.try_into().ok()
}

/// Each item that can be used now, by its place, with each of its targets.
pub(crate) fn uses<K: Kit>(scene: Scene<'_, K>) -> Vec<(usize, Option<FighterId>)> {
    let mut uses = Vec::new();
    for place in 0..scene.items().len() {
        let targets = scene.living(Side::Enemy).map(Some).chain([None]);
        let accepted = targets.filter(|target| check_use(scene, place, *target).is_ok());
        uses.extend(accepted.map(|target| (place, target)));
    }
    uses
}
