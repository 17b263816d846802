//! Games built on the combat core.

pub mod cards;
pub mod dice;
pub(crate) mod items;
mod name;
mod parts;
mod piece;
mod pool;
pub(crate) mod relics;
pub mod tactics;

pub use items::ItemError;
pub use name::KitName;
pub(crate) use parts::PieceParts;
pub(crate) use piece::KitPiece;
pub use piece::{CardType, Piece, Rarity, SavedPiece};
pub(crate) use pool::{Pool, Pools};
