//! The copies of cards that effects have changed, and the faces that this gives them.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::changes::Changes;
use super::{Card, Cards, Face};

/// A card's face as it is now. It borrows nothing from the deck.
#[derive(Clone, Debug)]
pub(crate) enum CurrentFace<'a> {
    /// Nothing has changed that copy.
    Printed(&'a Face),
    /// Effects have.
    Changed(Arc<Face>),
}

impl Deref for CurrentFace<'_> {
    type Target = Face;

    fn deref(&self) -> &Face {
        match self {
            Self::Printed(face) => face,
            Self::Changed(face) => face,
        }
    }
}

#[derive(Clone, Debug)]
struct ChangedCopy {
    serial: u32,
    changes: Changes,
    /// Slow to build, so kept from the first time of asking, with the printed face's index.
    face: OnceLock<(usize, Arc<Face>)>,
}

/// In the order of their serial numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct ChangedCopies(Vec<ChangedCopy>);

impl ChangedCopies {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &Changes)> {
        self.0.iter().map(|copy| (copy.serial, &copy.changes))
    }

    fn place_of(&self, serial: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&serial, |copy| copy.serial)
    }

    pub fn get(&self, serial: u32) -> Option<&Changes> {
        Some(&self.0[self.place_of(serial).ok()?].changes)
    }

    /// A copy with no changes is not listed.
    pub fn set(&mut self, serial: u32, changes: Changes) {
        let copy = ChangedCopy {
            serial,
            changes,
            face: OnceLock::new(),
        };
        match (self.place_of(serial), changes.is_empty()) {
            (Ok(place), true) => drop(self.0.remove(place)),
            (Ok(place), false) => self.0[place] = copy,
            (Err(_), true) => {}
            (Err(place), false) => self.0.insert(place, copy),
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(u32) -> bool) {
        self.0.retain(|copy| is_kept(copy.serial));
    }

    /// The face of a card of the fight.
    pub fn face<'a>(&self, cards: &'a Cards, card: Card) -> CurrentFace<'a> {
        let printed = cards.face(card);
        let Ok(place) = self.place_of(card.serial()) else {
            return CurrentFace::Printed(printed);
        };
        let copy = &self.0[place];
        let build = || Arc::new(printed.with_change(copy.changes.total()));
        let (index, face) = copy.face.get_or_init(|| (card.face_index(), build()));
        if *index == card.face_index() {
            CurrentFace::Changed(face.clone())
        } else {
            CurrentFace::Changed(build())
        }
    }
}

impl FromIterator<(u32, Changes)> for ChangedCopies {
    fn from_iter<T: IntoIterator<Item = (u32, Changes)>>(copies: T) -> Self {
        let mut all = Self::default();
        for (serial, changes) in copies {
            all.set(serial, changes);
        }
        all
    }
}
