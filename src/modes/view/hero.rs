//! The whole view of a mode with one hero: a fight, a choice, or the end.

use serde::Serialize;

use super::card::{ChangedCard, ItemView};
use super::choice::ChoiceView;
use super::duel::DuelView;
use super::fight::FightView;
use super::fighter::StatusView;
use super::map::MapView;
use super::run_end::RunEnd;
use super::skirmish::SkirmishView;
use super::tour::TourView;
use crate::combat::{FightResult, Pressure, RELENTLESS_TURN, Stats};
use crate::content::Scenery;
use crate::data::Named;
use crate::data::text::counted;
use crate::kits::KitName;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tour: Option<TourView>,
    /// There once a campaign's fight or a generated map has stalled, or is two turns from that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pressure: Option<PressureView>,
    /// What the player must be told, until their next command: how the game was loaded, or what
    /// happened on the way into a fight.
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
    /// Those of this act, in a campaign.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub omens: Vec<OmenView>,
    /// In a campaign, its tier.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<u32>,
    /// Those of that tier and of all below it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hardships: Vec<StatusView>,
}

/// An omen that is in force.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OmenView {
    /// Which omen it is.
    pub omen: Named,
    /// What it is called.
    pub name: String,
    /// What it costs.
    pub bane: String,
    /// What it gives; `None` if the hero has only its bane.
    pub boon: Option<String>,
}

/// What ends a campaign's fight that is going nowhere.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct PressureView {
    /// The health that the hero loses as each turn ends.
    pub amount: u32,
    /// It grows as the player's turn starts so many turns from now, unless the enemies' health
    /// reaches a new low first.
    pub grows_in: u32,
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
    /// There at the end of a campaign.
    #[serde(flatten)]
    pub run: Option<Box<RunEnd>>,
    /// The totals are a whole party's, of one fight.
    #[serde(skip)]
    pub(crate) is_skirmish: bool,
}

impl PlayerView {
    /// Of a skirmish's unit, which has no deck, gold or relics.
    pub(crate) fn of_a_unit(name: &str, sprite: &str, hp: u32, max_hp: u32) -> Self {
        Self {
            hero: Named::new(sprite, None),
            name: name.into(),
            hp,
            max_hp,
            gold: None,
            kit: None,
            deck: Vec::new(),
            changed_cards: Vec::new(),
            relics: Vec::new(),
            items: Vec::new(),
            omens: Vec::new(),
            tier: None,
            hardships: Vec::new(),
        }
    }
}

impl OmenView {
    /// Its bane and its boon, in one run of text.
    pub(crate) fn terms(&self) -> String {
        match &self.boon {
            Some(boon) => format!("Bane: {} Boon: {boon}", self.bane),
            None => format!("Bane: {}", self.bane),
        }
    }
}

impl PressureView {
    /// It is announced so many turns before it begins.
    const WARNING_TURNS: u32 = 2;

    /// `None` until it is near.
    pub(crate) fn of(pressure: Option<Pressure>, turn: u32) -> Option<Self> {
        let view = Self {
            amount: pressure?.amount,
            grows_in: pressure?.turns_to_growth(turn),
        };
        (view.amount > 0 || view.grows_in <= Self::WARNING_TURNS).then_some(view)
    }

    /// What it does, and how to stop it growing.
    pub(crate) fn explanation(self) -> String {
        let turns = counted(self.grows_in, "turn");
        let condition = "unless the enemies' total health reaches a new low";
        let condition = format!("{condition} (from turn {RELENTLESS_TURN}, whatever happens)");
        match self.amount {
            0 => format!(
                "In {turns} you begin to lose health as each turn ends, more each time, {condition}."
            ),
            amount => format!(
                "You lose {amount} health as each turn ends, and nothing prevents it. \
                It grows in {turns}, {condition}."
            ),
        }
    }
}
