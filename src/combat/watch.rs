//! Keeping track of which hooks and events anything might answer.

use super::defs::Trigger;
use super::state::State;
use super::{Kit, Rules, Scene, Scope};

impl<K: Kit> State<K> {
    /// Works `watched` out afresh. Play only ever adds to it, so until then it may hold more.
    pub(super) fn rewatch(&mut self, rules: &Rules<K>) {
        let bodies = self.all_ids().map(|id| &self.bodies[id]);
        let borne = bodies.flat_map(|body| &body.statuses).map(|it| &it.status);
        let held = self.relics.iter().chain(&self.items).chain(borne);
        let of_statuses = held.fold(0, |bits, id| bits | rules.defs.status(*id).wakes);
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
        let state = self.state;
        let bodies = state.all_ids().map(|id| &state.bodies[id]);
        let borne = bodies.flat_map(|body| &body.statuses).map(|it| &it.status);
        let held = state.relics.iter().chain(&state.items).chain(borne);
        held.flat_map(move |id| &self.definitions().status(*id).triggers)
    }
}
