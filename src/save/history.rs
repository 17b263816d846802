//! The history of finished runs: one small file each, so that no two processes write the same one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::stamp::since_1970;
use super::{Listed, SaveError, Store, disk};
use crate::data::text::clean;
use crate::data::{check_size, decode};
use crate::modes::RunRecord;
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
    pub record: RunRecord,
}

/// A run with its place in the history, so that writing it twice makes one entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub order: u64,
    pub run: Run,
}

fn now() -> std::time::Duration {
    since_1970(SystemTime::now())
}

/// The UTC year, month and day of a time in seconds since 1970.
fn date(seconds: u64) -> (u64, u64, u64) {
    // Counted from a March, so that the leap day comes last.
    let days = seconds / 86_400 + 719_468;
    let era = days / 146_097;
    let day = days % 146_097;
    let year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365;
    let day = day - (365 * year + year / 4 - year / 100);
    let month = (5 * day + 2) / 153;
    (
        era * 400 + year + u64::from(month >= 10),
        (month + 2) % 12 + 1,
        day - (153 * month + 2) / 5 + 1,
    )
}

/// Today's UTC date as a number, such as 20260131.
pub(crate) fn daily_seed() -> Seed {
    let (year, month, day) = date(now().as_secs());
    Seed(year * 10_000 + month * 100 + day)
}

impl Run {
    pub(super) fn ending_now(seed: Seed, reloaded: bool, record: RunRecord) -> Self {
        Self {
            format: 1,
            ended: now().as_secs(),
            seed,
            reloaded,
            record,
        }
    }

    pub fn date(&self) -> String {
        let (year, month, day) = date(self.ended);
        format!("{year}-{month:02}-{day:02}")
    }

    fn read(path: &Path) -> Option<Self> {
        let text = decode(&disk::read(path).ok()?).ok()?;
        check_size(&text).ok()?;
        serde_json::from_str(&text).ok()
    }

    fn cleaned(mut self) -> Self {
        let RunRecord {
            cause,
            deck,
            relics,
            ..
        } = &mut self.record;
        deck.iter_mut()
            .chain(relics)
            .chain([cause])
            .for_each(|text| *text = clean(text));
        self
    }
}

impl Store {
    fn path_of_record(&self, record: &Record) -> Result<PathBuf, SaveError> {
        Ok(self
            .folder("history")?
            .join(format!("{}-{}.json", record.order, record.run.seed)))
    }

    pub(super) fn record(&self, record: &Record) -> Result<(), SaveError> {
        let path = self.path_of_record(record)?;
        if path.is_file() {
            return Ok(());
        }
        let text = format!("{:#}\n", serde_json::json!(record.run));
        disk::write(&path, text.as_bytes(), false).map_err(SaveError::io("write", &path))
    }

    /// Writes the run that a save is keeping for the history, if it is keeping one.
    pub(super) fn catch_up_history(&self, save: &Listed) -> Result<(), SaveError> {
        save.unrecorded()
            .map_or(Ok(()), |record| self.record(record))
    }

    /// Newest first, with the runs that are still only in their saves.
    /// A file that can't be read is passed over.
    pub fn history(&self) -> Vec<Run> {
        let mut runs = BTreeMap::new();
        for record in self.list().iter().filter_map(Listed::unrecorded) {
            if self.autosaves {
                self.record(record).ok();
            }
            runs.extend(
                self.path_of_record(record)
                    .map(|path| (path, record.run.clone())),
            );
        }
        let entries = self
            .folder("history")
            .ok()
            .and_then(|folder| fs::read_dir(folder).ok());
        for path in entries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
        {
            if path
                .extension()
                .is_some_and(|extension| extension == "json")
            {
                runs.extend(Run::read(&path).map(|run| (path, run)));
            }
        }
        runs.into_values().rev().map(Run::cleaned).collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_are_right_across_leap_days_and_new_years() {
        let dates = [0, 951_782_400, 951_868_800, 1_798_761_599, 1_798_761_600].map(super::date);
        assert_eq!(
            dates,
            [
                (1970, 1, 1),
                (2000, 2, 29),
                (2000, 3, 1),
                (2026, 12, 31),
                (2027, 1, 1)
            ]
        );
    }
}
