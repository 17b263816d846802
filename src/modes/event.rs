//! What a mode with one hero reports beyond the core's events.

use serde::Serialize;

use crate::kits::cards::CardEvent;
use crate::kits::dice::DiceEvent;
use crate::kits::tactics::TacticsEvent;
use crate::melee::DuelEvent;

/// An event of whichever kit is in play. It serialises as that kit's own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum HeroEvent {
    /// Of a card fight.
    Cards(CardEvent),
    /// Of a dice fight.
    Dice(DiceEvent),
    /// Of a skirmish.
    Tactics(TacticsEvent),
    /// Of a duel.
    Duel(DuelEvent),
}
