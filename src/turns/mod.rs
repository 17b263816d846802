//! Whose turn it is: seats, phases, the turn counter and the journal.
//!
//! Write a game as a [`Game`] and run it in a [`Match`], the only way in for a command.
//! Nothing here knows of combat.

mod context;
mod game;
mod phase;
mod replay;
mod runner;
mod saved;
mod seat;
mod snapshot;

pub use context::{TurnContext, round_robin};
pub use game::{Game, Outcome, Persist, Transition};
pub use phase::{MayActivate, Phase};
pub use replay::Divergence;
pub use runner::{Entry, Match, Refusal};
pub use saved::{LoadError, SavedMatch};
pub use seat::{Seat, Seats};
pub use snapshot::{Metadatum, Snapshot};
