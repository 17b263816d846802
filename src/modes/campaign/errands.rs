//! Carrying out the `action` effects that have been waiting for no fight to be running.

use super::{Campaign, Task};
use crate::combat::MAX_ERRANDS;
use crate::content::Errand;

impl Campaign {
    /// `done` counts them over a command, since one can leave another. Past the limit they are
    /// dropped.
    pub(super) fn run_next_errand(&mut self, done: &mut usize) {
        *done += 1;
        let Some(errand) = self.combat.take_errand().filter(|_| *done <= MAX_ERRANDS) else {
            return;
        };
        self.agenda.push(Task::Errand);
        for action in Errand::all_in(&errand) {
            self.run_action(action);
        }
    }
}
