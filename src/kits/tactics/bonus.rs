//! A map's bonus aim, and how far the player has got with it.

use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::field::{Field, Goal};
use super::ground::Terrain;
use crate::combat::FightResult;
use crate::combat::defs::Linker;
use crate::data::{keywords, record};

keywords! {
    pub(crate) enum BonusAim as "aim" {
        Hurry = "hurry",
        Guard = "guard",
        Fell = "fell",
        Sink = "sink",
        Slam = "slam",
        Crossfire = "crossfire",
        Bar = "bar",
    }
}

record! {
    /// Something more to do on a map. It counts only if the map is won.
    pub(crate) struct RawBonus as "Bonus" {
        /// To `hurry` is to win by turn `count`, and to `guard` is to end with what is defended
        /// unhurt. The rest must happen `count` times: `fell` an enemy, `sink` one in a hazard,
        /// `slam` one into something, have one strike another in `crossfire`, or `bar` a
        /// reinforcement's way.
        required aim = "aim": BonusAim,
        /// From 1 to 99. Default: 1.
        optional count = "count": i64 where 1..=99,
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bonus {
    pub aim: BonusAim,
    pub count: u32,
    /// How many times it has happened.
    pub done: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BonusState {
    Open,
    Met,
    Missed,
}

impl Bonus {
    pub(super) fn link(raw: &RawBonus, linker: &mut Linker<'_>) -> Option<Self> {
        let count = raw.count.within(1, 99, linker.faults).unwrap_or(1);
        Some(Self {
            aim: raw.aim.value?,
            count: count as u32,
            done: 0,
        })
    }

    /// What a field would need, for this to be worth asking.
    pub(super) fn lack_in(self, field: &Field) -> Option<&'static str> {
        let ground = &field.ground;
        match self.aim {
            BonusAim::Hurry if matches!(field.goal, Goal::Survive(_)) => {
                Some("a map that is not won by surviving")
            }
            BonusAim::Fell if field.goal == Goal::Rout => Some("a map that is not won by a rout"),
            BonusAim::Guard if field.ward.is_none() => Some("something to defend"),
            BonusAim::Bar if field.reinforcements.is_empty() => Some("reinforcements"),
            BonusAim::Sink if ground.tiles().all(|it| ground.at(it) != Terrain::Hazard) => {
                Some("a hazard")
            }
            _ => None,
        }
    }
}

impl Battle {
    /// Once the fight is over it is met or missed.
    pub fn bonus(&self) -> Option<(Bonus, BonusState)> {
        let mut bonus = self.board().bonus?;
        let stats = self.combat.stats();
        if bonus.aim == BonusAim::Fell {
            bonus.done = stats.kills;
        }
        bonus.done = bonus.done.min(bonus.count);
        let is_unhurt = |(hp, max_hp)| hp == max_hp;
        let (holds, can_be_lost) = match bonus.aim {
            BonusAim::Hurry => (stats.turns <= bonus.count, true),
            BonusAim::Guard => {
                let health = self.board().ward.map(|ward| self.health(ward));
                (health.is_some_and(is_unhurt), true)
            }
            _ => (bonus.done == bonus.count, false),
        };
        let state = match self.result() {
            Some(FightResult::Won) if holds => BonusState::Met,
            Some(_) => BonusState::Missed,
            None if holds == can_be_lost => BonusState::Open,
            None if holds => BonusState::Met,
            None => BonusState::Missed,
        };
        Some((bonus, state))
    }

    pub fn has_met_its_bonus(&self) -> bool {
        matches!(self.bonus(), Some((_, BonusState::Met)))
    }
}
