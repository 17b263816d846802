//! The flow of the fight: turns that go round the table, or rounds that are planned in secret.

use super::event::VersusEvent;
use super::kit::VersusKit;
use super::moves::initiative;
use super::state::{LAST_ROUND, Plan, Versus};
use super::step::Step;
use crate::combat::{Combat, MAX_AMOUNT, Side};
use crate::content::Champion;
use crate::turns::{Seat, Transition, TurnContext};

// When seats take turns.
impl Versus {
    pub(super) fn play_move(&mut self, seat: Seat, index: usize, target: Seat) -> Transition {
        let content = self.content.clone();
        let draws_before = self.combat.streams().drawn();
        let def = self.seat_state(seat).champion_move(&content, index);
        self.commit_to_move(seat, index, def);
        let got_edge = self.resolve_move(seat, def, target);
        if got_edge {
            self.seat_state_mut(target).stance = None;
        }
        if self.step == Step::Act && !self.stands(seat) {
            return self.end_turn(seat);
        }
        Transition::PRESERVE.revealing(self.combat.streams().drawn() != draws_before)
    }

    /// Hands the turn to the next seat that stands.
    /// The turn counter rises once for each seat that it passes.
    pub(super) fn end_turn(&mut self, seat: Seat) -> Transition {
        self.recover(seat);
        self.seat_state_mut(seat).sections_seen = self.log_sections;

        let twice_round = self.all_seats().chain(self.all_seats());
        let mut seats_passed = 0;
        for next in twice_round.skip(seat.index() + 1) {
            seats_passed += 1;
            if next == Seat::FIRST && !self.advance_round() {
                break;
            }
            if self.stands(next) {
                self.seat_state_mut(next).stance = None;
                self.open_log_section(Some(next));
            }
            // The core has one turn for each side.
            if self.combat.side() != Some(self.side(next)) {
                self.combat.end_turn().ok();
                self.end_if_decided();
            }
            if self.step != Step::Act || self.stands(next) {
                break;
            }
        }
        Transition::increments(seats_passed).revealing(true)
    }
}

// In a simultaneous game.
impl Versus {
    /// The last plan to come in reveals them all.
    pub(super) fn submit(&mut self, context: &TurnContext, seat: Seat, plan: Plan) -> Transition {
        let finished_sections = self.log_sections.saturating_sub(1);
        let state = self.seat_state_mut(seat);
        state.plan = Some(plan);
        state.got_edge = false;
        state.sections_seen = finished_sections;
        self.report(VersusEvent::Submitted { seat });
        if self.yet_to_plan().is_empty() {
            self.reveal(context);
        }
        Transition::PRESERVE.revealing(true)
    }

    /// Every seat pays and takes its stance before any move is played.
    fn reveal(&mut self, context: &TurnContext) {
        let content = self.content.clone();
        self.step = Step::Reveal;

        let mut moves = Vec::new();
        for seat in self.all_seats() {
            let plan = self.seat_state(seat).plan;
            if let Some(plan) = plan {
                self.note_pick(seat, plan);
            }
            match plan {
                None => {}
                Some(Plan::Wait) => self.report(VersusEvent::Revealed {
                    seat,
                    r#move: None,
                    target: None,
                }),
                Some(Plan::Move { index, target }) => {
                    let def = self.seat_state(seat).champion_move(&content, index);
                    self.commit_to_move(seat, index, def);
                    moves.push((seat, index, def, target));
                    self.report(VersusEvent::Revealed {
                        seat,
                        r#move: Some(def.named.clone()),
                        target: Some(target),
                    });
                }
            }
        }

        moves.sort_by_key(|(seat, _, def, _)| initiative(context, *seat, def));
        for (seat, index, def, planned_target) in moves {
            if self.step == Step::Reveal
                && self.stands(seat)
                && let Some(target) = self.retarget(seat, planned_target)
            {
                self.seat_state_mut(seat).plan = Some(Plan::Move { index, target });
                self.resolve_move(seat, def, target);
            }
        }
    }

    /// A move whose target has just fallen goes to the other foe.
    fn retarget(&self, seat: Seat, planned: Seat) -> Option<Seat> {
        if self.foes(seat).any(|foe| foe == planned) {
            Some(planned)
        } else {
            self.foes(seat).next()
        }
    }

    pub(super) fn next_round(&mut self) -> Transition {
        self.step = Step::Act;
        for seat in self.all_seats() {
            self.recover(seat);
            let state = self.seat_state_mut(seat);
            state.plan = None;
            state.stance = None;
        }
        if self.advance_round() {
            self.open_log_section(None);
            self.run_simultaneous_upkeep();
            self.end_if_decided();
        }
        Transition::INCREMENT
    }

    /// The core runs one side's upkeep before the other's, and stops once a side is down. Here the
    /// two are one moment, so if a side falls, a copy in which it can't shows whether the other
    /// would have fallen too.
    fn run_simultaneous_upkeep(&mut self) {
        let mut trial = self.combat.clone();
        end_both_turns(&mut self.combat);
        let sides = [Side::Player, Side::Enemy];
        let Some(fallen) = sides.into_iter().find(|side| !self.team_stands(*side)) else {
            return;
        };

        for seat in self.team(fallen).iter() {
            trial.add_max_hp(self.fighter_id(seat), MAX_AMOUNT).ok();
        }
        end_both_turns(&mut trial);
        if !trial.active() {
            let (kit, _) = self.combat.kit_and_streams();
            for (_, hp, _) in &mut kit.final_health {
                *hp = 0;
            }
        }
    }
}

fn end_both_turns(combat: &mut Combat<VersusKit>) {
    if combat.end_turn().is_ok() {
        combat.end_turn().ok();
    }
}

// In both kinds of game.
impl Versus {
    /// Logs the heading of a seat's turn, or with no seat, of a simultaneous round.
    pub(super) fn open_log_section(&mut self, seat: Option<Seat>) {
        self.log_sections = self.log_sections.saturating_add(1);
        self.report(VersusEvent::Turn {
            round: self.round,
            seat,
        });
    }

    /// Gives energy and counts cooldowns down. That is done as a turn ends, so that the others can
    /// see what the seat's next turn may bring.
    fn recover(&mut self, seat: Seat) {
        let gain = self.champion(seat).map_or(0, |champion| champion.energy);
        let state = self.seat_state_mut(seat);
        state.energy = (state.energy + gain).min(Champion::MOST_ENERGY);
        for cooldown in &mut state.cooldowns {
            *cooldown = cooldown.saturating_sub(1);
        }
    }

    /// Begins the next round, or after the last ends the match. Says whether it goes on.
    fn advance_round(&mut self) -> bool {
        if self.round >= LAST_ROUND {
            self.end_on_points();
            return false;
        }
        self.round += 1;
        true
    }
}
