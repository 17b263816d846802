//! The first pass over packs: which entries there are, and which id each has.

use std::collections::HashMap;

use super::pack::{File, advance};
use super::{CHAMPIONS, ENCOUNTERS, Fault, HEROES, Pack, SPRITES, STORIES};
use crate::combat::defs::{ENEMIES, HOOKS, STATUSES};
use crate::data::{
    Catalog, Collection, Faults, Fields, Finding, Kind, MAX_VALUES, Named, Node, Place, text,
};
use crate::data::{measure, parse_measured};
use crate::kits::cards::CARDS;
use crate::kits::dice::GEAR;
use crate::kits::relics::RELICS;
use crate::kits::tactics::{MAPS, UNITS};
use crate::melee::{BODIES, CLIPS, MOVE_SETS, POSES};

pub(crate) const COLLECTIONS: [Collection; 17] = [
    ENEMIES, STATUSES, HOOKS, CARDS, GEAR, RELICS, HEROES, ENCOUNTERS, STORIES, MAPS, UNITS,
    CHAMPIONS, MOVE_SETS, BODIES, CLIPS, POSES, SPRITES,
];

/// In all the packs of one game together.
const MOST_VALUES: usize = 2 * MAX_VALUES;

/// Every file of every pack, parsed. A [`Place`] counts its file in this list.
pub(super) struct Sources<'a>(Vec<Source<'a>>);

struct Source<'a> {
    pack: usize,
    file: &'a File,
    root: Option<Node>,
}

pub(super) struct Entry<'a> {
    pub node: &'a Node,
    /// Its id's place in the catalog; `None` if it has no id.
    pub index: Option<usize>,
    pub pack: usize,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub catalog: Catalog,
    pub settings: Vec<&'a Node>,
    /// Beside [`COLLECTIONS`], in load order, the replaced ones too.
    entries: [Vec<Entry<'a>>; COLLECTIONS.len()],
}

impl<'a> Sources<'a> {
    pub fn parse(packs: &'a [Pack], faults: &mut Faults) -> Self {
        let files = packs
            .iter()
            .enumerate()
            .flat_map(|(pack, files)| files.files.iter().map(move |file| (pack, file)));
        let mut values = 0;
        let mut parse = |text: &str, file: u32| {
            values += measure(text, file)?;
            if values > MOST_VALUES {
                let message = "with this file the packs hold more than 4,000,000 values in all";
                return Err(Finding::error(Place { file, offset: 0 }, message.into()));
            }
            parse_measured(text, file)
        };
        let source = |(number, (pack, file)): (usize, (usize, &'a File))| {
            let root = parse(&file.text, number as u32)
                .map_err(|found| faults.error(found.at, found.message))
                .ok();
            Source { pack, file, root }
        };
        Self(files.enumerate().map(source).collect())
    }

    pub fn all_parsed(&self) -> bool {
        self.0.iter().all(|source| source.root.is_some())
    }

    pub fn outline(&self, faults: &mut Faults) -> Outline<'_> {
        let mut outline = Outline::default();
        for collection in COLLECTIONS {
            outline.catalog.open(collection);
        }
        let mut first_seen = HashMap::new();
        for (source, root) in self
            .0
            .iter()
            .filter_map(|source| Some((source, source.root.as_ref()?)))
        {
            if !matches!(root.kind, Kind::Object(_)) {
                faults.error(
                    root.at,
                    format!(
                        "a pack file is an object such as {{\"turn_enemies\": [...]}}, not {}",
                        root.described()
                    ),
                );
                continue;
            }
            let mut fields = Fields::of(root, faults);
            fields.node("$schema");
            outline.settings.extend(fields.node("settings"));
            for (shelf, collection) in COLLECTIONS.into_iter().enumerate() {
                let Some(list) = fields.node(collection.key) else {
                    continue;
                };
                let Kind::List(nodes) = &list.kind else {
                    faults.error(
                        list.at,
                        format!("expected a list, found {}", list.described()),
                    );
                    continue;
                };
                for node in nodes {
                    let index = name_of(node).map(|(named, at)| {
                        let index = outline.catalog.enter(collection, named.clone());
                        if let Some(first) = first_seen.insert((source.pack, shelf, index), at) {
                            let id = text::quoted(named.id());
                            let file = &self.0[first.file as usize].file.name;
                            faults.error(
                                at,
                                format!(
                                    "this pack already has the {} {id}, in {file}",
                                    collection.noun
                                ),
                            );
                        }
                        index
                    });
                    outline.entries[shelf].push(Entry {
                        node,
                        index,
                        pack: source.pack,
                    });
                }
            }
            let keys: Vec<&str> = COLLECTIONS
                .iter()
                .map(|collection| collection.key)
                .chain(["settings"])
                .collect();
            fields.finish(&keys, faults);
        }
        outline
    }

    /// Findings in reading order, as faults. Each file is gone through once.
    pub fn locate(&self, findings: impl Iterator<Item = Finding>) -> Vec<Fault> {
        let mut reached = Place::default();
        let mut position = (1, 1);
        let locate = |found: Finding| {
            let source = &self.0[found.at.file as usize];
            if found.at.file != reached.file {
                reached.offset = 0;
                position = (1, 1);
            }
            let passed = source
                .file
                .text
                .get(reached.offset as usize..found.at.offset as usize);
            reached = found.at;
            position = advance(position, passed.unwrap_or_default());
            let path = source
                .root
                .as_ref()
                .map(|root| root.path_to(found.at))
                .unwrap_or_default();
            Fault {
                file: source.file.name.clone(),
                position: Some(position),
                path,
                message: found.message,
            }
        };
        findings.map(locate).collect()
    }
}

/// An entry's id and name, and the id's place.
/// What is wrong with them is found when the entry is read.
fn name_of(node: &Node) -> Option<(Named, Place)> {
    let Kind::Object(members) = &node.kind else {
        return None;
    };
    let text_of = |key: &str| match &members
        .iter()
        .find(|member| member.key.eq_ignore_ascii_case(key))?
        .value
    {
        Node {
            kind: Kind::Text(text),
            at,
        } if !text.trim().is_empty() => Some((text.trim(), *at)),
        _ => None,
    };
    let (id, at) = text_of("id")?;
    Some((Named::new(id, text_of("name").map(|(name, _)| name)), at))
}

impl<'a> Outline<'a> {
    pub fn entries(&self, collection: Collection) -> &[Entry<'a>] {
        COLLECTIONS
            .iter()
            .position(|known| *known == collection)
            .map_or(&[], |shelf| &self.entries[shelf])
    }

    /// Makes something of every entry, and keeps the last for each id, where the first stood.
    /// Entries without an id, which only hooks may be, keep their place in load order.
    pub fn table<T>(
        &self,
        collection: Collection,
        mut make: impl FnMut(&Entry<'a>) -> Option<T>,
    ) -> Vec<T> {
        let mut table = Vec::new();
        let mut places = Vec::new();
        let last_pack: HashMap<usize, usize> = self
            .entries(collection)
            .iter()
            .filter_map(|entry| Some((entry.index?, entry.pack)))
            .collect();
        for entry in self.entries(collection) {
            // One that a later pack replaces need not fit that pack's other entries.
            let counts = entry
                .index
                .is_none_or(|index| last_pack[&index] == entry.pack);
            // Boxed, so that a million faulty entries leave no large gaps.
            let made = counts.then(|| make(entry)).flatten().map(Box::new);
            match entry.index.and_then(|index| places.get(index).copied()) {
                Some(place) => table[place] = made,
                None if entry.index.is_some() || (collection == HOOKS && made.is_some()) => {
                    places.extend(entry.index.map(|_| table.len()));
                    table.push(made);
                }
                None => {}
            }
        }
        table.into_iter().flatten().map(|made| *made).collect()
    }
}

pub(super) fn entries_as_written(packs: &[Pack], collection: Collection) -> Vec<serde_json::Value> {
    let faults = &mut Faults::silent();
    Sources::parse(packs, faults)
        .outline(faults)
        .table(collection, |entry| Some(entry.node.to_value()))
}
