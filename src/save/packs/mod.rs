//! Which packs a game uses, and finding them again for a save.

mod blame;
mod installed;
mod pairing;
mod used;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub(crate) use self::blame::Broken;
use self::pairing::pair_up;
pub(super) use self::used::{AbsentPack, PackUsed};
use crate::content::Pack;
use crate::data::text::{clean, clean_path};

/// The packs on top of the shipped content.
#[derive(Clone, Debug, Default)]
pub(crate) struct PackChoice {
    /// All those in the data directory.
    pub installed: Vec<PathBuf>,
    /// The names of the installed ones that are not to be used.
    pub switched_off: BTreeSet<String>,
    /// Those on the command line.
    pub given: Vec<PathBuf>,
}

impl PackChoice {
    /// What the settings call an installed pack: its file's or folder's name.
    pub fn name_of(path: &Path) -> String {
        let name = path.file_name().unwrap_or(path.as_os_str());
        clean(&name.to_string_lossy())
    }

    /// The shipped content, then the installed packs, then those given.
    pub fn for_new_game(&self) -> Vec<Pack> {
        on_top_of_shipped(self.switched_on().chain(&self.given).map(Pack::read))
    }

    pub fn is_off(&self, installed: &Path) -> bool {
        self.switched_off.contains(&Self::name_of(installed))
    }

    /// Whether a pack is one of those on the command line.
    pub fn has_given(&self, pack: &Pack) -> bool {
        pack.path()
            .is_some_and(|path| real_paths(&self.given).contains(path))
            || self
                .given
                .iter()
                .any(|path| clean_path(path) == pack.name())
    }

    fn switched_on(&self) -> impl Iterator<Item = &PathBuf> {
        self.installed.iter().filter(|path| !self.is_off(path))
    }

    /// The same, with these on top.
    pub fn and(&self, more: &[PathBuf]) -> Self {
        Self {
            given: [&self.given, more].concat(),
            ..self.clone()
        }
    }

    /// The save's own packs, as far as they can be found, then any others given.
    pub(super) fn for_save(&self, used: &[PackUsed]) -> Vec<Pack> {
        let candidates = self.candidates(used);
        let partners = pair_up(used, &candidates, |wanted, candidate| {
            candidate.rank_as(wanted)
        });
        let found = partners
            .into_iter()
            .flatten()
            .map(|index| candidates[index].pack.clone());
        on_top_of_shipped(found.chain(self.given.iter().map(Pack::read)))
    }

    /// Each pack that is given, installed or where the save left it, and that may be one of the
    /// save's.
    fn candidates(&self, used: &[PackUsed]) -> Vec<Candidate> {
        let given = real_paths(&self.given);
        let installed = real_paths(&self.installed);
        let as_saved = real_paths(used.iter().filter_map(|pack| pack.path.as_ref()));
        let all: BTreeSet<&PathBuf> = given.iter().chain(&installed).chain(&as_saved).collect();
        let mut candidates = Vec::new();
        for path in all {
            let name = Self::name_of(path);
            let has_its_name = path.file_name().is_some() && used.iter().any(|it| it.name == name);
            // A pack may be known under another file name, but a save can't have just any file read.
            let is_at_hand = given.contains(path) || installed.contains(path);
            let is_any_wanted = used.iter().any(|pack| pack.path.is_some());
            if !(has_its_name || (is_at_hand && is_any_wanted)) {
                continue;
            }
            let pack = Pack::read(path);
            candidates.push(Candidate {
                used: PackUsed::of(&pack),
                pack,
                is_given: given.contains(path),
                is_installed: installed.contains(path),
            });
        }
        candidates
    }
}

/// The canonical forms of those paths that lead to a file or a folder.
fn real_paths(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> BTreeSet<PathBuf> {
    paths
        .into_iter()
        .filter_map(|path| path.as_ref().canonicalize().ok())
        .filter(|real| real.is_file() || real.is_dir())
        .collect()
}

/// The shipped content and these. Of two that have one path, or give themselves one name, only the
/// later counts.
fn on_top_of_shipped(more: impl Iterator<Item = Pack>) -> Vec<Pack> {
    let mut packs = vec![Pack::shipped()];
    for pack in more {
        packs.retain(|earlier| !earlier.is_same_pack(&pack));
        packs.push(pack);
    }
    packs
}

/// A pack on disk that may be one of a save's.
struct Candidate {
    pack: Pack,
    used: PackUsed,
    is_given: bool,
    is_installed: bool,
}

impl Candidate {
    /// How well it matches a pack that a save names; lower is better.
    /// `None` if it is not that pack.
    fn rank_as(&self, wanted: &PackUsed) -> Option<usize> {
        let old_path = Path::new(wanted.path.as_ref()?);
        let is_in_its_place = self.used.path == wanted.path;
        let is_unchanged = self.used.fingerprint == wanted.fingerprint;
        if !self.used.is_namesake_of(wanted) && !is_unchanged {
            return None;
        }
        let was_installed = old_path
            .parent()
            .is_some_and(|folder| folder.ends_with("packs"));
        let best_first = [
            self.is_given && is_in_its_place,
            self.is_given && is_unchanged,
            self.is_installed && is_in_its_place,
            self.is_installed && is_unchanged,
            self.is_given,
            is_in_its_place,
            self.is_installed && wanted.title.is_some(),
            // It may be another pack of the same name. If the save needs ids from it, the load
            // will then fail.
            self.is_installed && (was_installed || !wanted.ids.is_empty()),
        ];
        best_first.iter().position(|holds| *holds)
    }
}
