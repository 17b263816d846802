//! What checking a raw definition needs to hand.

use std::collections::HashSet;

use super::{ENEMIES, STATUSES, Vocabulary};
use crate::combat::{EnemyId, StatusId};
use crate::data::text::quoted;
use crate::data::{Catalog, Collection, Faults, Id, Slot, Word};

/// Turns ids into indices, noting a fault for each that is unknown.
pub(crate) struct Linker<'a> {
    pub catalog: &'a Catalog,
    pub vocabulary: &'a Vocabulary,
    pub faults: &'a mut Faults,
}

impl Linker<'_> {
    pub fn entry(&mut self, collection: Collection, id: &Slot<Id>) -> Option<usize> {
        self.catalog
            .link(collection, id.text()?, id.at, self.faults)
    }

    pub fn status(&mut self, id: &Slot<Id>) -> Option<StatusId> {
        self.entry(STATUSES, id).map(|index| StatusId(index as u32))
    }

    pub fn enemy(&mut self, id: &Slot<Id>) -> Option<EnemyId> {
        self.entry(ENEMIES, id).map(|index| EnemyId(index as u32))
    }

    /// Links one to `most` moves with different ids. `id` finds a raw move's.
    pub fn moves<Raw, T>(
        &mut self,
        raw: &Slot<Vec<Slot<Raw>>>,
        (owner, most): (Collection, usize),
        id: fn(&Raw) -> &Slot<Id>,
        link: fn(&Raw, &mut Self) -> T,
    ) -> Vec<T> {
        if raw.is_empty_list() || raw.slots().len() > most {
            self.faults
                .error(raw.at, format!("a {} has 1 to {most} moves", owner.noun));
        }
        let mut seen = HashSet::new();
        let each = |(raw, _)| {
            self.claim_move_id(id(raw), &mut seen);
            link(raw, self)
        };
        raw.items().take(most + 1).map(each).collect()
    }

    /// Notes a fault if another of its owner's moves has this id.
    pub(super) fn claim_move_id(&mut self, id: &Slot<Id>, seen: &mut HashSet<u64>) {
        if let Some(taken) = id.text().filter(|id| !seen.insert(Word::new(id).digest())) {
            self.faults.error(
                id.at,
                format!("there is already a move called {}", quoted(taken)),
            );
        }
    }

    /// Notes a fault if a field that must be there is not.
    pub fn require<T>(&mut self, slot: &Slot<T>, key: &str, owner: &str) {
        if !slot.given {
            self.faults
                .error(slot.at, format!("{owner} needs \"{key}\""));
        }
    }
}
