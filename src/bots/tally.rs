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
    const MOST_LOSSES: usize = 10_000;

    #[inline]
    pub(super) fn note_loss(&mut self, health: u32) {
        let place = (health as usize).min(Self::MOST_LOSSES - 1);
        if self.losses.len() <= place {
            self.losses.resize(place + 1, 0);
        }
        self.losses[place] += 1;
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
        self.losses
            .resize(self.losses.len().max(other.losses.len()), 0);
        self.losses
            .iter_mut()
            .zip(other.losses)
            .for_each(|(ours, theirs)| *ours += theirs);
        other
            .endings
            .into_iter()
            .for_each(|(ending, count)| *self.endings.entry(ending).or_default() += count);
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
        let middle = rate + Z * Z / (2.0 * games);
        let scale = 1.0 + Z * Z / games;
        let reach = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        (
            ((middle - reach) / scale).clamp(0.0, rate),
            ((middle + reach) / scale).clamp(rate, 1.0),
        )
    }

    /// The least loss of health that this share of the games stayed within.
    pub(crate) fn loss_percentile(&self, share: f64) -> usize {
        let mut counted = 0;
        let reaches = |count: &u64| {
            counted += count;
            counted as f64 >= share * self.games as f64
        };
        self.losses.iter().position(reaches).unwrap_or(0)
    }
}
