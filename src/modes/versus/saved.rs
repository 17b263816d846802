//! Saving a versus match with ids in place of indices, and checking it when it is loaded.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kit::VersusKit;
use super::picks::Picks;
use super::setup::VersusSetup;
use super::state::{LAST_ROUND, Plan, SeatState, Versus};
use super::step::Step;
use crate::combat::{Combat, FighterId, MAX_AMOUNT, Rules, SavedCombat};
use crate::content::{CHAMPIONS, Champion, ChampionMove, Content, Stance};
use crate::data::find_move;
use crate::rng::Seed;
use crate::turns::{LoadError, Persist, Seat};

/// A [`Versus`], ready to serialise. It holds the secret plans.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedVersus {
    step: Step,
    round: u32,
    #[serde(rename = "chapters")]
    log_sections: u32,
    seats: Vec<SavedSeatState>,
    #[serde(rename = "remains")]
    final_health: Vec<(FighterId, u32, u32)>,
    combat: SavedCombat,
    /// Indexed by seat. The first release did not keep them.
    #[serde(default)]
    picks: Option<Vec<Picks>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSeatState {
    champion: Option<String>,
    energy: u32,
    /// By the move's id.
    #[serde(rename = "waits")]
    cooldowns: BTreeMap<String, u32>,
    stance: Option<Stance>,
    plan: Option<SavedPlan>,
    #[serde(rename = "looked")]
    sections_seen: u32,
    edges: u32,
    #[serde(rename = "edged")]
    got_edge: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum SavedPlan {
    Wait,
    Move { id: String, target: Seat },
}

fn moves_of(champion: Option<&Champion>) -> &[ChampionMove] {
    champion.map_or(&[], |champion| &champion.moves)
}

impl SavedSeatState {
    fn of(state: &SeatState, champion: Option<&Champion>) -> Self {
        let moves = moves_of(champion);
        let plan = state.plan.map(|plan| match plan {
            Plan::Wait => SavedPlan::Wait,
            Plan::Move { index, target } => SavedPlan::Move {
                id: moves[index].named.id().to_owned(),
                target,
            },
        });
        let move_ids = moves.iter().map(|def| def.named.id().to_owned());
        Self {
            champion: champion.map(|champion| champion.named.id().to_owned()),
            energy: state.energy,
            cooldowns: move_ids.zip(state.cooldowns.iter().copied()).collect(),
            stance: state.stance,
            plan,
            sections_seen: state.sections_seen,
            edges: state.edges,
            got_edge: state.got_edge,
        }
    }

    fn load(self, content: &Content) -> Result<SeatState, LoadError> {
        let champion = match &self.champion {
            Some(id) => Some(content.find(CHAMPIONS, id)?),
            None => None,
        };
        let moves = moves_of(champion.map(|index| &content.champions()[index]));
        let plan = match self.plan {
            None => None,
            Some(SavedPlan::Wait) => Some(Plan::Wait),
            Some(SavedPlan::Move { id, target }) => {
                let names = moves.iter().map(|def| &def.named);
                let index = find_move(names, &self.champion.unwrap_or_default(), &id)?;
                Some(Plan::Move { index, target })
            }
        };
        let cooldowns = moves
            .iter()
            .map(|def| self.cooldowns.get(def.named.id()).copied().unwrap_or(0))
            .collect();
        Ok(SeatState {
            champion,
            energy: self.energy,
            cooldowns,
            stance: self.stance,
            plan,
            sections_seen: self.sections_seen,
            edges: self.edges,
            got_edge: self.got_edge,
            picks: Picks::new(),
        })
    }
}

fn rules(content: &Content) -> Arc<Rules<VersusKit>> {
    let mut rules = Rules::new(content.definitions().clone(), ());
    rules.for_chosen_moves();
    rules.into()
}

impl Persist for Versus {
    type Rules = Arc<Content>;
    type Setup = VersusSetup;
    type Saved = SavedVersus;

    fn begin(content: &Arc<Content>, setup: &VersusSetup, seed: Seed) -> Result<Self, LoadError> {
        setup.check(content)?;
        let combat = Combat::new(rules(content), VersusKit::default(), seed);
        Ok(Self::new(content.clone(), setup.clone().into(), combat))
    }

    fn save(&self) -> SavedVersus {
        let save_seat = |seat| SavedSeatState::of(self.seat_state(seat), self.champion(seat));
        SavedVersus {
            step: self.step,
            round: self.round,
            log_sections: self.log_sections,
            seats: self.all_seats().map(save_seat).collect(),
            final_health: self.combat.kit().final_health.clone(),
            combat: self.combat.save(),
            picks: Some(self.seat_states.iter().map(|it| it.picks.clone()).collect()),
        }
    }

    fn missing_keys(saved: &SavedVersus) -> &'static [&'static str] {
        if saved.picks.is_none() {
            &["picks"]
        } else {
            &[]
        }
    }

    fn load(
        content: &Arc<Content>,
        setup: &VersusSetup,
        saved: SavedVersus,
    ) -> Result<Self, LoadError> {
        setup.check(content)?;
        let seats = saved.seats.len();
        if seats != setup.players {
            return Err(format!("it has {seats} seats for {} players", setup.players).into());
        }

        let kit = VersusKit {
            final_health: saved.final_health,
        };
        let combat = Combat::load(rules(content), kit, saved.combat)?;
        let mut seat_states: Vec<SeatState> = saved
            .seats
            .into_iter()
            .map(|seat| seat.load(content))
            .collect::<Result<_, _>>()?;
        for (state, picks) in seat_states.iter_mut().zip(saved.picks.unwrap_or_default()) {
            state.picks = picks;
        }
        let game = Self {
            content: content.clone(),
            setup: setup.clone().into(),
            combat,
            seat_states,
            step: saved.step,
            round: saved.round,
            log_sections: saved.log_sections,
        };
        game.validate()?;
        Ok(game)
    }
}

impl Versus {
    /// Refuses a state that play could not have led to.
    fn validate(&self) -> Result<(), &'static str> {
        self.validate_step()?;
        self.validate_plans()?;
        self.validate_numbers()
    }

    fn validate_step(&self) -> Result<(), &'static str> {
        let is_choosing = self.step == Step::Choose;
        if is_choosing == self.all_have_chosen() {
            return Err("its step does not fit the champions that are chosen");
        }

        let scene = self.combat.scene();
        let is_fighting = matches!(self.step, Step::Act | Step::Reveal);
        let reveals_in_turn = self.step == Step::Reveal && !self.is_simultaneous();
        if is_fighting != scene.active() || reveals_in_turn {
            return Err("its step does not fit the state of the fight");
        }
        if !is_fighting {
            return Ok(());
        }

        let all_have_fighters = self.all_seats().all(|seat| self.fighter(seat).is_some());
        if !(scene.driven() && scene.free() && all_have_fighters) {
            return Err("its fight is not one between its seats");
        }
        if !self.both_teams_stand() {
            return Err("the fight goes on, but a team has fallen");
        }
        Ok(())
    }

    fn validate_plans(&self) -> Result<(), &'static str> {
        let targets_no_foe = |seat| match self.seat_state(seat).plan {
            Some(Plan::Move { target, .. }) => !self.team(self.side(seat).other()).contains(target),
            _ => false,
        };
        let reveal_is_overdue = self.step == Step::Act && self.yet_to_plan().is_empty();
        if self.all_seats().any(targets_no_foe) || reveal_is_overdue {
            return Err("a plan names no foe, or every plan is in and not revealed");
        }
        Ok(())
    }

    fn validate_numbers(&self) -> Result<(), &'static str> {
        let has_too_much_energy = |state: &SeatState| state.energy > Champion::MOST_ENERGY;
        if self.round > LAST_ROUND || self.seat_states.iter().any(has_too_much_energy) {
            return Err("its round, or a champion's energy, is above the most there can be");
        }
        for &(_, hp, max_hp) in &self.combat.kit().final_health {
            if hp > max_hp || max_hp > MAX_AMOUNT {
                return Err("a champion is left with more health than there can be");
            }
        }
        Ok(())
    }
}
