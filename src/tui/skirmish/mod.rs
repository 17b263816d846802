//! The skirmish's screen.

mod animation;
mod board;
mod cursor;
mod draw;
mod input;
mod inspect;
mod panel;

pub(super) use animation::SkirmishAnimation;
pub(super) use cursor::Cursor;
