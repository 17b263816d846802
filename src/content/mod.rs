//! Packs: read from files, merged, checked, and compiled to tables.

mod act;
mod archive;
mod art;
pub(crate) mod campaign_signals;
mod champion;
mod compile;
mod duel_foe;
mod encounter;
mod error;
mod hero;
mod lint;
mod manifest;
mod omen;
mod origins;
mod outline;
mod pack;
mod position;
mod reach;
mod removal;
mod scenario;
mod schema;
mod shipped;
mod sources;
mod story;
mod tables;
mod tier;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

pub(crate) use act::{Act, ActShape, FEWEST_FLOORS, MOST_FLOORS, MOST_ROOMS_OF_A_KIND};
pub(crate) use art::{
    Anchor, Backdrop, Drawing, Grid, Ink, Layer, Paint, Rgb, Scenery, Sprite, Tiles,
};
pub use champion::Stance;
pub(crate) use champion::{CHAMPIONS, Champion, ChampionMove};
pub(crate) use duel_foe::{Clothes, DUEL_FOES, DuelFoe};
pub(crate) use encounter::{ENCOUNTERS, EncounterDef, MOST_ENEMIES};
pub use error::{ContentError, Fault};
pub(crate) use hero::{HEROES, HeroDef};
pub(crate) use manifest::{is_same_name, load_order};
pub(crate) use omen::Omen;
pub(crate) use origins::Replacement;
pub use pack::Pack;
pub(crate) use pack::{is_hidden, is_pack_file, is_zip};
pub(crate) use scenario::{Check, FighterCheck, Given, Layout, Move, SCENARIOS, Scenario, Step};
pub(crate) use story::effect::Errand;
pub(crate) use story::{Alteration, Challenge, Choice, Requirement, STORIES, Story, StoryAction};
pub(crate) use tier::Tier;

pub use crate::combat::defs::{FieldType, FieldValue, Record, RecordType};

use self::origins::Origins;
use self::outline::Outline;
use self::reach::Reach;
use self::shipped::with_shipped_words;
use self::sources::Sources;
use crate::combat::{Definitions, Rules, Vocabulary};
use crate::data::{Collection, Faults, Owner, text};
use crate::kits::cards::Deck;
use crate::kits::dice::Tray;
use crate::kits::items::ItemDef;
use crate::kits::relics::RelicDef;
use crate::kits::tactics::{Board, MapDef, UnitDef};
use crate::melee::{MOVE_SETS, MoveSet};
use crate::turns::LoadError;

/// The ready-made statuses are loaded first, as a pack that the caller did not give.
const HIDDEN_PACKS: usize = 1;

/// Checked content, ready to play.
///
/// ```
/// use forewarned::content::{Content, Pack};
///
/// let rat = r#"{"turn_enemies": [{"id": "rat", "hp": 9, "moves": [
///     {"id": "bite", "effects": [{"type": "apply_status", "status": "posion"}]}
/// ]}]}"#;
/// let error = Content::load([Pack::from_text("rat.json", rat)]).err().unwrap();
/// let fault = &error.faults()[0];
/// assert_eq!(fault.path, "turn_enemies[0].moves[0].effects[0].status");
/// assert!(fault.message.ends_with(r#"did you mean "poison"?"#));
///
/// let mended = Pack::from_text("rat.json", &rat.replace("posion", "poison"));
/// let content = Content::load([Pack::shipped(), mended])?;
/// assert!(content.definitions().find_enemy("rat").is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Content {
    packs: Vec<Pack>,
    definitions: Arc<Definitions>,
    card_rules: Arc<Rules<Deck>>,
    dice_rules: Arc<Rules<Tray>>,
    tactics_rules: Arc<Rules<Board>>,
    heroes: Vec<HeroDef>,
    encounters: Vec<EncounterDef>,
    acts: Vec<Act>,
    sprites: Vec<Arc<Sprite>>,
    backdrops: Vec<Backdrop>,
    relics: Vec<RelicDef>,
    items: Vec<ItemDef>,
    omens: Vec<Omen>,
    tiers: Vec<Tier>,
    scenarios: Vec<Scenario>,
    reach: Reach,
    stories: Vec<Story>,
    champions: Vec<Champion>,
    move_sets: Vec<Arc<MoveSet>>,
    duel_foes: Vec<Arc<DuelFoe>>,
    /// A library user's collections, by their keys.
    records: HashMap<&'static str, Vec<Record>>,
    origins: Origins,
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
    /// They are loaded in this order, but that each waits for those that it requires.
    /// A later pack replaces an entry of the same id.
    ///
    /// # Errors
    /// Every fault in them, each with its place.
    pub fn load(packs: impl IntoIterator<Item = Pack>) -> Result<Self, ContentError> {
        Self::load_with(Vocabulary::default(), packs)
    }

    /// Like [`Content::load`], for packs that use the collections, effect types, events and hooks
    /// of a kit of your own.
    ///
    /// # Errors
    /// Every fault in them, each with its place.
    pub fn load_with(
        vocabulary: Vocabulary,
        packs: impl IntoIterator<Item = Pack>,
    ) -> Result<Self, ContentError> {
        let mut all = vec![Pack::ready_made()];
        all.extend(packs);
        compile::compile(with_shipped_words(vocabulary), all)
    }

    /// The JSON Schema of a pack file.
    pub fn schema() -> serde_json::Value {
        Self::schema_with(Vocabulary::default())
    }

    /// The JSON Schema of a pack file for [`Content::load_with`].
    pub fn schema_with(vocabulary: Vocabulary) -> serde_json::Value {
        schema::schema(&with_shipped_words(vocabulary))
    }

    /// The entries of a collection declared with [`Vocabulary::collection`], in the order in which
    /// their ids first appeared. Fields and effects name them by their indices here.
    /// Any other key has none.
    pub fn records(&self, key: &str) -> &[Record] {
        self.records.get(key).map_or(&[], Vec::as_slice)
    }

    /// The index among [`Content::records`] of the entry with this id.
    ///
    /// # Errors
    /// If none has the id; the message suggests a near miss.
    pub fn find_record(&self, key: &str, id: &str) -> Result<usize, LoadError> {
        let declared = self
            .collections()
            .filter(|known| known.owner == Owner::User);
        match declared.clone().find(|known| known.key == key) {
            Some(collection) => Ok(self.find(collection, id)?),
            None => {
                let keys = declared.map(|known| known.key);
                Err(text::unknown("declared collection", key, keys).into())
            }
        }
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

    pub(crate) fn units(&self) -> &[UnitDef] {
        &self.tactics_rules.tables().units
    }

    pub(crate) fn maps(&self) -> &[MapDef] {
        &self.tactics_rules.tables().maps
    }

    pub(crate) fn move_sets(&self) -> &[Arc<MoveSet>] {
        &self.move_sets
    }

    pub(crate) fn duel_foes(&self) -> &[Arc<DuelFoe>] {
        &self.duel_foes
    }

    /// The duel foes that have a rung, from the lowest up.
    pub(crate) fn ladder(&self) -> Vec<Arc<DuelFoe>> {
        let mut foes = self.duel_foes.clone();
        foes.retain(|foe| foe.rung.is_some());
        foes.sort_by_key(|foe| foe.rung);
        foes
    }

    /// What is doubtful in the packs, but may be meant.
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// The packs as they were given.
    pub fn packs(&self) -> &[Pack] {
        &self.packs[HIDDEN_PACKS..]
    }

    pub(crate) fn heroes(&self) -> &[HeroDef] {
        &self.heroes
    }

    /// Those that no pack has removed, with their indices.
    pub(crate) fn heroes_in_play(&self) -> impl Iterator<Item = (usize, &HeroDef)> + Clone {
        let heroes = self.heroes.iter().enumerate();
        heroes.filter(|(_, hero)| !hero.is_removed)
    }

    /// The first that is in play, with its index.
    pub(crate) fn default_hero(&self) -> Option<(usize, &HeroDef)> {
        self.heroes_in_play().next()
    }

    pub(crate) fn encounters(&self) -> &[EncounterDef] {
        &self.encounters
    }

    /// Those that no pack has removed.
    pub(crate) fn encounters_in_play(&self) -> impl Iterator<Item = &EncounterDef> + Clone {
        self.encounters.iter().filter(|it| !it.is_removed)
    }

    /// Those that no pack has removed, with their indices.
    pub(crate) fn maps_in_play(&self) -> impl Iterator<Item = (usize, &MapDef)> + Clone {
        let maps = self.maps().iter().enumerate();
        maps.filter(|(_, map)| !map.is_removed)
    }

    /// The acts that there are encounters for, in order.
    pub(crate) fn acts_played(&self) -> impl Iterator<Item = u32> + use<> {
        let acts = self.encounters_in_play().map(|encounter| encounter.act);
        acts.collect::<BTreeSet<u32>>().into_iter()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn has_a_removed_act(&self) -> bool {
        self.acts.iter().any(|act| act.is_removed)
    }

    pub(crate) fn relics(&self) -> &[RelicDef] {
        &self.relics
    }

    pub(crate) fn items(&self) -> &[ItemDef] {
        &self.items
    }

    pub(crate) fn omens(&self) -> &[Omen] {
        &self.omens
    }

    pub(crate) fn tiers(&self) -> &[Tier] {
        &self.tiers
    }

    /// Those that no pack has removed.
    pub(crate) fn tiers_in_play(&self) -> impl Iterator<Item = &Tier> {
        self.tiers.iter().filter(|tier| !tier.is_removed)
    }

    /// 0 if the content has no tiers.
    pub(crate) fn highest_tier(&self) -> u32 {
        self.tiers_in_play()
            .map(|tier| tier.number)
            .max()
            .unwrap_or(0)
    }

    pub(crate) fn scenarios(&self) -> &[Scenario] {
        &self.scenarios
    }

    pub(crate) fn reach(&self) -> &Reach {
        &self.reach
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

    /// In the order in which they were declared.
    pub(crate) fn collections(&self) -> impl Iterator<Item = Collection> + Clone {
        let declared = self.definitions.vocabulary.collections.iter();
        declared.map(|declared| declared.collection)
    }

    /// A collection's entries as their packs wrote them: those in play, or else all that one of
    /// [`Content::packs`] has. Each comes with its index in the catalog, if it has an id.
    pub(crate) fn entries(
        &self,
        collection: Collection,
        pack: Option<usize>,
    ) -> Vec<(Option<usize>, serde_json::Value)> {
        let faults = &mut Faults::silent();
        let sources = Sources::of_all(&self.packs, faults);
        let outline = Outline::of(&self.packs, &sources, &self.definitions.vocabulary, faults);
        outline.table(collection, |entry| {
            let is_removed = |index| outline.catalog.is_removed(collection, index);
            let is_wanted = match pack {
                Some(pack) => entry.pack == pack + HIDDEN_PACKS,
                None => !entry.index.is_some_and(is_removed),
            };
            is_wanted.then(|| (entry.index, entry.node.to_value()))
        })
    }

    /// The game's own collections, for a caller that has not loaded anything yet.
    pub(crate) fn shipped_collections() -> Vec<Collection> {
        let vocabulary = with_shipped_words(Vocabulary::default());
        let declared = vocabulary.collections.iter();
        declared.map(|declared| declared.collection).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Content;

    /// Otherwise a fight pays for an event that nothing in it answers. See `Word::bit`.
    #[test]
    fn no_two_shipped_events_or_hooks_share_a_filter_bit() {
        let content = Content::shipped();
        let vocabulary = &content.definitions().vocabulary;
        let mut taken = 0;
        for signal in vocabulary.events.iter().chain(&vocabulary.hooks) {
            assert_eq!(taken & signal.name.bit(), 0, "{}", signal.name);
            taken |= signal.name.bit();
        }
    }
}
