//! Cards: a deck, a hand, and the effects that move them about.
//!
//! [`Deck`] is the kit's state, so a card fight is a `Combat<Deck>`.
//! [`CardFight`] adds its commands.

mod card;
mod changed;
mod changes;
mod copies;
mod cost;
mod deck;
mod draw;
mod effects;
mod event;
mod facts;
mod handling;
mod link;
mod moving;
mod name;
mod pile;
mod play;
mod resolve;
mod saved;
mod secrets;
mod selection;
mod tag;
mod text;
mod triggers;
mod turn;
mod vocabulary;
mod words;

pub(crate) use card::{CARDS, CardDef};
pub use card::{Card, Cards, Cost, Face, Keyword};
pub(crate) use copies::Zone;
pub(crate) use cost::{cost_of, forbidden_by, unmet_condition};
pub use deck::Deck;
pub(crate) use deck::{HAND_LIMIT, MOST_CARDS};
pub(crate) use draw::SHUFFLES;
pub(crate) use effects::rules;
pub use event::CardEvent;
pub(crate) use facts::raise_added;
pub(crate) use link::RawCard;
pub(crate) use link::link_card;
pub(crate) use name::{ADDED, EVENTS};
pub use pile::Pile;
pub use play::{CardError, CardFight};
pub(crate) use play::{costs_are_as_printed, is_playable};
pub use resolve::PlayedBy;
pub(crate) use resolve::play_unchecked;
pub use saved::SavedDeck;
pub(crate) use tag::{TAGS, Tag};
pub(crate) use vocabulary::declare;

use super::{CardType, SavedPiece};
