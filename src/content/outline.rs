//! The first pass over packs: which entries there are, and which id each has.

use std::collections::HashMap;

use super::sources::{Source, Sources};
use crate::combat::Vocabulary;
use crate::combat::defs::HOOKS;
use crate::data::{Catalog, Collection, Faults, Fields, Kind, Named, Node, Owner, Place, text};

pub(super) struct Entry<'a> {
    pub node: &'a Node,
    /// Its id's index in the catalog; `None` if it has no id.
    pub index: Option<usize>,
    /// Its pack's index in load order.
    pub pack: usize,
    pub author: Owner,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub catalog: Catalog,
    pub settings: Vec<&'a Node>,
    /// In load order, the replaced ones too.
    entries: HashMap<Collection, Vec<Entry<'a>>>,
}

/// What is needed only while an outline is being made.
struct Builder<'a, 'b> {
    outline: Outline<'a>,
    sources: &'a Sources<'a>,
    faults: &'b mut Faults,
    /// For a pack, a collection and the index of an id: where that pack last wrote it.
    written_at: HashMap<(usize, Collection, usize), Place>,
}

impl<'a> Builder<'a, '_> {
    fn add_file(&mut self, source: &'a Source<'a>, collections: &[Collection]) {
        let Some(root) = &source.root else { return };
        if !root.is_object() {
            let expected = r#"a pack file is an object such as {"turn_enemies": [...]}"#;
            let message = format!("{expected}, not {}", root.described());
            self.faults.error(root.at, message);
            return;
        }
        let mut fields = Fields::of(root, self.faults);
        // It is for editors. Taking it keeps it from being reported as unknown.
        fields.node("$schema");
        self.outline.settings.extend(fields.node("settings"));
        for collection in collections {
            if let Some(list) = fields.node(collection.key) {
                self.add_list(source, *collection, list);
            }
        }
        let mut keys: Vec<&str> = collections.iter().map(|known| known.key).collect();
        keys.push("settings");
        fields.finish(&keys, self.faults);
    }

    fn add_list(&mut self, source: &Source<'_>, collection: Collection, list: &'a Node) {
        let Kind::List(nodes) = &list.kind else {
            let message = format!("expected a list, found {}", list.described());
            self.faults.error(list.at, message);
            return;
        };
        for node in nodes {
            let entry = Entry {
                node,
                index: self.add_id(source.pack, collection, node),
                pack: source.pack,
                author: source.author,
            };
            let entries = self.outline.entries.entry(collection).or_default();
            entries.push(entry);
        }
    }

    /// Puts an entry's id in the catalog, and gives its index.
    fn add_id(&mut self, pack: usize, collection: Collection, node: &Node) -> Option<usize> {
        let (named, at) = name_of(node)?;
        let index = self.outline.catalog.insert(collection, named.clone());
        let has_upgrade = node.member("upgrade").is_some();
        let catalog = &mut self.outline.catalog;
        catalog.set_upgradable(collection, index, has_upgrade);
        if let Some(earlier) = self.written_at.insert((pack, collection, index), at) {
            let noun = collection.noun;
            let id = text::quoted(named.id());
            let file = self.sources.file_name(earlier);
            let message = format!("this pack already has the {noun} {id}, in {file}");
            self.faults.error(at, message);
        }
        Some(index)
    }
}

/// An entry's id and name, and the id's place.
/// What is wrong with them is found when the entry is read.
fn name_of(node: &Node) -> Option<(Named, Place)> {
    let Kind::Object(members) = &node.kind else {
        return None;
    };
    let text_of = |key: &str| {
        let member = members
            .iter()
            .find(|member| member.key.eq_ignore_ascii_case(key))?;
        match &member.value.kind {
            Kind::Text(text) if !text.trim().is_empty() => Some((text.trim(), member.value.at)),
            _ => None,
        }
    };
    let (id, at) = text_of("id")?;
    let name = text_of("name").map(|(name, _)| name);
    Some((Named::new(id, name), at))
}

impl<'a> Outline<'a> {
    pub fn of(sources: &'a Sources<'a>, vocabulary: &Vocabulary, faults: &mut Faults) -> Self {
        let mut builder = Builder {
            outline: Self::default(),
            sources,
            faults,
            written_at: HashMap::new(),
        };
        for declared in &vocabulary.collections {
            builder.outline.catalog.add_collection(declared.collection);
        }
        for source in sources.iter() {
            let collections: Vec<Collection> = vocabulary
                .collections_for(source.author)
                .map(|declared| declared.collection)
                .collect();
            builder.add_file(source, &collections);
        }
        builder.outline
    }

    pub fn entries(&self, collection: Collection) -> &[Entry<'a>] {
        self.entries.get(&collection).map_or(&[], Vec::as_slice)
    }

    /// Makes something of every entry, and keeps the last for each id, where the first stood.
    /// Entries without an id, which only hooks may be, keep their place in load order.
    pub fn table<T>(
        &self,
        collection: Collection,
        mut make: impl FnMut(&Entry<'a>) -> Option<T>,
    ) -> Vec<T> {
        let entries = self.entries(collection);
        let last_pack_of_id: HashMap<usize, usize> = entries
            .iter()
            .filter_map(|entry| Some((entry.index?, entry.pack)))
            .collect();
        // Boxed, so that a million faulty entries leave no large gaps.
        let mut rows: Vec<Option<Box<T>>> = Vec::new();
        let mut row_of_id: Vec<usize> = Vec::new();
        for entry in entries {
            let Some(index) = entry.index else {
                // It is made in any collection, since that is how its faults are found.
                let made = make(entry).map(Box::new);
                if collection == HOOKS && made.is_some() {
                    rows.push(made);
                }
                continue;
            };
            // One that a later pack replaces need not fit that pack's other entries.
            let is_replaced = last_pack_of_id[&index] != entry.pack;
            let made = if is_replaced { None } else { make(entry) };
            if index == row_of_id.len() {
                row_of_id.push(rows.len());
                rows.push(None);
            }
            rows[row_of_id[index]] = made.map(Box::new);
        }
        rows.into_iter().flatten().map(|made| *made).collect()
    }
}
