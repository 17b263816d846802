//! A fighter's state, and the counters that go with it.

use serde::{Deserialize, Serialize};

use super::command::{Command, Direction};
use crate::data::keywords;
use crate::melee::{Attack, MoveSet, Technique};

/// Stamina is counted in quarters of a point.
pub(super) const QUARTERS: u32 = 4;
/// No count of steps goes higher, so none overflows.
pub(super) const LONG_AGO: u32 = 1 << 20;

keywords! {
    /// What a [`Fighter`](super::Fighter) is doing.
    #[non_exhaustive]
    pub enum State as "state" {
        /// Standing, walking or running, and ready for any command.
        Free = "free",
        /// Winding up, striking or recovering.
        Attack = "attack",
        /// Holding the guard up.
        Block = "block",
        /// Taking a blow on the guard.
        BlockImpact = "block_impact",
        /// Turning a blow aside.
        Parry = "parry",
        /// Reeling from a hit.
        React = "react",
        /// Helpless, after a parry or a broken guard.
        Stagger = "stagger",
        /// Leaping back.
        Dodge = "dodge",
        /// Fallen.
        Dead = "dead",
        /// Returning to the guard from a wind-up that it has broken off.
        Feint = "feint",
    }
}

/// All of a fighter that changes. Its fields are the save format.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::melee) struct Condition {
    pub(super) state: State,
    /// Steps into the present clip.
    pub(super) clock: u32,
    /// The `x` of its middle.
    pub millimetres: i32,
    pub(super) facing: Direction,
    pub(super) health: u32,
    pub(super) quarters_of_stamina: u32,
    /// The attack that it is making, or reeling from.
    pub(super) attack: Attack,
    /// This swing has met something, and can't land again.
    pub spent: bool,
    /// The pace or stride that it is taking, while free.
    pub(super) stride: Option<Command>,
    /// A command that came early, and its age in steps.
    pub(super) buffered: Option<(Command, u32)>,
    /// Steps since it raised its guard.
    pub(super) since_raised: u32,
    /// Steps since it lost stamina.
    pub(super) since_effort: u32,
    /// Steps since it began to flinch.
    pub(super) since_flinch: u32,
    /// The guard that is up was raised after a rest, so it began as a parry.
    pub(super) fresh_guard: bool,
    /// Steps until the guard drops.
    pub(super) hold: u32,
    #[serde(default, skip_serializing_if = "Variation::is_plain")]
    pub(super) variation: Variation,
}

/// Which form of its attack a fighter is making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Variation {
    #[default]
    Plain,
    /// An index into its string.
    FollowUp(usize),
    /// The steps that it has waited, and has yet to.
    Held {
        waited: u32,
        to_wait: u32,
    },
    Breaker,
}

impl Variation {
    fn is_plain(&self) -> bool {
        *self == Self::Plain
    }

    pub fn technique(self) -> Technique {
        match self {
            Self::Plain => Technique::Plain,
            Self::FollowUp(_) => Technique::FollowUp,
            Self::Held { .. } => Technique::Held,
            Self::Breaker => Technique::Breaker,
        }
    }

    fn is_among(self, moves: &MoveSet) -> bool {
        match self {
            Self::Plain => true,
            Self::FollowUp(index) => index < moves.string.len(),
            Self::Held { waited, to_wait } => {
                let wait = waited.saturating_add(to_wait);
                moves.hold.is_some_and(|hold| wait <= hold.longest)
            }
            Self::Breaker => moves.breaker.is_some(),
        }
    }
}

impl Condition {
    /// At full health, in the middle, facing right.
    pub(super) fn new(moves: &MoveSet) -> Self {
        Self {
            state: State::Free,
            clock: 0,
            millimetres: 0,
            facing: Direction::Right,
            health: moves.health,
            quarters_of_stamina: moves.stamina * QUARTERS,
            attack: Attack::Light,
            spent: false,
            stride: None,
            buffered: None,
            since_raised: LONG_AGO,
            since_effort: LONG_AGO,
            since_flinch: LONG_AGO,
            fresh_guard: false,
            hold: 0,
            variation: Variation::Plain,
        }
    }

    /// Moves every count of steps on by one.
    pub(super) fn tick(&mut self) {
        for count in [
            &mut self.clock,
            &mut self.since_raised,
            &mut self.since_effort,
            &mut self.since_flinch,
        ] {
            *count = (*count + 1).min(LONG_AGO);
        }
        self.hold = self.hold.saturating_sub(1);
    }

    /// A saved condition, if it is one that a fighter with these moves can be in.
    pub(super) fn checked(mut self, moves: &MoveSet) -> Result<Self, &'static str> {
        let counts = [
            self.clock,
            self.since_raised,
            self.since_effort,
            self.since_flinch,
            self.hold,
            self.buffered.map_or(0, |(_, age)| age),
        ];
        if counts.iter().any(|count| *count > LONG_AGO) {
            return Err("a count of steps is above the most there can be");
        }
        let has_no_health = self.health == 0;
        let is_dead = self.state == State::Dead;
        if has_no_health != is_dead {
            return Err("a fighter's state does not fit its health");
        }
        // Changed content may have lowered either maximum, or taken an attack away.
        self.health = self.health.min(moves.health);
        self.quarters_of_stamina = self.quarters_of_stamina.min(moves.stamina * QUARTERS);
        if !self.variation.is_among(moves) {
            self.variation = Variation::Plain;
        }
        Ok(self)
    }
}
