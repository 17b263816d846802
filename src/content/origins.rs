//! Which pack each entry came from.

use std::collections::HashMap;

use super::outline::Outline;
use crate::data::Collection;

/// For each collection, every entry in load order, the replaced ones too.
pub(super) struct Origins(HashMap<Collection, Vec<Origin>>);

struct Origin {
    /// Its pack's index in load order.
    pack: usize,
    /// Its id's index in the catalog; `None` if it has no id.
    index: Option<usize>,
}

/// What one pack has of one collection.
pub(crate) struct Holdings {
    pub entries: usize,
    /// How many of them replace an entry of an earlier pack.
    pub replacing: usize,
}

impl Origins {
    pub fn of(outline: &Outline<'_>) -> Self {
        let of_collection = |collection| {
            let origins = outline.entries(collection).iter().map(|entry| Origin {
                pack: entry.pack,
                index: entry.index,
            });
            (collection, origins.collect())
        };
        Self(outline.catalog.collections().map(of_collection).collect())
    }

    fn in_collection(&self, collection: Collection) -> &[Origin] {
        self.0.get(&collection).map_or(&[], Vec::as_slice)
    }

    /// The pack whose entry stands for the id with this index.
    pub fn pack_of(&self, collection: Collection, index: usize) -> Option<usize> {
        let mut origins = self.in_collection(collection).iter();
        let last = origins.rfind(|origin| origin.index == Some(index))?;
        Some(last.pack)
    }

    pub fn holdings(&self, pack: usize, collection: Collection) -> Holdings {
        let origins = self.in_collection(collection);
        // Indices are given out in order, so all up to this one were there before the pack.
        let last_earlier = origins
            .iter()
            .filter(|origin| origin.pack < pack)
            .filter_map(|origin| origin.index)
            .max();
        let own = origins.iter().filter(|origin| origin.pack == pack);
        let replaces = |origin: &&Origin| origin.index.is_some() && origin.index <= last_earlier;
        Holdings {
            entries: own.clone().count(),
            replacing: own.filter(replaces).count(),
        }
    }
}
