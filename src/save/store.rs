//! The saves folder: finding, claiming and deleting.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use super::disk::{self, Lock};
use super::stamp::{Clock, Stamp};
use super::{SaveError, SaveName};
use crate::data::text;
use crate::data::text::clean_path;
use crate::modes::ModeName;

/// How many autosaves of finished games are kept.
const FINISHED_KEPT: usize = 5;
/// An autosave's number this high was not given by the game, and new ones do not count on from it.
const NUMBER_LIMIT: u64 = 1 << 32;

/// A data directory. Nothing is made in it until something is saved.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// `None` where there is no home folder, and no other was named.
    root: Option<PathBuf>,
    /// False under `--no-save`.
    pub autosaves: bool,
    /// Set at the first write.
    clock: Arc<Mutex<Option<Clock>>>,
}

/// Where a game is loaded from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Named(SaveName),
    /// Never written to.
    Path(PathBuf),
}

/// An autosave that no other process may write while this is held.
pub(crate) struct Claim {
    pub name: SaveName,
    _lock: Lock,
}

impl Store {
    pub fn new(root: Option<PathBuf>, autosaves: bool) -> Self {
        Self {
            root,
            autosaves,
            clock: Arc::default(),
        }
    }

    pub fn root(&self) -> Result<&Path, SaveError> {
        self.root.as_deref().ok_or(SaveError::NoFolder)
    }

    pub(super) fn folder(&self, name: &str) -> Result<PathBuf, SaveError> {
        Ok(self.root()?.join(name))
    }

    /// What is in one of its folders, in no order. A folder that can't be read counts as empty.
    pub(super) fn paths_in(&self, name: &str) -> Vec<PathBuf> {
        let Ok(folder) = self.folder(name) else {
            return Vec::new();
        };
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    pub fn path_of(&self, name: &SaveName) -> Result<PathBuf, SaveError> {
        let file = format!("{}.json", name.as_str());
        Ok(self.folder("saves")?.join(file))
    }

    pub(super) fn lock(&self, name: &SaveName) -> Result<Lock, SaveError> {
        let file = format!("{}.lock", name.as_str());
        let path = self.folder("locks")?.join(file);
        match Lock::take(&path).map_err(SaveError::io("write", &path))? {
            Some(lock) => Ok(lock),
            None => Err(SaveError::InUse {
                path: self.path_of(name)?,
            }),
        }
    }

    pub(super) fn claim(&self, name: &SaveName) -> Result<Claim, SaveError> {
        Ok(Claim {
            name: name.clone(),
            _lock: self.lock(name)?,
        })
    }

    /// For a save that is about to be written.
    pub(super) fn stamp(&self) -> Stamp {
        let mut clock = self.clock.lock().unwrap_or_else(PoisonError::into_inner);
        let clock = clock.get_or_insert_with(|| self.start_clock());
        clock.stamp(SystemTime::now())
    }

    /// A clock that is past every save in the folder.
    /// Having listed them, it also moves any runs that they are keeping into the history.
    fn start_clock(&self) -> Clock {
        let saves = self.list();
        for save in &saves {
            self.catch_up_history(save).ok();
        }
        let newest = saves.first().map_or(0, |save| save.order);
        Clock::after(newest, SystemTime::now())
    }

    /// What `load` means by its argument: a save's name, else a path, else a name with `.json`.
    /// With none, the game saved last.
    pub fn find(&self, wanted: Option<&Path>) -> Result<Source, SaveError> {
        let Some(wanted) = wanted else {
            return self.newest().map(Source::Named);
        };
        let mut names = self.names();
        names.sort();
        let typed = wanted.to_string_lossy();
        let save_called = |text: &str| names.iter().find(|name| name.as_str() == text).cloned();
        if let Some(name) = save_called(&typed) {
            return Ok(Source::Named(name));
        }
        if wanted.exists() {
            return Ok(Source::Path(wanted.into()));
        }
        if let Some(name) = typed.strip_suffix(".json").and_then(save_called) {
            return Ok(Source::Named(name));
        }
        let could_be_a_name = wanted.components().count() == 1;
        let message = if could_be_a_name {
            text::unknown("save or file", &typed, names.iter().map(SaveName::as_str))
        } else {
            format!("there is no file {}", clean_path(wanted))
        };
        Err(SaveError::NotFound(message))
    }

    fn newest(&self) -> Result<SaveName, SaveError> {
        let folder = self.folder("saves")?;
        match self.list().into_iter().next() {
            Some(save) => Ok(save.name),
            None => Err(SaveError::NotFound(format!(
                "there is no saved game in {}",
                clean_path(&folder)
            ))),
        }
    }

    /// An autosave that no game has had.
    pub(super) fn claim_autosave(&self, mode: ModeName) -> Result<Claim, SaveError> {
        let mut number = self
            .names()
            .iter()
            .filter_map(SaveName::number)
            .filter(|number| *number < NUMBER_LIMIT)
            .max()
            .unwrap_or(0);
        loop {
            number += 1;
            let name = SaveName::auto(mode, number);
            let path = self.path_of(&name)?;
            match self.claim(&name) {
                Ok(claim) if !path.exists() && !disk::backup_of(&path).exists() => {
                    return Ok(claim);
                }
                Ok(_) | Err(SaveError::InUse { .. }) => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Deletes a save with its backup, unless it is in play.
    pub fn delete(&self, name: &SaveName) -> Result<(), SaveError> {
        let _lock = self.lock(name)?;
        let path = self.path_of(name)?;
        // It may hold the only record of its run.
        if let Some(save) = self.listed(name.clone()) {
            self.catch_up_history(&save)?;
        }
        fs::remove_file(&path).map_err(SaveError::io("delete", &path))?;
        fs::remove_file(disk::backup_of(&path)).ok();
        Ok(())
    }

    /// Deletes the older autosaves of finished games. Named saves are the player's own, and stay.
    pub(super) fn prune_finished(&self) {
        let saves = self.list();
        let finished = saves
            .iter()
            .filter(|save| save.name.is_auto() && save.is_finished());
        for old in finished.skip(FINISHED_KEPT) {
            self.delete(&old.name).ok();
        }
    }
}
