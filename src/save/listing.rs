//! The saves in the order in which they were written.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::file::{Header, SaveFile};
use super::run::HistoryEntry;
use super::stamp::{SaveHead, order_at};
use super::time::{seconds_now, since_1970};
use super::{SaveName, Store, disk};
use crate::data::text;

/// A file is written within so many milliseconds of its stamp.
const WRITE_TIME: u64 = 200;
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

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
    head: Option<SaveHead>,
    header: OnceCell<Result<Header, String>>,
}

impl Listed {
    fn read(name: SaveName, path: PathBuf) -> Option<Self> {
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let modified = metadata.modified().unwrap_or(UNIX_EPOCH);
        let head = SaveHead::read(&path);
        let stamp = head.as_ref().and_then(SaveHead::stamp);
        let order = match stamp {
            Some(stamp) => stamp.order,
            // A damaged save keeps its backup's place, so that the backup is offered.
            None if head.is_none() => order_of_backup(&path).unwrap_or(order_at(modified)),
            None => order_at(modified),
        };
        let file_time = since_1970(modified).as_millis() as u64;
        let time = stamp.map_or(file_time, |stamp| stamp.time);
        let is_copy = time.abs_diff(file_time) > WRITE_TIME;
        Some(Self {
            name,
            played: time / 1000,
            path,
            order,
            is_copy,
            head,
            header: OnceCell::new(),
        })
    }

    /// Its header, or why the file can't be read. The first call reads all of it.
    pub fn header(&self) -> &Result<Header, String> {
        self.header.get_or_init(|| {
            let bytes = disk::read(&self.path).map_err(|error| error.to_string())?;
            SaveFile::decode(&bytes).map(|file| file.header)
        })
    }

    /// `3 minutes ago`.
    pub fn age(&self) -> String {
        let seconds = seconds_now().saturating_sub(self.played);
        let (count, unit) = match seconds {
            0..MINUTE => return "just now".into(),
            MINUTE..HOUR => (seconds / MINUTE, "minute"),
            HOUR..DAY => (seconds / HOUR, "hour"),
            DAY.. => (seconds / DAY, "day"),
        };
        format!("{} ago", text::counted(count, unit))
    }

    /// False for a save that can't be read.
    pub fn is_finished(&self) -> bool {
        self.head.as_ref().is_some_and(|head| head.finished) && self.header().is_ok()
    }

    fn is_from_before_stamps(&self) -> bool {
        self.head
            .as_ref()
            .is_some_and(|head| head.stamp().is_none())
    }

    /// The finished run that it holds because the history could not be written.
    pub(super) fn unrecorded(&self) -> Option<&HistoryEntry> {
        self.head.as_ref()?.stamp()?.unrecorded.as_ref()
    }
}

fn order_of_backup(save: &Path) -> Option<u64> {
    let backup = disk::backup_of(save);
    if !backup.is_file() {
        return None;
    }
    Some(SaveHead::read(&backup)?.stamp()?.order)
}

impl Store {
    /// In no order.
    pub(super) fn names(&self) -> Vec<SaveName> {
        self.paths_in("saves")
            .iter()
            .filter_map(|path| SaveName::of_file(path))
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
            let recency = (save.order, save.name.number(), save.name.clone());
            (goes_last, Reverse(recency))
        });
        saves
    }
}
