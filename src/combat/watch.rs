//! Keeping track of which hooks and events anything might answer.

use smallvec::SmallVec;

use super::defs::Trigger;
use super::rules::TapId;
use super::state::State;
use super::{Combat, Kit, Rules, Scene, Scope, StatusId};

/// The taps that wait for nothing, or for something that has been in the fight, in order.
pub(super) type LiveTaps = SmallVec<[TapId; 12]>;

impl<K: Kit> State<K> {
    /// Every relic, item and status that is here.
    fn held(&self) -> impl Iterator<Item = StatusId> {
        let bodies = self.all_ids().map(|id| &self.bodies[id]);
        let borne = bodies.flat_map(|body| &body.statuses).map(|it| &it.status);
        self.relics.iter().chain(&self.items).chain(borne).copied()
    }

    /// For a relic, an item or a status that has come into the fight.
    pub(super) fn watch_status(&mut self, rules: &Rules<K>, status: StatusId) {
        let def = rules.defs.status(status);
        self.watched |= def.wakes;
        if def.is_lasting() {
            self.keepsake_wakes |= def.wakes;
        } else {
            self.status_wakes |= def.wakes;
        }
        let taps = rules.taps_waiting_for(Some(status));
        if taps
            .first()
            .is_some_and(|tap| self.live_taps.binary_search(tap).is_err())
        {
            self.live_taps.extend_from_slice(taps);
            self.live_taps.sort_unstable();
            self.tapped_hooks |= def.wakes;
            self.tapped_effects |= rules.effect_types(taps);
        }
    }

    /// Works the filters out afresh. Play only ever adds to them, so until then they may hold more.
    pub(super) fn rewatch(&mut self, rules: &Rules<K>) {
        self.watch_nothing(rules);
        let held: Vec<StatusId> = self.held().collect();
        for status in held {
            self.watch_status(rules, status);
        }
        if let Some(pieces) = rules.pieces {
            self.piece_wakes = (pieces.wakes)(&self.kit, &rules.tables);
            self.watched |= self.piece_wakes;
        }
    }

    /// The same, for a fight that has no statuses or pieces in it yet.
    pub(super) fn watch_keepsakes(&mut self, rules: &Rules<K>) {
        self.watch_nothing(rules);
        for place in 0..self.relics.len() {
            self.watch_status(rules, self.relics[place]);
        }
        for place in 0..self.items.len() {
            self.watch_status(rules, self.items[place]);
        }
    }

    /// Clears those of a lost status's bits that nothing else needs.
    pub(super) fn unwatch(&mut self, rules: &Rules<K>, bits: u64) {
        if bits == 0 {
            return;
        }
        let bodies = self.bodies.0.iter().flatten();
        self.status_wakes = bodies.fold(0, |bits, body| bits | body.wakes);
        self.watched &= !bits;
        self.watched |=
            rules.always_awake | self.keepsake_wakes | self.status_wakes | self.piece_wakes;
        self.watched |= self.counted;
    }

    fn watch_nothing(&mut self, rules: &Rules<K>) {
        self.live_taps.clear();
        self.live_taps
            .extend_from_slice(rules.taps_waiting_for(None));
        self.tapped_hooks = rules.always_awake;
        self.tapped_effects = rules.effect_types(&self.live_taps);
        self.keepsake_wakes = 0;
        self.status_wakes = 0;
        self.piece_wakes = 0;
        self.watched = rules.always_awake | self.counted;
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

impl<K: Kit> Scene<'_, K> {
    pub(crate) fn is_elaborate(self) -> bool {
        self.state.is_elaborate
    }
}

impl<K: Kit> Combat<K> {
    /// `None` if the fight can reach no content that asks the player, changes the lasting deck or
    /// counts events. Otherwise, the filter bits of the events that what is in it counts.
    /// It is taken to reach everything, unless a mode knows better.
    pub(crate) fn set_reach(&mut self, counted: Option<u64>) {
        self.state.is_elaborate = counted.is_some();
        self.state.counted_in_reach = counted.unwrap_or(0);
        self.state.counted = counted.map_or(0, |_| self.rules.defs.counted.bits());
        self.state.watched |= self.state.counted;
    }

    /// For a bot's imagined fight: stops counting events that only something found at random could
    /// ask about.
    pub(crate) fn count_less(&mut self) {
        if self.state.counted & !self.state.counted_in_reach != 0 {
            self.state.counted &= self.state.counted_in_reach;
            self.state.rewatch(&self.rules);
        }
    }
}
