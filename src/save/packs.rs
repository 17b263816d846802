//! Which packs a game uses, and finding them again for a save.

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

impl PackChoice {
    /// What settings and saves call a pack: its file's or folder's name.
    pub fn name_of(path: &Path) -> String {
        clean(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
    }

    /// The shipped content, then the installed packs, then those given.
    pub fn for_new_game(&self) -> Vec<Pack> {
        let installed = self.installed.iter().filter(|path| !self.switched_off.contains(&Self::name_of(path)));
        read_each_once(installed.chain(&self.given))
    }

    /// The save's own packs, where they were or else by name among those at hand, then any others given.
    pub(super) fn for_save(&self, used: &[PackUsed]) -> Vec<Pack> {
        let find = |pack: &PackUsed| {
            let was = PathBuf::from(pack.path.as_ref()?);
            let is_it = |path: &&PathBuf| {
                path.file_name().is_some() && Self::name_of(path) == pack.name && (path.is_file() || path.is_dir())
            };
            self.given.iter().chain([&was]).chain(&self.installed).find(is_it).cloned()
        };
        let found: Vec<PathBuf> = used.iter().filter_map(find).collect();
        read_each_once(found.iter().chain(&self.given))
    }
}

/// A pack that is named twice is read once, in its last place.
fn read_each_once<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Vec<Pack> {
    let mut packs = vec![Pack::shipped()];
    for pack in paths.map(Pack::read) {
        packs.retain(|earlier| earlier.path() != pack.path());
        packs.push(pack);
    }
    packs
}

impl PackUsed {
    pub fn all(content: &Content) -> Vec<Self> {
        let used = |pack: &Pack| Self {
            name: pack.path().map_or_else(|| pack.name().to_owned(), PackChoice::name_of),
            path: pack.path().map(|path| path.to_string_lossy().into_owned()),
            fingerprint: pack.fingerprint(),
            ids: BTreeSet::new(),
        };
        content.packs().iter().map(used).collect()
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
            Value::Array(items) => items.iter().for_each(|item| Self::note_ids(packs, content, item)),
            Value::Object(members) => members.values().for_each(|member| Self::note_ids(packs, content, member)),
            _ => {}
        }
    }

    /// How the content differs from what the save was made with, if it does.
    pub fn changes(then: &[Self], now: &[Self]) -> Option<String> {
        let change = |old: &Self| {
            let subject = if old.path.is_some() {
                format!("the pack {}", quoted(&old.name))
            } else {
                "the shipped content".into()
            };
            let mut namesakes = now.iter().filter(|new| new.name == old.name).peekable();
            match namesakes.peek() {
                None => Some(format!("{subject} is missing")),
                Some(_) => {
                    namesakes.all(|new| new.fingerprint != old.fingerprint).then(|| format!("{subject} has changed"))
                }
            }
        };
        let added = now.iter().filter(|new| then.iter().all(|old| old.name != new.name));
        let changes: Vec<String> = then
            .iter()
            .filter_map(change)
            .chain(added.map(|new| format!("the pack {} is new", quoted(&new.name))))
            .collect();
        (!changes.is_empty())
            .then(|| format!("Since this game was saved, {}.", crate::data::text::listed(&changes, "and")))
    }

    /// Adds the pack that a missing id came from to the cause of a failed load.
    pub fn blame(then: &[Self], cause: String) -> String {
        let named = |pack: &&Self| {
            pack.ids.iter().any(|id| {
                cause.contains(&format!("called {}", quoted(id))) || cause.contains(&format!("move of {id} "))
            })
        };
        match then.iter().find(named) {
            Some(Self { name, path: Some(path), .. }) => {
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
