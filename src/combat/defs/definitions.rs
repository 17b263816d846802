//! All that the core knows from content, in tables.

use std::sync::Arc;

use serde_json::Value;

use super::{
    Effects, Enemy, Hook, Linker, RawEffects, RawEnemy, RawHero, RawVerb, Status, Verb, Vocabulary,
};
use crate::combat::{EnemyId, Entrant, Hero, HeroInFight, StatusId, saturate};
use crate::data::{Catalog, Collection, Faults, Read, Slot, read_value, record};
use crate::turns::LoadError;

pub(crate) const ENEMIES: Collection = Collection {
    key: "turn_enemies",
    noun: "enemy",
};
pub(crate) const STATUSES: Collection = Collection {
    key: "turn_statuses",
    noun: "status",
};
pub(crate) const HOOKS: Collection = Collection {
    key: "hooks",
    noun: "hook",
};

/// The statuses that are always there, as a pack file.
pub(crate) const READY_MADE: &str = include_str!("ready_made.json");

record! {
    /// Settings. Those of several packs merge field by field.
    pub(crate) struct RawSettings as "Settings" {
        /// The hero's health. Default: 70.
        optional hero_health = "heroHealth": i64,
        /// The hero's name. Default: Hero.
        optional hero_name = "heroName": String,
        /// Energy at the start of each turn. Default: 3.
        optional energy = "energyPerTurn": i64,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings(pub Hero);

impl Default for Settings {
    fn default() -> Self {
        Self(Hero {
            name: "Hero".into(),
            health: 70,
            energy: 3,
        })
    }
}

impl Settings {
    pub fn merge(&mut self, raw: &RawSettings, faults: &mut Faults) {
        let hero = &mut self.0;
        hero.health = raw
            .hero_health
            .at_least(1, faults)
            .map_or(hero.health, saturate);
        hero.energy = raw.energy.at_least(0, faults).map_or(hero.energy, saturate);
        if let Some(name) = raw
            .hero_name
            .text()
            .map(str::trim)
            .filter(|name| !name.is_empty())
        {
            hero.name = name.into();
        }
    }
}

/// The checked enemies, statuses, hooks and settings of some content.
#[derive(Debug)]
pub struct Definitions {
    pub(crate) catalog: Catalog,
    pub(crate) vocabulary: Vocabulary,
    settings: Settings,
    pub(crate) statuses: Vec<Status>,
    pub(crate) enemies: Vec<Enemy>,
    /// In load order.
    pub(crate) hooks: Vec<Hook>,
}

impl Definitions {
    pub(crate) fn new(
        catalog: Catalog,
        vocabulary: Vocabulary,
        settings: Settings,
        mut statuses: Vec<Status>,
        enemies: Vec<Enemy>,
        hooks: Vec<Hook>,
    ) -> Self {
        for hook in &hooks {
            if let Some(status) = hook.waits_for() {
                statuses[status.0 as usize].wakes |= hook.taps.key().bit();
            }
        }
        Self {
            catalog,
            vocabulary,
            settings,
            statuses,
            enemies,
            hooks,
        }
    }

    /// Notes each `set_pattern` in a status that a bearer, or every enemy, lacks the moves for.
    pub(crate) fn check_patterns(&self, faults: &mut Faults) {
        let patterns = |status: StatusId| self.status(status).lists().flat_map(Effects::patterns);
        for enemy in &self.enemies {
            for spec in enemy.start.iter().flat_map(|(status, _)| patterns(*status)) {
                spec.bind(&enemy.moves, faults);
            }
        }
        let borne: std::collections::HashSet<StatusId> = self
            .enemies
            .iter()
            .flat_map(|enemy| enemy.start.iter().map(|(status, _)| *status))
            .collect();
        let loose = (0..self.statuses.len() as u32)
            .map(StatusId)
            .filter(|status| !borne.contains(status));
        // Each costs a pass over the enemies, so only the first few are looked into.
        for spec in loose.flat_map(patterns).take(20) {
            if !self
                .enemies
                .iter()
                .any(|enemy| spec.bind(&enemy.moves, &mut Faults::silent()).is_some())
            {
                faults.warning(
                    spec.at,
                    format!(
                        "no enemy has the moves for this pattern ({})",
                        spec.named_moves()
                    ),
                );
            }
        }
    }

    /// The hero that the settings describe.
    pub fn hero(&self) -> &Hero {
        &self.settings.0
    }

    /// # Panics
    /// It may, if the id is from other definitions.
    pub fn status(&self, id: StatusId) -> &Status {
        &self.statuses[id.0 as usize]
    }

    /// # Panics
    /// It may, if the id is from other definitions.
    pub fn enemy(&self, id: EnemyId) -> &Enemy {
        &self.enemies[id.0 as usize]
    }

    /// The status with this id.
    ///
    /// # Errors
    /// If there is none; the message suggests a near miss.
    pub fn find_status(&self, id: &str) -> Result<StatusId, LoadError> {
        Ok(StatusId(self.catalog.find(STATUSES, id)? as u32))
    }

    /// The charm with this id. Each relic is one.
    ///
    /// # Errors
    /// If there is none; the message suggests a near miss.
    pub fn find_relic(&self, id: &str) -> Result<StatusId, LoadError> {
        let first = self.catalog.names(STATUSES).len();
        let wanted = crate::data::Word::new(id);
        let mut charms = self.statuses[first..].iter().map(Status::named);
        let missing = {
            let known = charms.clone();
            || crate::data::text::unknown("relic", id, known.map(|named| named.id()))
        };
        Ok(StatusId(
            (first
                + charms
                    .position(|named| named.key() == wanted)
                    .ok_or_else(missing)?) as u32,
        ))
    }

    /// The first release's name for [`Definitions::find_relic`].
    ///
    /// # Errors
    /// As that.
    pub fn find_charm(&self, id: &str) -> Result<StatusId, LoadError> {
        self.find_relic(id)
    }

    /// The enemy with this id.
    ///
    /// # Errors
    /// If there is none; the message suggests a near miss.
    pub fn find_enemy(&self, id: &str) -> Result<EnemyId, LoadError> {
        Ok(EnemyId(self.catalog.find(ENEMIES, id)? as u32))
    }

    pub(crate) fn read<Raw: Read, T>(
        &self,
        json: &Value,
        link: impl FnOnce(&Slot<Raw>, &mut Linker<'_>) -> Option<T>,
    ) -> Result<T, LoadError> {
        let catalog = &self.catalog;
        let vocabulary = &self.vocabulary;
        Ok(read_value(json, |raw, faults| {
            link(
                raw,
                &mut Linker {
                    catalog,
                    vocabulary,
                    faults,
                },
            )
        })?)
    }

    /// Checks a list of effects, written as content writes them.
    ///
    /// # Errors
    /// Its faults, each with its path.
    pub fn effects(&self, json: &Value) -> Result<Effects, LoadError> {
        self.read(json, |raw: &Slot<RawEffects>, linker| {
            Some(Effects::link(raw, linker))
        })
    }

    /// Checks a whole definition that belongs to one fighter alone.
    ///
    /// # Errors
    /// Its faults, each with its path.
    pub fn inline_enemy(&self, json: &Value) -> Result<Entrant, LoadError> {
        Ok(Entrant::Inline(self.own_enemy(json)?))
    }

    pub(crate) fn own_enemy(&self, json: &Value) -> Result<Arc<Enemy>, LoadError> {
        self.read(json, |raw: &Slot<RawEnemy>, linker| {
            Some(as_written(
                Enemy::link(raw.get()?, &self.statuses, linker),
                json,
            ))
        })
    }

    /// Checks `{name, moves, start}`: the hero for one fight.
    ///
    /// # Errors
    /// Its faults, each with its path.
    pub fn hero_in_fight(&self, json: &Value) -> Result<HeroInFight, LoadError> {
        self.read(json, |raw: &Slot<RawHero>, linker| {
            Some(HeroInFight(as_written(
                Enemy::link_hero(raw.get()?, &self.statuses, linker),
                json,
            )))
        })
    }

    /// Checks a script verb.
    ///
    /// # Errors
    /// Its faults, each with its path.
    pub fn verb(&self, json: &Value) -> Result<Verb, LoadError> {
        self.read(json, |raw: &Slot<RawVerb>, linker| {
            Verb::link(raw.get()?, raw.at, linker)
        })
    }
}

fn as_written(enemy: Enemy, json: &Value) -> Arc<Enemy> {
    let cleaned = crate::data::Node::from_value(json).to_value();
    Arc::new(Enemy {
        written: Some(Box::new(cleaned)),
        ..enemy
    })
}
