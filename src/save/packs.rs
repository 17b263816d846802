//! Which packs a game uses, and finding them again for a save.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::content::{Content, Pack};
use crate::data::text::{clean, quoted};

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

/// A pack, as a save remembers it. The shipped one has no path.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PackUsed {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    fingerprint: String,
    /// Its ids that the save names, so that a missing one can be traced to it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    ids: BTreeSet<String>,
}

/// A pack that a save names and that was not found, with its place among the save's packs.
#[derive(Clone, Debug)]
pub(super) struct AbsentPack {
    place: usize,
    pack: PackUsed,
}

impl AbsentPack {
    pub fn put_back(self, packs: &mut Vec<PackUsed>) {
        packs.insert(self.place.min(packs.len()), self.pack);
    }
}

/// A pack on disk that may be one of a save's.
struct Candidate {
    pack: Pack,
    used: PackUsed,
    is_given: bool,
    is_installed: bool,
}

impl Candidate {
    /// How well it fits a namesake in a save; lower is better. `None` if it is not that pack.
    fn misfit(&self, wanted: &PackUsed) -> Option<u8> {
        let is_in_its_place = self.used.path == wanted.path;
        let is_unchanged = self.used.fingerprint == wanted.fingerprint;
        let was_installed = wanted
            .path
            .as_ref()
            .and_then(|path| Path::new(path).parent())
            .is_some_and(|folder| folder.ends_with("packs"));
        let fits = [
            self.is_given && is_in_its_place,
            self.is_given && is_unchanged,
            self.is_installed && is_in_its_place,
            self.is_installed && is_unchanged,
            self.is_given,
            is_in_its_place,
            // It may be a stranger. If the save needs ids from it, a stranger will not load.
            self.is_installed && (was_installed || !wanted.ids.is_empty()),
        ];
        fits.iter().position(|fits| *fits).map(|place| place as u8)
    }
}

/// For each of a save's packs, the index of the best of some others, each taken at most once.
fn pair_up<T>(
    wanted: &[PackUsed],
    others: &[T],
    misfit: impl Fn(&PackUsed, &T) -> Option<u8>,
) -> Vec<Option<usize>> {
    let mut pairs = Vec::new();
    for (place, pack) in wanted.iter().enumerate() {
        let fitting = others
            .iter()
            .enumerate()
            .filter_map(|(other, item)| Some((misfit(pack, item)?, other)));
        // Of two namesakes that fit equally, the later is the one that was given.
        pairs.extend(fitting.map(|(misfit, other)| (misfit, Reverse(place), other)));
    }
    pairs.sort_unstable();
    let mut partners = vec![None; wanted.len()];
    for (_, Reverse(place), other) in pairs {
        if partners[place].is_none() && !partners.contains(&Some(other)) {
            partners[place] = Some(other);
        }
    }
    partners
}

impl PackChoice {
    /// What settings and saves call a pack: its file's or folder's name.
    pub fn name_of(path: &Path) -> String {
        clean(
            &path
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy(),
        )
    }

    /// The shipped content, then the installed packs, then those given.
    pub fn for_new_game(&self) -> Vec<Pack> {
        let installed = self
            .installed
            .iter()
            .filter(|path| !self.switched_off.contains(&Self::name_of(path)));
        each_once(installed.chain(&self.given).map(Pack::read))
    }

    /// The save's own packs, as far as they can be found, then any others given.
    pub(super) fn for_save(&self, used: &[PackUsed]) -> Vec<Pack> {
        let candidates = self.candidates(used);
        let misfit = |wanted: &PackUsed, candidate: &Candidate| {
            candidate
                .misfit(wanted)
                .filter(|_| wanted.path.is_some() && candidate.used.name == wanted.name)
        };
        let found = pair_up(used, &candidates, misfit).into_iter().flatten();
        each_once(
            found
                .map(|index| candidates[index].pack.clone())
                .chain(self.given.iter().map(Pack::read)),
        )
    }

    /// Each pack that is given, installed or where the save left it, and that has the name of one
    /// of the save's.
    fn candidates(&self, used: &[PackUsed]) -> Vec<Candidate> {
        let old_paths: Vec<PathBuf> = used
            .iter()
            .filter_map(|pack| pack.path.as_ref())
            .map(PathBuf::from)
            .collect();
        let real = |path: &PathBuf| {
            path.canonicalize()
                .ok()
                .filter(|real| real.is_file() || real.is_dir())
        };
        let [given, installed, old]: [BTreeSet<PathBuf>; 3] =
            [&self.given, &self.installed, &old_paths]
                .map(|paths| paths.iter().filter_map(real).collect());
        let all: BTreeSet<&PathBuf> = given.iter().chain(&installed).chain(&old).collect();
        let is_named = |path: &&PathBuf| {
            path.file_name().is_some() && used.iter().any(|pack| pack.name == Self::name_of(path))
        };
        let read = |path: &PathBuf| {
            let pack = Pack::read(path);
            Candidate {
                used: PackUsed::of(&pack),
                pack,
                is_given: given.contains(path),
                is_installed: installed.contains(path),
            }
        };
        all.into_iter().filter(is_named).map(read).collect()
    }
}

/// The shipped content and these. A pack that is named twice counts once, in its last place.
fn each_once(more: impl Iterator<Item = Pack>) -> Vec<Pack> {
    let mut packs = vec![Pack::shipped()];
    for pack in more {
        packs.retain(|earlier| earlier.path() != pack.path());
        packs.push(pack);
    }
    packs
}

impl PackUsed {
    fn of(pack: &Pack) -> Self {
        Self {
            name: pack
                .path()
                .map_or_else(|| pack.name().to_owned(), PackChoice::name_of),
            path: pack.path().map(|path| path.to_string_lossy().into_owned()),
            fingerprint: pack.fingerprint(),
            ids: BTreeSet::new(),
        }
    }

    pub fn all(content: &Content) -> Vec<Self> {
        content.packs().iter().map(Self::of).collect()
    }

    /// For each of a save's packs, which of those in play it has become.
    fn successors(then: &[Self], now: &[Self]) -> Vec<Option<usize>> {
        let misfit = |old: &Self, new: &Self| {
            let is_changed = old.fingerprint != new.fingerprint;
            let differences = [old.name != new.name, old.path != new.path, is_changed];
            let misfit = differences
                .into_iter()
                .fold(0, |misfit, differs| 2 * misfit + u8::from(differs));
            // Under another name, it is the same pack only if its text is.
            (old.name == new.name || !is_changed).then_some(misfit)
        };
        pair_up(then, now, misfit)
    }

    /// Those of a save's packs that are not in play, in order.
    pub fn absent(then: &[Self], now: &[Self]) -> Vec<AbsentPack> {
        let successors = Self::successors(then, now);
        let lost = then
            .iter()
            .enumerate()
            .filter(|(place, pack)| pack.path.is_some() && successors[*place].is_none());
        lost.map(|(place, pack)| AbsentPack {
            place,
            pack: pack.clone(),
        })
        .collect()
    }

    /// Notes each id in `saved` under the pack that it comes from.
    pub fn note_ids(packs: &mut [Self], content: &Content, saved: &Value) {
        match saved {
            _ if packs.iter().all(|pack| pack.path.is_none()) => {}
            Value::String(id) => {
                for place in content.packs_with(id) {
                    if packs[place].path.is_some() {
                        packs[place].ids.insert(id.clone());
                    }
                }
            }
            Value::Array(items) => items
                .iter()
                .for_each(|item| Self::note_ids(packs, content, item)),
            Value::Object(members) => members
                .values()
                .for_each(|member| Self::note_ids(packs, content, member)),
            _ => {}
        }
    }

    /// How the content differs from what the save was made with, if it does.
    pub fn changes(then: &[Self], now: &[Self]) -> Option<String> {
        let successors = Self::successors(then, now);
        let change = |(old, successor): (&Self, &Option<usize>)| {
            let subject = if old.path.is_some() {
                format!("the pack {}", quoted(&old.name))
            } else {
                "the shipped content".into()
            };
            match successor {
                None => Some(format!("{subject} is missing")),
                Some(new) => (now[*new].fingerprint != old.fingerprint)
                    .then(|| format!("{subject} has changed")),
            }
        };
        let added = (0..now.len()).filter(|new| !successors.contains(&Some(*new)));
        let added = added.map(|new| format!("the pack {} is new", quoted(&now[new].name)));
        let changes: Vec<String> = then
            .iter()
            .zip(&successors)
            .filter_map(change)
            .chain(added)
            .collect();
        (!changes.is_empty()).then(|| {
            format!(
                "Since this game was saved, {}.",
                crate::data::text::listed(&changes, "and")
            )
        })
    }

    /// Adds the pack that a missing id came from to the cause of a failed load.
    pub fn blame(then: &[Self], cause: String) -> String {
        let named = |pack: &&Self| {
            pack.ids.iter().any(|id| {
                cause.contains(&format!("called {}", quoted(id)))
                    || cause.contains(&format!("move of {id} "))
            })
        };
        match then.iter().find(named) {
            Some(Self {
                name,
                path: Some(path),
                ..
            }) => {
                format!(
                    "{cause} (it came from the pack {}, then at {}; bring it back, or name it with --content)",
                    quoted(name),
                    clean(path)
                )
            }
            _ => cause,
        }
    }
}
