//! Files written whole or not at all, and locks between processes.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::TempPath;

const MOST_BYTES: u64 = 64 << 20;
/// Windows refuses a rename while a virus scanner or an indexer has the file open.
/// These are the waits between tries, in milliseconds.
const RENAME_WAITS: [u64; 7] = [5, 10, 20, 50, 100, 200, 400];
/// More links in a row than this are taken to be a circle.
const MOST_LINKS: usize = 16;
const TEMPORARY_PREFIX: &str = ".writing-";

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    let mut limited = File::open(path)?.take(MOST_BYTES + 1);
    limited.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("it is larger than 64 MiB"));
    }
    Ok(bytes)
}

/// Writes a temporary file, syncs it, and renames it over `path`.
/// With `keep_old`, what was there becomes the backup.
/// A symbolic link stays one, and the file keeps its permissions.
pub(crate) fn write(path: &Path, bytes: &[u8], keep_old: bool) -> io::Result<()> {
    let target = follow_links(path);
    let folder = folder_of(&target);
    fs::create_dir_all(folder)?;
    let mut new = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .tempfile_in(folder)?;
    new.write_all(bytes)?;
    if let Ok(old) = fs::metadata(&target) {
        new.as_file().set_permissions(old.permissions()).ok();
    }
    unless_unsupported(new.as_file().sync_all())?;
    if keep_old && target.is_file() {
        // The new save matters more than a copy of the old one.
        back_up(&target, &backup_of(path)).ok();
    }
    put_in_place(new.into_temp_path(), &target)?;
    // The rename is durable only once the folder is; not every system can open one.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// Unlike `fs::canonicalize`, it needs no file at the end of them.
fn follow_links(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 1..MOST_LINKS {
        let Ok(link) = fs::read_link(&target) else {
            break;
        };
        target = folder_of(&target).join(link);
    }
    target
}

/// By a hard link or a copy, and not a rename, so that the file itself is never missing.
fn back_up(file: &Path, backup: &Path) -> io::Result<()> {
    let link = |to: &Path| fs::hard_link(file, to).or_else(|_| fs::copy(file, to).map(drop));
    let copy = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder_of(backup), link)?;
    put_in_place(copy.into_temp_path(), backup)
}

fn put_in_place(new: TempPath, target: &Path) -> io::Result<()> {
    // A rename consumes the path, and one that fails hands it back for the next try.
    let mut waiting = Some(new);
    let rename = || {
        let Some(new) = waiting.take() else {
            return Ok(());
        };
        new.persist(target).map_err(|failed| {
            waiting = Some(failed.path);
            failed.error
        })
    };
    retry_while_busy(rename, thread::sleep)
}

fn is_busy(error: &io::Error) -> bool {
    /// Windows' `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
    const WINDOWS_CODES: [i32; 2] = [32, 33];
    let is_busy_kind = matches!(
        error.kind(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ResourceBusy
    );
    is_busy_kind || (cfg!(windows) && has_code(error, &WINDOWS_CODES))
}

fn has_code(error: &io::Error, codes: &[i32]) -> bool {
    error
        .raw_os_error()
        .is_some_and(|code| codes.contains(&code))
}

fn retry_while_busy(
    mut task: impl FnMut() -> io::Result<()>,
    mut wait: impl FnMut(Duration),
) -> io::Result<()> {
    for milliseconds in RENAME_WAITS {
        match task() {
            Err(error) if is_busy(&error) => wait(Duration::from_millis(milliseconds)),
            outcome => return outcome,
        }
    }
    task()
}

/// Some network shares can't sync, and keep the bytes all the same.
/// Any other failure means that they may be lost.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    const CODES: [i32; 2] = [
        rustix::io::Errno::NOTSUP.raw_os_error(),
        rustix::io::Errno::NOTTY.raw_os_error(),
    ];
    /// `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    const CODES: [i32; 2] = [1, 50];
    let is_unsupported_kind = matches!(
        error.kind(),
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
    );
    is_unsupported_kind || has_code(error, &CODES)
}

/// Held for as long as a process may write a save.
/// It is on a file of its own, since the save is renamed over.
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    /// `None` if another process has it.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        fs::create_dir_all(folder_of(path))?;
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system without locks is no reason to lose the game.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { _file: file })),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn only_a_disk_that_can_not_sync_is_excused() {
        let is_excused = |kind: ErrorKind| unless_unsupported(Err(kind.into())).is_ok();
        assert!(
            [ErrorKind::Unsupported, ErrorKind::InvalidInput]
                .into_iter()
                .all(is_excused)
        );
        assert!(
            ![ErrorKind::StorageFull, ErrorKind::Other]
                .into_iter()
                .any(is_excused)
        );
    }

    #[test]
    fn a_rename_is_tried_again_only_while_the_file_is_busy() {
        let outcome = |kind: ErrorKind, failures: usize| {
            let mut tries = 0;
            let task = || {
                tries += 1;
                if tries <= failures {
                    Err(kind.into())
                } else {
                    Ok(())
                }
            };
            (retry_while_busy(task, drop).is_ok(), tries)
        };
        assert_eq!(outcome(ErrorKind::PermissionDenied, 3), (true, 4));
        assert_eq!(outcome(ErrorKind::PermissionDenied, 99), (false, 8));
        assert_eq!(outcome(ErrorKind::StorageFull, 3), (false, 1));
    }

    #[test]
    fn a_backup_that_can_not_be_made_does_not_fail_the_save() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.json");
        fs::write(&path, "old").unwrap();
        fs::create_dir_all(backup_of(&path).join("in the way")).unwrap();
        write(&path, b"new", true).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
