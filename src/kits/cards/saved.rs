//! The piles with ids as strings.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::changes::Changes;
use super::copies::Copies;
use super::{CARDS, Card, Cards, Deck, HAND_LIMIT, MOST_CARDS, SavedPiece};
use crate::combat::{MAX_AMOUNT, Rules};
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    copies: Option<SavedCopies>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCopies {
    /// Of the cards above, in that order.
    serials: Vec<u32>,
    last_serial: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<(u32, Changes)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    counters: Vec<((u32, usize), u32)>,
}

impl SavedDeck {
    pub(crate) fn is_numbered(&self) -> bool {
        self.copies.is_some()
    }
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
            copies: self.save_copies(),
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
        let mut deck = Self::new(SavedPiece::find_all(&saved.owned, rules)?);
        deck.draw = SavedPiece::find_all(&saved.draw, rules)?;
        deck.hand = SavedPiece::find_all(&saved.hand, rules)?;
        deck.discard = SavedPiece::find_all(&saved.discard, rules)?;
        deck.exhausted = SavedPiece::find_all(&saved.exhausted, rules)?;
        match &saved.copies {
            Some(copies) => deck.restore_copies(copies)?,
            None if deck.in_piles() > 0 => deck.guess_serials(),
            None => {}
        }
        Ok(deck)
    }

    /// In the order in which a save lists them.
    fn all_cards(&mut self) -> impl Iterator<Item = &mut Card> {
        let piles = [
            &mut self.owned,
            &mut self.draw,
            &mut self.hand,
            &mut self.discard,
            &mut self.exhausted,
        ];
        piles.into_iter().flatten()
    }

    /// `None` before the first fight, when no card has a number.
    fn save_copies(&self) -> Option<SavedCopies> {
        let piles = [
            &self.owned,
            &self.draw,
            &self.hand,
            &self.discard,
            &self.exhausted,
        ];
        let copies = &self.copies;
        let changes = copies.changes.iter().map(|(serial, it)| (serial, *it));
        (copies.last_serial > 0).then(|| SavedCopies {
            serials: piles.into_iter().flatten().map(|it| it.serial()).collect(),
            last_serial: copies.last_serial,
            changes: changes.collect(),
            counters: copies.counters.clone().into_iter().collect(),
        })
    }

    /// An edit to the piles leaves their numbers no use. Those are then made anew.
    fn restore_copies(&mut self, saved: &SavedCopies) -> Result<(), LoadError> {
        if saved.serials.len() != self.owned.len() + self.in_piles() {
            self.guess_serials();
            return Ok(());
        }
        let mut taken = HashSet::from([0]);
        let mut in_piles = saved.serials.iter().skip(self.owned.len());
        let is_sound = saved.last_serial <= Card::MAX_SERIAL
            && saved.serials.iter().all(|it| *it <= saved.last_serial)
            && in_piles.all(|serial| taken.insert(*serial))
            && saved.counters.iter().all(|(_, count)| *count <= MAX_AMOUNT);
        if !is_sound {
            return Err("its cards' serial numbers are not ones that they can have".into());
        }
        for (card, serial) in self.all_cards().zip(&saved.serials) {
            *card = card.numbered(*serial);
        }
        self.copies = Copies {
            last_serial: saved.last_serial,
            changes: saved.changes.iter().copied().collect(),
            counters: saved.counters.iter().copied().collect(),
        };
        let serials: HashSet<u32> = saved.serials.iter().copied().collect();
        for (serial, _) in saved.changes.iter().filter(|(it, _)| serials.contains(it)) {
            self.mark_changed(*serial);
        }
        Ok(())
    }

    /// For a save without them: each card of the fight is taken for the twin of one like it.
    fn guess_serials(&mut self) {
        self.number_owned();
        let mut unmatched = self.owned.clone();
        let mut last_serial = self.copies.last_serial;
        let owned_count = self.owned.len();
        for card in self.all_cards().skip(owned_count) {
            *card = match unmatched.iter().position(|twin| twin == card) {
                Some(place) => unmatched.remove(place),
                None => {
                    last_serial += 1;
                    card.numbered(last_serial)
                }
            };
        }
        self.copies.last_serial = last_serial;
    }
}
