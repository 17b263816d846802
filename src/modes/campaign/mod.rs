//! The campaign: acts of branching maps, with health, deck, relics and gold carried over.

mod acts;
mod advance;
mod brief;
mod challenge;
mod choose;
mod chronicle;
mod consequences;
mod contents;
// Only the program knows of dates.
#[cfg(feature = "cli")]
mod daily;
mod encounters;
mod ending;
mod errands;
mod experiment;
mod game;
mod generate;
mod hero;
mod items;
mod map_view;
mod offers;
mod omens;
mod phases;
mod picks;
mod prospects;
mod record;
mod rooms;
mod saved;
mod score;
mod shop;
mod sightings;
mod skirmish;
mod spoils;
mod start;
mod story;
mod story_preview;
mod task;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use chronicle::{Offering, Visit};
#[cfg(feature = "cli")]
pub(crate) use daily::Daily;
pub(crate) use prospects::Prospects;
pub(crate) use record::{Custom, RunRecord};
pub use saved::SavedCampaign;
pub(crate) use spoils::Spoils;
pub(crate) use task::{Pick, Task};

use self::chronicle::{Chronicle, FightOutcome};
use self::contents::Contents;
pub(crate) use self::hero::SLEEP_PERCENT;

use super::duel::DuelGame;
use super::fight::{HeroCombat, PieceTables};
use super::interruption::Interruption;
use super::map::Map;
use crate::combat::{FightResult, FighterId, Stats};
use crate::content::{Content, HeroDef};
use crate::kits::tactics::Battle;
use crate::kits::{Piece, SavedPiece};

/// The choices that a [`Campaign`] begins with. The default is the first hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CampaignSetup {
    /// A hero's id.
    pub hero: Option<String>,
    /// In place of the hero's own deck.
    pub deck: Option<Vec<SavedPiece>>,
    /// The ids of the only cards that rewards and shops offer, to try one build alone.
    pub pool: Option<Vec<String>>,
    /// The run has the hardships of this tier and of all below it. Tier 0 has none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub tier: u32,
    /// The id of each act's omen, in place of a choice. An act beyond the list has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub omens: Option<Vec<String>>,
    /// The date, such as `2027-01-31`, if this is that day's daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
}

fn is_zero(tier: &u32) -> bool {
    *tier == 0
}

/// A whole run, from the first fight to the last boss.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::content::Content;
/// use forewarned::modes::view::Stage;
/// use forewarned::modes::{Campaign, CampaignSetup, HeroCommand};
/// use forewarned::rng::Seed;
/// use forewarned::turns::{Match, Persist, Seat};
///
/// let content = Arc::new(Content::shipped());
/// let mut run = Match::new(Campaign::begin(&content, &CampaignSetup::default(), Seed(2))?);
/// assert!(matches!(run.view(None).stage, Stage::Choice(_)), "an act opens with its omens");
///
/// run.dispatch(Seat::FIRST, HeroCommand::Choose { option: 0 })?;
/// assert!(matches!(run.view(None).stage, Stage::Map(_)));
///
/// run.dispatch(Seat::FIRST, HeroCommand::Choose { option: 0 })?;
/// assert!(matches!(run.view(None).stage, Stage::Fight(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Campaign {
    content: Arc<Content>,
    origin: Arc<Origin>,
    combat: HeroCombat,
    act: u32,
    map: Arc<Map>,
    /// Of the room that the hero is in, and of those on later floors.
    contents: Arc<Vec<Contents>>,
    /// The index of this act's last encounter.
    boss: usize,
    /// The lane taken on each floor of this act.
    trail: Vec<usize>,
    /// How many have been bought in shops. Each costs more than the last.
    removals: u32,
    /// The encounters met so far.
    fought: Vec<usize>,
    /// The stories met so far, which never come again.
    told: Vec<usize>,
    /// A stack of what is still to be done in this room. It is empty on the map.
    agenda: Vec<Task>,
    /// There while the top task is a duel.
    duel: Option<Box<DuelGame>>,
    /// There from the start of a skirmish until the first choice after it.
    battle: Option<Box<Battle>>,
    /// The name of the fight or story that the hero is in, or was last.
    site: String,
    /// What has happened since the player last chose.
    news: Vec<String>,
    /// Of the fights that are over.
    totals: Stats,
    fights_won: u32,
    chronicle: Chronicle,
    result: Option<FightResult>,
    interruption: Option<Interruption<Self>>,
}

/// The set-up, with its ids looked up.
struct Origin {
    hero: usize,
    deck: Vec<Piece>,
    /// The pieces that may be offered.
    pool: Arc<[Piece]>,
    tier: u32,
    omens: Option<Vec<usize>>,
    daily: Option<String>,
}

impl Campaign {
    /// The totals of all its fights so far.
    pub fn totals(&self) -> Stats {
        let mut totals = self.combat.totals(self.totals);
        if let Some(battle) = self.skirmish() {
            totals += battle.combat().stats();
        }
        totals
    }

    pub(crate) fn combat(&self) -> &HeroCombat {
        &self.combat
    }

    pub(crate) fn combat_mut(&mut self) -> &mut HeroCombat {
        &mut self.combat
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn hero(&self) -> &HeroDef {
        &self.content.heroes()[self.origin.hero]
    }

    pub(crate) fn tables(&self) -> &dyn PieceTables {
        self.combat.tables()
    }

    /// The task on screen.
    pub(crate) fn task(&self) -> Option<&Task> {
        self.agenda.last()
    }

    /// The task that the one on screen will return to.
    fn task_beneath(&self) -> Option<&Task> {
        self.agenda.iter().rev().nth(1)
    }

    fn is_making_room_for_a_purchase(&self) -> bool {
        matches!(self.agenda[..], [.., Task::Shop { .. }, Task::Item(_)])
    }

    /// Whether the actions of a story's choice are under way.
    fn is_in_a_script(&self) -> bool {
        let mut tasks = self.agenda.iter();
        tasks.any(|task| matches!(task, Task::Script { .. }))
    }

    /// Whether a command has stopped at a question, and so must change nothing more.
    fn is_asking(&self) -> bool {
        self.combat.question().is_some()
    }

    /// With the hero's kit, or on a grid.
    pub(crate) fn is_fighting(&self) -> bool {
        self.combat.active() || self.skirmish().is_some()
    }

    fn health(&self) -> u32 {
        match self.skirmish() {
            Some(battle) => battle.health(FighterId::HERO).0,
            None => self.combat.hero().hp(),
        }
    }

    pub(crate) fn gold(&self) -> u32 {
        self.combat.gold().unwrap_or(0)
    }

    pub(crate) fn fights_won(&self) -> u32 {
        self.fights_won
    }

    pub(crate) fn act(&self) -> u32 {
        self.act
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    pub(crate) fn trail(&self) -> &[usize] {
        &self.trail
    }

    pub(crate) fn site(&self) -> &str {
        &self.site
    }
}
