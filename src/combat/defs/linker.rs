//! What checking a raw definition needs to hand.

use std::collections::HashSet;

use super::{ENEMIES, STATUSES, Signal, Vocabulary};
use crate::combat::{EnemyId, StatusId};
use crate::data::text::quoted;
use crate::data::{Catalog, Collection, Faults, Id, Owner, Place, Slot, Word};

/// Turns ids into indices, noting a fault for each that is unknown.
pub(crate) struct Linker<'a> {
    pub catalog: &'a Catalog,
    pub vocabulary: &'a Vocabulary,
    pub faults: &'a mut Faults,
    /// Whose meaning a word has here, if both the game and a library user have declared it.
    pub prefers: Owner,
}

impl<'a> Linker<'a> {
    pub fn entry(&mut self, collection: Collection, id: &Slot<Id>) -> Option<usize> {
        self.catalog
            .link(collection, id.text()?, id.at, self.faults)
    }

    /// The entries that a list names, less those that are unknown.
    pub fn entries(&mut self, collection: Collection, ids: &Slot<Vec<Slot<Id>>>) -> Vec<usize> {
        ids.slots()
            .iter()
            .filter_map(|id| self.entry(collection, id))
            .collect()
    }

    pub fn status(&mut self, id: &Slot<Id>) -> Option<StatusId> {
        self.entry(STATUSES, id).map(|index| StatusId(index as u32))
    }

    pub fn enemy(&mut self, id: &Slot<Id>) -> Option<EnemyId> {
        self.entry(ENEMIES, id).map(|index| EnemyId(index as u32))
    }

    /// The index of a word among the choices for the field `key`.
    pub fn choice(&mut self, key: &str, choices: &[&str], word: &str, at: Place) -> Option<usize> {
        let index = choices
            .iter()
            .position(|choice| choice.eq_ignore_ascii_case(word));
        if index.is_none() {
            self.faults.not_one_of(at, key, word, choices);
        }
        index
    }

    /// The declared event with this name. It notes no fault.
    pub fn event(&self, name: &str) -> Option<&'a Signal> {
        self.signal(&self.vocabulary.events, name)
    }

    /// The declared hook with this name. It notes no fault.
    pub fn hook(&self, name: &str) -> Option<&'a Signal> {
        self.signal(&self.vocabulary.hooks, name)
    }

    fn signal(&self, signals: &'a [Signal], name: &str) -> Option<&'a Signal> {
        let named = signals.iter().filter(|known| known.name == Word::new(name));
        self.prefers.pick(named, |known| known.owner)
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
            let message = format!("a {} has 1 to {most} moves", owner.noun);
            self.faults.error(raw.at, message);
        }
        let mut seen = HashSet::new();
        let mut moves = Vec::new();
        for (raw_move, _) in raw.items().take(most + 1) {
            self.claim_move_id(id(raw_move), &mut seen);
            moves.push(link(raw_move, self));
        }
        moves
    }

    /// Notes a fault if another of its owner's moves has this id.
    pub(super) fn claim_move_id(&mut self, id: &Slot<Id>, seen: &mut HashSet<u64>) {
        let Some(text) = id.text() else { return };
        if !seen.insert(Word::new(text).digest()) {
            let message = format!("there is already a move called {}", quoted(text));
            self.faults.error(id.at, message);
        }
    }

    /// Notes a fault if a field that must be there is not.
    pub fn require<T>(&mut self, slot: &Slot<T>, key: &str, owner: &str) {
        if !slot.given {
            let message = format!("{owner} needs \"{key}\"");
            self.faults.error(slot.at, message);
        }
    }
}
