//! What checking a raw definition needs to hand.

use super::{ENEMIES, STATUSES, Vocabulary};
use crate::combat::{EnemyId, StatusId};
use crate::data::{Catalog, Collection, Faults, Id, Slot};

/// Turns ids into indices, noting a fault for each that is unknown.
pub(crate) struct Linker<'a> {
    pub catalog: &'a Catalog,
    pub vocabulary: &'a Vocabulary,
    pub faults: &'a mut Faults,
}

impl Linker<'_> {
    pub fn entry(&mut self, collection: Collection, id: &Slot<Id>) -> Option<usize> {
        self.catalog.link(collection, id.text()?, id.at, self.faults)
    }

    pub fn status(&mut self, id: &Slot<Id>) -> Option<StatusId> {
        self.entry(STATUSES, id).map(|index| StatusId(index as u32))
    }

    pub fn enemy(&mut self, id: &Slot<Id>) -> Option<EnemyId> {
        self.entry(ENEMIES, id).map(|index| EnemyId(index as u32))
    }

    /// Notes a fault if a field that must be there is not.
    pub fn require<T>(&mut self, slot: &Slot<T>, key: &str, owner: &str) {
        if !slot.given {
            self.faults.error(slot.at, format!("{owner} needs \"{key}\""));
        }
    }
}
