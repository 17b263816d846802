//! For tests: the shipped content as its files spell it.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use serde_json::Value;

pub(super) fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("content")
}

/// The JSON of a file, or of each file under a folder.
pub(super) fn files(path: &Path) -> Vec<Value> {
    let Ok(folder) = path.read_dir() else {
        return vec![serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()];
    };
    let paths = folder.map(|entry| entry.unwrap().path()).sorted();
    paths.flat_map(|path| files(&path)).collect()
}

pub(super) fn entries(collection: &str) -> Vec<Value> {
    static FILES: LazyLock<Vec<Value>> = LazyLock::new(|| files(&folder()));
    let lists = FILES.iter().filter_map(|file| file[collection].as_array());
    lists.flatten().cloned().collect()
}
