//! One body's state machine.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Attack, Clip, MoveSet, PARRY_STEPS, Pose};
use crate::data::keywords;

/// A command that can't be obeyed yet is kept for this many steps.
const BUFFER_STEPS: u32 = 15;
/// A guard raised this soon after the last is an ordinary block from the start.
const PARRY_REST_STEPS: u32 = 30;
/// Stamina comes back this many steps after it was last spent: a point in two steps, or in four
/// behind the guard.
const BREATH_STEPS: u32 = 40;
/// Stamina is counted in quarters of a point.
const QUARTERS: u32 = 4;
/// No count of steps goes higher, so none overflows.
const LONG_AGO: u32 = 1 << 20;

keywords! {
    /// What a [`Fighter`] is doing.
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
    }
}

keywords! {
    /// A way along the arena.
    pub enum Direction as "direction" {
        /// Towards lower `x`.
        Left = "left",
        /// Towards higher `x`.
        Right = "right",
    }
}

impl Direction {
    /// The other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        if matches!(self, Self::Left) {
            Self::Right
        } else {
            Self::Left
        }
    }

    pub(crate) const fn sign(self) -> i32 {
        self as i32 * 2 - 1
    }
}

/// What a fighter is told to do, by a keyboard or an AI alike. Each is a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Walks one pace, without turning.
    Move(Direction),
    /// Turns.
    Face(Direction),
    /// Turns, and runs one stride.
    Run(Direction),
    /// The light attack.
    Attack,
    /// The heavy attack.
    Heavy,
    /// Raises the guard for a while, or keeps it up.
    Block,
    /// Leaps back.
    Dodge,
}

/// A duellist: its move set, and where and how it stands.
#[derive(Clone, Debug)]
pub struct Fighter {
    moves: Arc<MoveSet>,
    pub(super) now: Condition,
}

/// All of a fighter that changes. Its fields are the save format.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Condition {
    state: State,
    /// Steps into the present clip.
    clock: u32,
    pub(super) millimetres: i32,
    facing: Direction,
    health: u32,
    quarters_of_stamina: u32,
    /// The attack that it is making, or reeling from.
    attack: Attack,
    /// This swing has met something.
    pub(super) spent: bool,
    /// The pace or stride that it is taking, while free.
    stride: Option<Command>,
    /// A command that came early, and its age.
    buffered: Option<(Command, u32)>,
    since_raised: u32,
    since_effort: u32,
    since_flinch: u32,
    /// The guard that is up was raised after a rest, so it began as a parry.
    fresh_guard: bool,
    /// Steps until the guard drops.
    hold: u32,
}

impl Fighter {
    /// At full health, in the middle, facing right.
    pub fn new(moves: Arc<MoveSet>) -> Self {
        let now = Condition {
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
        };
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
        f64::from(self.now.millimetres) / 10.0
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

    /// The attack that it is making.
    pub fn attack(&self) -> Option<Attack> {
        Some(self.now.attack).filter(|_| self.state() == State::Attack)
    }

    /// Whether its blade is between the marks, and has met nothing yet.
    pub fn is_striking(&self) -> bool {
        self.state() == State::Attack && !self.now.spent && self.is_between_marks()
    }

    /// While it winds up, the steps until its blade is live.
    pub fn strikes_in(&self) -> Option<u32> {
        (self.moves.marks(self.attack()?).0 + 1)
            .checked_sub(self.clock())
            .filter(|steps| *steps > 0)
    }

    /// The steps until its blade is live; 0 while it is.
    pub(crate) fn threatens_in(&self) -> Option<u32> {
        self.strikes_in().or(self.is_striking().then_some(0))
    }

    /// Whether a guard raised now would begin as a parry.
    pub(crate) fn is_rested(&self) -> bool {
        self.now.since_raised >= PARRY_REST_STEPS
    }

    /// The steps until it can act again.
    pub fn busy_for(&self) -> u32 {
        if matches!(self.state(), State::Free | State::Block) {
            0
        } else {
            self.clip().length.saturating_sub(self.clock())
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

    pub(super) fn is_safe(&self) -> bool {
        self.state() == State::Dodge && self.is_between_marks()
    }

    pub(super) fn is_guarding(&self) -> bool {
        matches!(
            self.state(),
            State::Block | State::BlockImpact | State::Parry
        )
    }

    pub(crate) fn would_parry(&self) -> bool {
        self.state() == State::Block && self.now.fresh_guard && self.now.since_raised <= PARRY_STEPS
    }

    pub(super) fn is_striding(&self) -> bool {
        self.now.stride.is_some()
    }

    fn is_between_marks(&self) -> bool {
        self.clip()
            .marked()
            .is_some_and(|steps| steps.contains(&self.clock()))
    }

    fn clip(&self) -> &Clip {
        let moves = &*self.moves;
        match (self.state(), self.now.stride) {
            (State::Free, Some(Command::Run(_))) => &moves.run,
            (State::Free, Some(_)) => &moves.walk,
            (State::Free, None) => &moves.guard,
            (State::Attack, _) => &moves.swing(self.now.attack).clip,
            (State::Block, _) => &moves.block,
            (State::BlockImpact, _) => &moves.block_impact,
            (State::Parry, _) => &moves.parry,
            (State::React, _) => &moves.reactions[self.now.attack as usize],
            (State::Stagger, _) => &moves.stagger,
            (State::Dodge, _) => &moves.dodge,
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
        let flinch = self
            .moves
            .flinch
            .as_ref()
            .filter(|flinch| self.now.since_flinch < flinch.length);
        flinch.map_or(pose, |flinch| {
            pose.plus(flinch.pose_at(self.now.since_flinch), 1.0)
        })
    }

    pub(super) fn enter(&mut self, state: State) {
        self.now.state = state;
        self.now.clock = 0;
        self.now.stride = None;
        self.now.spent = false;
    }

    /// As it was at first, at this place and facing this way.
    pub(super) fn reset(&mut self, position: i32, facing: Direction) {
        self.now = Condition {
            millimetres: position * 10,
            facing,
            ..Self::new(self.moves.clone()).now
        };
    }

    fn spend(&mut self, stamina: u32) -> bool {
        let Some(left) = self.now.quarters_of_stamina.checked_sub(stamina * QUARTERS) else {
            return false;
        };
        self.now.quarters_of_stamina = left;
        self.now.since_effort = 0;
        true
    }

    /// Says whether it is done with the command.
    fn obey(&mut self, command: Command) -> bool {
        let attack = if command == Command::Heavy {
            Attack::Heavy
        } else {
            Attack::Light
        };
        match command {
            Command::Block if self.is_guarding() => self.now.hold = self.moves.block.length,
            _ if !matches!(self.state(), State::Free | State::Block)
                || self.now.stride == Some(command) =>
            {
                return false;
            }
            Command::Block => {
                self.enter(State::Block);
                self.now.fresh_guard = self.is_rested();
                self.now.since_raised = 0;
                self.now.hold = self.moves.block.length;
            }
            Command::Face(way) if way == self.facing() => {}
            Command::Face(way) => {
                self.enter(State::Free);
                self.now.facing = way;
            }
            Command::Run(way) if self.spend(self.moves.run_stamina) => {
                self.enter(State::Free);
                self.now.facing = way;
                self.now.stride = Some(command);
            }
            Command::Move(_) => {
                self.enter(State::Free);
                self.now.stride = Some(command);
            }
            Command::Attack | Command::Heavy if self.spend(self.moves.swing(attack).stamina) => {
                self.enter(State::Attack);
                self.now.attack = attack;
            }
            Command::Dodge if self.spend(self.moves.dodge_stamina) => self.enter(State::Dodge),
            _ => return false,
        }
        true
    }

    /// Ends a clip that has run out, and takes up a command.
    pub(super) fn listen(&mut self, command: Option<Command>) {
        match self.state() {
            State::Dead => return,
            State::Block if self.now.hold == 0 => self.enter(State::Free),
            State::Block => {}
            _ if self.clock() < self.clip().length => {}
            State::BlockImpact if self.now.hold > 0 => self.enter(State::Block),
            _ => self.enter(State::Free),
        }
        let waiting = command.map(|command| (command, 0)).or(self.now.buffered);
        // A held key repeats faster than a pace ends, and must not walk on once it is let go.
        let patience = |command| {
            if self.now.stride == Some(command) {
                BUFFER_STEPS / 2
            } else {
                BUFFER_STEPS
            }
        };
        let waiting = waiting.filter(|(command, age)| *age <= patience(*command));
        self.now.buffered = waiting
            .filter(|(command, _)| !self.obey(*command))
            .map(|(command, age)| (command, age + 1));
    }

    /// Lets one step pass, and gives the millimetres that its clip moves it by.
    pub(super) fn advance(&mut self) -> i32 {
        let clip = self.clip();
        let clock = self.clock();
        let travel = clip.travel_at(self.frame(clock + 1)) - clip.travel_at(self.frame(clock));
        let breath = if self.is_guarding() { 1 } else { 2 };
        let now = &mut self.now;
        for count in [
            &mut now.clock,
            &mut now.since_raised,
            &mut now.since_effort,
            &mut now.since_flinch,
        ] {
            *count = (*count + 1).min(LONG_AGO);
        }
        now.hold = now.hold.saturating_sub(1);
        if now.since_effort > BREATH_STEPS && !matches!(now.state, State::Attack | State::Dead) {
            now.quarters_of_stamina =
                (now.quarters_of_stamina + breath).min(self.moves.stamina * QUARTERS);
        }
        travel * now.facing.sign()
    }

    pub(super) fn parry(&mut self) {
        self.enter(State::Parry);
        self.now.since_raised = LONG_AGO;
    }

    /// Takes a blow on the guard, and says whether that broke it.
    pub(super) fn absorb(&mut self, shock: u32) -> bool {
        let left = self
            .now
            .quarters_of_stamina
            .saturating_sub(shock * QUARTERS);
        self.now.quarters_of_stamina = left;
        self.now.since_effort = 0;
        self.now.fresh_guard = false;
        self.enter(if left == 0 {
            State::Stagger
        } else {
            State::BlockImpact
        });
        left == 0
    }

    /// Loses health.
    /// A `blow` makes it reel, unless it has poise; any other harm only makes it flinch.
    pub(super) fn suffer(&mut self, damage: u32, blow: Option<Attack>) {
        let has_poise = self
            .attack()
            .is_some_and(|attack| self.moves.swing(attack).poise);
        self.now.health = self.health().saturating_sub(damage);
        match blow.filter(|_| !has_poise) {
            _ if self.state() == State::Dead => {}
            _ if self.health() == 0 => self.enter(State::Dead),
            Some(attack) => {
                self.enter(State::React);
                self.now.attack = attack;
            }
            None => self.now.since_flinch = 0,
        }
    }

    /// Takes on a saved condition, if it is one that a fighter can be in.
    pub(super) fn restore(&mut self, mut saved: Condition) -> Result<(), &'static str> {
        let ages = [
            saved.clock,
            saved.since_raised,
            saved.since_effort,
            saved.since_flinch,
            saved.hold,
        ];
        if ages
            .into_iter()
            .chain(saved.buffered.map(|(_, age)| age))
            .any(|age| age > LONG_AGO)
        {
            return Err("a count of steps is above the most there can be");
        }
        if (saved.health == 0) != (saved.state == State::Dead) {
            return Err("a fighter's state does not fit its health");
        }
        // Changed content may have lowered either maximum.
        saved.health = saved.health.min(self.moves.health);
        saved.quarters_of_stamina = saved.quarters_of_stamina.min(self.moves.stamina * QUARTERS);
        self.now = saved;
        Ok(())
    }
}
