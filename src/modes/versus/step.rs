//! The stages of a match, which the state, its save and its view share.

use serde::{Deserialize, Serialize};

use crate::combat::Side;

/// The stage that a match is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Choose,
    /// The `play` phase when seats take turns, or the `plan` phase of a simultaneous game.
    Act,
    Reveal,
    /// With the side that won, or `None` for a draw.
    Over(Option<Side>),
}
