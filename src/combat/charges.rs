//! Relics that work only so many times in a game.

use super::{Kit, Scene, Scope, StatusId};

impl<K: Kit> Scene<'_, K> {
    pub(super) fn charges_used(self, relic: StatusId) -> u32 {
        let mut used = self.state.charges_used.iter();
        used.find(|(id, _)| *id == relic).map_or(0, |it| it.1)
    }

    /// `None` if it has no limit.
    fn charges_left(self, relic: StatusId) -> Option<u32> {
        let charges = self.definitions().status(relic).charges?;
        Some(charges.saturating_sub(self.charges_used(relic)))
    }

    /// How many it has used, and how many it had.
    pub(crate) fn charges(self, relic: StatusId) -> Option<(u32, u32)> {
        let charges = self.definitions().status(relic).charges?;
        Some((self.charges_used(relic).min(charges), charges))
    }

    pub(super) fn is_charged(self, relic: StatusId) -> bool {
        self.charges_left(relic) != Some(0)
    }
}

impl<K: Kit> Scope<'_, K> {
    /// Does nothing for a status that has no limit.
    pub(super) fn use_charge(&mut self, relic: StatusId) {
        if self.scene().charges_left(relic).is_none() {
            return;
        }
        let used = self.scene().charges_used(relic).saturating_add(1);
        self.state.charges_used.retain(|(id, _)| *id != relic);
        self.state.charges_used.push((relic, used));
    }
}
