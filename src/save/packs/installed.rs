//! The `packs` folder of the data directory: what is in it, adding to it and removing from it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::PackUsed;
use crate::content::{Pack, is_hidden, is_pack_file, is_zip};
use crate::save::{SaveError, SaveName, Store};

const FOLDER: &str = "packs";

impl Store {
    pub fn packs_folder(&self) -> Result<PathBuf, SaveError> {
        self.folder(FOLDER)
    }

    /// In order of name: the `.json` and `.zip` files, and the folders that are not empty.
    pub fn installed_packs(&self) -> Vec<PathBuf> {
        self.visible_in_packs(is_a_pack)
    }

    /// What else is there, and so is not loaded.
    pub fn passed_over_in_packs(&self) -> Vec<PathBuf> {
        self.visible_in_packs(|path| !is_a_pack(path))
    }

    fn visible_in_packs(&self, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
        let mut paths = self.paths_in(FOLDER);
        paths.retain(|path| !is_hidden(path) && is_wanted(path));
        paths.sort();
        paths
    }

    /// Copies a pack in, and takes out the `replaced` ones. It gives the copy's path.
    /// Until the copy is whole it is hidden, and nothing else is touched.
    pub fn install(&self, pack: &Pack, replaced: &[&Path]) -> Result<PathBuf, SaveError> {
        let folder = self.packs_folder()?;
        let install = || {
            fs::create_dir_all(&folder)?;
            // It takes whatever is left in it when it is dropped.
            let scratch = tempfile::tempdir_in(&folder)?;
            let copy = scratch.path().join("new");
            write_copy(pack, &copy)?;
            let path = free_path(&folder, pack, replaced);
            let aside = scratch.path().join("old");
            if replaced.contains(&&*path) {
                fs::rename(&path, &aside)?;
            }
            fs::rename(copy, &path).inspect_err(|_| drop(fs::rename(&aside, &path)))?;
            for other in replaced.iter().filter(|other| **other != path) {
                delete(other)?;
            }
            Ok(path)
        };
        install().map_err(SaveError::io("write to", &folder))
    }

    /// `path` is one of [`Store::installed_packs`].
    pub fn uninstall(&self, path: &Path) -> Result<(), SaveError> {
        delete(path).map_err(SaveError::io("delete", path))
    }

    /// The unfinished games that were saved with a pack.
    pub fn saves_with(&self, pack: &Pack) -> Vec<SaveName> {
        let wanted = PackUsed::of(pack);
        let mut saves = self.list();
        saves.retain(|save| match save.header() {
            Ok(header) if !header.summary.finished => {
                header.packs.iter().any(|used| wanted.stands_for(used))
            }
            _ => false,
        });
        saves.into_iter().map(|save| save.name).collect()
    }
}

fn is_a_pack(path: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.next().is_some(),
        Err(_) if is_zip(path) => path.is_file() && !is_unpacked(path),
        Err(_) => is_pack_file(path) && path.is_file(),
    }
}

/// Then the folder is the one that its owner edits, and the zip is only left over.
fn is_unpacked(zip: &Path) -> bool {
    let folder = zip.with_extension("");
    folder.is_dir() && is_a_pack(&folder)
}

/// Of a folder, only the files that were checked.
fn write_copy(pack: &Pack, copy: &Path) -> io::Result<()> {
    match pack.path() {
        Some(zip) if is_zip(zip) && zip.is_file() => fs::copy(zip, copy).map(drop),
        Some(folder) if folder.is_dir() => pack.texts().try_for_each(|(inside, text)| {
            let path = copy.join(inside);
            fs::create_dir_all(path.parent().unwrap_or(copy))?;
            fs::write(path, text)
        }),
        _ => pack.texts().try_for_each(|(_, text)| fs::write(copy, text)),
    }
}

/// It goes by the pack's file, and never by the name that the pack gives itself, which is only text.
fn free_path(folder: &Path, pack: &Pack, replaced: &[&Path]) -> PathBuf {
    let source = pack.path().unwrap_or(Path::new(""));
    let name = pack.file_name();
    let name = Path::new(name.trim_start_matches('.'));
    let (stem, extension) = match (source.is_dir(), is_zip(source)) {
        (true, _) => (name.file_name(), ""),
        (false, true) => (name.file_stem(), ".zip"),
        (false, false) => (name.file_stem(), ".json"),
    };
    let stem = stem.map_or("pack".into(), |stem| stem.to_string_lossy());
    // A folder hides the zip of its name, so the two share their names.
    let rivals: &[&str] = match extension {
        ".json" => &[".json"],
        _ => &["", ".zip"],
    };
    let is_taken = |path: PathBuf| path.symlink_metadata().is_ok() && !replaced.contains(&&*path);
    let mut name = stem.to_string();
    let mut number = 1;
    while rivals
        .iter()
        .any(|it| is_taken(folder.join(format!("{name}{it}"))))
    {
        number += 1;
        name = format!("{stem}-{number}");
    }
    folder.join(format!("{name}{extension}"))
}

/// A link is deleted, and what it leads to is left.
fn delete(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        fs::remove_dir_all(path)
    } else {
        fs::remove_file(path)
    }
}
