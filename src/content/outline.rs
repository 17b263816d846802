//! The first pass over packs: which entries there are, and which id each has.

use std::collections::HashMap;

use super::sources::{Source, Sources};
use super::{Pack, SCENARIOS, manifest, removal};
use crate::combat::Vocabulary;
use crate::combat::defs::HOOKS;
use crate::data::{Catalog, Collection, Faults, Fields, Kind, Named, Node, Owner, Place, text};

pub(super) struct Entry<'a> {
    pub node: &'a Node,
    /// Its id's index in the catalog; `None` if it has no id.
    pub index: Option<usize>,
    /// Its pack's index among those given.
    pub pack: usize,
    pub author: Owner,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub catalog: Catalog,
    pub settings: Vec<&'a Node>,
    /// Where packs remove from each collection.
    pub removals: Vec<(Collection, Place)>,
    /// In load order, the replaced ones too.
    entries: HashMap<Collection, Vec<Entry<'a>>>,
}

/// What is needed only while an outline is being made.
struct Builder<'a, 'b> {
    outline: Outline<'a>,
    sources: &'a Sources<'a>,
    packs: &'a [Pack],
    loaded: Vec<&'a Pack>,
    faults: &'b mut Faults,
    /// For a pack, a collection and the index of an id: where that pack last wrote it.
    written_at: HashMap<(usize, Collection, usize), Place>,
}

impl<'a> Builder<'a, '_> {
    fn add_pack(&mut self, files: &'a [Source<'a>], collections: &[Collection]) {
        // A library user's collection may have either key.
        let under = |key: &'static str| {
            let is_free = !collections
                .iter()
                .any(|it| it.key.eq_ignore_ascii_case(key));
            let roots = files.iter().filter_map(|file| file.root.as_ref());
            roots.filter_map(move |root| root.member(key).filter(|_| is_free))
        };
        let mut manifests = under(manifest::KEY);
        if let Some(first) = manifests.next() {
            manifest::check(first, &self.loaded, self.packs, self.faults);
            for other in manifests {
                let file = self.sources.file_name(first.at);
                let message = format!("this pack already has a \"pack\", in {file}");
                self.faults.error(other.at, message);
            }
        }
        // Before any of its own entries, which are not to be removed.
        for node in under(removal::KEY) {
            self.outline.remove(node, collections, self.faults);
        }
        for file in files {
            self.add_file(file, collections);
        }
        self.loaded.push(&self.packs[files[0].pack]);
    }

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
            if let Some(list) = fields.node(collection.key)
                && !self.passes_over(source, *collection)
            {
                self.add_list(source, *collection, list);
            }
        }
        let mut keys: Vec<&str> = collections.iter().map(|known| known.key).collect();
        for key in [manifest::KEY, removal::KEY] {
            fields.node(key);
            keys.push(key);
        }
        keys.push("settings");
        fields.finish(&keys, self.faults);
    }

    /// The game's own tests need not fit what a pack replaces, and must not keep it from loading.
    fn passes_over(&self, source: &Source<'_>, collection: Collection) -> bool {
        let has_added_packs = || self.packs.iter().any(Pack::is_added);
        collection == SCENARIOS && source.author == Owner::Shipped && has_added_packs()
    }

    fn add_list(&mut self, source: &Source<'_>, collection: Collection, list: &'a Node) {
        let Kind::List(nodes) = &list.kind else {
            let message = format!("expected a list, found {}", list.described());
            self.faults.error(list.at, message);
            return;
        };
        for node in nodes.iter() {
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
    pub fn of(
        packs: &'a [Pack],
        sources: &'a Sources<'a>,
        vocabulary: &Vocabulary,
        faults: &mut Faults,
    ) -> Self {
        let mut builder = Builder {
            outline: Self::default(),
            sources,
            packs,
            loaded: Vec::new(),
            faults,
            written_at: HashMap::new(),
        };
        for declared in &vocabulary.collections {
            builder.outline.catalog.add_collection(declared.collection);
        }
        for files in sources.by_pack() {
            let collections: Vec<Collection> = vocabulary
                .collections_for(files[0].author)
                .map(|declared| declared.collection)
                .collect();
            builder.add_pack(files, &collections);
        }
        builder.outline
    }

    pub fn entries(&self, collection: Collection) -> &[Entry<'a>] {
        self.entries.get(&collection).map_or(&[], Vec::as_slice)
    }

    /// The last entry for each id, indexed like the catalog.
    pub fn standing(&self, collection: Collection) -> Vec<&Entry<'a>> {
        let mut standing = Vec::new();
        for entry in self.entries(collection) {
            match entry.index {
                Some(index) if index < standing.len() => standing[index] = entry,
                Some(_) => standing.push(entry),
                None => {}
            }
        }
        standing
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
