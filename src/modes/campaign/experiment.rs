//! For the simulator: how far a run has got.

use super::Campaign;

impl Campaign {
    /// The rooms entered, over all acts.
    pub(crate) fn floors_reached(&self) -> usize {
        self.chronicle.visits.len() + usize::from(self.is_in_a_room())
    }
}
