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
}

/// Why a [`DuelCommand`] can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DuelReason {
    /// It has no steps, or too many.
    #[error("a command takes 1 to {MOST_STEPS} steps")]
    BadSteps,
}

impl DuelCommand {
    /// Each input for a beat, and two longer waits.
    pub(crate) fn usual() -> impl Iterator<Item = Self> {
        let beats = DuelInput::ALL.iter().map(|input| (*input, BEAT));
        let longer_waits = [(DuelInput::Wait, 3 * BEAT), (DuelInput::Wait, 6 * BEAT)];
        beats
            .chain(longer_waits)
            .map(|(input, steps)| Self::Step { input, steps })
    }

    pub(crate) fn check(self) -> Result<(), DuelReason> {
        let Self::Step { steps, .. } = self;
        if (1..=MOST_STEPS).contains(&steps) {
            Ok(())
        } else {
            Err(DuelReason::BadSteps)
        }
    }

    /// The one command that is this and then `next`, if there is one.
    pub(crate) fn followed_by(self, next: Self) -> Option<Self> {
        let Self::Step { input, steps } = self;
        let Self::Step {
            input: next_input,
            steps: next_steps,
        } = next;
        if input != next_input {
            return None;
        }
        let steps = steps.checked_add(next_steps)?;
        let both = Self::Step { input, steps };
        both.check().ok()?;
        Some(both)
    }
}
