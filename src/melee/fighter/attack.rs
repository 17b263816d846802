//! A fighter's attacks: which it is making, when that strikes, and how one goes on or breaks off.

use super::Fighter;
use super::command::Command;
use super::condition::{State, Variation};
use crate::melee::moves::Swing;
use crate::melee::{Attack, Technique};

impl Fighter {
    /// The attack that it is making.
    pub fn attack(&self) -> Option<Attack> {
        (self.state() == State::Attack).then_some(self.now.attack)
    }

    /// What sets that attack apart.
    pub fn technique(&self) -> Technique {
        self.now.variation.technique()
    }

    /// Whether its blade is between the marks, and has met nothing yet.
    pub fn is_striking(&self) -> bool {
        self.state() == State::Attack && !self.now.spent && self.is_between_marks()
    }

    /// While it winds up, the steps until its blade is live.
    pub fn strikes_in(&self) -> Option<u32> {
        let first_live_step = self.swing()?.wind_up() + 1;
        let steps = first_live_step.saturating_sub(self.clock());
        (steps > 0).then(|| steps + self.steps_to_wait())
    }

    /// The steps until its blade is live; 0 while it is.
    pub(crate) fn threatens_in(&self) -> Option<u32> {
        if self.is_striking() {
            Some(0)
        } else {
            self.strikes_in()
        }
    }

    pub(crate) fn swing(&self) -> Option<&Swing> {
        self.attack().map(|_| self.last_swing())
    }

    pub(super) fn last_swing(&self) -> &Swing {
        let moves = &*self.moves;
        let special = match self.now.variation {
            Variation::FollowUp(index) => moves.string.get(index),
            Variation::Breaker => moves.breaker.as_ref(),
            Variation::Plain | Variation::Held { .. } => None,
        };
        special.unwrap_or(moves.swing(self.now.attack))
    }

    /// What its attack takes from whoever it hits, unless it is let go early.
    pub(crate) fn damage(&self) -> u32 {
        let wait = self.steps_waited() + self.steps_to_wait();
        let bonus = self.moves.hold.map(|it| it.damage * wait / it.longest);
        self.last_swing().damage + bonus.unwrap_or(0)
    }

    pub(crate) fn steps_waited(&self) -> u32 {
        match self.now.variation {
            Variation::Held { waited, .. } => waited,
            _ => 0,
        }
    }

    pub(crate) fn steps_to_wait(&self) -> u32 {
        match self.now.variation {
            Variation::Held { to_wait, .. } => to_wait,
            _ => 0,
        }
    }

    /// The blow that can follow the one that it is making.
    pub(crate) fn follow_up(&self) -> Option<(usize, &Swing)> {
        let index = match (self.attack()?, self.now.variation) {
            (Attack::Light, Variation::Plain) => 0,
            (_, Variation::FollowUp(index)) => index + 1,
            _ => return None,
        };
        Some((index, self.moves.string.get(index)?))
    }

    /// Whether its swing is over but for the recovery.
    pub(crate) fn has_struck(&self) -> bool {
        let is_past = |(_, hit_end)| self.clock() >= hit_end;
        self.swing().map(Swing::marks).is_some_and(is_past)
    }

    pub(crate) fn can_feint(&self) -> bool {
        let is_paid_for = |stamina| stamina <= self.stamina();
        self.strikes_in().is_some()
            && self.technique() != Technique::Breaker
            && self
                .moves
                .feint
                .as_ref()
                .is_some_and(|it| is_paid_for(it.stamina))
    }

    /// The swing that a command begins from the guard, if its move set has one.
    pub(crate) fn swing_for(&self, command: Command) -> Option<&Swing> {
        let moves = &*self.moves;
        match command {
            Command::Attack => Some(moves.swing(Attack::Light)),
            Command::Heavy => Some(moves.swing(Attack::Heavy)),
            Command::Hold => moves.hold.map(|_| moves.swing(Attack::Heavy)),
            Command::Breaker => moves.breaker.as_ref(),
            _ => None,
        }
    }

    /// False if it has no such attack, or can't afford it.
    pub(super) fn begin_attack(&mut self, command: Command) -> bool {
        let cost = self.swing_for(command).map(|swing| swing.stamina);
        if !cost.is_some_and(|cost| self.spend(cost)) {
            return false;
        }
        let held = Variation::Held {
            waited: 0,
            to_wait: self.moves.hold.map_or(0, |hold| hold.longest),
        };
        match command {
            Command::Attack => self.enter_attack(Attack::Light, Variation::Plain),
            Command::Hold => self.enter_attack(Attack::Heavy, held),
            Command::Breaker => self.enter_attack(Attack::Heavy, Variation::Breaker),
            _ => self.enter_attack(Attack::Heavy, Variation::Plain),
        }
        true
    }

    fn enter_attack(&mut self, attack: Attack, variation: Variation) {
        self.enter(State::Attack);
        self.now.attack = attack;
        self.now.variation = variation;
    }

    /// Obeys a command in the middle of an attack. False if it must wait.
    pub(super) fn change_attack(&mut self, command: Command) -> bool {
        match (command, self.now.variation) {
            (Command::Attack, _) if self.has_struck() => self.go_on_with_the_string(),
            (Command::Heavy, Variation::Held { waited, to_wait }) if to_wait > 0 => {
                self.now.variation = Variation::Held { waited, to_wait: 0 };
                true
            }
            (Command::Feint, _) if self.can_feint() => {
                self.spend(self.moves.feint.as_ref().map_or(0, |it| it.stamina));
                self.enter(State::Feint);
                true
            }
            _ => false,
        }
    }

    fn go_on_with_the_string(&mut self) -> bool {
        let next = self.follow_up().map(|(index, it)| (index, it.stamina));
        match next {
            Some((index, cost)) if self.spend(cost) => {
                self.enter_attack(Attack::Light, Variation::FollowUp(index));
                true
            }
            _ => false,
        }
    }

    /// Spends a step at the top of a held swing, if that is where it is.
    pub(super) fn wait_at_the_top(&mut self) -> bool {
        let is_there = self.moves.hold.is_some_and(|hold| self.clock() >= hold.at);
        match &mut self.now.variation {
            Variation::Held { waited, to_wait } if is_there && *to_wait > 0 => {
                *waited += 1;
                *to_wait -= 1;
                true
            }
            _ => false,
        }
    }
}
