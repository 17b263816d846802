//! Items: things that a hero of any kit carries, and uses once.
//! The core carries each as a status that lasts until it is used.

mod link;

use serde::Serialize;

pub(crate) use self::link::{ItemDef, LinkedItem, RawItem, declare};
use crate::combat::defs::Action;
use crate::combat::{Aim, Combat, Effects, FighterId, Kit, Scene, Side, Status};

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
