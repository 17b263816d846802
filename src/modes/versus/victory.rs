//! How a match ends, and who has won it.

use std::cmp::Ordering;

use super::event::VersusEvent;
use super::state::Versus;
use super::step::Step;
use crate::combat::{FightResult, Side};
use crate::turns::Seats;

impl Versus {
    /// Ends the match if a team is down. Only champions count, whoever they may have summoned.
    pub(super) fn end_if_decided(&mut self) {
        let first_stands = self.team_stands(Side::Player);
        let second_stands = self.team_stands(Side::Enemy);
        match (first_stands, second_stands) {
            (true, true) => {}
            (true, false) => self.end_match(Some(Side::Player)),
            (false, true) => self.end_match(Some(Side::Enemy)),
            (false, false) => self.end_match(None),
        }
    }

    /// Ends the match in favour of the team with the greater share of its health left.
    pub(super) fn end_on_points(&mut self) {
        let (first_hp, first_max) = self.team_health(Side::Player);
        let (second_hp, second_max) = self.team_health(Side::Enemy);
        // Cross-multiplied, so that the shares are compared exactly.
        let winner = match (first_hp * second_max).cmp(&(second_hp * first_max)) {
            Ordering::Greater => Some(Side::Player),
            Ordering::Less => Some(Side::Enemy),
            Ordering::Equal => None,
        };
        self.end_match(winner);
    }

    /// The sums of a team's health, and of its maximum health.
    fn team_health(&self, side: Side) -> (u64, u64) {
        let mut total_hp = 0;
        let mut total_max = 0;
        for seat in self.team(side).iter() {
            let (hp, max_hp) = self.health(seat);
            total_hp += u64::from(hp);
            total_max += u64::from(max_hp);
        }
        (total_hp, total_max)
    }

    /// With no winner it is a draw.
    pub(super) fn end_match(&mut self, winner: Option<Side>) {
        let result = match winner {
            Some(Side::Player) => FightResult::Won,
            _ => FightResult::Lost,
        };
        self.combat.end(result).ok();
        self.step = Step::Over(winner);
        self.report(self.ended_event(winner));
    }

    pub(super) fn ended_event(&self, winner: Option<Side>) -> VersusEvent {
        VersusEvent::Ended {
            winners: winner.map_or(Seats::NONE, |side| self.team(side)),
        }
    }

    /// `P1 wins` or `It is a draw`, with no full stop.
    pub(super) fn result_label(&self, winner: Option<Side>) -> String {
        let sentence = self.ended_event(winner).to_string();
        sentence.trim_end_matches('.').into()
    }
}
