//! A card, drawn as a card or as a row of a list.

mod draw;
mod emblem;
mod face;
mod fan;
mod row;
mod short;
mod spread;
mod text;

pub(super) use face::CardFace;
pub(super) use fan::Fan;
pub(super) use short::shortened;
pub(super) use spread::{draw_fan, draw_risen, draw_rising_fan};
pub(super) use text::{glossary, upgrade_of};
