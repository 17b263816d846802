//! Running a duel: the clock decides how many steps pass, and the keys only what is tried in them.

use std::time::{Duration, Instant};

use super::hands::{Hands, why_not};
use super::pane::DuelPane;
use crate::combat::Tone;
use crate::melee::{DuelEvent, Duellist, STEPS_A_SECOND};
use crate::modes::duel::{BEAT, HasDuel};
use crate::modes::{DuelCommand, DuelInput, DuelView};
use crate::save::Session;
use crate::tui::input::Guard;
use crate::tui::keys::Action;
use crate::tui::screen::Input;
use crate::tui::ui::Ui;
use crate::turns::Seat;

/// After a longer stall the rest is dropped, so that nobody is hit by what they could not see.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

pub(in crate::tui) struct Controls {
    /// When the last step was due; `None` while time stands still.
    last_step: Option<Instant>,
    /// Indexed by [`Duellist`]. The second are idle unless two people play.
    hands: [Hands; 2],
    unsaved_steps: u32,
}

impl Controls {
    /// Starts paused.
    pub fn new(pane: &mut DuelPane) -> Self {
        pane.paused = true;
        Self {
            last_step: None,
            hands: Default::default(),
            unsaved_steps: 0,
        }
    }

    pub fn pause<G: HasDuel>(&mut self, pane: &mut DuelPane, session: &Session<G>) {
        self.last_step = None;
        self.hands.iter_mut().for_each(|hands| hands.pressed = None);
        pane.paused = true;
        session.save_soon();
    }

    /// Whether a key now would be a move, and not the one that begins.
    pub fn is_live(&self, ui: &Ui) -> bool {
        self.last_step.is_some() || ui.config.settings.duel_speed.is_step_mode()
    }

    /// Says whether the input was the duel's.
    pub fn input<G: HasDuel>(
        &mut self,
        input: &Input,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) -> bool {
        self.input_from(Duellist::First, input, pane, session, ui)
    }

    pub(super) fn input_from<G: HasDuel>(
        &mut self,
        who: Duellist,
        input: &Input,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) -> bool {
        if is_over(session) {
            return false;
        }
        if *input == Input::Action(Action::Inspect) {
            pane.shows_hitboxes = !pane.shows_hitboxes;
            return true;
        }
        let hands = &mut self.hands[who as usize];
        let command = hands.command_for(input, pane.view.of_side(who), pane.view.forward_for(who));
        let is_time_key = matches!(
            input,
            Input::Action(Action::Pause | Action::EndTurn | Action::Next)
        );
        if command.is_none() && !is_time_key {
            return false;
        }

        // Asked before any time passes, which would make the fighter busy with it.
        let refusal = command.and_then(|it| why_not(it, pane.view.of_side(who)));
        let is_fighting = !pane.view.round_over;
        if ui.config.settings.duel_speed.is_step_mode() {
            hands.pressed = command;
            pane.paused = false;
            self.advance(BEAT, pane, session, ui);
            session.save_soon();
        } else if pane.paused && pane.is_introducing() && !input.commits() {
            return true;
        } else if pane.paused {
            self.last_step = Some(ui.now);
            pane.paused = false;
        } else if *input == Input::Action(Action::Pause) {
            self.pause(pane, session);
        } else if command.is_some() {
            hands.pressed = command;
        }
        if let Some(refusal) = refusal.filter(|_| is_fighting) {
            ui.say(Tone::Bad, refusal);
        }
        true
    }

    /// Plays the steps that are due, and says when the next is.
    pub fn tick<G: HasDuel>(
        &mut self,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) -> Option<Instant> {
        if is_over(session) {
            return None;
        }
        let step_time = ui.config.settings.duel_speed.step()?;
        let earliest = ui.now.checked_sub(LONGEST_CATCH_UP).unwrap_or(ui.now);
        let start = self.last_step?.max(earliest);
        let elapsed = ui.now.saturating_duration_since(start);
        let steps = (elapsed.as_nanos() / step_time.as_nanos()) as u32;
        let last_step = start + step_time * steps;
        self.last_step = Some(last_step);

        self.advance(steps, pane, session, ui);
        if self.unsaved_steps >= STEPS_A_SECOND || is_over(session) {
            self.unsaved_steps = 0;
            session.save_soon();
        }
        self.last_step.map(|step| step + step_time)
    }

    fn advance<G: HasDuel>(
        &mut self,
        steps: u32,
        pane: &mut DuelPane,
        session: &mut Session<G>,
        ui: &mut Ui,
    ) {
        for _ in 0..steps {
            let command = G::duel_command(self.next_command(&pane.view));
            let Ok(events) = session.dispatch_unsaved(Seat::FIRST, command) else {
                return;
            };
            self.unsaved_steps += 1;
            let events: Vec<_> = events.iter().filter_map(G::duel_event).collect();
            if is_over(session) {
                ui.guard = Guard::after_a_duel(ui.now);
            }
            let Some(game) = session.play().game().any_duel() else {
                return;
            };
            pane.show(game, &events);
            if !events.is_empty() || pane.view.foe.coming_blow().is_some() {
                // The commentary needs the message's row.
                ui.message = None;
            }
            if events
                .iter()
                .any(|it| matches!(it, DuelEvent::Challenger { .. }))
            {
                // The next foe is introduced, and a key that was meant for the last can't skip that.
                self.pause(pane, session);
                ui.guard = Guard::after_a_duel(ui.now);
                return;
            }
        }
    }

    fn next_command(&mut self, view: &DuelView) -> DuelCommand {
        let mut input_of = |who| {
            let hands = &mut self.hands[who as usize];
            DuelInput::from(hands.next_command(view.of_side(who), view.forward_for(who)))
        };
        if view.two_players {
            let inputs = Duellist::BOTH.map(input_of);
            DuelCommand::Both { inputs, steps: 1 }
        } else {
            let input = input_of(Duellist::First);
            DuelCommand::Step { input, steps: 1 }
        }
    }
}

fn is_over<G: HasDuel>(session: &Session<G>) -> bool {
    session.play().game().duel().is_none()
}
