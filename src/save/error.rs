//! What can go wrong with a save.

use std::io;
use std::path::{Path, PathBuf};

use crate::data::text::{clean, clean_path};

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    /// The whole message.
    #[error("{0}")]
    NotFound(String),
    #[error("there is no home folder to keep saves in; name one with --data-dir")]
    NoFolder,
    #[error("{} can't be loaded: {cause}", clean_path(path))]
    Unusable {
        path: PathBuf,
        cause: String,
        backup: Option<PathBuf>,
    },
    #[error("run {run} can't be replayed: {cause}")]
    NoReplay { run: usize, cause: String },
    #[error("{} is in play in another window", clean_path(path))]
    InUse { path: PathBuf },
    #[error("can't {action} {}: {}", clean_path(path), clean(&source.to_string()))]
    Io {
        action: &'static str,
        path: PathBuf,
        source: io::Error,
    },
}

impl SaveError {
    /// For `map_err`. `action` is a verb, such as "write".
    pub(super) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        let path = path.to_owned();
        move |source| Self::Io {
            action,
            path,
            source,
        }
    }

    /// A file to load in its place, and what doing so means.
    pub fn way_out(&self) -> Option<(&Path, &'static str)> {
        match self {
            Self::Unusable {
                backup: Some(backup),
                ..
            } => Some((backup, "go on from its backup")),
            Self::InUse { path } => Some((path, "go on in a copy")),
            _ => None,
        }
    }
}
