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

/// A file in the saves folder.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub name: SaveName,
    /// Seconds since 1970.
    pub played: u64,
    path: PathBuf,
    place: Place,
    brief: Option<Brief>,
    header: OnceCell<Result<Header, String>>,
}

/// Later saves compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// A save from before there were stamps, by its file's time.
    Unstamped(u64),
    Stamped(u64),
}

impl Listed {
    fn read(name: SaveName, path: PathBuf) -> Option<Self> {
        let about = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        let modified = about.modified().unwrap_or(UNIX_EPOCH);
        let brief = Brief::read(&path);
        let stamp = brief.as_ref().and_then(Brief::stamp);
        let place = match (&brief, stamp) {
            (_, Some(stamp)) => Place::Stamped(stamp.order),
            (Some(_), None) => Place::Unstamped(order_at(modified)),
            // A damaged save keeps its place, so that its backup is offered.
            (None, None) => {
                let backup = Some(disk::backup_of(&path)).filter(|backup| backup.is_file());
                let order = backup.and_then(|backup| Some(Brief::read(&backup)?.stamp()?.order));
                Place::Stamped(order.unwrap_or(order_at(modified)))
            }
        };
        let played = stamp.map_or(since_1970(modified).as_secs(), |stamp| stamp.time);
        Some(Self { name, played, path, place, brief, header: OnceCell::new() })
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
        let (count, unit) = match since_1970(SystemTime::now()).as_secs().saturating_sub(self.played) / 60 {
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

    pub(super) fn order(&self) -> Option<u64> {
        if let Place::Stamped(order) = self.place { Some(order) } else { None }
    }

    pub(super) fn unrecorded(&self) -> Option<&Record> {
        self.brief.as_ref()?.stamp()?.unrecorded.as_ref()
    }
}

impl Store {
    /// In no order.
    pub(super) fn names(&self) -> Vec<SaveName> {
        let entries = self.folder("saves").ok().and_then(|folder| fs::read_dir(folder).ok());
        entries.into_iter().flatten().flatten().filter_map(|entry| SaveName::of_file(&entry.path())).collect()
    }

    pub(super) fn listed(&self, name: SaveName) -> Option<Listed> {
        let path = self.path_of(&name).ok()?;
        Listed::read(name, path)
    }

    /// Newest first. It reads only the start of each file.
    pub fn list(&self) -> Vec<Listed> {
        let mut saves: Vec<Listed> = self.names().into_iter().filter_map(|name| self.listed(name)).collect();
        saves.sort_by_cached_key(|save| Reverse((save.place, save.name.number(), save.name.clone())));
        saves
    }
}
