//! The fight screen, for any kit.

mod animation;
mod draw;
mod explanation;
mod focus;
mod frame;
mod hand;
mod input;
mod inspect;
mod log;
mod marks;
mod panes;
mod scenery;
mod stage;

pub(super) use animation::FightAnimation;
pub(super) use focus::{Focus, Reply};
pub(super) use frame::Frame;
pub(super) use inspect::{deck_reader, inspect_reader};
pub(super) use panes::condition;
