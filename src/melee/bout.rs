//! A bout against the AI: rounds to the best of three, and the fire that ends a long one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ai::Mind;
use super::fighter::Condition;
use super::{
    ARENA, Attack, Command, Duel, DuelEvent, Duellist, Fighter, FighterAi, Level, MoveSet, Posed,
    STEPS_A_SECOND,
};
use crate::rng::Seed;
use crate::turns::LoadError;

pub(crate) const ROUNDS_TO_WIN: u32 = 2;
const STARTS: [i32; 2] = [-150, 150];
const PAUSE_STEPS: u32 = 5 * STEPS_A_SECOND / 2;
/// The fire comes after 40 s, creeps a centimetre in three steps, and burns twice a second.
const FIRE_AFTER: u32 = 40 * STEPS_A_SECOND;
const FIRE_CREEP: u32 = 3;
const BURN_EVERY: u32 = STEPS_A_SECOND / 2;
/// In percent of full health.
const BURN: u32 = 5;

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
    pub wins: [u32; 2],
    /// Those that are over, the drawn ones too.
    pub rounds: u32,
    /// Steps of this round.
    pub clock: u32,
    /// The first fighter's.
    pub hits: u32,
    pub parries: u32,
    pub damage_taken: u32,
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
        let ai = FighterAi::new(level, seed, &Posed, &fighters[1], &fighters[0]);
        Ok(Self {
            duel: Duel::new(fighters, Posed, STARTS, None)?,
            ai,
            score: Score::default(),
        })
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
        self.score.rounds + u32::from(!self.duel.is_over())
    }

    pub fn reach(&self, who: Duellist, attack: Attack) -> i32 {
        self.ai.reaches[who.other() as usize][attack as usize]
    }

    /// The steps until a swing will meet its target's guard, if that is raised and neither does
    /// anything else.
    pub fn lands_in(&self, attacker: Duellist) -> Option<u32> {
        let mut duel = self.duel.clone();
        let swinging = self.duel.fighter(attacker);
        let steps = swinging
            .moves()
            .marks(swinging.attack()?)
            .1
            .saturating_sub(swinging.clock());
        (1..=steps).find(|_| {
            duel.step(Duellist::BOTH.map(|who| (who != attacker).then_some(Command::Block)));
            duel.take_events()
                .any(|event| event.blow().is_some_and(|(whose, _)| whose == attacker))
        })
    }

    /// How far from the middle the floor is not burning.
    pub fn safe(&self) -> i32 {
        ARENA - (self.score.clock.saturating_sub(FIRE_AFTER) / FIRE_CREEP).min(ARENA as u32) as i32
    }

    /// Once the last to fall has lain for the pause between rounds.
    pub fn winner(&self) -> Option<Duellist> {
        let has_paused = self.duel.over_for.is_some_and(|steps| steps >= PAUSE_STEPS);
        Duellist::BOTH
            .into_iter()
            .find(|who| has_paused && self.score.wins[*who as usize] >= ROUNDS_TO_WIN)
    }

    /// One step, with the first fighter's command.
    pub fn step(&mut self, command: Option<Command>, events: &mut Vec<DuelEvent>) {
        let safe = self.safe();
        let health = self.duel.fighter(Duellist::First).health();
        let answer = self.ai.think(
            self.duel.fighter(Duellist::Second),
            self.duel.fighter(Duellist::First),
            safe,
        );
        if !self.duel.is_over() {
            self.score.clock = self.score.clock.saturating_add(1);
            self.burn(safe);
        }
        self.duel.step([command, answer]);
        let score = &mut self.score;
        score.damage_taken = score
            .damage_taken
            .saturating_add(health - self.duel.fighter(Duellist::First).health());
        if self.duel.over_for.is_some_and(|steps| steps >= PAUSE_STEPS)
            && !score.wins.contains(&ROUNDS_TO_WIN)
        {
            score.clock = 0;
            self.duel.restart();
        }
        for event in self.duel.take_events() {
            match event {
                DuelEvent::Hit {
                    attacker: Duellist::First,
                    ..
                } => score.hits = score.hits.saturating_add(1),
                DuelEvent::Parried {
                    attacker: Duellist::Second,
                    ..
                } => score.parries = score.parries.saturating_add(1),
                DuelEvent::Over { winner } => {
                    score.rounds += 1;
                    winner
                        .into_iter()
                        .for_each(|winner| score.wins[winner as usize] += 1);
                }
                _ => {}
            }
            events.push(event);
        }
    }

    pub fn is_burning(&self, who: Duellist) -> bool {
        !self.duel.is_over() && is_beyond(self.duel.fighter(who), self.safe())
    }

    fn burn(&mut self, safe: i32) {
        for who in Duellist::BOTH
            .into_iter()
            .filter(|_| self.score.clock.is_multiple_of(BURN_EVERY))
        {
            let fighter = self.duel.fighter(who);
            if is_beyond(fighter, safe) {
                self.duel
                    .scorch(who, (fighter.moves().health * BURN).div_ceil(100));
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
        let Score { wins, rounds, .. } = saved.score;
        let is_decided = wins.contains(&ROUNDS_TO_WIN);
        if wins.iter().any(|wins| *wins > ROUNDS_TO_WIN)
            || (is_decided && saved.over_for.is_none())
            || rounds > 1 << 20
        {
            return Err("its score does not fit its round".into());
        }
        self.duel.restore(saved.fighters, saved.over_for)?;
        self.ai.mind = saved.ai;
        self.score = saved.score;
        Ok(self)
    }
}

fn is_beyond(fighter: &Fighter, safe: i32) -> bool {
    fighter.position().abs() >= f64::from(safe)
}
