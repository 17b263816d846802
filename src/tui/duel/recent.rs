//! The events of a duel that are still on screen.

use crate::melee::DuelEvent;

/// How many steps an event's label stays up.
pub(super) const LABEL_STEPS: u32 = 45;

#[derive(Clone, Copy)]
pub(super) struct RecentEvent {
    pub event: DuelEvent,
    /// In steps.
    pub age: u32,
}

impl RecentEvent {
    /// The result of a round stays up until the next round begins.
    pub fn is_shown(self, round_over: bool) -> bool {
        let is_a_blow = self.event.blow().is_some();
        self.age < LABEL_STEPS || (round_over && !is_a_blow)
    }
}
