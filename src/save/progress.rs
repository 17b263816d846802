//! What the history adds up to, kept in one file so that no run need be read twice.

use serde::{Deserialize, Serialize};

use super::{Run, Store};
use crate::combat::FightResult;

/// What all finished runs have led to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    wins: Vec<(String, u32)>,
}

impl Progress {
    /// Tier 0 is always open. After a win at the last tier, this is one past it.
    pub fn highest_open_tier(&self, hero: &str) -> u32 {
        let wins = self.wins.iter().filter(|(id, _)| id == hero);
        let opened = wins.map(|(_, tier)| tier.saturating_add(1));
        opened.max().unwrap_or(0)
    }

    fn count(&mut self, run: Run) {
        if let Some(hero) = run.record.hero
            && run.record.result == FightResult::Won
            && !run.tier_unopened
        {
            self.wins.push((hero, run.record.tier));
        }
    }
}

impl Store {
    /// It never fails: what can't be read is passed over.
    pub fn progress(&self) -> Progress {
        let mut progress = Progress::default();
        for run in self.history() {
            progress.count(run);
        }
        progress
    }

    /// Marks a run that has just ended, if its tier had not been opened.
    pub(super) fn check_tier(&self, mut run: Run) -> Run {
        if let Some(hero) = &run.record.hero {
            run.tier_unopened = run.record.tier > self.progress().highest_open_tier(hero);
        }
        run
    }
}
