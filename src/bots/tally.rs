//! The results of many games.
//! Everything is a whole-number sum, so the order of the games can't matter.

use std::collections::BTreeMap;

/// What a [`Simulation`](super::Simulation) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games played.
    pub games: u64,
    /// Games that the first seat won.
    pub wins: u64,
    /// Games that nobody won or lost.
    pub draws: u64,
    /// Games stopped at the cap.
    pub unfinished: u64,
    /// Turns, in all.
    pub turns: u64,
    /// Cards played and turns ended, in all.
    pub actions: u64,
    /// Health lost, in all.
    pub health_lost: u64,
    /// How many games lost each amount of health; the last entry of a full list counts all greater
    /// amounts too.
    pub losses: Vec<u64>,
    /// What ended the games that were not won, where the mode can say.
    pub endings: BTreeMap<String, u64>,
}

impl Tally {
    /// The length at which `losses` is full.
    const MAX_LOSSES_LEN: usize = 10_000;

    /// Counts the health that one game lost.
    #[inline]
    pub(super) fn note_loss(&mut self, health: u32) {
        let index = (health as usize).min(Self::MAX_LOSSES_LEN - 1);
        if self.losses.len() <= index {
            self.losses.resize(index + 1, 0);
        }
        self.losses[index] += 1;
        self.health_lost += u64::from(health);
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.wins += other.wins;
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        self.actions += other.actions;
        self.health_lost += other.health_lost;
        if self.losses.len() < other.losses.len() {
            self.losses.resize(other.losses.len(), 0);
        }
        for (ours, theirs) in self.losses.iter_mut().zip(other.losses) {
            *ours += theirs;
        }
        for (ending, count) in other.endings {
            *self.endings.entry(ending).or_default() += count;
        }
        self
    }

    /// A total divided by the number of games.
    pub fn mean(&self, total: u64) -> f64 {
        total as f64 / self.games.max(1) as f64
    }

    /// The win rate's 95% interval (Wilson's), from 0 to 1.
    pub fn win_interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let games = self.games.max(1) as f64;
        let rate = self.mean(self.wins);
        let centre = rate + Z * Z / (2.0 * games);
        let scale = 1.0 + Z * Z / games;
        let margin = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        let low = (centre - margin) / scale;
        let high = (centre + margin) / scale;
        (low.clamp(0.0, rate), high.clamp(rate, 1.0))
    }

    /// The least loss of health that this share of the games stayed within.
    pub(crate) fn loss_percentile(&self, share: f64) -> usize {
        let wanted = share * self.games as f64;
        let mut counted = 0;
        for (loss, games) in self.losses.iter().enumerate() {
            counted += games;
            if counted as f64 >= wanted {
                return loss;
            }
        }
        0
    }
}
