//! What a save remembers of its packs, and how they compare with the packs in play.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::pairing::pair_up;
use crate::content::{Content, Pack, is_same_name};
use crate::data::text::{clean, listed, quoted};

/// A pack, as a save remembers it. The shipped one has no path.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::save) struct PackUsed {
    /// That of its file or folder.
    pub(super) name: String,
    /// The name that it gives itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) path: Option<String>,
    pub(super) fingerprint: String,
    /// Its ids that the save names, so that a missing one can be traced to it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) ids: BTreeSet<String>,
}

/// A pack that a save names and that was not found, with its index among the save's packs.
#[derive(Clone, Debug)]
pub(in crate::save) struct AbsentPack {
    index: usize,
    pack: PackUsed,
}

impl AbsentPack {
    pub fn put_back(&self, packs: &mut Vec<PackUsed>) {
        packs.insert(self.index.min(packs.len()), self.pack.clone());
    }
}

impl PackUsed {
    pub(super) fn of(pack: &Pack) -> Self {
        Self {
            name: pack.file_name(),
            title: pack.manifest().map(|manifest| manifest.name.clone()),
            path: pack.path().map(|path| path.to_string_lossy().into_owned()),
            fingerprint: pack.fingerprint(),
            ids: BTreeSet::new(),
        }
    }

    pub fn all(content: &Content) -> Vec<Self> {
        content.packs().iter().map(Self::of).collect()
    }

    /// The names of all but the shipped one.
    pub fn added(packs: &[Self]) -> Vec<String> {
        let added = packs.iter().filter(|pack| !pack.is_shipped());
        added.map(|pack| pack.shown().to_owned()).collect()
    }

    fn shown(&self) -> &str {
        self.title.as_ref().unwrap_or(&self.name)
    }

    /// Whether this pack of now has the name that a save knows one by.
    pub(super) fn is_namesake_of(&self, saved: &Self) -> bool {
        match (&saved.title, &self.title) {
            (Some(then), Some(now)) => is_same_name(then, now),
            // The file that has its name may be broken just now.
            (Some(_), None) => self.path == saved.path,
            (None, _) => self.name == saved.name,
        }
    }

    /// Whether this pack of now is surely the one that a save names.
    pub(super) fn stands_for(&self, saved: &Self) -> bool {
        let is_known_by_name = saved.title.is_some() || self.path == saved.path;
        self.fingerprint == saved.fingerprint || (is_known_by_name && self.is_namesake_of(saved))
    }

    fn is_shipped(&self) -> bool {
        self.path.is_none()
    }

    /// For each of a save's packs, the index of the pack in play that it has become.
    fn successors(then: &[Self], now: &[Self]) -> Vec<Option<usize>> {
        pair_up(then, now, |old, new| {
            let is_renamed = !new.is_namesake_of(old);
            let is_moved = old.path != new.path;
            let is_changed = old.fingerprint != new.fingerprint;
            // Under another name, it is the same pack only if its text is.
            if is_renamed && is_changed {
                return None;
            }
            // The name counts for most, and the text for least.
            Some((is_renamed, is_moved, is_changed))
        })
    }

    /// Those of a save's packs that are not in play, in order.
    pub fn absent(then: &[Self], now: &[Self]) -> Vec<AbsentPack> {
        let successors = Self::successors(then, now);
        let mut absent = Vec::new();
        for (index, pack) in then.iter().enumerate() {
            if !pack.is_shipped() && successors[index].is_none() {
                let pack = pack.clone();
                absent.push(AbsentPack { index, pack });
            }
        }
        absent
    }

    /// Notes each id in `saved` under the pack that it comes from.
    /// `packs` is indexed like the content's packs.
    pub fn note_ids(packs: &mut [Self], content: &Content, saved: &Value) {
        if packs.iter().all(Self::is_shipped) {
            return;
        }
        match saved {
            Value::String(id) => {
                for index in content.packs_with(id) {
                    if !packs[index].is_shipped() {
                        packs[index].ids.insert(id.clone());
                    }
                }
            }
            Value::Array(items) => {
                for item in items {
                    Self::note_ids(packs, content, item);
                }
            }
            Value::Object(members) => {
                for member in members.values() {
                    Self::note_ids(packs, content, member);
                }
            }
            _ => {}
        }
    }

    /// How the content differs from what the save was made with, if it does.
    pub fn changes(then: &[Self], now: &[Self]) -> Option<String> {
        let successors = Self::successors(then, now);
        let mut changes = Vec::new();
        for (old, successor) in then.iter().zip(&successors) {
            let subject = if old.is_shipped() {
                "the shipped content".into()
            } else {
                format!("the pack {}", quoted(old.shown()))
            };
            match *successor {
                None => changes.push(format!("{subject} is missing")),
                Some(index) if now[index].fingerprint != old.fingerprint => {
                    changes.push(format!("{subject} has changed"));
                }
                Some(_) => {}
            }
        }
        for (index, new) in now.iter().enumerate() {
            if !successors.contains(&Some(index)) {
                changes.push(format!("the pack {} is new", quoted(new.shown())));
            }
        }
        if changes.is_empty() {
            return None;
        }
        let changes = listed(&changes, "and");
        Some(format!("Since this game was saved, {changes}."))
    }

    /// Adds the pack that a missing id came from to the cause of a failed load.
    pub fn blame(then: &[Self], cause: String) -> String {
        let culprit = then.iter().find(|pack| pack.has_id_named_in(&cause));
        if let Some(pack) = culprit
            && let Some(path) = &pack.path
        {
            return format!(
                "{cause} (it came from the pack {}, then at {}; \
                 bring it back, or name it with --content)",
                quoted(pack.shown()),
                clean(path)
            );
        }
        cause
    }

    /// It knows the two wordings in which a failed load names an id.
    fn has_id_named_in(&self, cause: &str) -> bool {
        self.ids.iter().any(|id| {
            cause.contains(&format!("called {}", quoted(id)))
                || cause.contains(&format!("move of {id} "))
        })
    }
}
