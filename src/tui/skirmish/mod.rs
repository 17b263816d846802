//! The skirmish's screen.

mod animation;
mod arrows;
mod board;
mod cursor;
mod draw;
mod grid;
mod ground;
mod input;
mod inspect;
mod layout;
mod minimap;
mod panel;
mod route;
mod token;

pub(super) use animation::SkirmishAnimation;
pub(super) use cursor::Cursor;
pub(super) use draw::Frame;
pub(super) use minimap::Minimap;
