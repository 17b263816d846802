//! What happens in a duel, and to whom.

use serde::Serialize;

use super::Attack;
use crate::data::keywords;

keywords! {
    /// One of a duel's two fighters.
    pub enum Duellist as "duellist" {
        /// In a game, the player.
        First = "first",
        /// In a game, the AI or the second player.
        Second = "second",
    }
}

impl Duellist {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Its foe.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Something that happened in a step. `at` is where the blade met the body, in whole centimetres.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum DuelEvent {
    /// A blow landed.
    #[non_exhaustive]
    Hit {
        attacker: Duellist,
        attack: Attack,
        damage: u32,
        at: [i32; 2],
    },
    /// A blow met the guard; `broken` if that took the last of its stamina.
    #[non_exhaustive]
    Blocked {
        attacker: Duellist,
        attack: Attack,
        broken: bool,
        at: [i32; 2],
    },
    /// A blow met a guard that had just been raised, and its attacker staggers.
    #[non_exhaustive]
    Parried {
        attacker: Duellist,
        attack: Attack,
        at: [i32; 2],
    },
    /// A blow met a dodge in its safe steps.
    #[non_exhaustive]
    Dodged {
        attacker: Duellist,
        attack: Attack,
        at: [i32; 2],
    },
    /// The round ended. If both fell, it has no winner.
    #[non_exhaustive]
    Over { winner: Option<Duellist> },
    /// The next round began.
    #[non_exhaustive]
    Restart,
    /// A wind-up was broken off.
    #[non_exhaustive]
    Feinted { attacker: Duellist },
    /// On the ladder, a bout began against the foe on this rung, from 1.
    #[non_exhaustive]
    Challenger { rung: usize },
}

impl DuelEvent {
    /// For a blow, whose it was and where it met the body.
    pub(crate) fn blow(&self) -> Option<(Duellist, [i32; 2])> {
        match *self {
            Self::Hit { attacker, at, .. }
            | Self::Blocked { attacker, at, .. }
            | Self::Parried { attacker, at, .. }
            | Self::Dodged { attacker, at, .. } => Some((attacker, at)),
            _ => None,
        }
    }
}
