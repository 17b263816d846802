//! The encounter: one fight, or a series with health carried over and a reward between each two.

mod game;
mod saved;
mod series;
mod staged;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::saved::SavedEncounter;
use self::series::draw_series;
use super::fight::{HeroCombat, offered_to, piece_tables};
use super::interruption::{self, Interruption};
use super::rewards::{USUAL_OFFER, draw_pieces};
use crate::combat::{CombatError, FightResult, Stats};
use crate::content::{Content, EncounterDef, HeroDef};
use crate::kits::{Piece, SavedPiece};
use crate::rng::Seed;

/// Whom an [`Encounter`] is against.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Opponents {
    /// Five encounters of the first act, of rising difficulty, drawn from the seed.
    #[default]
    Series,
    /// The encounter with this id.
    Encounter(String),
    /// The enemies with these ids, at once.
    Enemies(Vec<String>),
}

/// The choices that an [`Encounter`] begins with. The default is a series with the first hero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EncounterSetup {
    /// Whom to fight.
    pub opponents: Opponents,
    /// A hero's id.
    pub hero: Option<String>,
    /// In place of the hero's own deck.
    pub deck: Option<Vec<SavedPiece>>,
}

impl EncounterSetup {
    /// The first hero against these.
    pub fn against(opponents: Opponents) -> Self {
        Self {
            opponents,
            ..Self::default()
        }
    }
}

/// One fight with a hero's kit, or a series of them.
///
/// ```
/// use std::sync::Arc;
/// use forewarned::content::Content;
/// use forewarned::modes::{Encounter, EncounterSetup, HeroCommand, Opponents};
/// use forewarned::rng::Seed;
/// use forewarned::turns::{Game, Match, Outcome, Persist, Seat};
///
/// let setup = EncounterSetup::against(Opponents::Enemies(vec!["brute".into()]));
/// let mut fight = Match::new(Encounter::begin(&Arc::new(Content::shipped()), &setup, Seed(1))?);
/// while fight.game().result().is_none() {
///     fight.dispatch(Seat::FIRST, HeroCommand::EndTurn)?;
/// }
/// assert_eq!(fight.game().result(), Some(Outcome::Lost));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Encounter {
    content: Arc<Content>,
    hero: usize,
    combat: HeroCombat,
    /// The hero as the game began or was loaded, for beginning again.
    first_combat: Arc<HeroCombat>,
    fights: Arc<[EncounterDef]>,
    /// The index of the fight that is running, or was last.
    current: usize,
    step: Step,
    /// Of the fights that are over.
    totals: Stats,
    /// The index of the pack's test that it plays.
    scenario: Option<usize>,
    interruption: Option<Interruption<Self>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step<P = Piece> {
    Fight,
    Reward(Vec<P>),
    Over(FightResult),
}

impl Encounter {
    /// The totals of all its fights so far.
    pub fn totals(&self) -> Stats {
        self.combat.totals(self.totals)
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

    fn hero(&self) -> &HeroDef {
        &self.content.heroes()[self.hero]
    }

    pub(crate) fn full_health(&self) -> u32 {
        self.hero().hero.health
    }

    /// The pieces on offer, between two fights.
    pub(crate) fn reward(&self) -> Option<&[Piece]> {
        match &self.step {
            Step::Reward(pieces) => Some(pieces),
            _ => None,
        }
    }

    pub(crate) fn fights_ahead(&self) -> &[EncounterDef] {
        &self.fights[self.current + 1..]
    }

    fn is_series(&self) -> bool {
        self.fights.len() > 1
    }

    /// Begins again from another seed, keeping every buffer.
    pub(crate) fn begin_again(&mut self, seed: Seed) {
        // Only in these can more than its health have changed about the hero.
        let is_simple = !self.is_series()
            && !self.combat.is_elaborate()
            && self.combat.items().is_empty()
            && self.first_combat.items().is_empty();
        if !is_simple {
            let is_recording = self.combat.is_recording();
            self.combat = HeroCombat::clone(&self.first_combat);
            self.combat.set_recording(is_recording);
        }
        self.combat.restart(seed, self.full_health());
        self.totals = Stats::default();
        self.interruption = None;
        if is_simple {
            self.enter_fight(0).ok();
            return;
        }
        if self.is_series() {
            self.fights = draw_series(&self.content, self.combat.streams_mut()).into();
        }
        let _ = interruption::play(self, None, &mut Vec::new());
    }

    fn start_first_fight(&mut self) {
        let content = self.content.clone();
        match self.scenario {
            Some(scenario) => {
                self.stage(&content.scenarios()[scenario].given);
                self.finish_fight_if_decided();
            }
            None => drop(self.start_fight(0)),
        }
    }

    fn start_fight(&mut self, index: usize) -> Result<(), CombatError> {
        let start = &self.fights[index].start;
        self.combat.assess(&self.content, Some(start));
        self.enter_fight(index)
    }

    /// A fight that a hook forbids is passed over, as if won, but for no reward.
    fn enter_fight(&mut self, index: usize) -> Result<(), CombatError> {
        self.current = index;
        self.step = Step::Fight;
        if let Err(error) = self.combat.start(&self.fights[index].start) {
            self.move_on(0);
            return Err(error);
        }
        self.finish_fight_if_decided();
        Ok(())
    }

    #[inline]
    fn finish_fight_if_decided(&mut self) {
        if !self.combat.active() {
            self.finish_fight();
        }
    }

    /// A hero who has fled has no reward.
    fn finish_fight(&mut self) {
        self.totals += self.combat.stats();
        let hero = self.combat.hero();
        let is_victor = hero.stands() && !hero.has_fled();
        if is_victor {
            self.combat.announce_victory(self.fights[self.current].rank);
        }
        self.move_on(if is_victor { USUAL_OFFER } else { 0 });
    }

    /// To the end, or to a reward of up to so many pieces.
    fn move_on(&mut self, offered: usize) {
        if self.combat.question().is_some() {
            return;
        }
        self.step = if !self.combat.hero().stands() {
            Step::Over(FightResult::Lost)
        } else if self.fights_ahead().is_empty() {
            Step::Over(FightResult::Won)
        } else if self.combat.is_full() {
            Step::Reward(Vec::new())
        } else {
            Step::Reward(self.draw_reward(offered))
        };
    }

    fn draw_reward(&mut self, count: usize) -> Vec<Piece> {
        let tables = piece_tables(&self.content, self.hero().kit);
        let pool = offered_to(&self.content, self.hero);
        let rank = self.fights[self.current].rank;
        draw_pieces(
            tables,
            &pool,
            rank,
            count,
            |_| false,
            self.combat.streams_mut(),
        )
    }
}
