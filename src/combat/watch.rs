//! Keeping track of which hooks and events anything might answer.

use super::defs::Trigger;
use super::state::State;
use super::{Kit, Rules, Scene, Scope, StatusId};

/// The relics, items and statuses that are in a fight, as a filter. Ids that share a bit cost
/// time, never correctness.
#[derive(Default)]
pub(super) struct Carried([u64; 8]);

impl Carried {
    fn word_and_bit(&self, status: StatusId) -> (usize, u64) {
        (status.0 as usize / 64 % self.0.len(), 1 << (status.0 % 64))
    }

    fn add(&mut self, status: StatusId) {
        let (word, bit) = self.word_and_bit(status);
        self.0[word] |= bit;
    }

    pub fn may_hold(&self, status: StatusId) -> bool {
        let (word, bit) = self.word_and_bit(status);
        self.0[word] & bit != 0
    }
}

impl<K: Kit> State<K> {
    /// Every relic, item and status that is here.
    fn held(&self) -> impl Iterator<Item = StatusId> {
        let bodies = self.all_ids().map(|id| &self.bodies[id]);
        let borne = bodies.flat_map(|body| &body.statuses).map(|it| &it.status);
        self.relics.iter().chain(&self.items).chain(borne).copied()
    }

    pub(super) fn carried(&self) -> Carried {
        let mut carried = Carried::default();
        self.held().for_each(|status| carried.add(status));
        carried
    }

    /// Works `watched` out afresh. Play only ever adds to it, so until then it may hold more.
    pub(super) fn rewatch(&mut self, rules: &Rules<K>) {
        let of_statuses = self
            .held()
            .fold(0, |bits, id| bits | rules.defs.status(id).wakes);
        self.piece_wakes = match rules.pieces {
            Some(pieces) => (pieces.wakes)(&self.kit, &rules.tables),
            None => 0,
        };
        self.watched = rules.always_awake | of_statuses | self.piece_wakes;
        self.watch_counted(rules);
    }

    pub(super) fn watch_counted(&mut self, rules: &Rules<K>) {
        if self.is_elaborate {
            self.watched |= rules.defs.counted.bits();
        }
    }
}

impl<K: Kit> Scope<'_, K> {
    /// Says that a piece of the kit's answers the events and hooks with these filter bits.
    #[inline]
    pub(crate) fn watch(&mut self, bits: u64) {
        self.state.piece_wakes |= bits;
        self.state.watched |= bits;
    }
}

impl<'a, K: Kit> Scene<'a, K> {
    /// The triggers of every relic, item and status that is here.
    pub(crate) fn triggers(self) -> impl Iterator<Item = &'a Trigger> {
        let held = self.state.held();
        held.flat_map(move |id| &self.definitions().status(id).triggers)
    }
}
