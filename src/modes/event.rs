//! What a mode with one hero reports beyond the core's events.

use serde::Serialize;

use crate::combat::{Combat, Event, Line};
use crate::kits::cards::{CardEvent, Deck};
use crate::melee::DuelEvent;

/// An event of whichever kit is in play. It serialises as that kit's own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum HeroEvent {
    /// Of a card fight.
    Cards(CardEvent),
    /// Of a duel.
    Duel(DuelEvent),
}

/// The line for each event of the last command.
pub(super) fn word(combat: &Combat<Deck>, events: &[Event<HeroEvent>]) -> Vec<Option<Line>> {
    let line = |event: &Event<HeroEvent>| match event.clone().try_map_kit(|own| match own {
        HeroEvent::Cards(own) => Ok(own),
        HeroEvent::Duel(other) => Err(super::duel::word(other)),
    }) {
        Ok(own) => combat.scene().word_events(&[own]).pop().flatten(),
        Err(line) => Some(line),
    };
    events.iter().map(line).collect()
}
