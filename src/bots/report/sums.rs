//! A mean over pairs, and its interval. The pairs from one run share a deck and a route, and so
//! are not independent: the interval is clustered by run.

use std::ops::{AddAssign, Sub};

/// Health or floors, in tenths, so that sums are exact in any order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Amount(i64);

const TENTHS: f64 = 10.0;

impl Amount {
    pub fn of(number: f64) -> Self {
        Self((number * TENTHS).round() as i64)
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// The differences that one run's pairs showed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pairs {
    total: i64,
    pub count: u64,
}

impl FromIterator<Amount> for Pairs {
    fn from_iter<I: IntoIterator<Item = Amount>>(differences: I) -> Self {
        let mut pairs = Self::default();
        for Amount(difference) in differences {
            pairs.total += difference;
            pairs.count += 1;
        }
        pairs
    }
}

/// Over runs, of each one's `total` and `count`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sums {
    runs: u64,
    total: i128,
    count: i128,
    total_squared: i128,
    count_squared: i128,
    total_by_count: i128,
}

impl Sums {
    pub fn add(&mut self, pairs: Pairs) {
        let total = i128::from(pairs.total);
        let count = i128::from(pairs.count);
        *self += Self {
            runs: u64::from(count > 0),
            total,
            count,
            total_squared: total * total,
            count_squared: count * count,
            total_by_count: total * count,
        };
    }

    pub fn pairs(&self) -> u64 {
        self.count as u64
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.total as f64 / self.count as f64 / TENTHS)
    }

    /// The sum of the squares of how far each run's total is from what the mean predicts.
    fn scatter(&self) -> f64 {
        let mean = self.mean().unwrap_or(0.0) * TENTHS;
        let scatter = self.total_squared as f64 - 2.0 * mean * self.total_by_count as f64
            + mean * mean * self.count_squared as f64;
        scatter.max(0.0) / (TENTHS * TENTHS)
    }

    /// For sums that were collected from single amounts.
    pub fn variance(&self) -> f64 {
        self.scatter() / self.runs.max(1) as f64
    }

    pub fn has_an_interval(&self) -> bool {
        self.runs >= 2
    }

    /// The mean's 95% interval. It allows for one more pair that differs by the usual spread of
    /// outcomes, so that a few pairs which happened to agree prove nothing.
    pub fn interval(&self, variance_of_outcomes: f64) -> Option<(f64, f64)> {
        let mean = self.mean().filter(|_| self.has_an_interval())?;
        let runs = self.runs as f64;
        let scatter = self.scatter() * runs / (runs - 1.0) + variance_of_outcomes;
        let margin = student_t(self.runs - 1) * scatter.sqrt() / self.count as f64;
        Some((mean - margin, mean + margin))
    }
}

impl AddAssign for Sums {
    fn add_assign(&mut self, more: Self) {
        self.runs += more.runs;
        self.total += more.total;
        self.count += more.count;
        self.total_squared += more.total_squared;
        self.count_squared += more.count_squared;
        self.total_by_count += more.total_by_count;
    }
}

/// Each amount counts as a run of its own.
impl FromIterator<Amount> for Sums {
    fn from_iter<I: IntoIterator<Item = Amount>>(amounts: I) -> Self {
        let mut sums = Self::default();
        for Amount(total) in amounts {
            sums.add(Pairs { total, count: 1 });
        }
        sums
    }
}

/// The 97.5th percentile of Student's t. Beyond the table it is the Cornish-Fisher expansion.
fn student_t(degrees_of_freedom: u64) -> f64 {
    const FIRST: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let degrees = degrees_of_freedom as f64;
    let expansion = 1.96 + 2.3723 / degrees + 2.8225 / degrees.powi(2) + 2.5558 / degrees.powi(3);
    let listed = FIRST.get(degrees_of_freedom as usize - 1);
    listed.copied().unwrap_or(expansion)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::{Seed, Stream, Streams};

    fn sums_of(runs: &[&[f64]]) -> Sums {
        let mut sums = Sums::default();
        for run in runs {
            sums.add(run.iter().copied().map(Amount::of).collect());
        }
        sums
    }

    #[test]
    fn with_one_pair_a_run_the_interval_is_students() {
        let sums = sums_of(&[&[1.0], &[2.0], &[], &[6.0]]);
        let (low, high) = sums.interval(0.0).unwrap();
        assert_eq!(sums.mean(), Some(3.0));
        assert!((low + 3.573).abs() < 0.001, "{low}");
        assert!((high - 9.573).abs() < 0.001, "{high}");
        assert!((student_t(10) - 2.228).abs() < 0.001);
    }

    #[test]
    fn repeating_a_runs_fights_adds_no_certainty() {
        let once = sums_of(&[&[1.0], &[2.0], &[6.0]]).interval(0.0).unwrap();
        let often = sums_of(&[&[1.0; 9], &[2.0; 9], &[6.0; 9]]);
        assert!((often.interval(0.0).unwrap().1 - once.1).abs() < 1e-9);
        assert_eq!(sums_of(&[&[1.0, 5.0]]).interval(0.0), None);
    }

    #[test]
    fn pairs_that_all_agree_still_leave_room_for_doubt() {
        let (low, high) = sums_of(&[&[0.0], &[0.0], &[0.0]]).interval(9.0).unwrap();
        assert_eq!((low, high), (-4.303, 4.303));
    }

    #[test]
    fn the_interval_holds_the_truth_nineteen_times_in_twenty() {
        const LUCK: Stream = Stream::new("luck");
        let mut streams = Streams::new(Seed(1));
        let mut roll =
            |reach: u32| f64::from(streams.below(LUCK, 2 * reach + 1)) - f64::from(reach);
        let mut held = 0;
        for _ in 0..2000 {
            let mut sums = Sums::default();
            for _ in 0..30 {
                let deck = 2.0 + roll(5);
                let fights = (12.0 + roll(10)) as usize;
                sums.add((0..fights).map(|_| Amount::of(deck + roll(15))).collect());
            }
            let (low, high) = sums.interval(0.0).unwrap();
            held += u32::from((low..=high).contains(&2.0));
        }
        assert!((1860..=1930).contains(&held), "{held} of 2000");
    }
}
