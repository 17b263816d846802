//! Which entries can lead to elaborate content: what asks the player, changes the lasting deck or
//! counts events. A fight that can reach none of it pays nothing for it.

use std::collections::HashMap;

use crate::data::Named;

/// Entries go by the digests of their ids, whatever their collection. Two that share an id only
/// make the answer more cautious.
#[derive(Default)]
pub(super) struct Mentions {
    /// For each id, the entries that name it.
    named_by: HashMap<u64, Vec<u64>>,
    /// Each with the filter bits of the events that it counts.
    elaborate: Vec<(u64, u64)>,
}

/// It stands for the collection `hooks`, which every fight has.
pub(super) const ALL_FIGHTS: u64 = 0;
/// It stands for the collection `units`.
pub(super) const ALL_SKIRMISHES: u64 = 1;

impl Mentions {
    /// `counted` is `None` for an entry that is not elaborate.
    pub fn add(&mut self, entry: u64, counted: Option<u64>, named: impl Iterator<Item = u64>) {
        self.elaborate.extend(counted.map(|bits| (entry, bits)));
        for id in named {
            self.named_by.entry(id).or_default().push(entry);
        }
    }

    pub fn into_reach(mut self) -> Reach {
        let mut found = HashMap::new();
        while let Some((entry, more)) = self.elaborate.pop() {
            let known = found.get(&entry).copied();
            let counted = known.unwrap_or(0) | more;
            if known != Some(counted) {
                found.insert(entry, counted);
                let namers = self.named_by.get(&entry).into_iter().flatten();
                self.elaborate.extend(namers.map(|namer| (*namer, counted)));
            }
        }
        Reach(found)
    }
}

/// The entries that are elaborate, or can bring something that is into a fight. Each has the
/// filter bits of the events which it, or what it names, counts.
#[derive(Debug)]
pub(crate) struct Reach(HashMap<u64, u64>);

impl Reach {
    /// Whether the content has anything elaborate at all, be it in a story.
    pub fn has_any(&self) -> bool {
        !self.0.is_empty()
    }

    /// The filter bits of the events that any skirmish counts, or that these do.
    pub fn counted_in_a_skirmish<'a>(&self, present: impl Iterator<Item = &'a Named>) -> u64 {
        self.of(present).unwrap_or(0) | self.0.get(&ALL_SKIRMISHES).unwrap_or(&0)
    }

    /// For a fight that has these: the filter bits of the events that they count, or `None` if it
    /// can come upon nothing elaborate.
    pub fn of<'a>(&self, present: impl Iterator<Item = &'a Named>) -> Option<u64> {
        if self.0.is_empty() {
            return None;
        }
        let entries = present.map(|it| it.key().digest()).chain([ALL_FIGHTS]);
        let counted = entries.filter_map(|entry| self.0.get(&entry).copied());
        counted.reduce(|all, more| all | more)
    }
}
