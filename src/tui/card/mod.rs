//! A card, drawn as a card or as a row of a list.

mod draw;
mod emblem;
mod face;
mod row;
mod short;
mod text;

pub(super) use face::CardFace;
pub(super) use text::glossary;
