//! What checking a raw definition needs to hand.

use std::collections::HashSet;

use super::{Counted, ENEMIES, ITEMS, RELICS, STATUSES, Signal, Site, Uses, Vocabulary};
use crate::combat::{EnemyId, StatusId};
use crate::data::text::quoted;
use crate::data::{Catalog, Collection, Faults, Id, Named, Owner, Place, Slot, Word};

/// Turns ids into indices, noting a fault for each that is unknown.
pub(crate) struct Linker<'a> {
    pub catalog: &'a Catalog,
    pub vocabulary: &'a Vocabulary,
    pub faults: &'a mut Faults,
    /// Whose meaning a word has here, if both the game and a library user have declared it.
    pub prefers: Owner,
    pub site: Site<'a>,
    pub uses: Uses,
    /// The digests of the ids that have been named.
    pub mentions: Vec<u64>,
    pub counted: Counted,
}

/// A card or a piece of gear as content names it: `cut`, or upgraded, `cut+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edition {
    pub index: usize,
    pub is_upgraded: bool,
}

impl<'a> Linker<'a> {
    pub fn new(
        catalog: &'a Catalog,
        vocabulary: &'a Vocabulary,
        faults: &'a mut Faults,
        prefers: Owner,
    ) -> Self {
        Self {
            catalog,
            vocabulary,
            faults,
            prefers,
            site: Site::default(),
            uses: Uses::default(),
            mentions: Vec::new(),
            counted: Counted::default(),
        }
    }

    pub fn entry(&mut self, collection: Collection, id: &Slot<Id>) -> Option<usize> {
        self.entry_at(collection, id.text()?, id.at)
    }

    pub fn entry_at(&mut self, collection: Collection, id: &str, at: Place) -> Option<usize> {
        let index = self.catalog.link(collection, id, at, self.faults)?;
        self.mentions.push(Word::new(id.trim()).digest());
        Some(index)
    }

    /// Whether a later pack has taken the entry with this id out of play.
    pub fn is_removed(&self, collection: Collection, id: &Slot<Id>) -> bool {
        id.text()
            .is_some_and(|id| self.catalog.is_removed_by_id(collection, id))
    }

    /// Like [`Linker::entry_at`], where a `+` after the id means its upgrade.
    pub fn edition(&mut self, collection: Collection, id: &str, at: Place) -> Option<Edition> {
        let plain = id.strip_suffix('+').filter(|plain| {
            self.catalog.get(collection, id).is_none()
                && self.catalog.get(collection, plain).is_some()
        });
        let index = self.entry_at(collection, plain.unwrap_or(id), at)?;
        if let Some(plain) = plain
            && !self.catalog.is_upgradable(collection, index)
        {
            let message = format!("the {} {} has no upgrade", collection.noun, quoted(plain));
            self.faults.error(at, message);
            return None;
        }
        let is_upgraded = plain.is_some();
        Some(Edition { index, is_upgraded })
    }

    /// The editions that a list names, less those that are unknown.
    pub fn editions(&mut self, collection: Collection, ids: &Slot<Vec<Slot<Id>>>) -> Vec<Edition> {
        ids.items()
            .filter_map(|(id, at)| self.edition(collection, id, at))
            .collect()
    }

    /// The name of an edition, with its `+`.
    pub fn name_of(&self, collection: Collection, edition: Edition) -> Named {
        let named = &self.catalog.names(collection)[edition.index];
        if edition.is_upgraded {
            Named::new(named.id(), Some(&format!("{named}+")))
        } else {
            named.clone()
        }
    }

    /// In the table of statuses, the relics follow the statuses, and the items follow those.
    pub fn item(&mut self, id: &Slot<Id>) -> Option<StatusId> {
        let first = self.catalog.names(STATUSES).len() + self.catalog.names(RELICS).len();
        Some(StatusId((first + self.entry(ITEMS, id)?) as u32))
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

    /// The declared event with this name, or a fault.
    pub fn known_event(&mut self, name: &Slot<Id>) -> Option<&'a Signal> {
        let events = &self.vocabulary.events;
        let event = self.signal(events, name.text()?);
        if event.is_none() {
            let known = Signal::names(events);
            self.faults
                .not_one_of(name.at, "event", name.text()?, &known);
        }
        event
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

    /// For parts that are each sound, but don't suit one another. In a shipped entry that is only
    /// a warning: the pack that replaced one part may be older than the entry.
    pub fn misfit(&mut self, at: Place, message: String) {
        match self.prefers {
            Owner::User => self.faults.error(at, message),
            Owner::Shipped => self.faults.warning(at, message),
        }
    }
}
