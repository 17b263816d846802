//! What a fighter can be told to do.

use serde::{Deserialize, Serialize};

use crate::data::keywords;

keywords! {
    /// A way along the arena.
    pub enum Direction as "direction" {
        /// Towards lower `x`.
        Left = "left",
        /// Towards higher `x`.
        Right = "right",
    }
}

impl Direction {
    /// The other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The sign of a movement this way along `x`.
    pub(crate) const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

/// What a fighter is told to do, by a keyboard or an AI alike. Each is a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Walks one pace, without turning.
    Move(Direction),
    /// Turns.
    Face(Direction),
    /// Turns, and runs one stride.
    Run(Direction),
    /// The light attack, or once that has struck, the next blow of its string.
    Attack,
    /// The heavy attack. It lets go of one that is held.
    Heavy,
    /// Raises the guard for a while, or keeps it up.
    Block,
    /// Leaps back.
    Dodge,
    /// The heavy attack, held at the top of its wind-up.
    Hold,
    /// Breaks off a wind-up.
    Feint,
    /// The blow that no guard stops.
    Breaker,
}
