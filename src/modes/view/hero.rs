//! The whole view of a mode with one hero: a fight, a choice, or the end.

use std::sync::Arc;

use serde::Serialize;

use super::card::{ChangedCard, ItemView};
use super::choice::ChoiceView;
use super::duel::DuelView;
use super::fight::FightView;
use super::fighter::StatusView;
use super::skirmish::SkirmishView;
use crate::combat::{FightResult, Stats};
use crate::content::Scenery;
use crate::data::Named;
use crate::kits::KitName;
use crate::modes::map::Map;

/// The view of a mode with one hero.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HeroView {
    /// Where the game stands, from the general to the particular.
    pub place: Vec<String>,
    /// The hero.
    pub player: PlayerView,
    /// In a campaign, this act's map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<MapView>,
    /// Something that the player must be told of how the game was loaded, until their next command.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
    /// The backdrop.
    #[serde(skip)]
    pub(crate) scenery: Scenery,
    /// What is going on.
    #[serde(flatten)]
    pub stage: Stage,
}

/// What lasts from fight to fight.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlayerView {
    /// Which hero it is.
    pub hero: Named,
    /// What the hero is called.
    pub name: String,
    /// Health.
    pub hp: u32,
    /// Maximum health.
    pub max_hp: u32,
    /// In a campaign, the hero's gold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gold: Option<u32>,
    /// What the hero fights with; `None` in a skirmish of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kit: Option<KitName>,
    /// The cards or gear that the hero owns.
    pub deck: Vec<Named>,
    /// The copies in it that an effect has changed for the run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changed_cards: Vec<ChangedCard>,
    /// In the order in which they were taken.
    pub relics: Vec<StatusView>,
    /// In the order that commands name them by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<ItemView>,
}

/// An act's map, and the way taken through it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MapView {
    /// The rooms.
    pub floors: Arc<Map>,
    /// The lane taken on each floor so far.
    pub trail: Vec<usize>,
    /// The name of the act's boss.
    pub boss: String,
    /// The act's name, if the content gives it one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub act: Option<String>,
    #[serde(skip)]
    pub(crate) boss_sprite: String,
}

/// What a hero's player is in the middle of.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// A fight with the hero's kit.
    Fight(Box<FightView>),
    /// A fight on a grid.
    Skirmish(Box<SkirmishView>),
    /// A duel in real time.
    Duel(Box<DuelView>),
    /// A reward, a rest, a shop or a story.
    Choice(ChoiceView),
    /// A choice of rooms.
    Map(ChoiceView),
    /// The game is over.
    End(EndView),
}

/// How a game ended.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EndView {
    /// Won or lost.
    pub result: FightResult,
    /// How it ended, in a sentence.
    pub cause: String,
    /// How many fights were won.
    pub fights_won: u32,
    /// Over all its fights.
    pub totals: Stats,
    /// The totals are a whole party's, of one fight.
    #[serde(skip)]
    pub(crate) is_skirmish: bool,
}
