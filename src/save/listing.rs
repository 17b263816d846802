//! The saves in the order in which they were written.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use super::file::{Header, SaveFile};
use super::history::Record;
use super::stamp::{Brief, order_at, since_1970};
use super::{SaveName, Store, disk};
use crate::data::text;

/// A file is written within so many milliseconds of its stamp.
const WRITE_TIME: u64 = 200;

/// A file in the saves folder.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub name: SaveName,
    /// Seconds since 1970.
    pub played: u64,
    path: PathBuf,
    /// Higher for a later save. Without a stamp, it comes from the file's time.
    pub(super) order: u64,
    /// Its file's time is not when it was saved.
    is_copy: bool,
    brief: Option<Brief>,
    header: OnceCell<Result<Header, String>>,
}

impl Listed {
    fn read(name: SaveName, path: PathBuf) -> Option<Self> {
        let about = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let modified = about.modified().unwrap_or(UNIX_EPOCH);
        let brief = Brief::read(&path);
        let stamp = brief.as_ref().and_then(Brief::stamp);
        // A damaged save keeps its backup's place, so that the backup is offered.
        let of_backup = || {
            let backup = Some(disk::backup_of(&path))
                .filter(|backup| brief.is_none() && backup.is_file())?;
            Some(Brief::read(&backup)?.stamp()?.order)
        };
        let order = stamp
            .map(|stamp| stamp.order)
            .or_else(of_backup)
            .unwrap_or(order_at(modified));
        let file_time = since_1970(modified).as_millis() as u64;
        let time = stamp.map_or(file_time, |stamp| stamp.time);
        let is_copy = time.abs_diff(file_time) > WRITE_TIME;
        Some(Self {
            name,
            played: time / 1000,
            path,
            order,
            is_copy,
            brief,
            header: OnceCell::new(),
        })
    }

    /// Or why the file can't be read. The first call reads all of it.
    pub fn header(&self) -> &Result<Header, String> {
        self.header.get_or_init(|| {
            let bytes = disk::read(&self.path).map_err(|error| error.to_string())?;
            SaveFile::decode(&bytes).map(|file| file.header)
        })
    }

    /// `3 minutes ago`.
    pub fn age(&self) -> String {
        let (count, unit) = match since_1970(SystemTime::now())
            .as_secs()
            .saturating_sub(self.played)
            / 60
        {
            0 => return "just now".into(),
            minutes @ ..60 => (minutes, "minute"),
            minutes @ ..1440 => (minutes / 60, "hour"),
            minutes => (minutes / 1440, "day"),
        };
        format!("{} ago", text::counted(count, unit))
    }

    /// False for a save that can't be read.
    pub fn is_finished(&self) -> bool {
        self.brief.as_ref().is_some_and(|brief| brief.finished) && self.header().is_ok()
    }

    fn is_from_before_stamps(&self) -> bool {
        self.brief
            .as_ref()
            .is_some_and(|brief| brief.stamp().is_none())
    }

    pub(super) fn unrecorded(&self) -> Option<&Record> {
        self.brief.as_ref()?.stamp()?.unrecorded.as_ref()
    }
}

impl Store {
    /// In no order.
    pub(super) fn names(&self) -> Vec<SaveName> {
        let entries = self
            .folder("saves")
            .ok()
            .and_then(|folder| fs::read_dir(folder).ok());
        entries
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| SaveName::of_file(&entry.path()))
            .collect()
    }

    pub(super) fn listed(&self, name: SaveName) -> Option<Listed> {
        let path = self.path_of(&name).ok()?;
        Listed::read(name, path)
    }

    /// Newest first. It reads only the start of each file.
    pub fn list(&self) -> Vec<Listed> {
        let mut saves: Vec<Listed> = self
            .names()
            .into_iter()
            .filter_map(|name| self.listed(name))
            .collect();
        // In a folder that has been copied, a file's time can't be compared with a stamp.
        let is_copied = saves.iter().any(|save| save.is_copy);
        saves.sort_by_cached_key(|save| {
            let goes_last = is_copied && save.is_from_before_stamps();
            (
                goes_last,
                Reverse((save.order, save.name.number(), save.name.clone())),
            )
        });
        saves
    }
}
