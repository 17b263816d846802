//! What a card costs now, which hooks may change.

use super::{Cost, Deck, Face, Keyword, name};
use crate::combat::{FighterId, Payload, Scene};

const HIGHEST_COST: i64 = 99;

/// `None` if it can't be played at any price.
pub(super) fn cost_of(scene: Scene<'_, Deck>, face: &Face) -> Option<Cost> {
    if face.has(Keyword::Unplayable) {
        None
    } else if scene.is_watched(name::COST_HOOK) {
        cost_after_hooks(scene, face)
    } else {
        Some(face.cost)
    }
}

#[cold]
fn cost_after_hooks(scene: Scene<'_, Deck>, face: &Face) -> Option<Cost> {
    let payload = fire_cost_hook(scene, face);
    if payload.is_cancelled() {
        return None;
    }
    Some(match payload.number(name::AMOUNT) {
        Some(energy) => Cost::Energy(energy.clamp(0, HIGHEST_COST) as u32),
        None => Cost::X,
    })
}

/// The name of what stops a card from being played, if a hook does.
pub(crate) fn forbidden_by(scene: Scene<'_, Deck>, face: &Face) -> Option<String> {
    let payload = fire_cost_hook(scene, face);
    payload.cancelled_by().map(ToString::to_string)
}

fn fire_cost_hook<'a>(scene: Scene<'_, Deck>, face: &'a Face) -> Payload<'a> {
    let mut payload = Payload::new()
        .with(name::OWNER, FighterId::HERO)
        .with(name::CARD, &face.named)
        .with(name::TYPE, face.kind.key());
    if let Cost::Energy(energy) = face.cost {
        payload = payload.with(name::AMOUNT, energy);
    }
    scene.fire(name::COST_HOOK, payload)
}
