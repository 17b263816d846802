//! Why the core refuses a call.

use super::{FighterId, Side};
use crate::data::text::quoted;

/// A refused call.
/// It has changed nothing and drawn nothing, except that a move which a hook cancels is logged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CombatError {
    /// The call needs a fight.
    #[error("no fight is running")]
    NoFight,
    /// One fight at a time.
    #[error("a fight is already running")]
    FightRunning,
    /// A fight needs an enemy.
    #[error("a fight needs at least one enemy")]
    NoEnemies,
    /// No enemy has the id; the text is the whole message.
    #[error("{0}")]
    UnknownEnemy(String),
    /// More fighters than may stand at once.
    #[error("at most {0} fighters can stand there at once")]
    TooManyFighters(usize),
    /// A hook cancelled the start or the move.
    #[error("a hook cancelled it")]
    Cancelled,
    /// Only a driven fight takes `act`.
    #[error("this fight is not driven")]
    NotDriven,
    /// The fighter is not in this fight.
    #[error("no fighter is called {0}")]
    UnknownFighter(FighterId),
    /// The fighter has fallen.
    #[error("{0} has fallen")]
    Fallen(FighterId),
    /// It is the other side's turn.
    #[error("it is not the {0} side's turn")]
    NotItsTurn(Side),
    /// The fighter has no such move.
    #[error("{actor} has no move called {}", quoted(name))]
    #[non_exhaustive]
    UnknownMove {
        /// Who was to play it.
        actor: FighterId,
        /// The id asked for.
        name: String,
    },
    /// Too little energy.
    #[error("that needs {need} energy, and there is {have}")]
    #[non_exhaustive]
    NotEnoughEnergy {
        /// The cost.
        need: u32,
        /// What there is.
        have: u32,
    },
    /// Nobody that the aim names is standing.
    #[error("there is nobody to aim at")]
    NoCandidates,
    /// No aim is open.
    #[error("no aim is open")]
    NotAiming,
    /// The fighter is not a candidate of the open aim.
    #[error("{0} can't be picked")]
    BadTarget(FighterId),
}
