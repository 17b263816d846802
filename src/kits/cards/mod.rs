//! Cards: a deck, a hand, and the effects that move them about.
//!
//! [`Deck`] is the kit's state, so a card fight is a `Combat<Deck>`. [`CardFight`] adds its commands.

mod card;
mod deck;
mod effects;
mod event;
mod play;
mod saved;

pub(crate) use card::{CARDS, CardDef, RawCard};
pub use card::{Card, CardType, Cards, Cost, Face, Keyword};
pub(crate) use deck::MOST_CARDS;
pub use deck::{Deck, HAND_LIMIT, Pile};
pub(crate) use effects::{declare, rules};
pub use event::CardEvent;
pub use play::{CardError, CardFight};
pub(crate) use play::{forbidden_by, play_unchecked, survey_hand};
pub use saved::SavedDeck;

pub use super::{Rarity, SavedPiece};
