//! Telling one copy of a card from another: serial numbers, where each is, and its changes.

use std::collections::{BTreeMap, HashSet};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use smallvec::SmallVec;

use super::changed::{ChangedCopies, CurrentFace};
use super::changes::{Change, Changes, Until};
use super::{Card, Cards, Deck, Face};
use crate::combat::Token;

/// Where a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Hand,
    Draw,
    Discard,
    Exhausted,
    /// Its list is running, so it is in no pile.
    Playing,
    /// The lasting deck. A card there shares its serial number with its twin in the fight.
    Deck,
}

impl Zone {
    /// As the wire spells it.
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Draw => "draw",
            Self::Discard => "discard",
            Self::Exhausted => "exhausted",
            Self::Playing => "playing",
            Self::Deck => "deck",
        }
    }
}

pub(super) const PILES: [Zone; 4] = [Zone::Hand, Zone::Draw, Zone::Discard, Zone::Exhausted];

/// What is kept of single copies, by their serial numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct Copies {
    pub last_serial: u32,
    pub changes: ChangedCopies,
    /// For a trigger with `every`, by its place among the card's: the events that it has seen.
    pub counters: BTreeMap<(u32, usize), u32>,
}

/// A card, and where it was found; nowhere if it has yet to be made, or has left the fight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub card: Card,
    pub zone: Option<Zone>,
}

impl Found {
    pub fn token(self) -> Token {
        self.card.token(self.zone == Some(Zone::Deck))
    }
}

impl Deck {
    /// The cards being played are no pile.
    pub(crate) fn pile(&self, zone: Zone) -> &[Card] {
        match zone {
            Zone::Hand => &self.hand,
            Zone::Draw => &self.draw,
            Zone::Discard => &self.discard,
            Zone::Exhausted => &self.exhausted,
            Zone::Deck => &self.owned,
            Zone::Playing => &[],
        }
    }

    fn pile_mut(&mut self, zone: Zone) -> Option<&mut Vec<Card>> {
        match zone {
            Zone::Hand => Some(&mut self.hand),
            Zone::Draw => Some(&mut self.draw),
            Zone::Discard => Some(&mut self.discard),
            Zone::Exhausted => Some(&mut self.exhausted),
            Zone::Deck => Some(&mut self.owned),
            Zone::Playing => None,
        }
    }

    /// Every card of the fight, in no order that means anything.
    pub(crate) fn in_fight(&self) -> impl Iterator<Item = Card> {
        let piles = PILES.into_iter().flat_map(|zone| self.pile(zone));
        piles.chain(self.playing.iter().flatten()).copied()
    }

    fn in_fight_mut(&mut self) -> impl Iterator<Item = &mut Card> {
        let piles = [
            &mut self.hand,
            &mut self.draw,
            &mut self.discard,
            &mut self.exhausted,
        ];
        let playing = self.playing.iter_mut().flatten();
        piles.into_iter().flatten().chain(playing)
    }

    /// The card that a token stands for, as it is now.
    pub(super) fn find(&self, token: Token) -> Found {
        let is_it = |card: &&Card| card.serial() == token.serial && token.serial != 0;
        let zones: &[Zone] = if token.is_owned {
            &[Zone::Deck]
        } else {
            &PILES
        };
        let in_a_pile = zones
            .iter()
            .find_map(|zone| Some((*zone, self.pile(*zone).iter().find(is_it)?)));
        let playing = || {
            let card = self.playing.iter().flatten().find(is_it)?;
            (!token.is_owned).then_some((Zone::Playing, card))
        };
        match in_a_pile.or_else(playing) {
            Some((zone, card)) => Found {
                card: *card,
                zone: Some(zone),
            },
            None => Found {
                card: Card::of_token(token)
                    .changed(self.copies.changes.get(token.serial).is_some()),
                zone: None,
            },
        }
    }

    pub(crate) fn hash_changes(&self, hasher: &mut impl Hasher) {
        self.copies
            .changes
            .iter()
            .for_each(|copy| copy.hash(hasher));
    }

    /// Of that very copy.
    pub(crate) fn place_in_hand(&self, card: Card) -> Option<usize> {
        self.hand.iter().position(|it| it.serial() == card.serial())
    }

    /// Puts another card, or none, in a card's place.
    pub(super) fn replace(&mut self, found: Found, new: Option<Card>) {
        let is_it = |card: &Card| card.serial() == found.card.serial();
        let Some(zone) = found.zone else { return };
        let Some(pile) = self.pile_mut(zone) else {
            let mut slots = self.playing.iter_mut();
            if let Some(slot) = slots.find(|slot| slot.as_ref().is_some_and(is_it)) {
                *slot = new;
            }
            return;
        };
        match (pile.iter().position(is_it), new) {
            (Some(place), Some(card)) => pile[place] = card,
            (Some(place), None) => drop(pile.remove(place)),
            (None, _) => {}
        }
    }

    fn changes_of(&self, found: Found) -> Changes {
        let changes = self.copies.changes.get(found.card.serial());
        let changes = changes.filter(|_| found.card.is_changed());
        match (changes, found.zone) {
            (Some(changes), Some(Zone::Deck)) => changes.lasting(),
            (Some(changes), _) => *changes,
            (None, _) => Changes::default(),
        }
    }

    /// Whether they are copies of one card, in one pile, with the same changes.
    pub(super) fn are_alike(&self, found: &[Found]) -> bool {
        let look = |it: &Found| (it.card.as_printed(), it.zone, self.changes_of(*it));
        found
            .windows(2)
            .all(|pair| look(&pair[0]) == look(&pair[1]))
    }

    pub(super) fn face_found<'a>(&self, cards: &'a Cards, found: Found) -> CurrentFace<'a> {
        let printed = cards.face(found.card);
        if !found.card.is_changed() {
            CurrentFace::Printed(printed)
        } else if found.zone == Some(Zone::Deck) {
            let change = self.changes_of(found).total();
            CurrentFace::Changed(Arc::new(printed.with_change(change)))
        } else {
            self.copies.changes.face(cards, found.card)
        }
    }

    /// A card of the fight as it is now, with what effects have changed about that copy.
    pub fn face_of<'a>(&self, cards: &'a Cards, card: Card) -> impl Deref<Target = Face> + use<'a> {
        self.face_found(cards, Found { card, zone: None })
    }

    /// Like [`Deck::face_of`], for a card of the lasting deck.
    pub(crate) fn owned_face<'a>(&self, cards: &'a Cards, card: Card) -> CurrentFace<'a> {
        let zone = Some(Zone::Deck);
        self.face_found(cards, Found { card, zone })
    }

    /// The card that a token stands for, with where it is and its face.
    pub(crate) fn look_up<'a>(
        &self,
        cards: &'a Cards,
        token: Token,
    ) -> (Card, Option<Zone>, CurrentFace<'a>) {
        let found = self.find(token);
        (found.card, found.zone, self.face_found(cards, found))
    }

    /// A new copy of a card, with its changes. It is in no pile yet.
    pub(super) fn copy_of(&mut self, original: Found) -> Card {
        let changes = self.changes_of(original);
        self.copies.last_serial = (self.copies.last_serial + 1).min(Card::MAX_SERIAL);
        let serial = self.copies.last_serial;
        self.copies.changes.set(serial, changes);
        original.card.numbered(serial).changed(!changes.is_empty())
    }

    pub(super) fn make(&mut self, card: Card) -> Card {
        self.copy_of(Found { card, zone: None })
    }

    /// Like [`Deck::copy_of`], for the lasting deck, where only lasting changes count.
    pub(super) fn add_to_owned(&mut self, original: Found) -> Card {
        let zone = Some(Zone::Deck);
        let card = self.copy_of(Found { zone, ..original });
        self.owned.push(card);
        card
    }

    /// Numbers the lasting deck from 1, and forgets all other copies.
    #[inline]
    pub(super) fn number_owned(&mut self) {
        if !self.copies.changes.is_empty() {
            self.move_changes_to_new_serials();
        }
        for (card, serial) in self.owned.iter_mut().zip(1..) {
            *card = card.numbered(serial);
        }
        self.copies.last_serial = self.owned.len() as u32;
    }

    #[cold]
    fn move_changes_to_new_serials(&mut self) {
        let old = std::mem::take(&mut self.copies.changes);
        for (card, serial) in self.owned.iter().zip(1..) {
            if let Some(changes) = old.get(card.serial()).filter(|_| card.is_changed()) {
                self.copies.changes.set(serial, changes.lasting());
            }
        }
    }

    /// Gives a number of its own to each card that a mode has added to the deck, or copied there.
    pub(super) fn number_newcomers(&mut self) {
        let mut taken = HashSet::from([0]);
        for place in 0..self.owned.len() {
            let card = self.owned[place];
            if !taken.insert(card.serial()) {
                let zone = Some(Zone::Deck);
                self.owned[place] = self.copy_of(Found { card, zone });
            }
        }
    }

    /// A change for the run reaches both a card in the fight and its twin in the lasting deck.
    pub(super) fn change(&mut self, cards: &Cards, found: Found, until: Until, mut change: Change) {
        let serial = found.card.serial();
        let upgrade = |card: &mut Card| {
            if card.serial() == serial {
                *card = cards.upgraded(*card).unwrap_or(*card);
            }
        };
        let mut changes = self.copies.changes.get(serial).copied().unwrap_or_default();
        let wants_upgrade = std::mem::take(&mut change.upgrade);
        if wants_upgrade && until <= Until::Fight {
            changes.keep_upgrade();
        } else if wants_upgrade {
            change.upgrade = cards.upgraded(found.card).is_some() || changes.total().upgrade;
        }
        changes.add(until, change);
        self.copies.changes.set(serial, changes);
        if wants_upgrade {
            self.in_fight_mut().for_each(upgrade);
        }
        if wants_upgrade && until == Until::Run {
            self.owned.iter_mut().for_each(upgrade);
        }
        self.mark_changed(serial);
    }

    /// Ends one copy's changes of this duration, and gives the card as that leaves it.
    pub(super) fn end_changes(&mut self, card: Card, until: Until) -> Card {
        let serial = card.serial();
        let Some(changes) = self.copies.changes.get(serial) else {
            return card;
        };
        if !changes.has_any(until) && card.is_changed() {
            return card;
        }
        let mut changes = *changes;
        let loses_upgrade = changes.end(until);
        self.copies.changes.set(serial, changes);
        let after = card.changed(!changes.is_empty());
        if loses_upgrade {
            let twins = self.in_fight_mut().filter(|it| it.serial() == serial);
            twins.for_each(|card| *card = card.without_upgrade());
        }
        self.mark_changed(serial);
        if loses_upgrade {
            after.without_upgrade()
        } else {
            after
        }
    }

    /// Ends the changes for the turn, and forgets those of copies that have left the fight.
    #[cold]
    pub(super) fn end_turns_changes(&mut self) {
        let mut changed = SmallVec::<[Card; 16]>::new();
        let cards = self.in_fight().filter(|it| it.is_changed());
        cards.for_each(|card| changed.push(card));
        let all_are_here = changed.len() == self.copies.changes.len();
        for card in changed {
            self.end_changes(card, Until::Turn);
        }
        if all_are_here {
            return;
        }
        let cards = self.in_fight().chain(self.owned.iter().copied());
        let mut serials: Vec<u32> = cards.map(Card::serial).collect();
        serials.sort_unstable();
        let is_here = |serial| serials.binary_search(&serial).is_ok();
        self.copies.changes.retain(is_here);
    }

    pub(super) fn mark_changed(&mut self, serial: u32) {
        let changes = self.copies.changes.get(serial);
        let in_the_fight = changes.is_some();
        let in_the_deck = changes.is_some_and(|it| it.has_any(Until::Run));
        let mark = |card: &mut Card, is_changed: bool| {
            if card.serial() == serial {
                *card = card.changed(is_changed);
            }
        };
        self.in_fight_mut().for_each(|it| mark(it, in_the_fight));
        self.owned.iter_mut().for_each(|it| mark(it, in_the_deck));
    }
}
