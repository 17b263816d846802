//! Which ids exist in each collection, and the index that each stands for.

use std::collections::{HashMap, HashSet};

use super::{Collection, Faults, Named, Owner, Place, Word, text};

#[derive(Debug, Default)]
pub(crate) struct Catalog {
    tables: Vec<IdTable>,
}

/// The ids of one collection.
#[derive(Debug)]
struct IdTable {
    collection: Collection,
    /// In the order in which the ids first appeared.
    names: Vec<Named>,
    /// From an id's digest to its index in `names`.
    indices: HashMap<u64, usize>,
    /// The indices of the entries that have an `upgrade`.
    upgradable: HashSet<usize>,
    /// The indices of the entries that a later pack has taken out of play.
    removed: HashSet<usize>,
}

impl Catalog {
    /// Makes a collection known, even if it stays empty.
    pub fn add_collection(&mut self, collection: Collection) {
        self.table_mut(collection);
    }

    /// Adds an id and gives its index. An id that is there already keeps its index, takes the
    /// new name, and is back in play.
    pub fn insert(&mut self, collection: Collection, named: Named) -> usize {
        let table = self.table_mut(collection);
        let next = table.names.len();
        let index = *table.indices.entry(named.key().digest()).or_insert(next);
        match table.names.get_mut(index) {
            Some(old) => *old = named,
            None => table.names.push(named),
        }
        table.removed.remove(&index);
        index
    }

    pub fn remove(&mut self, collection: Collection, index: usize) {
        self.table_mut(collection).removed.insert(index);
    }

    pub fn is_removed(&self, collection: Collection, index: usize) -> bool {
        self.table(collection)
            .is_some_and(|table| table.removed.contains(&index))
    }

    pub fn is_removed_by_id(&self, collection: Collection, id: &str) -> bool {
        self.get(collection, id)
            .is_some_and(|index| self.is_removed(collection, index))
    }

    pub fn set_upgradable(&mut self, collection: Collection, index: usize, is_upgradable: bool) {
        let upgradable = &mut self.table_mut(collection).upgradable;
        if is_upgradable {
            upgradable.insert(index);
        } else {
            upgradable.remove(&index);
        }
    }

    pub fn is_upgradable(&self, collection: Collection, index: usize) -> bool {
        self.table(collection)
            .is_some_and(|table| table.upgradable.contains(&index))
    }

    pub fn collections(&self) -> impl Iterator<Item = Collection> {
        self.tables.iter().map(|table| table.collection)
    }

    /// The collection that `owner` means by this key. An unknown one has no entries.
    pub fn collection(&self, key: &'static str, owner: Owner) -> Collection {
        let with_key = self.collections().filter(|known| known.key == key);
        let unknown = Collection {
            key,
            noun: key,
            owner,
        };
        owner.pick(with_key, |known| known.owner).unwrap_or(unknown)
    }

    fn table(&self, collection: Collection) -> Option<&IdTable> {
        self.tables
            .iter()
            .find(|table| table.collection == collection)
    }

    fn table_mut(&mut self, collection: Collection) -> &mut IdTable {
        let known = self.collections().position(|known| known == collection);
        let index = known.unwrap_or(self.tables.len());
        if known.is_none() {
            self.tables.push(IdTable {
                collection,
                names: Vec::new(),
                indices: HashMap::new(),
                upgradable: HashSet::new(),
                removed: HashSet::new(),
            });
        }
        &mut self.tables[index]
    }

    pub fn names(&self, collection: Collection) -> &[Named] {
        self.table(collection).map_or(&[], |table| &table.names)
    }

    pub fn ids(&self, collection: Collection) -> impl Iterator<Item = &str> {
        self.names(collection).iter().map(Named::id)
    }

    pub fn get(&self, collection: Collection, id: &str) -> Option<usize> {
        let digest = Word::new(id.trim()).digest();
        self.table(collection)?.indices.get(&digest).copied()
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

/// The index of a move among its owner's, for a save that names it.
pub(crate) fn find_move<'a>(
    moves: impl Iterator<Item = &'a Named> + Clone,
    owner: &str,
    id: &str,
) -> Result<usize, String> {
    let found = moves.clone().position(|known| known.key() == Word::new(id));
    found.ok_or_else(|| text::unknown(&format!("move of {owner}"), id, moves.map(Named::id)))
}
