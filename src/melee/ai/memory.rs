//! What an AI has seen its foe do lately.

use serde::{Deserialize, Serialize};

use super::habits::{Answer, Ploy};
use crate::melee::{Attack, Fighter, State, Technique};

const REMEMBERED: usize = 5;

/// The newest first. Its fields are the save format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Memory {
    attacks: Vec<Ploy>,
    answers: Vec<Answer>,
}

fn remember<T>(latest: &mut Vec<T>, newest: T) {
    latest.insert(0, newest);
    latest.truncate(REMEMBERED);
}

/// What a fighter's attack looks like. Each blow of a string is one more light attack.
pub(super) fn ploy_of(fighter: &Fighter) -> Option<Ploy> {
    Some(match (fighter.attack()?, fighter.technique()) {
        (_, Technique::Held) => Ploy::Held,
        (_, Technique::Breaker) => Ploy::Breaker,
        (Attack::Heavy, _) => Ploy::Heavy,
        (Attack::Light, _) => Ploy::Light,
    })
}

impl Memory {
    /// Once a step. What a command begins is one step old by then, and what a blow does is new.
    pub fn watch(&mut self, own: &Fighter, foe: &Fighter) {
        match (foe.state(), foe.clock()) {
            (State::Attack, 1) if foe.steps_waited() == 0 => {
                remember(&mut self.attacks, ploy_of(foe).unwrap_or(Ploy::Light));
            }
            (State::Feint, 1) => {
                if let Some(broken_off) = self.attacks.first_mut() {
                    *broken_off = Ploy::Feint;
                }
            }
            (State::Dodge, 1) => remember(&mut self.answers, Answer::Dodge),
            (State::Parry, 0) => remember(&mut self.answers, Answer::Parry),
            (State::BlockImpact, 0) => remember(&mut self.answers, Answer::Block),
            // Being hit by a breaker says nothing of how it meets other blows.
            (State::React, 0) if own.technique() != Technique::Breaker => {
                remember(&mut self.answers, Answer::Ignore);
            }
            _ => {}
        }
    }

    pub fn times_attacked(&self, ploy: Ploy) -> usize {
        self.attacks.iter().filter(|it| **it == ploy).count()
    }

    pub fn times_answered(&self, answer: Answer) -> usize {
        self.answers.iter().filter(|it| **it == answer).count()
    }
}
