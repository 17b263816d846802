//! One body's state machine.

mod attack;
mod command;
mod condition;
mod update;

use std::sync::Arc;

pub use self::command::{Command, Direction};
pub(super) use self::condition::Condition;
use self::condition::QUARTERS;
pub use self::condition::State;
use super::{Clip, MM_PER_CM, MoveSet, PARRY_STEPS, Pose};

/// A guard raised this soon after the last is an ordinary block from the start.
const PARRY_REST_STEPS: u32 = 30;

/// A duellist: its move set, and where and how it stands.
///
/// ```
/// use forewarned::content::Content;
/// use forewarned::melee::{Fighter, State};
///
/// let sword = Content::shipped().move_set("sword")?;
/// let fighter = Fighter::new(sword.clone());
/// assert_eq!(fighter.state(), State::Free);
/// assert_eq!(fighter.health(), sword.health());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fighter {
    moves: Arc<MoveSet>,
    pub(super) now: Condition,
}

impl Fighter {
    /// At full health, in the middle, facing right.
    pub fn new(moves: Arc<MoveSet>) -> Self {
        let now = Condition::new(&moves);
        Self { moves, now }
    }

    /// Its move set.
    pub fn moves(&self) -> &Arc<MoveSet> {
        &self.moves
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.now.state
    }

    /// How many steps it has been doing that.
    pub fn clock(&self) -> u32 {
        self.now.clock
    }

    /// The `x` of its middle.
    pub fn position(&self) -> f64 {
        f64::from(self.now.millimetres) / f64::from(MM_PER_CM)
    }

    /// The way it faces.
    pub fn facing(&self) -> Direction {
        self.now.facing
    }

    /// Its health.
    pub fn health(&self) -> u32 {
        self.now.health
    }

    /// Its stamina, in whole points.
    pub fn stamina(&self) -> u32 {
        self.now.quarters_of_stamina / QUARTERS
    }

    /// Whether a guard raised now would begin as a parry.
    pub(crate) fn is_rested(&self) -> bool {
        self.now.since_raised >= PARRY_REST_STEPS
    }

    /// The steps until it can act again.
    pub fn busy_for(&self) -> u32 {
        if self.is_ready() {
            0
        } else {
            self.clip().length.saturating_sub(self.clock()) + self.steps_to_wait()
        }
    }

    /// The way to another fighter.
    pub(crate) fn towards(&self, other: &Self) -> Direction {
        if other.now.millimetres < self.now.millimetres {
            Direction::Left
        } else {
            Direction::Right
        }
    }

    /// Between the two middles, in whole centimetres.
    pub(crate) fn distance_to(&self, other: &Self) -> i32 {
        (self.position() - other.position()).abs() as i32
    }

    /// Whether it can begin something new.
    fn is_ready(&self) -> bool {
        matches!(self.state(), State::Free | State::Block)
    }

    /// Whether it is in the safe steps of a dodge.
    pub(super) fn is_invulnerable(&self) -> bool {
        self.state() == State::Dodge && self.is_between_marks()
    }

    pub(super) fn is_guarding(&self) -> bool {
        matches!(
            self.state(),
            State::Block | State::BlockImpact | State::Parry
        )
    }

    /// Whether a blow from the front would be parried now.
    pub(crate) fn would_parry(&self) -> bool {
        self.state() == State::Block && self.now.fresh_guard && self.now.since_raised <= PARRY_STEPS
    }

    pub(super) fn is_striding(&self) -> bool {
        self.now.stride.is_some()
    }

    fn is_between_marks(&self) -> bool {
        self.clip()
            .marked_steps()
            .is_some_and(|steps| steps.contains(&self.clock()))
    }

    /// The clip that it is playing.
    fn clip(&self) -> &Clip {
        let moves = &*self.moves;
        match (self.state(), self.now.stride) {
            (State::Free, Some(Command::Run(_))) => &moves.run,
            (State::Free, Some(_)) => &moves.walk,
            (State::Free, None) => &moves.guard,
            (State::Attack, _) => &self.last_swing().clip,
            (State::Block, _) => &moves.block,
            (State::BlockImpact, _) => &moves.block_impact,
            (State::Parry, _) => &moves.parry,
            (State::React, _) => &moves.reactions[self.now.attack as usize],
            (State::Stagger, _) => &moves.stagger,
            (State::Dodge, _) => &moves.dodge,
            (State::Feint, _) => moves.feint.as_ref().map_or(&moves.parry, |it| &it.clip),
            (State::Dead, _) => &moves.death,
        }
    }

    /// Where the clip is at a step. A pace backwards plays it from its end.
    fn frame(&self, clock: u32) -> u32 {
        let backwards = self.now.stride == Some(Command::Move(self.facing().opposite()));
        if backwards {
            self.clip().length.saturating_sub(clock)
        } else {
            clock
        }
    }

    pub(super) fn pose(&self) -> Pose {
        let pose = self.clip().pose_at(self.frame(self.clock()));
        let since_flinch = self.now.since_flinch;
        match &self.moves.flinch {
            Some(flinch) if since_flinch < flinch.length => {
                pose.plus(flinch.pose_at(since_flinch), 1.0)
            }
            _ => pose,
        }
    }

    /// As it was at first, at this position in centimetres and facing this way.
    pub(super) fn reset(&mut self, position: i32, facing: Direction) {
        self.now = Condition::new(&self.moves);
        self.now.millimetres = position * MM_PER_CM;
        self.now.facing = facing;
    }

    /// Takes on a saved condition, if it is one that a fighter can be in.
    pub(super) fn restore(&mut self, saved: Condition) -> Result<(), &'static str> {
        self.now = saved.checked(&self.moves)?;
        Ok(())
    }
}
