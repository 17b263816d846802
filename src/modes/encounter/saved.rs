//! Beginning, saving and loading an encounter.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::series::{draw_series, find_encounter, of_enemies};
use super::{Encounter, EncounterSetup, Opponents, Step};
use crate::combat::{FightResult, MAX_AMOUNT, Stats};
use crate::content::{Content, EncounterDef, HEROES, SCENARIOS};
use crate::data::text;
use crate::kits::SavedPiece;
use crate::modes::fight::{HeroCombat, SavedFight, find_hero, piece_tables};
use crate::modes::interruption::{self, Progress};
use crate::rng::Seed;
use crate::turns::{LoadError, Persist};

/// An [`Encounter`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEncounter {
    hero: String,
    /// The ids of its encounters; empty if the set-up lists enemies.
    series: Vec<String>,
    #[serde(rename = "bout")]
    current: usize,
    step: Step<SavedPiece>,
    totals: Stats,
    fight: SavedFight,
    /// A command that has stopped at a choice. All else is from before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choice: Option<Progress>,
    /// The id of the pack's test that it plays, and that test's gold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    test: Option<(String, Option<u32>)>,
}

impl Encounter {
    /// Before its first fight.
    pub(super) fn unbegun(
        content: &Arc<Content>,
        setup: &EncounterSetup,
        seed: Seed,
    ) -> Result<Self, LoadError> {
        let (hero, owned) = find_hero(content, setup.hero.as_deref(), setup.deck.as_deref())?;
        let mut combat = HeroCombat::new(content, hero, owned, seed, None);
        let fights = match &setup.opponents {
            Opponents::Series => draw_series(content, combat.streams_mut()),
            Opponents::Encounter(id) => vec![find_encounter(content, id)?],
            Opponents::Enemies(ids) => vec![of_enemies(content, ids)?],
        };
        if fights.is_empty() {
            return Err("the content has no encounter".into());
        }
        Ok(Self {
            content: content.clone(),
            hero,
            first_combat: Arc::new(combat.clone()),
            combat,
            fights: fights.into(),
            current: 0,
            step: Step::Fight,
            totals: Stats::default(),
            scenario: None,
            interruption: None,
        })
    }

    /// A lone fight that can't start is no game.
    pub(super) fn start(mut self) -> Result<Self, LoadError> {
        if !self.is_series()
            && let Err(error) = self.combat.clone().start(&self.fights[0].start)
        {
            return Err(format!("the fight can't start: {error}").into());
        }
        let _ = interruption::play(&mut self, None, &mut Vec::new());
        Ok(self)
    }

    fn to_saved(&self, choice: Option<Progress>) -> SavedEncounter {
        let tables = self.combat.tables();
        let ids = self.fights.iter().map(|fight| fight.named.id().to_owned());
        let step = match &self.step {
            Step::Fight => Step::Fight,
            Step::Reward(pieces) => {
                Step::Reward(pieces.iter().map(|piece| tables.save(*piece)).collect())
            }
            Step::Over(result) => Step::Over(*result),
        };
        let scenario = self.scenario.map(|it| &self.content.scenarios()[it]);
        SavedEncounter {
            hero: self.hero().named.id().into(),
            series: ids.filter(|id| !id.is_empty()).collect(),
            current: self.current,
            step,
            totals: self.totals,
            fight: self.combat.save(),
            choice,
            test: scenario.map(|it| (it.named.id().into(), self.combat.gold())),
        }
    }
}

impl Persist for Encounter {
    type Rules = Arc<Content>;
    type Setup = EncounterSetup;
    type Saved = SavedEncounter;

    fn begin(
        content: &Arc<Content>,
        setup: &EncounterSetup,
        seed: Seed,
    ) -> Result<Self, LoadError> {
        Self::unbegun(content, setup, seed)?.start()
    }

    fn save(&self) -> SavedEncounter {
        let (game, choice) = interruption::for_a_save(self);
        game.to_saved(choice)
    }

    fn missing_keys(saved: &SavedEncounter) -> &'static [&'static str] {
        saved.fight.missing_keys()
    }

    fn load(
        content: &Arc<Content>,
        setup: &EncounterSetup,
        saved: SavedEncounter,
    ) -> Result<Self, LoadError> {
        let hero = content.find(HEROES, &saved.hero)?;
        let fights = load_fights(content, &setup.opponents, &saved.series)?;
        let tables = piece_tables(content, content.heroes()[hero].kit);
        let step = match saved.step {
            Step::Fight => Step::Fight,
            Step::Reward(pieces) => Step::Reward(tables.find_all(&pieces)?),
            Step::Over(result) => Step::Over(result),
        };
        let last_needed = match step {
            Step::Reward(_) => saved.current.saturating_add(1),
            _ => saved.current,
        };
        if last_needed >= fights.len() {
            let fights = text::counted(fights.len(), "fight");
            return Err(format!("it is further on than its {fights} go").into());
        }
        let mut combat = HeroCombat::load(content, hero, saved.fight)?;
        let mut scenario = None;
        if let Some((id, gold)) = saved.test {
            scenario = Some(content.find(SCENARIOS, &id)?);
            combat.set_gold(gold.unwrap_or(0).min(MAX_AMOUNT));
        }
        combat.check_aim()?;
        let is_unbegun = saved
            .choice
            .as_ref()
            .is_some_and(Progress::is_at_the_beginning);
        let is_fighting = step == Step::Fight && !is_unbegun;
        let is_lost = step == Step::Over(FightResult::Lost);
        if combat.active() != is_fighting || combat.hero().stands() == is_lost {
            return Err("its step does not fit the state of the fight".into());
        }
        let game = Self {
            content: content.clone(),
            hero,
            first_combat: Arc::new(combat.clone()),
            combat,
            fights: fights.into(),
            current: saved.current,
            step,
            totals: saved.totals,
            scenario,
            interruption: None,
        };
        Ok(interruption::resume(game, saved.choice))
    }
}

fn load_fights(
    content: &Content,
    opponents: &Opponents,
    series: &[String],
) -> Result<Vec<EncounterDef>, LoadError> {
    match opponents {
        Opponents::Enemies(ids) => Ok(vec![of_enemies(content, ids)?]),
        _ => series
            .iter()
            .map(|id| find_encounter(content, id))
            .collect(),
    }
}
