//! Beginning, saving and loading an encounter.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Encounter, EncounterSetup, Opponents, Step};
use crate::combat::{FightResult, Start, Stats};
use crate::content::{Content, ENCOUNTERS, EncounterDef, HEROES, MOST_ENEMIES};
use crate::data::{Named, text};
use crate::kits::SavedPiece;
use crate::modes::fight::{HeroCombat, SavedFight};
use crate::modes::tables::PieceTables;
use crate::rng::Seed;
use crate::turns::{LoadError, Persist};

/// An [`Encounter`], ready to serialise.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedEncounter {
    hero: String,
    /// The ids of a series' encounters; empty where the set-up names the one fight.
    series: Vec<String>,
    bout: usize,
    step: Step<SavedPiece>,
    totals: Stats,
    fight: SavedFight,
}

/// The one fight that a set-up names, if it is not a series.
fn named_bout(content: &Content, opponents: &Opponents) -> Result<Option<EncounterDef>, LoadError> {
    let ids = match opponents {
        Opponents::Series => return Ok(None),
        Opponents::Encounter(id) => {
            return Ok(Some(
                content.encounters()[content.find(ENCOUNTERS, id)?].clone(),
            ));
        }
        Opponents::Enemies(ids) if (1..=MOST_ENEMIES).contains(&ids.len()) => ids,
        Opponents::Enemies(ids) => {
            return Err(
                format!("a fight has 1 to {MOST_ENEMIES} enemies, not {}", ids.len()).into(),
            );
        }
    };
    let defs = content.definitions();
    let enemies = ids
        .iter()
        .map(|id| defs.find_enemy(id))
        .collect::<Result<Vec<_>, _>>()?;
    let names: Vec<&str> = enemies
        .iter()
        .map(|id| defs.enemy(*id).named().name())
        .collect();
    let rank = enemies
        .iter()
        .map(|id| defs.enemy(*id).rank())
        .max()
        .unwrap_or_default();
    Ok(Some(EncounterDef {
        named: Named::new("", Some(&text::listed(&names, "and"))),
        act: 1,
        rank,
        early: false,
        start: Start::new(enemies),
    }))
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
        let (hero, deck) =
            HeroCombat::find_hero(content, setup.hero.as_deref(), setup.deck.as_deref())?;
        let combat = HeroCombat::new(content, hero, deck, seed);
        let mut game = Self {
            content: content.clone(),
            hero,
            first_deck: combat.owned().len(),
            combat,
            bouts: Arc::default(),
            bout: 0,
            step: Step::Fight,
            totals: Stats::default(),
        };
        game.bouts = named_bout(content, &setup.opponents)?
            .map_or_else(|| game.draw_series(), |bout| vec![bout])
            .into();
        if game.bouts.is_empty() {
            return Err("the content has no encounter".into());
        }
        match game.start_bout(0) {
            Err(error) if game.bouts.len() == 1 => {
                return Err(format!("the fight can't start: {error}").into());
            }
            _ => game.combat.hand_over_events(&mut Vec::new()),
        };
        Ok(game)
    }

    fn save(&self) -> SavedEncounter {
        let ids = self.bouts.iter().map(|bout| bout.named.id().to_owned());
        SavedEncounter {
            hero: self.content.heroes()[self.hero].named.id().into(),
            series: ids.filter(|id| !id.is_empty()).collect(),
            bout: self.bout,
            step: match &self.step {
                Step::Fight => Step::Fight,
                Step::Reward(cards) => Step::Reward(
                    cards
                        .iter()
                        .map(|card| self.combat.tables().save(*card))
                        .collect(),
                ),
                Step::Over(result) => Step::Over(*result),
            },
            totals: self.totals,
            fight: self.combat.save(),
        }
    }

    fn load(
        content: &Arc<Content>,
        setup: &EncounterSetup,
        saved: SavedEncounter,
    ) -> Result<Self, LoadError> {
        let hero = content.find(HEROES, &saved.hero)?;
        let listed = saved
            .series
            .iter()
            .map(|id| Ok(content.encounters()[content.find(ENCOUNTERS, id)?].clone()));
        let bouts: Arc<[EncounterDef]> = match &setup.opponents {
            Opponents::Enemies(_) => named_bout(content, &setup.opponents)?.into_iter().collect(),
            _ => listed.collect::<Result<_, LoadError>>()?,
        };
        let step = match saved.step {
            Step::Fight => Step::Fight,
            Step::Reward(cards) => Step::Reward(PieceTables::of(content, hero).find_all(&cards)?),
            Step::Over(result) => Step::Over(result),
        };
        if saved
            .bout
            .saturating_add(matches!(step, Step::Reward(_)).into())
            >= bouts.len()
        {
            return Err(format!(
                "it is further on than its {} go",
                text::counted(bouts.len(), "fight")
            )
            .into());
        }
        let combat = HeroCombat::load(content, hero, saved.fight)?;
        if combat.active() != (step == Step::Fight)
            || combat.hero().stands() == (step == Step::Over(FightResult::Lost))
        {
            return Err("its step does not fit the state of the fight".into());
        }
        Ok(Self {
            content: content.clone(),
            hero,
            first_deck: combat.owned().len(),
            combat,
            bouts,
            bout: saved.bout,
            step,
            totals: saved.totals,
        })
    }
}
