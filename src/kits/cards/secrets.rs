//! Telling a forecast when what follows depends on cards that the player has not seen.
//!
//! A forecast runs on a reshuffled draw pile, so a card that it draws or picks is made up. While
//! that changes only other cards, the forecast is merely vague, and the fighters' numbers stand.

use super::{Deck, name};
use crate::combat::defs::Trigger;
use crate::combat::{Scene, Scope};
use crate::data::Word;

const MOVES: [Word; 5] = [
    name::DRAWN,
    name::DISCARDED,
    name::EXHAUSTED,
    name::SHUFFLED,
    name::ADDED,
];

/// Whether this is a forecast in which some cards are made up.
#[inline]
pub(super) fn has_unseen(scope: &Scope<'_, Deck>) -> bool {
    scope.is_forecast() && scope.scene().kit().reveals > 0
}

pub(super) fn is_vague(scope: &mut Scope<'_, Deck>) -> bool {
    scope.kit_and_streams().1.is_vague()
}

/// Says that what the cards do next depends on which they are.
#[inline]
pub(super) fn depend_on_cards(scope: &mut Scope<'_, Deck>) {
    if has_unseen(scope) {
        lose_track(scope);
    } else {
        depend_on_piles(scope);
    }
}

/// Says that it is no longer known how many cards are where.
#[cold]
pub(super) fn lose_track(scope: &mut Scope<'_, Deck>) {
    scope.kit_and_streams().1.grow_vague();
    depend_on_piles(scope);
}

/// Says that cards are about to move. If it is not known how many will, and that can change a
/// fighter, then a forecast can't know its numbers either.
#[inline]
pub(super) fn depend_on_piles(scope: &mut Scope<'_, Deck>) {
    if is_vague(scope) && moves_can_change_fighters(scope.scene()) {
        depend_on_secret(scope);
    }
}

pub(super) fn depend_on_secret(scope: &mut Scope<'_, Deck>) {
    scope.kit_and_streams().1.depend_on_secret();
}

/// Whether anything answers cards' moving.
pub(super) fn moves_are_watched(scene: Scene<'_, Deck>) -> bool {
    MOVES.into_iter().any(|event| scene.is_watched(event))
}

#[cold]
fn moves_can_change_fighters(scene: Scene<'_, Deck>) -> bool {
    let faces = scene.kit().in_fight().map(|it| scene.tables().face(it));
    let of_cards = faces.flat_map(|face| face.triggers.iter().map(|it| &*it.trigger));
    let can_change =
        |trigger: &Trigger| MOVES.contains(&trigger.on) && !trigger.effects.spare_the_fighters();
    scene.triggers().chain(of_cards).any(can_change)
}

/// Says that an event is about a card that may be made up.
#[cold]
pub(super) fn depend_on_particulars(scope: &mut Scope<'_, Deck>, event: Word<'_>) {
    let scene = scope.scene();
    let minds = |trigger: &Trigger| trigger.on == event && trigger.minds_particulars();
    let is_minded = scene.triggers().any(minds);
    if is_minded || scene.definitions().counted.get(event).is_some() {
        lose_track(scope);
    }
}
