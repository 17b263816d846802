//! Cards: a deck, a hand, and the effects that move them about.
//!
//! [`Deck`] is the kit's state, so a card fight is a `Combat<Deck>`.
//! [`CardFight`] adds its commands.

mod card;
mod deck;
mod effects;
mod event;
mod play;
mod saved;

pub(crate) use card::{CARDS, CardDef, RawCard};
pub use card::{Card, Cards, Cost, Face, Keyword};
pub use deck::{Deck, Pile};
pub(crate) use deck::{HAND_LIMIT, MOST_CARDS};
pub(crate) use effects::{declare, rules};
pub use event::CardEvent;
pub use play::{CardError, CardFight};
pub(crate) use play::{forbidden_by, play_unchecked, survey_hand};
pub use saved::SavedDeck;

use super::{CardType, SavedPiece};
