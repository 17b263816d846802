//! `remove`: taking earlier packs' entries out of play. They stay defined, so that other content and
//! saves can still name them.

use serde_json::{Value, json};

use super::act::ACTS;
use super::outline::Outline;
use super::{DUEL_FOES, ENCOUNTERS, HEROES, STORIES};
use crate::combat::defs::{ENEMIES, ITEMS, OMENS, RELICS, STATUSES, TIERS};
use crate::data::record::object_schema;
use crate::data::text::quoted;
use crate::data::{Collection, Either, Faults, Id, Kind, Map, Node, Place, Read, Schemas, Slot};
use crate::kits::cards::CARDS;
use crate::kits::dice::GEAR;
use crate::kits::tactics::MAPS;

pub(super) const KEY: &str = "remove";
const ALL: &str = "*";

/// The collections that the game draws from by itself, each with what its entries then leave.
const REMOVABLE: [(Collection, &str); 14] = [
    (CARDS, "rewards, shops, and what effects make at random"),
    (GEAR, "rewards and shops"),
    (RELICS, "rewards, shops and treasure"),
    (ITEMS, "rewards, shops and foraging"),
    (OMENS, "the start of an act"),
    (TIERS, "a tier's hardships"),
    (HEROES, "the choice of heroes"),
    (ENCOUNTERS, "maps and quick fights"),
    (
        ENEMIES,
        "the compendium. Earlier encounters that have one go too",
    ),
    (STATUSES, "the compendium"),
    (STORIES, "story rooms"),
    (MAPS, "fields, and the choice of skirmishes"),
    (DUEL_FOES, "the ladder"),
    (ACTS, "the naming and shaping of acts"),
];

type RawIds = Either<Id, Vec<Slot<Id>>>;

impl Outline<'_> {
    /// Carries out a `remove`, on the entries that are there so far.
    pub(super) fn remove(&mut self, node: &Node, known: &[Collection], faults: &mut Faults) {
        let raw = Slot::<Map<Node>>::read(node, faults);
        for (key, at, ids) in raw.entries() {
            let ids = ids.get().filter(|ids| !matches!(ids.kind, Kind::Null));
            if let Some(collection) = find_collection(key, *at, known, faults)
                && let Some(ids) = ids
            {
                for index in self.indices(collection, ids, faults) {
                    self.catalog.remove(collection, index);
                }
                self.removals.push((collection, *at));
                if collection == ENEMIES {
                    self.remove_encounters_of_removed_enemies();
                }
            }
        }
    }

    fn indices(&self, collection: Collection, ids: &Node, faults: &mut Faults) -> Vec<usize> {
        let ids = Slot::<RawIds>::read(ids, faults);
        let ids = match ids.value {
            Some(Either::Left(only)) => vec![Slot::of(only, ids.at)],
            Some(Either::Right(list)) => list,
            None => Vec::new(),
        };
        if ids.iter().any(|id| id.text() == Some(ALL)) {
            return (0..self.catalog.names(collection).len()).collect();
        }
        let mut indices = Vec::new();
        for (id, at) in ids.iter().filter_map(|id| Some((id.text()?, id.at))) {
            match self.catalog.get(collection, id) {
                Some(index) => indices.push(index),
                None if faults.knows_all_ids() => {
                    let noun = format!("earlier {}", collection.noun);
                    let known = self.catalog.ids(collection);
                    faults.doubtful(at, &noun, id, known, "nothing is removed");
                }
                None => {}
            }
        }
        indices
    }

    fn remove_encounters_of_removed_enemies(&mut self) {
        let is_removed = |enemy: &Node| match &enemy.kind {
            Kind::Text(id) => self.catalog.is_removed_by_id(ENEMIES, id),
            _ => false,
        };
        let mut emptied = Vec::new();
        for entry in self.standing(ENCOUNTERS) {
            if let Some(Kind::List(enemies)) = entry.node.member("enemies").map(|it| &it.kind)
                && enemies.iter().any(is_removed)
            {
                emptied.extend(entry.index);
            }
        }
        for index in emptied {
            self.catalog.remove(ENCOUNTERS, index);
        }
    }
}

fn find_collection(
    key: &str,
    at: Place,
    known: &[Collection],
    faults: &mut Faults,
) -> Option<Collection> {
    let has_the_key = |collection: &Collection| collection.key.eq_ignore_ascii_case(key);
    let removable = REMOVABLE.map(|(collection, _)| collection);
    let found = removable.into_iter().find(has_the_key);
    if found.is_none() && known.iter().any(has_the_key) {
        let message = format!("{} can't be removed, so this does nothing", quoted(key));
        faults.warning(at, message);
    } else if found.is_none() {
        faults.not_one_of(at, "collection", key, &removable.map(|it| it.key));
    }
    found
}

pub(super) fn schema(schemas: &mut Schemas) -> Value {
    let mut properties = serde_json::Map::new();
    for (collection, leaves) in REMOVABLE {
        let mut ids = RawIds::schema(schemas);
        ids["description"] = json!(format!("Out of {leaves}."));
        properties.insert(collection.key.into(), ids);
    }
    let description = "For each collection, some ids or `\"*\"` for all. They can still be named.";
    schemas.insert(
        "Removal".into(),
        object_schema(description, properties, &[]),
    );
    json!({ "$ref": "#/$defs/Removal" })
}
