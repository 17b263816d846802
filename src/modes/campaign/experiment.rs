//! For the simulator: how far a run has got, and the changes that the card report tries on a copy.

use super::{Campaign, Task};
use crate::content::Omen;
use crate::kits::Piece;

impl Campaign {
    /// The rooms entered, over all acts.
    pub(crate) fn floors_reached(&self) -> usize {
        self.chronicle.visits.len() + usize::from(self.is_in_a_room())
    }

    /// By index, oldest first.
    pub(crate) fn encounters_met(&self) -> &[usize] {
        &self.fought
    }

    /// The pieces that its rewards and shops draw from, each once.
    pub(crate) fn reward_pool(&self) -> Vec<Piece> {
        let mut pieces = self.origin.pool.to_vec();
        pieces.sort_unstable();
        pieces.dedup();
        pieces
    }

    /// Gives the hero the relic, or takes it away if the hero has it. Says whether it has it now.
    pub(crate) fn toggle_relic(&mut self, relic: usize) -> bool {
        if self.has_relic(relic) {
            let status = self.content.relics()[relic].status;
            self.combat.remove_keepsake(status);
            return false;
        }
        self.add_relic(relic);
        self.advance_and_walk_on();
        true
    }

    /// In place of choosing among the omens on offer, takes this one, or none. A tier's further
    /// banes come from the others either way.
    pub(crate) fn impose_omen(&mut self, omen: Option<usize>) {
        let is_the_offer = |task: &mut Task| matches!(task, Task::Omens(_));
        let Some(Task::Omens(mut others)) = self.agenda.pop_if(is_the_offer) else {
            return;
        };
        let taken = others.iter().position(|it| Some(*it) == omen);
        others.remove(taken.unwrap_or(0));
        match omen {
            Some(omen) => self.take_omen(omen, others),
            None => self.pass_over_omens(others),
        }
        self.advance_and_walk_on();
    }

    /// The omens that some act can offer its hero, each with its index.
    pub(crate) fn omen_pool(&self) -> impl Iterator<Item = (usize, &Omen)> {
        let suits = |omen: &Omen| {
            self.content
                .acts_played()
                .any(|act| omen.suits(self.hero().kit, act))
        };
        let omens = self.content.omens().iter().enumerate();
        omens.filter(move |(_, omen)| suits(omen))
    }
}
