//! The history of finished runs: one small file each, so that no two processes write the same one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::json;

use super::run::{HistoryEntry, Run};
use super::{Listed, SaveError, Store, disk};

impl Store {
    fn history_path(&self, entry: &HistoryEntry) -> Result<PathBuf, SaveError> {
        let name = format!("{}-{}.json", entry.order, entry.run.seed);
        Ok(self.folder("history")?.join(name))
    }

    /// Does nothing if the entry is there already.
    pub(super) fn add_to_history(&self, entry: &HistoryEntry) -> Result<(), SaveError> {
        let path = self.history_path(entry)?;
        if path.is_file() {
            return Ok(());
        }
        let text = format!("{:#}\n", json!(entry.run));
        let keep_old = false;
        disk::write(&path, text.as_bytes(), keep_old).map_err(SaveError::io("write", &path))
    }

    /// Writes the run that a save is keeping for the history, if it is keeping one.
    pub(super) fn catch_up_history(&self, save: &Listed) -> Result<(), SaveError> {
        match save.unrecorded() {
            Some(entry) => self.add_to_history(entry),
            None => Ok(()),
        }
    }

    /// Newest first, with the runs that are still only in their saves.
    /// A file that can't be read is passed over.
    pub fn history(&self) -> Vec<Run> {
        // By path, which puts them in order, and counts once a run that is in both places.
        let mut runs = BTreeMap::new();
        for entry in self.list().iter().filter_map(Listed::unrecorded) {
            if self.autosaves {
                self.add_to_history(entry).ok();
            }
            if let Ok(path) = self.history_path(entry) {
                runs.insert(path, entry.run.clone());
            }
        }
        for path in self.paths_in("history") {
            let is_json = path.extension().is_some_and(|ending| ending == "json");
            if is_json && let Some(run) = Run::read(&path) {
                runs.insert(path, run);
            }
        }
        runs.into_values().rev().map(Run::cleaned).collect()
    }
}
