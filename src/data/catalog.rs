//! Which ids exist in each collection, and the index that each stands for.

use std::collections::HashMap;

use super::{Faults, Named, Place, Word, text};

/// A kind of content entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Collection {
    /// Its key in a pack file.
    pub key: &'static str,
    /// One of them, in a message.
    pub noun: &'static str,
}

#[derive(Debug, Default)]
pub(crate) struct Catalog {
    shelves: Vec<(Collection, Shelf)>,
}

#[derive(Debug, Default)]
struct Shelf {
    names: Vec<Named>,
    indices: HashMap<u64, usize>,
}

impl Catalog {
    /// Makes a collection known, even if it stays empty, and gives its place.
    pub fn open(&mut self, collection: Collection) -> usize {
        self.shelves
            .iter()
            .position(|(known, _)| *known == collection)
            .unwrap_or_else(|| {
                self.shelves.push((collection, Shelf::default()));
                self.shelves.len() - 1
            })
    }

    /// Enters an id and gives its index. An id that is there already keeps its index.
    pub fn enter(&mut self, collection: Collection, named: Named) -> usize {
        let place = self.open(collection);
        let shelf = &mut self.shelves[place].1;
        let index = *shelf
            .indices
            .entry(named.key().digest())
            .or_insert(shelf.names.len());
        match shelf.names.get_mut(index) {
            Some(old) => *old = named,
            None => shelf.names.push(named),
        }
        index
    }

    /// The collection with this key. An unknown one has no entries.
    pub fn collection(&self, key: &'static str) -> Collection {
        self.shelves
            .iter()
            .map(|(known, _)| *known)
            .find(|known| known.key == key)
            .unwrap_or(Collection { key, noun: key })
    }

    fn shelf(&self, collection: Collection) -> Option<&Shelf> {
        self.shelves
            .iter()
            .find(|(known, _)| *known == collection)
            .map(|(_, shelf)| shelf)
    }

    pub fn names(&self, collection: Collection) -> &[Named] {
        self.shelf(collection).map_or(&[], |shelf| &shelf.names)
    }

    pub fn ids(&self, collection: Collection) -> impl Iterator<Item = &str> {
        self.names(collection).iter().map(Named::id)
    }

    pub fn get(&self, collection: Collection, id: &str) -> Option<usize> {
        self.shelf(collection)?
            .indices
            .get(&Word::new(id.trim()).digest())
            .copied()
    }

    /// The index of an id, or a message with the nearest one.
    pub fn find(&self, collection: Collection, id: &str) -> Result<usize, String> {
        self.get(collection, id)
            .ok_or_else(|| text::unknown(collection.noun, id, self.ids(collection)))
    }

    /// The index of an id that content names, or a fault at its place.
    pub fn link(
        &self,
        collection: Collection,
        id: &str,
        at: Place,
        faults: &mut Faults,
    ) -> Option<usize> {
        let index = self.get(collection, id);
        if index.is_none() && faults.knows_all_ids() {
            faults.unknown(at, collection.noun, id, self.ids(collection));
        }
        index
    }
}

/// The place of a move among its owner's, for a save that names it.
pub(crate) fn find_move<'a>(
    moves: impl Iterator<Item = &'a Named> + Clone,
    owner: &str,
    id: &str,
) -> Result<usize, String> {
    let found = moves.clone().position(|known| known.key() == Word::new(id));
    found.ok_or_else(|| text::unknown(&format!("move of {owner}"), id, moves.map(Named::id)))
}
