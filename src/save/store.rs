//! The saves folder: finding, claiming and deleting.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use super::disk::{self, Lock};
use super::error::shown;
use super::stamp::{Clock, Stamp};
use super::{SaveError, SaveName};
use crate::content::Pack;
use crate::data::text;
use crate::modes::ModeName;

const FINISHED_KEPT: usize = 5;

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

    pub fn installed_packs(&self) -> Vec<PathBuf> {
        self.folder("packs")
            .map(|folder| Pack::paths_in(&folder))
            .unwrap_or_default()
    }

    pub fn path_of(&self, name: &SaveName) -> Result<PathBuf, SaveError> {
        Ok(self
            .folder("saves")?
            .join(format!("{}.json", name.as_str())))
    }

    pub(super) fn lock(&self, name: &SaveName) -> Result<Lock, SaveError> {
        let path = self
            .folder("locks")?
            .join(format!("{}.lock", name.as_str()));
        match Lock::take(&path).map_err(SaveError::io("write", &path))? {
            Some(lock) => Ok(lock),
            None => Err(SaveError::InUse {
                path: self.path_of(name)?,
            }),
        }
    }

    /// For a save that is about to be written.
    pub(super) fn stamp(&self) -> Stamp {
        let start = || {
            let saves = self.list();
            saves
                .iter()
                .for_each(|save| _ = self.catch_up_history(save));
            Clock::after(
                saves.first().map_or(0, |save| save.order),
                SystemTime::now(),
            )
        };
        let mut clock = self.clock.lock().unwrap_or_else(PoisonError::into_inner);
        clock.get_or_insert_with(start).stamp(SystemTime::now())
    }

    /// What `load` means by its argument: a save's name, else a path.
    /// With none, the game saved last.
    pub fn find(&self, wanted: Option<&Path>) -> Result<Source, SaveError> {
        let Some(wanted) = wanted else {
            let none = SaveError::NotFound(format!(
                "there is no saved game in {}",
                shown(&self.folder("saves")?)
            ));
            return self
                .list()
                .into_iter()
                .next()
                .map(|save| Source::Named(save.name))
                .ok_or(none);
        };
        let mut names = self.names();
        names.sort();
        let typed = wanted.to_string_lossy();
        let called = |typed: &str| {
            names
                .iter()
                .find(|name| name.as_str() == typed)
                .cloned()
                .map(Source::Named)
        };
        let as_path = || wanted.exists().then(|| Source::Path(wanted.into()));
        called(&typed)
            .or_else(as_path)
            .or_else(|| called(typed.strip_suffix(".json")?))
            .ok_or_else(|| {
                SaveError::NotFound(match wanted.components().count() {
                    1 => text::unknown("save or file", &typed, names.iter().map(SaveName::as_str)),
                    _ => format!("there is no file {}", shown(wanted)),
                })
            })
    }

    /// An autosave that no game has had.
    pub(super) fn claim_autosave(&self, mode: ModeName) -> Result<(PathBuf, Lock), SaveError> {
        let highest = self
            .names()
            .iter()
            .filter_map(SaveName::number)
            .filter(|number| *number < 1 << 32)
            .max();
        let mut number = highest.unwrap_or(0);
        loop {
            number += 1;
            let name = SaveName::auto(mode, number);
            let path = self.path_of(&name)?;
            match self.lock(&name) {
                Ok(lock) if !path.exists() && !disk::backup_of(&path).exists() => {
                    return Ok((path, lock));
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
        self.listed(name.clone())
            .map_or(Ok(()), |save| self.catch_up_history(&save))?;
        fs::remove_file(&path).map_err(SaveError::io("delete", &path))?;
        fs::remove_file(disk::backup_of(&path)).ok();
        Ok(())
    }

    /// Named saves are the player's own, and stay.
    pub(super) fn prune_finished(&self) {
        for old in self
            .list()
            .iter()
            .filter(|save| save.name.is_auto() && save.is_finished())
            .skip(FINISHED_KEPT)
        {
            self.delete(&old.name).ok();
        }
    }
}
