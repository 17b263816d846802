//! A bout: rounds to the best of three, and the fire that ends a long one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ai::Mind;
use super::fighter::Condition;
use super::{
    ARENA, Command, Duel, DuelEvent, Duellist, Fighter, FighterAi, Habits, Level, MoveSet, Posed,
    Reach, STEPS_A_SECOND,
};
use crate::rng::Seed;
use crate::turns::LoadError;

pub(crate) const ROUNDS_TO_WIN: u32 = 2;
const STARTS: [i32; 2] = [-150, 150];
/// Between rounds.
const PAUSE_STEPS: u32 = 5 * STEPS_A_SECOND / 2;
/// The steps into a round at which the fire starts to close in from both ends.
const FIRE_AFTER: u32 = 40 * STEPS_A_SECOND;
const FIRE_STEPS_PER_CM: u32 = 3;
/// In steps.
const BURN_EVERY: u32 = STEPS_A_SECOND / 2;
/// Of full health.
const BURN_PERCENT: u32 = 5;
/// A save with more is damaged.
const MOST_ROUNDS: u32 = 1 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Bout {
    duel: Duel,
    /// It plays the second fighter.
    ai: FighterAi,
    score: Score,
}

/// Its fields are the save format.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    /// Indexed by [`Duellist`].
    pub wins: [u32; 2],
    /// The rounds that are over, the drawn ones too.
    pub rounds: u32,
    /// Steps of this round.
    pub clock: u32,
    /// This and the next two are the first fighter's.
    pub hits: u32,
    pub parries: u32,
    pub damage_taken: u32,
}

impl Score {
    fn is_decided(&self) -> bool {
        self.wins.contains(&ROUNDS_TO_WIN)
    }

    fn count(&mut self, event: DuelEvent) {
        match event {
            DuelEvent::Hit {
                attacker: Duellist::First,
                ..
            } => self.hits = self.hits.saturating_add(1),
            DuelEvent::Parried {
                attacker: Duellist::Second,
                ..
            } => self.parries = self.parries.saturating_add(1),
            DuelEvent::Over { winner } => {
                self.rounds += 1;
                if let Some(winner) = winner {
                    self.wins[winner as usize] += 1;
                }
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedBout {
    fighters: [Condition; 2],
    over_for: Option<u32>,
    ai: Mind,
    score: Score,
}

impl Bout {
    pub fn new(moves: [Arc<MoveSet>; 2], level: Level, seed: Seed) -> Result<Self, LoadError> {
        let fighters = moves.map(Fighter::new);
        let [player, foe] = &fighters;
        let ai = FighterAi::new(level, seed, &Posed, foe, player);
        Ok(Self {
            duel: Duel::new(fighters, Posed, STARTS, None)?,
            ai,
            score: Score::default(),
        })
    }

    /// With an AI that has these in place of its level's.
    pub fn with_habits(mut self, habits: Habits) -> Self {
        self.ai.habits = habits;
        self
    }

    /// With the first fighter's counts going on from an earlier bout's.
    pub fn following(mut self, earlier: &Self) -> Self {
        self.score.hits = earlier.score.hits;
        self.score.parries = earlier.score.parries;
        self.score.damage_taken = earlier.score.damage_taken;
        self
    }

    /// The same bout, with another seed for an AI that has not yet thought.
    pub fn reseeded(&self, seed: Seed) -> Self {
        Self {
            ai: self.ai.reseeded(seed),
            ..self.clone()
        }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn ai(&self) -> &FighterAi {
        &self.ai
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// The round that is being fought, or has just ended.
    pub fn round(&self) -> u32 {
        if self.duel.is_over() {
            self.score.rounds
        } else {
            self.score.rounds + 1
        }
    }

    pub fn reach(&self, who: Duellist) -> Reach {
        match who {
            Duellist::First => self.ai.foe_reach,
            Duellist::Second => self.ai.own_reach,
        }
    }

    /// The steps until a swing will meet its target's guard, if that is raised and neither does
    /// anything else. One that falls short of the guard may still meet a target who stands as it is.
    pub fn lands_in(&self, attacker: Duellist) -> Option<u32> {
        let against_the_guard = self.lands_against(attacker, Some(Command::Block));
        against_the_guard.or_else(|| self.lands_against(attacker, None))
    }

    fn lands_against(&self, attacker: Duellist, answer: Option<Command>) -> Option<u32> {
        let swinging = self.duel.fighter(attacker);
        let (_, hit_end) = swinging.swing()?.marks();
        let mut commands = [answer; 2];
        commands[attacker as usize] = None;
        let is_its_blow = |event: DuelEvent| event.blow().is_some_and(|(who, _)| who == attacker);
        let mut trial = self.duel.clone();
        for step in 1..=hit_end.saturating_sub(swinging.clock()) + swinging.steps_to_wait() {
            trial.step(commands);
            if trial.take_events().any(is_its_blow) {
                return Some(step);
            }
        }
        None
    }

    /// How far from the middle the floor is not burning, in centimetres.
    pub fn safe_radius(&self) -> i32 {
        let burnt = self.score.clock.saturating_sub(FIRE_AFTER) / FIRE_STEPS_PER_CM;
        ARENA - burnt.min(ARENA as u32) as i32
    }

    fn is_pause_over(&self) -> bool {
        self.duel.over_for.is_some_and(|steps| steps >= PAUSE_STEPS)
    }

    /// There is none until the pause after the deciding round is over.
    pub fn winner(&self) -> Option<Duellist> {
        if !self.is_pause_over() {
            return None;
        }
        Duellist::BOTH
            .into_iter()
            .find(|who| self.score.wins[*who as usize] >= ROUNDS_TO_WIN)
    }

    /// One step, with the first fighter's command.
    pub fn step(&mut self, command: Option<Command>, events: &mut Vec<DuelEvent>) {
        let safe_radius = self.safe_radius();
        let player = self.duel.fighter(Duellist::First);
        let foe = self.duel.fighter(Duellist::Second);
        let foe_command = self.ai.think(foe, player, safe_radius);
        self.step_both([command, foe_command], events);
    }

    /// One step in which the AI has no say.
    pub fn step_both(&mut self, commands: [Option<Command>; 2], events: &mut Vec<DuelEvent>) {
        let safe_radius = self.safe_radius();
        let health_before = self.duel.fighter(Duellist::First).health();
        if !self.duel.is_over() {
            self.score.clock = self.score.clock.saturating_add(1);
            if self.score.clock.is_multiple_of(BURN_EVERY) {
                self.burn(safe_radius);
            }
        }
        self.duel.step(commands);
        let damage = health_before - self.duel.fighter(Duellist::First).health();
        self.score.damage_taken = self.score.damage_taken.saturating_add(damage);
        if self.is_pause_over() && !self.score.is_decided() {
            self.score.clock = 0;
            self.duel.restart();
        }
        for event in self.duel.take_events() {
            self.score.count(event);
            events.push(event);
        }
    }

    pub fn is_burning(&self, who: Duellist) -> bool {
        !self.duel.is_over() && is_in_fire(self.duel.fighter(who), self.safe_radius())
    }

    fn burn(&mut self, safe_radius: i32) {
        for who in Duellist::BOTH {
            let fighter = self.duel.fighter(who);
            if is_in_fire(fighter, safe_radius) {
                let damage = (fighter.moves().health * BURN_PERCENT).div_ceil(100);
                self.duel.scorch(who, damage);
            }
        }
    }

    pub fn save(&self) -> SavedBout {
        SavedBout {
            fighters: self.duel.conditions(),
            over_for: self.duel.over_for,
            ai: self.ai.mind.clone(),
            score: self.score,
        }
    }

    pub fn restore(mut self, saved: SavedBout) -> Result<Self, LoadError> {
        let score = saved.score;
        let has_too_many_wins = score.wins.iter().any(|wins| *wins > ROUNDS_TO_WIN);
        let fights_on_after_the_end = score.is_decided() && saved.over_for.is_none();
        if has_too_many_wins || fights_on_after_the_end || score.rounds > MOST_ROUNDS {
            return Err("its score does not fit its round".into());
        }
        self.duel.restore(saved.fighters, saved.over_for)?;
        self.ai.mind = saved.ai;
        self.score = score;
        Ok(self)
    }
}

fn is_in_fire(fighter: &Fighter, safe_radius: i32) -> bool {
    fighter.position().abs() >= f64::from(safe_radius)
}
