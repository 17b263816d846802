//! Games built on the combat core's public API.

pub mod cards;
pub mod dice;
mod piece;
pub(crate) mod relics;
pub mod tactics;

pub(crate) use piece::KitName;
pub use piece::{CardType, Piece, Rarity, SavedPiece};
