//! Files written whole or not at all, and locks between processes.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 64 << 20;

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    if File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(io::Error::other("it is larger than 64 MiB"));
    }
    Ok(bytes)
}

/// Temporary file, sync, rename. With `keep_old`, what was there becomes the backup.
pub(crate) fn write(path: &Path, bytes: &[u8], keep_old: bool) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut new = tempfile::Builder::new().prefix(".writing-").tempfile_in(folder)?;
    new.write_all(bytes)?;
    new.as_file().sync_all()?;
    if keep_old && path.is_file() {
        // A second link, so that the save itself is never missing.
        let link = |to: &Path| fs::hard_link(path, to).or_else(|_| fs::copy(path, to).map(drop));
        tempfile::Builder::new()
            .prefix(".writing-")
            .make_in(folder, link)?
            .persist(backup_of(path))
            .map_err(|failed| failed.error)?;
    }
    new.persist(path)?;
    // The rename is durable only once the folder is; not every system can open one.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Held for as long as a process may write a save. It is on a file of its own, since the save is renamed over.
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if another process has it.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system without locks is no reason to lose the game.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { _file: file })),
        }
    }
}
