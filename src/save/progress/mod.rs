//! What the history adds up to: the tiers that are open, each hero's records, and the figures.

mod file;
mod records;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use self::records::HeroRecord;
use super::Run;
use crate::modes::figures::Figures;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// Each run that has been counted, by the name of its file, which puts the oldest first.
    runs: BTreeMap<String, Counted>,
    figures: Figures,
}

/// What tiers and records need of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Counted {
    /// `None` for a run of the first release.
    hero: Option<String>,
    hero_name: Option<String>,
    tier: u32,
    tier_unopened: bool,
    won: bool,
    score: Option<u32>,
}

impl Counted {
    /// The tier that it opened, or else 0.
    fn opens(&self) -> u32 {
        if self.won && !self.tier_unopened {
            self.tier.saturating_add(1)
        } else {
            0
        }
    }
}

impl Progress {
    /// Tier 0 is always open. After a win at the last tier, this is one past it.
    pub fn highest_open_tier(&self, hero: &str) -> u32 {
        let runs = self.runs.values();
        let own = runs.filter(|run| run.hero.as_deref() == Some(hero));
        own.map(Counted::opens).max().unwrap_or(0)
    }

    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    fn count(&mut self, file: String, run: Run) {
        run.record.add_figures_to(&mut self.figures);
        let counted = Counted {
            won: run.record.is_won(),
            hero: run.record.hero,
            hero_name: run.record.hero_name,
            tier: run.record.tier,
            tier_unopened: run.tier_unopened,
            score: run.record.score,
        };
        self.runs.insert(file, counted);
    }
}
