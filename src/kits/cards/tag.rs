//! Tags: words by which effects pick out a family of cards.

use crate::combat::defs::Linker;
use crate::data::{Collection, Id, Named, Slot, record};

pub(crate) const TAGS: Collection = Collection::shipped("tags", "tag");

record! {
    /// A name and a line of the glossary for a tag. A tag needs no entry to be used.
    pub(crate) struct RawTag as "Tag" {
        /// How cards and matches name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// Its line in the glossary.
        optional text = "text": String,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tag {
    pub named: Named,
    pub text: Option<Box<str>>,
}

impl Tag {
    pub fn link(raw: &RawTag, _: &mut Linker<'_>) -> Self {
        Self {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            text: raw.text.text().map(Into::into),
        }
    }
}

/// Each has the name that its entry gives it, if it has one.
pub(super) fn link_tags(raw: &Slot<Vec<Slot<Id>>>, linker: &Linker<'_>) -> Vec<Named> {
    let named = |id: &str| match linker.catalog.get(TAGS, id) {
        Some(index) => linker.catalog.names(TAGS)[index].clone(),
        None => Named::new(id, None),
    };
    raw.items().map(|(id, _)| named(id)).collect()
}
