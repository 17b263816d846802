//! A finished run, as the history keeps it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::disk;
use super::time::{date_of, seconds_now};
use crate::data::text::clean;
use crate::data::{check_size, decode};
use crate::modes::RunRecord;
use crate::rng::Seed;

/// Keys have only been added since the first release, which passes over them.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    format: u32,
    /// Seconds since 1970.
    pub ended: u64,
    pub seed: Seed,
    /// A named save was loaded along the way.
    pub reloaded: bool,
    /// Its tier had not been opened for its hero, so a win opens nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tier_unopened: bool,
    /// The names of those on top of the shipped content.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<String>,
    #[serde(flatten)]
    pub record: RunRecord,
}

/// A run with its place in the history, so that writing it twice makes one entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct HistoryEntry {
    pub order: u64,
    pub run: Run,
}

impl HistoryEntry {
    /// Of its file in the history, and of its replay.
    pub fn file_name(&self) -> String {
        format!("{}-{}.json", self.order, self.run.seed)
    }
}

impl Run {
    pub(super) fn ending_now(
        seed: Seed,
        reloaded: bool,
        packs: Vec<String>,
        record: RunRecord,
    ) -> Self {
        Self {
            format: FORMAT,
            ended: seconds_now(),
            seed,
            reloaded,
            tier_unopened: false,
            packs,
            record,
        }
    }

    /// The UTC date on which it ended, such as `2026-01-31`.
    pub fn date(&self) -> String {
        date_of(self.ended).to_string()
    }

    pub(super) fn read(path: &Path) -> Option<Self> {
        let bytes = disk::read(path).ok()?;
        let text = decode(&bytes).ok()?;
        check_size(&text).ok()?;
        serde_json::from_str(&text).ok()
    }

    /// The same, with its text made safe to print.
    pub(super) fn cleaned(mut self) -> Self {
        self.record.clean();
        for name in &mut self.packs {
            *name = clean(name);
        }
        self
    }
}
