//! The kinds of entry that a pack can hold, and whose each kind is.

use serde::{Deserialize, Serialize};

/// Who gave a word its meaning. A library user's word may be spelt like one of ours, and then
/// both are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Owner {
    Shipped,
    User,
}

impl Owner {
    /// Of candidates with one name, the one that this owner declared, or else any other.
    pub fn pick<T>(
        self,
        candidates: impl IntoIterator<Item = T>,
        owner_of: impl Fn(&T) -> Self,
    ) -> Option<T> {
        candidates
            .into_iter()
            .min_by_key(|candidate| owner_of(candidate) != self)
    }
}

/// A kind of content entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Collection {
    /// Its key in a pack file.
    pub key: &'static str,
    /// One of them, in a message.
    pub noun: &'static str,
    pub owner: Owner,
}

impl Collection {
    pub const fn shipped(key: &'static str, noun: &'static str) -> Self {
        Self {
            key,
            noun,
            owner: Owner::Shipped,
        }
    }

    /// `enemies` for `turn_enemies`.
    pub fn short_key(self) -> &'static str {
        self.key.trim_start_matches("turn_")
    }
}
