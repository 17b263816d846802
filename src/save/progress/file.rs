//! `progress.json`, which spares a launch from reading the whole history.
//!
//! It needs no lock. It names every run that it has counted, so when one process writes over what
//! another has just added, the next reader counts that run again.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Progress;
use crate::data::text::clean;
use crate::data::{check_size, decode};
use crate::save::{Run, Store, disk};

const FILE: &str = "progress.json";
const FORMAT: u64 = 1;

#[derive(Serialize)]
struct Written<'a> {
    format: u64,
    #[serde(flatten)]
    progress: &'a Progress,
}

#[derive(Deserialize)]
struct Head {
    format: u64,
}

/// Why the file can't be used.
enum Fault {
    Newer,
    /// With the cause.
    Damaged(String),
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(match error.is_eof() {
            true => "it is cut off".into(),
            false => format!("it is wrong at line {}", error.line()),
        })
    }
}

/// With no file, there is no progress yet.
fn read(path: &Path) -> Result<Progress, Fault> {
    let bytes = match disk::read(path) {
        Ok(bytes) => bytes,
        Err(_) if !path.exists() => return Ok(Progress::default()),
        Err(error) => return Err(Fault::Damaged(clean(&error.to_string()))),
    };
    let text = decode(&bytes).map_err(|_| Fault::Damaged("it is not text".into()))?;
    check_size(&text).map_err(|cause| Fault::Damaged(cause.to_string()))?;
    match serde_json::from_str::<Head>(&text)?.format {
        FORMAT => Ok(serde_json::from_str(&text)?),
        0 => Err(Fault::Damaged("its format is 0".into())),
        _ => Err(Fault::Newer),
    }
}

impl Store {
    /// It never fails. A damaged file is left for [`Store::mend_progress`] to report.
    pub fn progress(&self) -> Progress {
        self.read_progress().0
    }

    /// The same, but a damaged file is replaced. With it comes what the player should be told.
    pub fn mend_progress(&self) -> (Progress, Option<String>) {
        let (progress, fault) = self.read_progress();
        let notice = fault.map(|fault| match fault {
            Fault::Newer => format!(
                "{FILE} is from a newer version, and is left alone. \
                 Your progress was counted from the history."
            ),
            Fault::Damaged(cause) => {
                // It may know of runs whose files are gone, so it is kept as the backup.
                let keep_old = true;
                let outcome = match self.write_progress(&progress, keep_old) {
                    true => "It has been rebuilt from the history.",
                    false => "Your progress was rebuilt from the history, but not saved.",
                };
                format!("{FILE} is damaged: {cause}. {outcome}")
            }
        });
        (progress, notice)
    }

    /// Marks a run that has just ended, if its tier had not been opened.
    pub(in crate::save) fn check_tier(&self, mut run: Run) -> Run {
        if let Some(hero) = &run.record.hero {
            run.tier_unopened = run.record.tier > self.progress().highest_open_tier(hero);
        }
        run
    }

    /// Counts the runs that the file has not, and writes them to it if it is sound.
    fn read_progress(&self) -> (Progress, Option<Fault>) {
        let Ok(path) = self.folder(FILE) else {
            return (Progress::default(), None);
        };
        let (mut progress, fault) = match read(&path) {
            Ok(progress) => (progress, None),
            Err(fault) => (Progress::default(), Some(fault)),
        };
        let counted_before = progress.runs.len();
        for (file, kept) in self.kept_runs() {
            if !progress.runs.contains_key(&file)
                && let Some(run) = kept.read()
            {
                progress.count(file, run);
            }
        }
        if fault.is_none() && progress.runs.len() > counted_before {
            let keep_old = false;
            self.write_progress(&progress, keep_old);
        }
        (progress, fault)
    }

    /// Says whether it did. A failure loses nothing, since the history has every run.
    fn write_progress(&self, progress: &Progress, keep_old: bool) -> bool {
        let Ok(path) = self.folder(FILE) else {
            return false;
        };
        let format = FORMAT;
        let text = format!("{:#}\n", json!(Written { format, progress }));
        self.autosaves && disk::write(&path, text.as_bytes(), keep_old).is_ok()
    }
}
