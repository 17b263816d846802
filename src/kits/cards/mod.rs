//! Cards: a deck, a hand, and the effects that move them about.
//!
//! [`Deck`] is the kit's state, so a card fight is a `Combat<Deck>`.
//! [`CardFight`] adds its commands.

mod card;
mod cost;
mod deck;
mod draw;
mod effects;
mod event;
mod link;
mod name;
mod pile;
mod play;
mod saved;
mod turn;
mod vocabulary;

pub(crate) use card::{CARDS, CardDef};
pub use card::{Card, Cards, Cost, Face, Keyword};
pub(crate) use cost::forbidden_by;
pub use deck::Deck;
pub(crate) use deck::{HAND_LIMIT, MOST_CARDS};
pub(crate) use effects::rules;
pub use event::CardEvent;
use link::RawCard;
pub(crate) use link::link_card;
pub use pile::Pile;
pub use play::{CardError, CardFight};
pub(crate) use play::{for_each_in_hand, play_unchecked};
pub use saved::SavedDeck;
pub(crate) use vocabulary::declare;

use super::{CardType, SavedPiece};
