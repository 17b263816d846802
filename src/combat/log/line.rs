//! One line of the log.

use serde::{Deserialize, Serialize};

/// What a line means for the player, so that a screen can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    /// The start of a fight or a turn.
    Heading,
    /// Neither good nor bad.
    Plain,
    /// It helps the player side.
    Good,
    /// It harms the player side.
    Bad,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Line {
    /// What it means for the player.
    pub tone: Tone,
    /// A sentence.
    pub text: String,
}

impl Line {
    pub(crate) fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
        }
    }
}
