//! Which pack each entry came from, and whose it replaced.

use std::collections::HashMap;

use super::outline::Outline;
use super::{Content, HIDDEN_PACKS, Pack};
use crate::data::{Collection, Named, text};

/// For each collection, every entry in load order, the replaced ones too.
pub(super) struct Origins(HashMap<Collection, Vec<Origin>>);

struct Origin {
    /// Its pack's index among those given.
    pack: usize,
    /// Its id's index in the catalog; `None` if it has no id.
    index: Option<usize>,
    /// The pack whose entry it took the place of.
    replaces: Option<usize>,
}

/// What one pack has of one collection.
pub(crate) struct Holdings {
    pub entries: usize,
    /// How many of them replace an entry of an earlier pack.
    pub replacing: usize,
}

/// An entry that stands where an earlier pack's stood.
pub(crate) struct Replacement<'a> {
    pub collection: Collection,
    pub entry: &'a Named,
    pub earlier: &'a Pack,
    pub later: &'a Pack,
}

impl Replacement<'_> {
    /// `the pack "b" replaces the card "sip" of the pack "a"`.
    pub fn in_words(&self) -> String {
        let later = self.later.in_words();
        let earlier = self.earlier.in_words();
        let id = text::quoted(self.entry.id());
        format!(
            "{later} replaces the {} {id} of {earlier}",
            self.collection.noun
        )
    }
}

impl Origins {
    pub fn of(outline: &Outline<'_>) -> Self {
        let of_collection = |collection| {
            let mut last_pack = HashMap::new();
            let origins = outline.entries(collection).iter().map(|entry| Origin {
                pack: entry.pack,
                index: entry.index,
                replaces: entry.index.and_then(|it| last_pack.insert(it, entry.pack)),
            });
            (collection, origins.collect())
        };
        Self(outline.catalog.collections().map(of_collection).collect())
    }

    fn in_collection(&self, collection: Collection) -> &[Origin] {
        self.0.get(&collection).map_or(&[], Vec::as_slice)
    }
}

impl Content {
    /// The index in [`Content::packs`] of the pack whose entry stands for the id with this index.
    pub(crate) fn pack_of(&self, collection: Collection, index: usize) -> Option<usize> {
        let mut origins = self.origins.in_collection(collection).iter();
        let last = origins.rfind(|origin| origin.index == Some(index))?;
        last.pack.checked_sub(HIDDEN_PACKS)
    }

    /// The indices in [`Content::packs`] of the packs whose entries have this id.
    pub(crate) fn packs_with(&self, id: &str) -> impl Iterator<Item = usize> {
        self.collections().filter_map(move |collection| {
            self.pack_of(collection, self.definitions.catalog.get(collection, id)?)
        })
    }

    /// What the pack at this index in [`Content::packs`] has of a collection.
    pub(crate) fn holdings(&self, pack: usize, collection: Collection) -> Holdings {
        let origins = self.origins.in_collection(collection).iter();
        let own = origins.filter(|origin| origin.pack == pack + HIDDEN_PACKS);
        Holdings {
            entries: own.clone().count(),
            replacing: own.filter(|origin| origin.replaces.is_some()).count(),
        }
    }

    /// Those by packs other than the shipped one.
    pub(crate) fn replacements(&self) -> Vec<Replacement<'_>> {
        let mut replacements = Vec::new();
        for collection in self.collections() {
            let names = self.definitions.catalog.names(collection);
            for origin in self.origins.in_collection(collection) {
                let later = &self.packs[origin.pack];
                if let (Some(index), Some(earlier)) = (origin.index, origin.replaces)
                    && later.is_added()
                {
                    replacements.push(Replacement {
                        collection,
                        entry: &names[index],
                        earlier: &self.packs[earlier],
                        later,
                    });
                }
            }
        }
        replacements
    }

    /// What a player should know of packs that replace one another's entries, if any do.
    pub(crate) fn clashes(&self) -> Option<String> {
        const MOST_NAMED: usize = 3;
        let added = self.packs.iter().filter(|pack| pack.is_added());
        if added.count() < 2 {
            return None;
        }
        let mut clashes = self.replacements();
        clashes.retain(|it| it.earlier.is_added());
        let named = clashes.iter().take(MOST_NAMED);
        let mut sentences: Vec<String> = named.map(|it| text::sentence(&it.in_words())).collect();
        if clashes.len() > MOST_NAMED {
            let more = clashes.len() - MOST_NAMED;
            sentences.push(format!("`forewarned check` names {more} more."));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}
