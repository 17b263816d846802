//! What a duellist's player can send: an input, and how many steps to give it for.

use serde::{Deserialize, Serialize};

use crate::data::keywords;
use crate::melee::{Command, Direction};

/// The most steps in one command: a minute.
const MOST_STEPS: u32 = 3600;
/// A tenth of a second: what `legal` lists for each input, and what a key is worth in step mode.
pub(crate) const BEAT: u32 = 6;

keywords! {
    /// A fighter's [`Command`] as the wire spells it, or none.
    #[non_exhaustive]
    pub enum DuelInput as "input" {
        /// The light attack.
        Attack = "attack",
        /// The heavy attack.
        Heavy = "heavy",
        /// Raises the guard, or keeps it up.
        Block = "block",
        /// Leaps back.
        Dodge = "dodge",
        /// A pace to the right.
        MoveRight = "move_right",
        /// A pace to the left.
        MoveLeft = "move_left",
        /// Turns right and runs.
        RunRight = "run_right",
        /// Turns left and runs.
        RunLeft = "run_left",
        /// Turns right.
        FaceRight = "face_right",
        /// Turns left.
        FaceLeft = "face_left",
        /// Nothing.
        Wait = "wait",
        /// The heavy attack, held until `heavy` or for as long as it can be.
        Hold = "hold",
        /// Breaks off a wind-up.
        Feint = "feint",
        /// The blow that no guard stops.
        Breaker = "breaker",
    }
}

impl DuelInput {
    pub(crate) fn command(self) -> Option<Command> {
        let command = match self {
            Self::Attack => Command::Attack,
            Self::Heavy => Command::Heavy,
            Self::Block => Command::Block,
            Self::Dodge => Command::Dodge,
            Self::MoveRight => Command::Move(Direction::Right),
            Self::MoveLeft => Command::Move(Direction::Left),
            Self::RunRight => Command::Run(Direction::Right),
            Self::RunLeft => Command::Run(Direction::Left),
            Self::FaceRight => Command::Face(Direction::Right),
            Self::FaceLeft => Command::Face(Direction::Left),
            Self::Hold => Command::Hold,
            Self::Feint => Command::Feint,
            Self::Breaker => Command::Breaker,
            Self::Wait => return None,
        };
        Some(command)
    }
}

impl From<Option<Command>> for DuelInput {
    fn from(command: Option<Command>) -> Self {
        Self::ALL
            .iter()
            .copied()
            .find(|input| input.command() == command)
            .unwrap_or(Self::Wait)
    }
}

/// A command in a [`DuelGame`](super::DuelGame).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum DuelCommand {
    /// Lets time pass, with the input given at each step.
    Step {
        /// What the fighter is told.
        input: DuelInput,
        /// From 1 to 3,600, at 60 a second.
        steps: u32,
    },
    /// The same between two people.
    Both {
        /// What the first fighter is told, and the second.
        inputs: [DuelInput; 2],
        /// From 1 to 3,600.
        steps: u32,
    },
}

/// Why a [`DuelCommand`] can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DuelReason {
    /// It has no steps, or too many.
    #[error("a command takes 1 to {MOST_STEPS} steps")]
    BadSteps,
    /// It has an input for a fighter whom the AI plays.
    #[error("your foe is not yours to command")]
    NotYourFighter,
}

impl DuelCommand {
    /// Each input for a beat, and two longer waits. What came later is last, so that the numbers
    /// of the others stay as they were.
    pub(crate) fn usual() -> impl Iterator<Item = Self> {
        let for_a_beat = |input: &DuelInput| (*input, BEAT);
        let (first, later) = DuelInput::ALL.split_at(DuelInput::Hold as usize);
        let longer_waits = [(DuelInput::Wait, 3 * BEAT), (DuelInput::Wait, 6 * BEAT)];
        let all = first.iter().map(for_a_beat).chain(longer_waits);
        all.chain(later.iter().map(for_a_beat))
            .map(|(input, steps)| Self::Step { input, steps })
    }

    /// The first fighter's, and the second's if a person plays it.
    pub(crate) fn inputs(self) -> [DuelInput; 2] {
        match self {
            Self::Step { input, .. } => [input, DuelInput::Wait],
            Self::Both { inputs, .. } => inputs,
        }
    }

    pub(crate) fn steps(self) -> u32 {
        let (Self::Step { steps, .. } | Self::Both { steps, .. }) = self;
        steps
    }

    /// The same inputs, for so many steps.
    pub(crate) fn lasting(self, steps: u32) -> Self {
        match self {
            Self::Step { input, .. } => Self::Step { input, steps },
            Self::Both { inputs, .. } => Self::Both { inputs, steps },
        }
    }

    pub(crate) fn check(self) -> Result<(), DuelReason> {
        if (1..=MOST_STEPS).contains(&self.steps()) {
            Ok(())
        } else {
            Err(DuelReason::BadSteps)
        }
    }

    /// The one command that is this and then `next`, if there is one.
    pub(crate) fn followed_by(self, next: Self) -> Option<Self> {
        if self.lasting(1) != next.lasting(1) {
            return None;
        }
        let both = self.lasting(self.steps().checked_add(next.steps())?);
        both.check().ok()?;
        Some(both)
    }
}
