//! The piles with ids as strings.

use serde::{Deserialize, Serialize};

use super::{CARDS, Card, Cards, Deck, HAND_LIMIT, MOST_CARDS};
use crate::combat::Rules;
use crate::turns::LoadError;

/// A card as a save spells it: its id, or `{"upgraded": id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected a card: its id, or {\"upgraded\": id}")]
pub enum SavedCard {
    /// A plain card.
    Plain(String),
    /// An upgraded one.
    Upgraded {
        /// Its id.
        upgraded: String,
    },
}

impl SavedCard {
    /// The card as a save spells it.
    pub fn of(card: Card, cards: &Cards) -> Self {
        let id = cards.face(card).named.id().to_owned();
        if card.is_upgraded() { Self::Upgraded { upgraded: id } } else { Self::Plain(id) }
    }

    /// The card in these rules; a plain one if its upgrade is gone.
    ///
    /// # Errors
    /// If no card has the id.
    pub fn find(&self, rules: &Rules<Deck>) -> Result<Card, LoadError> {
        let (Self::Plain(id) | Self::Upgraded { upgraded: id }) = self;
        let card = Card::plain(rules.definitions().catalog.find(CARDS, id)?);
        Ok(rules.tables().upgraded(card).filter(|_| matches!(self, Self::Upgraded { .. })).unwrap_or(card))
    }

    pub(crate) fn all_of(pile: &[Card], cards: &Cards) -> Vec<Self> {
        pile.iter().map(|card| Self::of(*card, cards)).collect()
    }

    pub(crate) fn find_all(pile: &[Self], rules: &Rules<Deck>) -> Result<Vec<Card>, LoadError> {
        if pile.len() > MOST_CARDS {
            return Err(format!("a deck holds at most {MOST_CARDS} cards").into());
        }
        pile.iter().map(|card| card.find(rules)).collect()
    }
}

/// A [`Deck`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDeck {
    owned: Vec<SavedCard>,
    draw: Vec<SavedCard>,
    hand: Vec<SavedCard>,
    discard: Vec<SavedCard>,
    exhausted: Vec<SavedCard>,
}

impl Deck {
    /// The piles in their exact order.
    pub fn save(&self, cards: &Cards) -> SavedDeck {
        let [owned, draw, hand, discard, exhausted] =
            [&self.owned, &self.draw, &self.hand, &self.discard, &self.exhausted]
                .map(|pile| SavedCard::all_of(pile, cards));
        SavedDeck { owned, draw, hand, discard, exhausted }
    }

    /// # Errors
    /// If a card is unknown, or a pile too large.
    pub fn load(saved: &SavedDeck, rules: &Rules<Self>) -> Result<Self, LoadError> {
        if saved.hand.len() > HAND_LIMIT {
            return Err(format!("a hand holds at most {HAND_LIMIT} cards").into());
        }
        let [owned, draw, hand, discard, exhausted] =
            [&saved.owned, &saved.draw, &saved.hand, &saved.discard, &saved.exhausted]
                .map(|pile| SavedCard::find_all(pile, rules));
        Ok(Self { owned: owned?, draw: draw?, hand: hand?, discard: discard?, exhausted: exhausted?, reveals: 0 })
    }
}
