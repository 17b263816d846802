//! How the AI picks an attack, and sees it through.

use super::habits::{Answer, Ploy};
use super::{ATTACK_MARGIN, DECISIONS, FighterAi};
use crate::melee::{Attack, Command, Fighter, Reach, State};

/// It breaks a feint off so many steps before the blade would be live.
const FEINT_LEAD: u32 = 5;
/// In steps. From then on it lets a held swing go once in as many.
const SHORTEST_HOLD: u32 = 24;

impl Reach {
    pub(super) fn of(self, ploy: Ploy) -> i32 {
        match ploy {
            Ploy::Light | Ploy::String | Ploy::Feint => self.light,
            Ploy::Heavy | Ploy::Held => self.heavy,
            Ploy::Breaker => self.breaker,
        }
    }
}

impl Ploy {
    /// How much likelier it is against a foe who keeps giving this answer.
    fn favour_against(self, habit: Answer) -> u32 {
        match (self, habit) {
            (Self::Breaker, Answer::Parry | Answer::Block) => 30,
            (Self::Feint | Self::Held, Answer::Parry | Answer::Dodge) => 4,
            (Self::Heavy, Answer::Block) => 4,
            _ => 1,
        }
    }
}

impl FighterAi {
    /// The next command of the attack that it has begun, if one is due.
    pub(super) fn go_on(&mut self, own: &Fighter) -> Option<Command> {
        match (self.mind.ploy?, own.state()) {
            (Ploy::String, State::Attack) => {
                let (_, next) = own.follow_up()?;
                let has_met_something = own.has_struck() && own.now.spent;
                (has_met_something && own.stamina() >= next.stamina).then_some(Command::Attack)
            }
            (Ploy::Held, State::Attack) => {
                let may_let_go = own.steps_to_wait() > 0 && own.steps_waited() >= SHORTEST_HOLD;
                (may_let_go && self.once_in(SHORTEST_HOLD)).then_some(Command::Heavy)
            }
            (Ploy::Feint, State::Attack) => {
                (own.strikes_in()? <= FEINT_LEAD && own.can_feint()).then_some(Command::Feint)
            }
            (Ploy::Feint, State::Feint) => {
                self.mind.ploy = None;
                Some(Command::Attack)
            }
            _ => {
                self.mind.ploy = None;
                None
            }
        }
    }

    /// The command that begins an attack, or steps up to an open foe, if it does either now.
    pub(super) fn attack(&mut self, own: &Fighter, foe: &Fighter) -> Option<Command> {
        let ploy = if self.sees_opening(own, foe) {
            if !self.once_in(self.tuning().punish_interval) {
                return None;
            }
            if own.distance_to(foe) + ATTACK_MARGIN > self.own_reach.light {
                return (!own.is_striding()).then_some(Command::Move(own.towards(foe)));
            }
            self.punishment(own, foe)?
        } else {
            self.next_ploy(own, foe)?
        };
        self.mind.ploy = Some(ploy);
        Some(ploy.command())
    }

    /// The distance from which it can make the attack that it has in mind.
    pub(super) fn wanted_reach(&self) -> i32 {
        let ploy = self.next_in_routine().unwrap_or(Ploy::Light);
        self.own_reach.of(ploy)
    }

    fn next_in_routine(&self) -> Option<Ploy> {
        let routine = &self.habits.routine;
        let place = self.mind.routine_place.checked_rem(routine.len())?;
        Some(routine[place])
    }

    /// Whether it knows that the foe can't defend itself against a quick blow.
    fn sees_opening(&self, own: &Fighter, foe: &Fighter) -> bool {
        let is_recovering = foe.threatens_in().is_none() && foe.busy_for() > 0;
        // It needs no time to notice a stagger that it has only just caused.
        let has_just_staggered_it =
            foe.state() == State::Stagger && own.clock() < self.tuning().reaction_time;
        let has_seen_it = (is_recovering && self.has_noticed(foe)) || has_just_staggered_it;
        has_seen_it && lands_in_time(Attack::Light, own, foe)
    }

    /// Whether it is in range, and has the stamina with so much to spare.
    fn can_make(&self, ploy: Ploy, own: &Fighter, foe: &Fighter, reserve: u32) -> bool {
        let blows = if ploy == Ploy::Feint { 2 } else { 1 };
        let can_afford = |stamina| own.stamina() >= blows * stamina + reserve;
        let swing = own.swing_for(ploy.command());
        ploy.is_among(own.moves())
            && swing.is_some_and(|swing| can_afford(swing.stamina))
            && own.distance_to(foe) + ATTACK_MARGIN <= self.own_reach.of(ploy)
    }

    /// It spends its reserve on an open foe, and the heavy attack if that will land in time.
    fn punishment(&self, own: &Fighter, foe: &Fighter) -> Option<Ploy> {
        let has_time = lands_in_time(Attack::Heavy, own, foe);
        let is_able = |ploy: &Ploy| self.can_make(*ploy, own, foe, 0);
        let heavy = Some(Ploy::Heavy).filter(|it| has_time && is_able(it));
        // One with a routine is known by it, and leaves a short opening alone.
        let has_no_routine = self.habits.routine.is_empty();
        heavy.or(Some(Ploy::Light).filter(|it| has_no_routine && is_able(it)))
    }

    fn next_ploy(&mut self, own: &Fighter, foe: &Fighter) -> Option<Ploy> {
        if !self.once_in(self.habits.pause) {
            return None;
        }
        let reserve = self.tuning().stamina_reserve.min(own.moves().stamina / 4);
        if let Some(ploy) = self.next_in_routine() {
            let is_able = self.can_make(ploy, own, foe, reserve);
            self.mind.routine_place = self.mind.routine_place.wrapping_add(is_able.into());
            return is_able.then_some(ploy);
        }
        let weight = |ploy: &Ploy| match self.can_make(*ploy, own, foe, reserve) {
            true => self.weight_of(*ploy),
            false => 0,
        };
        let weights: Vec<u32> = Ploy::ALL.iter().map(weight).collect();
        let drawn = self.mind.streams.weighted(DECISIONS, weights.into_iter());
        Some(Ploy::ALL[drawn?])
    }

    fn weight_of(&self, ploy: Ploy) -> u32 {
        let is_a_habit =
            |it: &Answer| self.mind.memory.times_answered(*it) >= self.tuning().notices_after;
        let habit = Answer::ALL.iter().copied().find(is_a_habit);
        self.habits.attacks[ploy as usize] * habit.map_or(1, |it| ploy.favour_against(it))
    }
}

/// Whether an attack that began now would land before the foe could act.
fn lands_in_time(attack: Attack, own: &Fighter, foe: &Fighter) -> bool {
    let (hit_start, hit_end) = own.moves().marks(attack);
    foe.busy_for() > hit_start.midpoint(hit_end)
}
