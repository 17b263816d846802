//! Versus: two to four seats in two teams, each with a champion, in turn or at once.
//!
//! `state` defines [`Versus`], and the other modules each add one part of its behaviour.

mod build_view;
mod command;
mod event;
mod game;
mod kit;
mod moves;
mod picks;
mod preview;
mod saved;
mod setup;
mod start;
mod state;
mod step;
mod turns;
mod victory;
pub(crate) mod view;

pub use command::{VersusCommand, VersusReason};
pub use event::VersusEvent;
pub use saved::SavedVersus;
pub use setup::VersusSetup;
pub use state::Versus;
pub use view::VersusView;

pub(crate) use event::seat_name;
pub(crate) use step::Step;
