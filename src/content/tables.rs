//! The second pass over packs: each entry read, checked and put in its collection's table.

use std::collections::HashMap;
use std::sync::Arc;

use super::act::{ACTS, Act};
use super::art::{BACKDROPS, Backdrop, SPRITES, Sprite, warn_if_missing};
use super::champion::{CHAMPIONS, Champion};
use super::duel_foe::{DUEL_FOES, DuelFoe};
use super::encounter::{ENCOUNTERS, EncounterDef};
use super::hero::{HEROES, HeroDef};
use super::omen::Omen;
use super::outline::Outline;
use super::reach::{ALL_FIGHTS, ALL_SKIRMISHES, Mentions, Reach};
use super::scenario::{SCENARIOS, Scenario};
use super::story::{STORIES, Story};
use super::tier::Tier;
use crate::combat::defs::{
    Counted, ENEMIES, EntryType, HOOKS, Hook, ITEMS, Linker, OMENS, RawEnemy, RawSettings, Record,
    RecordType, STATUSES, Settings, TIERS,
};
use crate::combat::{Enemy, Status, Vocabulary};
use crate::data::{Collection, Faults, Named, Owner, Read, Slot};
use crate::kits::cards::{CARDS, CardDef, Cards, RawCard, TAGS, Tag};
use crate::kits::dice::{GEAR, GearDef, Gears, RawGear};
use crate::kits::items::{LinkedItem, RawItem};
use crate::kits::relics::{LinkedRelic, RELICS};
use crate::kits::tactics::{MAPS, MapDef, TacticsTables, UNITS, UnitDef};
use crate::melee::{
    BODIES, BodySpec, CLIPS, Clip, MOVE_SETS, MoveSet, MoveSetParts, POSES, Pose, RawBody, RawPose,
};

/// Only the shipped kits play these, so in any pack a word in them has the game's meaning.
const PLAYED_BY_SHIPPED_KITS: [Collection; 8] =
    [CARDS, GEAR, ITEMS, UNITS, CHAMPIONS, STORIES, OMENS, TIERS];
/// The collections whose lists can run for a hero.
const RUN_FOR_A_HERO: [Collection; 9] = [
    STATUSES, ENEMIES, CARDS, GEAR, RELICS, ITEMS, STORIES, OMENS, TIERS,
];

const NO_EMBLEM: &str = "it gets the emblem of its type";

/// Each is indexed like the catalog, unless a fault has been noted.
pub(super) struct Tables {
    pub settings: Settings,
    pub statuses: Vec<Status>,
    pub enemies: Vec<Enemy>,
    pub hooks: Vec<Hook>,
    pub cards: Cards,
    pub gear: Gears,
    pub heroes: Vec<HeroDef>,
    pub encounters: Vec<EncounterDef>,
    pub acts: Vec<Act>,
    pub sprites: Vec<Arc<Sprite>>,
    pub backdrops: Vec<Backdrop>,
    pub relics: Vec<LinkedRelic>,
    pub items: Vec<LinkedItem>,
    pub omens: Vec<Omen<Status>>,
    pub tiers: Vec<Tier<Status>>,
    pub scenarios: Vec<Scenario>,
    pub reach: Reach,
    pub counted: Counted,
    pub stories: Vec<Story>,
    pub champions: Vec<Champion>,
    pub tactics: TacticsTables,
    pub move_sets: Vec<Arc<MoveSet>>,
    pub duel_foes: Vec<Arc<DuelFoe>>,
    /// A library user's collections, by their keys.
    pub records: HashMap<&'static str, Vec<Record>>,
}

impl Tables {
    pub fn link(outline: &Outline<'_>, vocabulary: &Vocabulary, faults: &mut Faults) -> Self {
        let settings = merge_settings(outline, faults);
        let mut reader = TableReader {
            outline,
            linker: Linker::new(&outline.catalog, vocabulary, faults, Owner::Shipped),
            mentions: Mentions::default(),
        };
        let statuses = reader.table(STATUSES, Status::link);
        let enemies = reader.table(ENEMIES, |raw: &RawEnemy, linker| {
            warn_if_missing(&raw.variant, "it gets a made-up picture", linker);
            Enemy::link(raw, &statuses, linker)
        });
        let hooks = reader.try_table(HOOKS, Hook::link);
        let cards = reader.table(CARDS, |raw: &RawCard, linker| {
            warn_if_missing(&raw.art, NO_EMBLEM, linker);
            CardDef::link(raw, HEROES, linker)
        });
        let gear = reader.table(GEAR, |raw: &RawGear, linker| {
            warn_if_missing(&raw.art, NO_EMBLEM, linker);
            GearDef::link(raw, linker)
        });
        let heroes = reader.table(HEROES, |raw, linker| HeroDef::link(raw, &settings, linker));
        let move_sets = reader.move_sets();
        Self {
            hooks,
            cards: Cards::new(cards, reader.table(TAGS, Tag::link)),
            gear: Gears::new(gear),
            encounters: reader.table(ENCOUNTERS, |raw, linker| {
                EncounterDef::link(raw, &enemies, linker)
            }),
            sprites: reader.table(SPRITES, |raw, linker| {
                Sprite::link(raw, linker.faults).into()
            }),
            backdrops: reader.try_table(BACKDROPS, Backdrop::link),
            acts: reader.table(ACTS, Act::link),
            relics: reader.table(RELICS, LinkedRelic::link),
            items: reader.table(ITEMS, |raw: &RawItem, linker| {
                warn_if_missing(&raw.art, NO_EMBLEM, linker);
                LinkedItem::link(raw, linker)
            }),
            omens: reader.try_table(OMENS, Omen::link),
            tiers: reader.table(TIERS, Tier::link),
            scenarios: reader.try_table(SCENARIOS, |raw, linker| {
                Scenario::link(raw, &heroes, linker)
            }),
            stories: reader.table(STORIES, Story::link),
            champions: reader.table(CHAMPIONS, Champion::link),
            tactics: TacticsTables {
                units: reader.table(UNITS, UnitDef::link),
                maps: reader.try_table(MAPS, MapDef::link),
                counted: 0,
            },
            duel_foes: reader.try_table(DUEL_FOES, |raw, linker| {
                DuelFoe::link(raw, &move_sets, linker)
            }),
            move_sets,
            records: reader.user_collections(),
            reach: reader.mentions.into_reach(),
            counted: reader.linker.counted,
            heroes,
            settings,
            statuses,
            enemies,
        }
    }
}

fn merge_settings(outline: &Outline<'_>, faults: &mut Faults) -> Settings {
    let mut settings = Settings::default();
    for node in &outline.settings {
        if let Some(raw) = Slot::<RawSettings>::read(node, faults).value {
            settings.merge(&raw, faults);
        }
    }
    settings
}

struct TableReader<'a> {
    outline: &'a Outline<'a>,
    linker: Linker<'a>,
    mentions: Mentions,
}

impl TableReader<'_> {
    fn table<Raw: Read, T>(
        &mut self,
        collection: Collection,
        mut link: impl FnMut(&Raw, &mut Linker<'_>) -> T,
    ) -> Vec<T> {
        self.try_table(collection, |raw, linker| Some(link(raw, linker)))
    }

    fn try_table<Raw: Read, T>(
        &mut self,
        collection: Collection,
        mut link: impl FnMut(&Raw, &mut Linker<'_>) -> Option<T>,
    ) -> Vec<T> {
        let linker = &mut self.linker;
        self.outline.table(collection, |entry| {
            if linker.faults.is_full() {
                return None;
            }
            linker.prefers = if PLAYED_BY_SHIPPED_KITS.contains(&collection) {
                Owner::Shipped
            } else {
                entry.author
            };
            let raw = Slot::<Raw>::read(entry.node, linker.faults);
            linker.mentions.clear();
            let (linked, uses) =
                linker.noting_uses(|linker| raw.get().and_then(|it| link(it, linker)));
            let id = match entry.index {
                _ if collection == HOOKS => Some(ALL_FIGHTS),
                _ if collection == UNITS => Some(ALL_SKIRMISHES),
                Some(index) if RUN_FOR_A_HERO.contains(&collection) => {
                    Some(linker.catalog.names(collection)[index].key().digest())
                }
                _ => None,
            };
            if let Some(id) = id {
                let named = linker.mentions.drain(..);
                let counted = uses.is_elaborate.then_some(uses.counted);
                self.mentions.add(id, counted, named);
            }
            linked
        })
    }

    fn move_sets(&mut self) -> Vec<Arc<MoveSet>> {
        let poses = self.try_table(POSES, |raw: &RawPose, linker| {
            raw.id.get()?;
            Some(Pose::link(raw, linker.faults))
        });
        let clips = self.table(CLIPS, |raw, linker| Clip::link(raw, &poses, linker).into());
        let bodies = self.try_table(BODIES, |raw: &RawBody, linker| {
            raw.id.get()?;
            Some(BodySpec::link(raw, linker.faults).into())
        });
        let parts = MoveSetParts {
            clips: &clips,
            bodies: &bodies,
        };
        self.try_table(MOVE_SETS, |raw, linker| MoveSet::link(raw, parts, linker))
    }

    fn user_collections(&mut self) -> HashMap<&'static str, Vec<Record>> {
        let mut tables = HashMap::new();
        for declared in &self.linker.vocabulary.collections {
            if let EntryType::Declared(entry_type) = &declared.entry {
                let records = self.records(declared.collection, entry_type);
                tables.insert(declared.collection.key, records);
            }
        }
        tables
    }

    fn records(&mut self, collection: Collection, entry_type: &RecordType) -> Vec<Record> {
        let linker = &mut self.linker;
        linker.prefers = Owner::User;
        let names = self.outline.catalog.names(collection);
        // An entry with no id is read only to find its faults.
        let nameless = Named::new("", None);
        self.outline.table(collection, |entry| {
            if linker.faults.is_full() {
                return None;
            }
            let named = entry.index.map_or(&nameless, |index| &names[index]);
            entry_type.link(entry.node, named, linker)
        })
    }
}
