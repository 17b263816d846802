//! How the AI meets a swing.

use super::habits::{Answer, Ploy};
use super::memory::ploy_of;
use super::{DECISIONS, FighterAi};
use crate::melee::{Command, Fighter, PARRY_STEPS, State, Technique};

/// It defends against a swing from so many centimetres beyond the swing's reach.
const THREAT_MARGIN: i32 = 10;
/// After a parry or a dodge that met nothing, it does nothing for so many steps.
const BAITED_STEPS: u32 = 45;

/// What it does about the foe's attack in this step.
pub(super) enum Defence {
    /// Nothing, so it is free to attack.
    None,
    Wait,
    Give(Command),
}

impl FighterAi {
    pub(super) fn defend(&mut self, own: &Fighter, foe: &Fighter) -> Defence {
        if self.is_baited(own, foe) {
            self.mind.baited_for = BAITED_STEPS;
        }
        let Some(steps_to_blow) = self.noticed_threat(own, foe) else {
            self.mind.answer = None;
            return Defence::None;
        };
        let (answer, lead) = self.answer(foe, steps_to_blow);
        match answer {
            Answer::Ignore => Defence::None,
            _ if steps_to_blow > lead || own.state() == State::Dodge => Defence::Wait,
            Answer::Dodge if own.stamina() >= own.moves().dodge_stamina => {
                Defence::Give(Command::Dodge)
            }
            // A parry is a block that is given late. So is a dodge that it can't afford.
            _ => Defence::Give(Command::Block),
        }
    }

    /// The attack that its foe has made so often that it is ready for it.
    pub(crate) fn expected(&self) -> Option<Ploy> {
        let times = self.tuning().notices_after;
        let mut ploys = Ploy::ALL.iter().copied();
        ploys.find(|ploy| self.mind.memory.times_attacked(*ploy) >= times)
    }

    /// A trick is noticed after more than half as many times as any other habit, rounded up.
    fn is_wary_of(&self, trick: Ploy) -> bool {
        self.mind.memory.times_attacked(trick) > self.tuning().notices_after.div_ceil(2)
    }

    /// Whether it has just seen that its parry or its dodge is for a blow which has not come.
    fn is_baited(&self, own: &Fighter, foe: &Fighter) -> bool {
        let trick = match foe.state() {
            State::Feint if foe.clock() == 1 => Ploy::Feint,
            State::Attack if foe.steps_waited() == self.steps_to_notice_a_hold() => Ploy::Held,
            _ => return false,
        };
        let has_committed = match self.mind.answer {
            Some((Answer::Parry, _)) => trick == Ploy::Feint || own.state() == State::Block,
            Some((Answer::Dodge, _)) => own.state() == State::Dodge,
            _ => false,
        };
        has_committed && !self.is_wary_of(trick)
    }

    /// Standing still is harder to notice than moving.
    fn steps_to_notice_a_hold(&self) -> u32 {
        self.tuning().reaction_time * 3 / 2
    }

    /// The steps until it thinks that the foe's blade will be live, if it has noticed a swing that
    /// can reach it.
    fn noticed_threat(&self, own: &Fighter, foe: &Fighter) -> Option<u32> {
        let reach = match ploy_of(foe)? {
            _ if foe.technique() == Technique::FollowUp => self.foe_reach.farthest(),
            ploy => self.foe_reach.of(ploy),
        };
        // The foe has covered some of its lunge by now, so this errs on the safe side.
        if !self.has_noticed(foe) || own.distance_to(foe) > reach + THREAT_MARGIN {
            return None;
        }
        let steps = foe.threatens_in()?;
        let sees_the_hold =
            self.is_wary_of(Ploy::Held) || foe.steps_waited() >= self.steps_to_notice_a_hold();
        if sees_the_hold || foe.steps_to_wait() == 0 {
            return Some(steps);
        }
        Some(steps.saturating_sub(foe.steps_to_wait() + foe.steps_waited()))
    }

    /// Its answer, and how many steps before the blow to give it. Decided once for each swing.
    fn answer(&mut self, foe: &Fighter, steps_to_blow: u32) -> (Answer, u32) {
        if let Some(decided) = self.mind.answer {
            return decided;
        }
        let is_expected = self.expected() == ploy_of(foe);
        let error = self.tuning().timing_error / if is_expected { 2 } else { 1 };
        let is_caught_out = self.mind.streams.below(DECISIONS, error + 1) > steps_to_blow;
        let answer = match (self.pick_answer(is_expected), foe.technique()) {
            // This is what a quick blow is worth against a slow foe.
            _ if is_caught_out => Answer::Ignore,
            (Answer::Ignore, _) => Answer::Ignore,
            (_, Technique::Breaker) if self.habits.ever_gives(Answer::Dodge) => Answer::Dodge,
            (answer, _) => answer,
        };
        let ideal_lead = match answer {
            Answer::Parry => PARRY_STEPS / 3,
            Answer::Dodge => PARRY_STEPS,
            // Too early to be a parry, however it is mistimed.
            Answer::Block | Answer::Ignore => 2 * PARRY_STEPS + error,
        };
        let jitter = self.mind.streams.below(DECISIONS, 2 * error + 1);
        let lead = (ideal_lead + jitter).saturating_sub(error);
        self.mind.answer = Some((answer, lead));
        (answer, lead)
    }

    fn pick_answer(&mut self, is_expected: bool) -> Answer {
        if is_expected {
            let mut best_first = [Answer::Parry, Answer::Dodge, Answer::Block].into_iter();
            let best = best_first.find(|answer| self.habits.ever_gives(*answer));
            return best.unwrap_or(Answer::Ignore);
        }
        let weights = self.habits.answers.into_iter();
        let drawn = self.mind.streams.weighted(DECISIONS, weights);
        Answer::ALL[drawn.unwrap_or(0)]
    }
}
