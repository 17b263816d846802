//! The saves folder: listing, finding, claiming and deleting.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{self, Lock};
use super::error::shown;
use super::file::{Header, SaveFile};
use super::{SaveError, SaveName};
use crate::content::Pack;
use crate::data::text;
use crate::modes::ModeName;

const FINISHED_KEPT: usize = 5;

/// A data directory. Nothing is made in it until something is saved.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    root: PathBuf,
    /// False under `--no-save`.
    pub autosaves: bool,
}

/// Where a game is loaded from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Named(SaveName),
    /// Never written to.
    Path(PathBuf),
}

/// A file in the saves folder.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub name: SaveName,
    pub played: SystemTime,
    /// Or why it can't be read.
    pub header: Result<Header, String>,
}

impl Listed {
    /// `3 minutes ago`.
    pub fn age(&self) -> String {
        let (count, unit) = match self.played.elapsed().unwrap_or_default().as_secs() / 60 {
            0 => return "just now".into(),
            minutes @ ..60 => (minutes, "minute"),
            minutes @ ..1440 => (minutes / 60, "hour"),
            minutes => (minutes / 1440, "day"),
        };
        format!("{} ago", text::counted(count, unit))
    }

    pub fn is_finished(&self) -> Option<bool> {
        self.header.as_ref().ok().map(|header| header.summary.finished)
    }
}

impl Store {
    pub fn new(root: PathBuf, autosaves: bool) -> Self {
        Self { root, autosaves }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn installed_packs(&self) -> Vec<PathBuf> {
        Pack::paths_in(&self.root.join("packs"))
    }

    pub fn path_of(&self, name: &SaveName) -> PathBuf {
        self.root.join("saves").join(format!("{}.json", name.as_str()))
    }

    pub(super) fn lock(&self, name: &SaveName) -> Result<Lock, SaveError> {
        let path = self.root.join("locks").join(format!("{}.lock", name.as_str()));
        Lock::take(&path)
            .map_err(SaveError::io("write", &path))?
            .ok_or_else(|| SaveError::InUse { path: self.path_of(name) })
    }

    /// Newest first.
    fn names(&self) -> Vec<(SaveName, SystemTime)> {
        let dated = |entry: fs::DirEntry| {
            let about = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
            Some((SaveName::of_file(&entry.path())?, about.modified().unwrap_or(SystemTime::UNIX_EPOCH)))
        };
        let mut names: Vec<_> =
            fs::read_dir(self.root.join("saves")).into_iter().flatten().flatten().filter_map(dated).collect();
        names.sort_by_key(|(name, played)| Reverse((*played, name.number(), name.clone())));
        names
    }

    /// Newest first. Each file is read only when its turn comes.
    pub fn list(&self) -> impl Iterator<Item = Listed> {
        self.names().into_iter().map(|(name, played)| {
            let bytes = disk::read(&self.path_of(&name)).map_err(|error| error.to_string());
            Listed { header: bytes.and_then(|bytes| SaveFile::decode(&bytes)).map(|file| file.header), name, played }
        })
    }

    /// What `load` means by its argument: a save's name, else a path. With none, the game saved last.
    pub fn find(&self, wanted: Option<&Path>) -> Result<Source, SaveError> {
        let names: Vec<SaveName> = self.names().into_iter().map(|(name, _)| name).collect();
        let Some(wanted) = wanted else {
            let none = || SaveError::NotFound(format!("there is no saved game in {}", shown(&self.root.join("saves"))));
            return names.into_iter().next().map(Source::Named).ok_or_else(none);
        };
        let typed = wanted.to_string_lossy();
        let called = |typed: &str| names.iter().find(|name| name.as_str() == typed).cloned().map(Source::Named);
        let as_path = || wanted.exists().then(|| Source::Path(wanted.into()));
        called(&typed).or_else(as_path).or_else(|| called(typed.strip_suffix(".json")?)).ok_or_else(|| {
            SaveError::NotFound(match wanted.components().count() {
                1 => text::unknown("save or file", &typed, names.iter().map(SaveName::as_str)),
                _ => format!("there is no file {}", shown(wanted)),
            })
        })
    }

    /// An autosave that no game has had.
    pub(super) fn claim_autosave(&self, mode: ModeName) -> Result<(PathBuf, Lock), SaveError> {
        let highest =
            self.names().iter().filter_map(|(name, _)| name.number()).filter(|number| *number < 1 << 32).max();
        let mut number = highest.unwrap_or(0);
        loop {
            number += 1;
            let name = SaveName::auto(mode, number);
            let path = self.path_of(&name);
            match self.lock(&name) {
                Ok(lock) if !path.exists() && !disk::backup_of(&path).exists() => return Ok((path, lock)),
                Ok(_) | Err(SaveError::InUse { .. }) => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Deletes a save with its backup, unless it is in play.
    pub fn delete(&self, name: &SaveName) -> Result<(), SaveError> {
        let (_lock, path) = (self.lock(name)?, self.path_of(name));
        fs::remove_file(&path).map_err(SaveError::io("delete", &path))?;
        fs::remove_file(disk::backup_of(&path)).ok();
        Ok(())
    }

    /// Named saves are the player's own, and stay.
    pub(super) fn prune_finished(&self) {
        for old in
            self.list().filter(|save| save.name.is_auto() && save.is_finished() == Some(true)).skip(FINISHED_KEPT)
        {
            self.delete(&old.name).ok();
        }
    }
}
