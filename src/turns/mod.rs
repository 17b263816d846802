//! Whose turn it is: seats, phases, the turn counter and the journal.
//!
//! Write a game as a [`Game`] and run it in a [`Match`], the only way in for a command.
//! Nothing here knows of combat.

mod game;
mod phase;
mod runner;
mod saved;
mod seat;
mod snapshot;

pub use game::{Game, Outcome, Persist, Transition};
pub use phase::{MayActivate, Phase};
pub use runner::{Entry, Match, Refusal};
pub use saved::{Divergence, LoadError, SavedMatch};
pub use seat::{Seat, Seats, TurnContext, round_robin};
pub use snapshot::{Metadatum, Snapshot};
