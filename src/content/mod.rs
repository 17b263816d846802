//! Packs: read from files, merged, checked, and compiled to tables.

mod champion;
mod compile;
mod encounter;
mod error;
mod hero;
mod outline;
mod pack;
mod schema;
mod sprite;
mod story;

use std::sync::Arc;

pub(crate) use champion::{CHAMPIONS, Champion, ChampionMove, Stance};
pub(crate) use encounter::{ENCOUNTERS, EncounterDef, MOST_ENEMIES};
pub use error::{ContentError, Fault};
pub(crate) use hero::{HEROES, HeroDef};
pub(crate) use outline::COLLECTIONS;
pub use pack::Pack;
pub(crate) use sprite::{Ink, SPRITES, Sprite};

pub(crate) use story::{Alteration, Challenge, Choice, Requirement, STORIES, Story, StoryAction};

use crate::combat::{Definitions, Rules, Vocabulary};
use crate::data::Collection;
use crate::kits::cards::{self, Deck};
use crate::kits::dice::{self, Tray};
use crate::kits::relics::{self, RelicDef};
use crate::kits::tactics::{self, Board, MapDef};
use crate::melee::{MOVE_SETS, MoveSet};
use crate::turns::LoadError;

/// Checked content, ready to play.
pub struct Content {
    packs: Vec<Pack>,
    definitions: Arc<Definitions>,
    card_rules: Arc<Rules<Deck>>,
    dice_rules: Arc<Rules<Tray>>,
    tactics_rules: Arc<Rules<Board>>,
    heroes: Vec<HeroDef>,
    encounters: Vec<EncounterDef>,
    sprites: Vec<Sprite>,
    relics: Vec<RelicDef>,
    stories: Vec<Story>,
    champions: Vec<Champion>,
    move_sets: Vec<Arc<MoveSet>>,
    /// For each collection, every entry's pack and index in load order, the replaced ones too.
    arrivals: Vec<Vec<(usize, Option<usize>)>>,
    /// For each collection, the pack that each id's entry came from.
    origins: Vec<Vec<usize>>,
    warnings: Vec<Fault>,
}

impl Content {
    /// The content of the game as it ships.
    ///
    /// # Panics
    /// Never: the tests check it.
    pub fn shipped() -> Self {
        Self::load([Pack::shipped()]).expect("the shipped content is sound")
    }

    /// Merges and checks packs, on top of the ready-made statuses.
    /// A later pack replaces an entry of the same id.
    ///
    /// # Errors
    /// Every fault in them, each with its place.
    pub fn load(packs: impl IntoIterator<Item = Pack>) -> Result<Self, ContentError> {
        Self::load_with(Vocabulary::default(), packs)
    }

    /// Like [`Content::load`], for packs that use the effect types, events and hooks of a kit of
    /// your own.
    ///
    /// # Errors
    /// Every fault in them, each with its place.
    pub fn load_with(
        vocabulary: Vocabulary,
        packs: impl IntoIterator<Item = Pack>,
    ) -> Result<Self, ContentError> {
        compile::compile(
            with_shipped_kits(vocabulary),
            std::iter::once(Pack::ready_made()).chain(packs).collect(),
        )
    }

    /// The JSON Schema of a pack file.
    pub fn schema() -> serde_json::Value {
        schema::schema(&with_shipped_kits(Vocabulary::default()))
    }

    /// What the combat core needs, for [`Rules::new`].
    pub fn definitions(&self) -> &Arc<Definitions> {
        &self.definitions
    }

    /// The rules of a card fight.
    pub fn card_rules(&self) -> &Arc<Rules<Deck>> {
        &self.card_rules
    }

    /// The rules of a dice fight.
    pub fn dice_rules(&self) -> &Arc<Rules<Tray>> {
        &self.dice_rules
    }

    /// A way to fight a duel.
    ///
    /// # Errors
    /// If none has the id; the message suggests a near miss.
    pub fn move_set(&self, id: &str) -> Result<Arc<MoveSet>, LoadError> {
        Ok(self.move_sets[self.find(MOVE_SETS, id)?].clone())
    }

    pub(crate) fn tactics_rules(&self) -> &Arc<Rules<Board>> {
        &self.tactics_rules
    }

    pub(crate) fn maps(&self) -> &[MapDef] {
        &self.tactics_rules.tables().maps
    }

    pub(crate) fn move_sets(&self) -> &[Arc<MoveSet>] {
        &self.move_sets
    }

    /// What is doubtful in the packs, but may be meant.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The packs as they were given.
    pub fn packs(&self) -> &[Pack] {
        &self.packs[1..]
    }

    pub(crate) fn heroes(&self) -> &[HeroDef] {
        &self.heroes
    }

    pub(crate) fn encounters(&self) -> &[EncounterDef] {
        &self.encounters
    }

    pub(crate) fn relics(&self) -> &[RelicDef] {
        &self.relics
    }

    pub(crate) fn stories(&self) -> &[Story] {
        &self.stories
    }

    pub(crate) fn champions(&self) -> &[Champion] {
        &self.champions
    }

    pub(crate) fn find(&self, collection: Collection, id: &str) -> Result<usize, String> {
        self.definitions.catalog.find(collection, id)
    }

    pub(crate) fn sprite(&self, id: &str) -> Option<&Sprite> {
        self.sprites.get(self.definitions.catalog.get(SPRITES, id)?)
    }

    /// The places in [`Content::packs`] of the packs whose entries have this id.
    pub(crate) fn packs_with(&self, id: &str) -> impl Iterator<Item = usize> {
        let origin = move |(collection, origins): (&Collection, &Vec<usize>)| {
            origins[self.definitions.catalog.get(*collection, id)?].checked_sub(1)
        };
        COLLECTIONS.iter().zip(&self.origins).filter_map(origin)
    }

    /// How many entries of a collection a pack has, and how many of them replace earlier ones.
    pub(crate) fn holdings(&self, place: usize, collection: Collection) -> (usize, usize) {
        let arrivals = COLLECTIONS
            .iter()
            .zip(&self.arrivals)
            .filter(|(known, _)| **known == collection)
            .flat_map(|(_, arrivals)| arrivals);
        // Indices are given out in order, so those below this were there before the pack.
        let known = arrivals
            .clone()
            .filter(|(pack, _)| *pack <= place)
            .filter_map(|(_, index)| *index)
            .max();
        let own = arrivals.filter(|(pack, _)| *pack == place + 1);
        (
            own.clone().count(),
            own.filter(|(_, index)| index.is_some() && *index <= known)
                .count(),
        )
    }

    /// A collection's entries as their packs wrote them.
    pub(crate) fn entries(&self, collection: Collection) -> Vec<serde_json::Value> {
        outline::entries_as_written(&self.packs, collection)
    }
}

fn with_shipped_kits(mut vocabulary: Vocabulary) -> Vocabulary {
    cards::declare(&mut vocabulary);
    dice::declare(&mut vocabulary);
    tactics::declare(&mut vocabulary);
    relics::declare(&mut vocabulary);
    vocabulary
}
