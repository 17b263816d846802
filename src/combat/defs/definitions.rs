//! All that the core knows from content, in tables.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use super::enemy::InlineDefinition;
use super::{
    Counted, Effects, Enemy, Hook, Linker, Modifier, RawEffects, RawEnemy, RawHero, RawVerb,
    Settings, Status, Verb, Vocabulary,
};
use crate::combat::{EnemyId, Entrant, Hero, HeroInFight, StatusId};
use crate::data::{Catalog, Collection, Faults, Named, Node, Owner, Read, Slot, read_value};
use crate::turns::LoadError;

pub(crate) const ENEMIES: Collection = Collection::shipped("turn_enemies", "enemy");
pub(crate) const STATUSES: Collection = Collection::shipped("turn_statuses", "status");
pub(crate) const HOOKS: Collection = Collection::shipped("hooks", "hook");
pub(crate) const RELICS: Collection = Collection::shipped("relics", "relic");
pub(crate) const ITEMS: Collection = Collection::shipped("items", "item");
pub(crate) const OMENS: Collection = Collection::shipped("omens", "omen");
pub(crate) const TIERS: Collection = Collection::shipped("tiers", "tier");

/// The statuses that are always there, as a pack file.
pub(crate) const READY_MADE: &str = include_str!("ready_made.json");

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
    pub(crate) counted: Counted,
}

impl Definitions {
    /// Whether any content has an `events` reading.
    pub(crate) fn counts_events(&self) -> bool {
        self.counted.bits() != 0
    }

    pub(crate) fn new(
        catalog: Catalog,
        vocabulary: Vocabulary,
        settings: Settings,
        mut statuses: Vec<Status>,
        enemies: Vec<Enemy>,
        mut hooks: Vec<Hook>,
        counted: Counted,
    ) -> Self {
        for hook in &mut hooks {
            // With no name of its own, it has taken that of the status that it waits for.
            if let Some(status) = hook.waits_for().map(|id| &statuses[id.0 as usize])
                && status.is_hidden
                && hook.named.name() == status.named.name()
            {
                hook.named = Named::new(hook.named.id(), Some(status.as_cause.name()));
            }
        }
        for (status, id) in statuses.iter().zip(0..) {
            let own = status.hooks.iter();
            hooks.extend(own.map(|hook| hook.carried_by(StatusId(id), &status.as_cause)));
        }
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
            counted,
        }
    }

    /// Notes each `set_pattern` in a status that names moves which its bearer can't have.
    pub(crate) fn check_patterns(&self, faults: &mut Faults) {
        /// Each costs a pass over all the enemies.
        const MOST_SEARCHED: usize = 20;

        let patterns = |status: StatusId| self.status(status).lists().flat_map(Effects::patterns);
        // An enemy that starts with the status must have the moves.
        let mut starting = HashSet::new();
        for enemy in &self.enemies {
            for (status, _) in &enemy.start {
                starting.insert(*status);
                for spec in patterns(*status) {
                    spec.bind(&enemy.moves, faults);
                }
            }
        }
        // Any other status might land on any enemy, so one that has the moves is enough.
        let others = (0..self.statuses.len() as u32)
            .map(StatusId)
            .filter(|status| !starting.contains(status));
        for spec in others.flat_map(patterns).take(MOST_SEARCHED) {
            let fits = |enemy: &Enemy| spec.bind(&enemy.moves, &mut Faults::silent()).is_some();
            if !self.enemies.iter().any(fits) {
                let moves = spec.named_moves();
                let message = format!("no enemy has the moves for this pattern ({moves})");
                faults.warning(spec.at, message);
            }
        }
    }

    /// The hero that the settings describe.
    pub fn hero(&self) -> &Hero {
        &self.settings.hero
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

    /// The relic with this id. To the core, a relic is a status that the hero keeps between fights.
    ///
    /// # Errors
    /// If there is none; the message suggests a near miss.
    pub fn find_relic(&self, id: &str) -> Result<StatusId, LoadError> {
        let index = self.catalog.find(RELICS, id)?;
        Ok(StatusId((self.first_relic() + index) as u32))
    }

    pub(crate) fn find_item(&self, id: &str) -> Result<StatusId, LoadError> {
        let first = self.first_relic() + self.catalog.names(RELICS).len();
        Ok(StatusId((first + self.catalog.find(ITEMS, id)?) as u32))
    }

    /// One part of the omen or the tier with this id.
    pub(crate) fn find_modifier(&self, id: &str, part: Modifier) -> Result<StatusId, LoadError> {
        let count = |collection| self.catalog.names(collection).len();
        let first = self.first_relic() + count(RELICS) + count(ITEMS);
        let place = match part {
            Modifier::Bane => 2 * self.catalog.find(OMENS, id)?,
            Modifier::Boon => 2 * self.catalog.find(OMENS, id)? + 1,
            Modifier::Hardship => 2 * count(OMENS) + self.catalog.find(TIERS, id)?,
        };
        Ok(StatusId((first + place) as u32))
    }

    /// Their table has the statuses, the relics, the items, each omen's bane and boon, and the tiers.
    fn first_relic(&self) -> usize {
        self.catalog.names(STATUSES).len()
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

    /// Checks a value that came from a caller or a save, and not from a pack.
    pub(crate) fn read<Raw: Read, T>(
        &self,
        json: &Value,
        link: impl FnOnce(&Slot<Raw>, &mut Linker<'_>) -> Option<T>,
    ) -> Result<T, LoadError> {
        self.read_in(Owner::User, json, link)
    }

    fn read_in<Raw: Read, T>(
        &self,
        words: Owner,
        json: &Value,
        link: impl FnOnce(&Slot<Raw>, &mut Linker<'_>) -> Option<T>,
    ) -> Result<T, LoadError> {
        let checked = read_value(json, |raw, faults| {
            let mut linker = Linker::new(&self.catalog, &self.vocabulary, faults, words);
            let linked = link(raw, &mut linker);
            if let Some(event) = self.counted.lacks(&linker.counted) {
                let message = format!(
                    "a fight keeps only what the packs count, and none counts {event} in this way"
                );
                linker.faults.error(raw.at, message);
            }
            linked
        });
        Ok(checked?)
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

    /// A list that a save holds as it was written.
    pub(crate) fn saved_effects(&self, owner: Owner, json: &Value) -> Result<Effects, LoadError> {
        let checked = read_value(json, |raw: &Slot<RawEffects>, faults| {
            let mut linker = Linker::new(&self.catalog, &self.vocabulary, faults, owner);
            Some(Effects::link(raw, &mut linker))
        });
        Ok(checked?)
    }

    /// Checks a whole definition that belongs to one fighter alone.
    ///
    /// # Errors
    /// Its faults, each with its path.
    pub fn inline_enemy(&self, json: &Value) -> Result<Entrant, LoadError> {
        Ok(Entrant::Inline(self.own_enemy(Owner::User, json)?))
    }

    pub(crate) fn own_enemy(&self, words: Owner, json: &Value) -> Result<Arc<Enemy>, LoadError> {
        self.read_in(words, json, |raw: &Slot<RawEnemy>, linker| {
            let enemy = Enemy::link(raw.get()?, &self.statuses, linker);
            Some(with_source(enemy, words, json))
        })
    }

    /// Checks `{name, moves, start}`: the hero for one fight.
    ///
    /// # Errors
    /// Its faults, each with its path.
    pub fn hero_in_fight(&self, json: &Value) -> Result<HeroInFight, LoadError> {
        Ok(HeroInFight(self.own_hero(Owner::User, json)?))
    }

    pub(crate) fn own_hero(&self, words: Owner, json: &Value) -> Result<Arc<Enemy>, LoadError> {
        self.read_in(words, json, |raw: &Slot<RawHero>, linker| {
            let hero = Enemy::link_hero(raw.get()?, &self.statuses, linker);
            Some(with_source(hero, words, json))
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

fn with_source(enemy: Enemy, words: Owner, json: &Value) -> Arc<Enemy> {
    let json = Node::from_value(json).to_value();
    Arc::new(Enemy {
        written: Some(Box::new(InlineDefinition { json, words })),
        ..enemy
    })
}
