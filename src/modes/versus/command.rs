//! What a seat can send in versus, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::turns::Seat;

/// A command in [`Versus`](super::Versus).
/// A move is named by its index among the champion's, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum VersusCommand {
    /// Takes a champion. Several seats may take the same.
    Choose {
        /// Its id.
        champion: String,
    },
    /// In round-robin, plays a move at once.
    Play {
        /// The move.
        r#move: usize,
        /// A foe who stands.
        target: Seat,
    },
    /// In round-robin, ends the turn.
    EndTurn,
    /// In a simultaneous game, submits a move: it is secret and final.
    Plan {
        /// The move.
        r#move: usize,
        /// A foe who stands.
        target: Seat,
    },
    /// In a simultaneous game, submits no move, which saves energy.
    Wait,
    /// Goes on from a reveal.
    NextRound,
}

/// Why a [`VersusCommand`] can't be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum VersusReason {
    /// It belongs to another phase.
    #[error("that can't be done in this phase")]
    WrongPhase,
    /// No champion has the id.
    #[error("there is no such champion")]
    NoSuchChampion,
    /// The champion has no move at that index.
    #[error("your champion has no such move")]
    NoSuchMove,
    /// It was played too recently.
    #[error("that move is cooling down")]
    CoolingDown,
    /// It costs more than the champion has.
    #[error("you have too little energy for that move")]
    NotEnoughEnergy,
    /// The target is not a foe who stands.
    #[error("the target must be a foe who stands")]
    BadTarget,
}

impl VersusCommand {
    /// The place of the move that it plays or plans.
    pub(crate) fn move_index(&self) -> Option<usize> {
        match *self {
            VersusCommand::Play { r#move, .. } | VersusCommand::Plan { r#move, .. } => Some(r#move),
            _ => None,
        }
    }
}
