//! What the dice kit reports.

use std::fmt;

use serde::Serialize;

use crate::combat::FighterId;
use crate::data::{Named, text};
use crate::kits::CardType;

/// Something that happened to the dice. It prints as its line in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum DiceEvent {
    /// Dice were rolled; `dealt` at a turn's start.
    #[serde(rename = "dice_rolled")]
    #[non_exhaustive]
    Rolled { pips: Vec<u8>, dealt: bool },
    /// A die was rolled again.
    #[serde(rename = "die_rerolled")]
    #[non_exhaustive]
    Rerolled { from: u8, to: u8 },
    /// An effect changed the dice, which now show these.
    #[serde(rename = "dice_changed")]
    #[non_exhaustive]
    Changed { pips: Vec<u8> },
    /// Dice were put into gear.
    #[serde(rename = "gear_used")]
    #[non_exhaustive]
    Used {
        gear: Named,
        r#type: CardType,
        pips: Vec<u8>,
        target: Option<FighterId>,
    },
}

impl fmt::Display for DiceEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // The new dice are on the screen, and would only push the enemy's turn out of the log.
            Self::Rolled { dealt: true, .. } => Ok(()),
            Self::Rolled { pips, .. } => write!(out, "You roll {}.", listed(pips)),
            Self::Rerolled { from, to } => write!(out, "You reroll a {from}, and get a {to}."),
            Self::Changed { pips } => write!(out, "Your dice now show {}.", listed(pips)),
            Self::Used { gear, pips, .. } => write!(out, "You put {} into {gear}.", listed(pips)),
        }
    }
}

/// `3 and 5`.
pub(crate) fn listed(pips: &[u8]) -> String {
    let pips: Vec<String> = pips.iter().map(u8::to_string).collect();
    text::listed(&pips, "and")
}
