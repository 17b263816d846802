//! Which entries can lead to elaborate content: what asks the player, changes the lasting deck or
//! counts events. A fight that can reach none of it pays nothing for it.

use std::collections::{HashMap, HashSet};

use crate::data::Named;

/// Entries go by the digests of their ids, whatever their collection. Two that share an id only
/// make the answer more cautious.
#[derive(Default)]
pub(super) struct Mentions {
    /// For each id, the entries that name it.
    named_by: HashMap<u64, Vec<u64>>,
    elaborate: Vec<u64>,
}

/// It stands for the collection `hooks`, which every fight has.
pub(super) const ALL_FIGHTS: u64 = 0;

impl Mentions {
    pub fn add(&mut self, entry: u64, is_elaborate: bool, named: impl Iterator<Item = u64>) {
        if is_elaborate {
            self.elaborate.push(entry);
        }
        for id in named {
            self.named_by.entry(id).or_default().push(entry);
        }
    }

    pub fn into_reach(mut self) -> Reach {
        let mut found = HashSet::new();
        while let Some(entry) = self.elaborate.pop() {
            if found.insert(entry) {
                let namers = self.named_by.remove(&entry);
                self.elaborate.extend(namers.into_iter().flatten());
            }
        }
        Reach(found)
    }
}

/// The entries that are elaborate, or can bring something that is into a fight.
#[derive(Debug)]
pub(crate) struct Reach(HashSet<u64>);

impl Reach {
    /// Whether the content has anything elaborate at all, be it in a story.
    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether a fight that has these can come upon anything elaborate.
    pub fn is_elaborate<'a>(&self, mut present: impl Iterator<Item = &'a Named>) -> bool {
        !self.0.is_empty()
            && (self.0.contains(&ALL_FIGHTS)
                || present.any(|it| self.0.contains(&it.key().digest())))
    }
}
