//! The piles with ids as strings.

use serde::{Deserialize, Serialize};

use super::{CARDS, Card, Cards, Deck, HAND_LIMIT, MOST_CARDS, SavedPiece};
use crate::combat::Rules;
use crate::turns::LoadError;

impl SavedPiece {
    /// The card as a save spells it.
    pub fn of(card: Card, cards: &Cards) -> Self {
        Self::new(card, &cards.face(card).named)
    }

    /// The card in these rules; a plain one if its upgrade is gone.
    ///
    /// # Errors
    /// If no card has the id.
    pub fn find(&self, rules: &Rules<Deck>) -> Result<Card, LoadError> {
        let card = Card::plain(rules.definitions().catalog.find(CARDS, self.id())?);
        match rules.tables().upgraded(card) {
            Some(upgraded) if self.is_upgraded() => Ok(upgraded),
            _ => Ok(card),
        }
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
    owned: Vec<SavedPiece>,
    draw: Vec<SavedPiece>,
    hand: Vec<SavedPiece>,
    discard: Vec<SavedPiece>,
    exhausted: Vec<SavedPiece>,
}

impl Deck {
    /// The piles in their exact order.
    pub fn save(&self, cards: &Cards) -> SavedDeck {
        SavedDeck {
            owned: SavedPiece::all_of(&self.owned, cards),
            draw: SavedPiece::all_of(&self.draw, cards),
            hand: SavedPiece::all_of(&self.hand, cards),
            discard: SavedPiece::all_of(&self.discard, cards),
            exhausted: SavedPiece::all_of(&self.exhausted, cards),
        }
    }

    /// The piles as they were saved.
    ///
    /// # Errors
    /// If a card is unknown, or a pile too large.
    pub fn load(saved: &SavedDeck, rules: &Rules<Self>) -> Result<Self, LoadError> {
        if saved.hand.len() > HAND_LIMIT {
            return Err(format!("a hand holds at most {HAND_LIMIT} cards").into());
        }
        Ok(Self {
            owned: SavedPiece::find_all(&saved.owned, rules)?,
            draw: SavedPiece::find_all(&saved.draw, rules)?,
            hand: SavedPiece::find_all(&saved.hand, rules)?,
            discard: SavedPiece::find_all(&saved.discard, rules)?,
            exhausted: SavedPiece::find_all(&saved.exhausted, rules)?,
            ..Self::default()
        })
    }
}
