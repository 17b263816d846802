//! How a fighter changes: by commands, by time, and by blows.

use super::Fighter;
use super::command::Command;
use super::condition::{LONG_AGO, QUARTERS, State, Variation};
use crate::melee::Attack;

/// A command that can't be obeyed yet is kept for this many steps.
const BUFFER_STEPS: u32 = 15;
/// Stamina starts to come back this many steps after it was last spent.
const REGEN_DELAY_STEPS: u32 = 40;
/// In quarters of a point a step.
const REGEN: u32 = 2;
const REGEN_WHILE_GUARDING: u32 = 1;

impl Fighter {
    pub(in crate::melee) fn enter(&mut self, state: State) {
        self.now.state = state;
        self.now.clock = 0;
        self.now.stride = None;
        self.now.spent = false;
        self.now.variation = Variation::Plain;
    }

    /// Ends a clip that has run out, and then obeys this command, or else the buffered one.
    pub(in crate::melee) fn take_command(&mut self, command: Option<Command>) {
        if self.state() == State::Dead {
            return;
        }
        self.end_finished_clip();
        if let Some(command) = command {
            self.now.buffered = Some((command, 0));
        }
        let Some((command, age)) = self.now.buffered.take() else {
            return;
        };
        if age > self.buffer_limit(command) {
            return;
        }
        if !self.obey(command) {
            self.now.buffered = Some((command, age + 1));
        }
    }

    fn end_finished_clip(&mut self) {
        let is_held = self.now.hold > 0;
        if self.state() == State::Block {
            // A block lasts for as long as it is held, and not for the length of its clip.
            if !is_held {
                self.enter(State::Free);
            }
        } else if self.clock() >= self.clip().length {
            if self.state() == State::BlockImpact && is_held {
                self.enter(State::Block);
            } else {
                self.enter(State::Free);
            }
        }
    }

    /// The greatest age at which a buffered command is still obeyed.
    fn buffer_limit(&self, command: Command) -> u32 {
        // A held key repeats faster than a pace ends, and must not walk on once it is let go.
        if self.now.stride == Some(command) {
            BUFFER_STEPS / 2
        } else {
            BUFFER_STEPS
        }
    }

    /// False if the command must wait: the fighter is busy, or can't afford it.
    fn obey(&mut self, command: Command) -> bool {
        if command == Command::Block && self.is_guarding() {
            self.now.hold = self.moves.block.length;
            return true;
        }
        if self.state() == State::Attack {
            return self.change_attack(command);
        }
        if !self.is_ready() || self.now.stride == Some(command) {
            return false;
        }
        if let Some(cost) = self.stamina_cost(command)
            && !self.spend(cost)
        {
            return false;
        }
        match command {
            Command::Block => self.raise_guard(),
            Command::Face(way) if way == self.facing() => {}
            Command::Face(way) => {
                self.enter(State::Free);
                self.now.facing = way;
            }
            Command::Run(way) => {
                self.enter(State::Free);
                self.now.facing = way;
                self.now.stride = Some(command);
            }
            Command::Move(_) => {
                self.enter(State::Free);
                self.now.stride = Some(command);
            }
            Command::Attack | Command::Heavy | Command::Hold | Command::Breaker => {
                return self.begin_attack(command);
            }
            // There is nothing to break off, and the next wind-up must not be.
            Command::Feint => {}
            Command::Dodge => self.enter(State::Dodge),
        }
        true
    }

    /// `None` for an attack, which pays for itself, and for a command that is no effort.
    /// A cost of 0 still puts off stamina's return.
    fn stamina_cost(&self, command: Command) -> Option<u32> {
        match command {
            Command::Run(_) => Some(self.moves.run_stamina),
            Command::Dodge => Some(self.moves.dodge_stamina),
            _ => None,
        }
    }

    /// False, and nothing is spent, if it has too little.
    pub(super) fn spend(&mut self, stamina: u32) -> bool {
        let Some(left) = self.now.quarters_of_stamina.checked_sub(stamina * QUARTERS) else {
            return false;
        };
        self.now.quarters_of_stamina = left;
        self.now.since_effort = 0;
        true
    }

    fn raise_guard(&mut self) {
        self.enter(State::Block);
        self.now.fresh_guard = self.is_rested();
        self.now.since_raised = 0;
        self.now.hold = self.moves.block.length;
    }

    /// Lets one step pass, and gives the millimetres that its clip moves it by.
    pub(in crate::melee) fn advance(&mut self) -> i32 {
        if self.wait_at_the_top() {
            let clock = self.clock();
            self.now.tick();
            self.now.clock = clock;
            return 0;
        }
        let clip = self.clip();
        let from = clip.travel_at(self.frame(self.clock()));
        let to = clip.travel_at(self.frame(self.clock() + 1));
        self.now.tick();
        self.regain_stamina();
        (to - from) * self.facing().sign()
    }

    fn regain_stamina(&mut self) {
        let has_rested = self.now.since_effort > REGEN_DELAY_STEPS;
        if !has_rested || matches!(self.state(), State::Attack | State::Dead) {
            return;
        }
        let regained = if self.is_guarding() {
            REGEN_WHILE_GUARDING
        } else {
            REGEN
        };
        let most = self.moves.stamina * QUARTERS;
        self.now.quarters_of_stamina = (self.now.quarters_of_stamina + regained).min(most);
    }

    /// Turns a blow aside. Its next guard may be a parry too, with no rest between.
    pub(in crate::melee) fn parry(&mut self) {
        self.enter(State::Parry);
        self.now.since_raised = LONG_AGO;
    }

    /// Takes a blow on the guard, at a cost of `shock` stamina, and says whether that broke it.
    pub(in crate::melee) fn block(&mut self, shock: u32) -> bool {
        let now = &mut self.now;
        now.quarters_of_stamina = now.quarters_of_stamina.saturating_sub(shock * QUARTERS);
        now.since_effort = 0;
        now.fresh_guard = false;
        let is_broken = now.quarters_of_stamina == 0;
        if is_broken {
            self.enter(State::Stagger);
        } else {
            self.enter(State::BlockImpact);
        }
        is_broken
    }

    /// Loses health.
    /// A `blow` makes it reel, unless it has poise; any other harm only makes it flinch.
    pub(in crate::melee) fn take_damage(&mut self, damage: u32, blow: Option<Attack>) {
        self.now.health = self.health().saturating_sub(damage);
        if self.state() == State::Dead {
            return;
        }
        if self.health() == 0 {
            self.enter(State::Dead);
        } else if let Some(attack) = blow
            && !self.has_poise()
        {
            self.enter(State::React);
            self.now.attack = attack;
        } else {
            self.now.since_flinch = 0;
        }
    }

    /// Whether it is making an attack that a hit does not interrupt.
    fn has_poise(&self) -> bool {
        self.swing().is_some_and(|swing| swing.poise)
    }
}
