//! The history of finished runs: one file each, so that no two processes write the same one.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::run::{HistoryEntry, Run};
use super::{Listed, SaveError, Store, disk};
use crate::data::text::counted;

const FOLDER: &str = "history";

/// A run in the history.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct PastRun {
    /// From 1 for the oldest.
    pub number: usize,
    #[serde(flatten)]
    pub run: Run,
    /// The name of its file, and of its replay's.
    #[serde(skip)]
    pub(super) file: String,
}

/// Where a run is to be had.
pub(super) enum Kept {
    File(PathBuf),
    /// It could not be written, and is still only in its save.
    InSave(Box<Run>),
}

impl Kept {
    pub fn read(self) -> Option<Run> {
        match self {
            Self::File(path) => Run::read(&path).map(Run::cleaned),
            Self::InSave(run) => Some(run.cleaned()),
        }
    }
}

impl Store {
    /// Writes a run and its replay, unless they are there already. `save` is its last save.
    pub(super) fn add_to_history(
        &self,
        entry: &HistoryEntry,
        save: &[u8],
    ) -> Result<(), SaveError> {
        let path = self.folder(FOLDER)?.join(entry.file_name());
        if !path.is_file() {
            let text = format!("{:#}\n", json!(entry.run));
            let keep_old = false;
            disk::write(&path, text.as_bytes(), keep_old).map_err(SaveError::io("write", &path))?;
        }
        self.keep_replay(&entry.file_name(), save)
    }

    /// Writes the run that a save is keeping for the history, if it is keeping one.
    pub(super) fn catch_up_history(&self, save: &Listed) -> Result<(), SaveError> {
        let Some(entry) = save.unrecorded() else {
            return Ok(());
        };
        let path = self.path_of(&save.name)?;
        let bytes = disk::read(&path).map_err(SaveError::io("read", &path))?;
        self.add_to_history(entry, &bytes)
    }

    /// By file name, which puts the oldest first. No file of the history is read.
    pub(super) fn kept_runs(&self) -> BTreeMap<String, Kept> {
        let mut runs = BTreeMap::new();
        for save in self.list() {
            let Some(entry) = save.unrecorded() else {
                continue;
            };
            if self.autosaves {
                self.catch_up_history(&save).ok();
            }
            runs.insert(entry.file_name(), Kept::InSave(entry.run.clone().into()));
        }
        for path in self.paths_in(FOLDER) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.ends_with(".json") {
                runs.entry(name.into_owned()).or_insert(Kept::File(path));
            }
        }
        runs
    }

    /// Newest first. A file that can't be read is passed over.
    pub fn history(&self) -> Vec<PastRun> {
        let mut runs = Vec::new();
        for (file, kept) in self.kept_runs() {
            if let Some(run) = kept.read() {
                let number = runs.len() + 1;
                runs.push(PastRun { number, run, file });
            }
        }
        runs.reverse();
        runs
    }

    pub fn past_run(&self, number: usize) -> Result<PastRun, SaveError> {
        let runs = self.history();
        let count = counted(runs.len(), "run");
        let found = runs.into_iter().find(|run| run.number == number);
        found.ok_or_else(|| {
            SaveError::NotFound(format!("there is no run {number}; the history has {count}"))
        })
    }
}
