//! The history of finished runs: one small file each, so that no two processes write the same one.

use std::fs;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::{SaveError, Store, disk};
use crate::data::text::clean;
use crate::modes::Epitaph;
use crate::rng::Seed;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    format: u32,
    /// Seconds since 1970.
    pub ended: u64,
    pub seed: Seed,
    /// A named save was loaded along the way.
    pub reloaded: bool,
    #[serde(flatten)]
    pub epitaph: Epitaph,
}

fn now() -> std::time::Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// The UTC year, month and day of a time in seconds since 1970.
fn date(seconds: u64) -> (u64, u64, u64) {
    // Counted from a March, so that the leap day comes last.
    let days = seconds / 86_400 + 719_468;
    let (era, day) = (days / 146_097, days % 146_097);
    let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
    let day = day - (365 * year + year / 4 - year / 100);
    let month = (5 * day + 2) / 153;
    (era * 400 + year + u64::from(month >= 10), (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1)
}

/// Today's UTC date as a number, such as 20260131.
pub(crate) fn daily_seed() -> Seed {
    let (year, month, day) = date(now().as_secs());
    Seed(year * 10_000 + month * 100 + day)
}

impl Run {
    pub(super) fn ending_now(seed: Seed, reloaded: bool, epitaph: Epitaph) -> Self {
        Self { format: 1, ended: now().as_secs(), seed, reloaded, epitaph }
    }

    pub fn date(&self) -> String {
        let (year, month, day) = date(self.ended);
        format!("{year}-{month:02}-{day:02}")
    }
}

impl Store {
    pub(super) fn record(&self, run: &Run) -> Result<(), SaveError> {
        let path = self.root().join("history").join(format!("{}-{}.json", now().as_micros(), run.seed));
        disk::write(&path, format!("{:#}\n", serde_json::json!(run)).as_bytes(), false)
            .map_err(SaveError::io("write", &path))
    }

    /// Newest first. A file that can't be read is passed over.
    pub fn history(&self) -> Vec<Run> {
        let mut paths: Vec<_> = fs::read_dir(self.root().join("history"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        paths.sort();
        let read = |path: &std::path::PathBuf| {
            let mut run: Run = serde_json::from_slice(&disk::read(path).ok()?).ok()?;
            let Epitaph { cause, deck, relics, .. } = &mut run.epitaph;
            deck.iter_mut().chain(relics).chain([cause]).for_each(|text| *text = clean(text));
            Some(run)
        };
        paths
            .iter()
            .rev()
            .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
            .filter_map(read)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_are_right_across_leap_days_and_new_years() {
        let dates = [0, 951_782_400, 951_868_800, 1_798_761_599, 1_798_761_600].map(super::date);
        assert_eq!(dates, [(1970, 1, 1), (2000, 2, 29), (2000, 3, 1), (2026, 12, 31), (2027, 1, 1)]);
    }
}
