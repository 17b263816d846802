//! Sending a command to the session, or asking first, and taking it back.

use std::mem::discriminant;

use super::HeroScreen;
use crate::bots::Advised;
use crate::combat::{Event, Tone};
use crate::kits::tactics::Order;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode};
use crate::text::{forecast, skirmish};
use crate::tui::input::Guard;
use crate::tui::kits::kit_panes;
use crate::tui::playing;
use crate::tui::present::Present;
use crate::tui::screen::Flow;
use crate::tui::skirmish::Cursor;
use crate::tui::ui::Ui;
use crate::turns::Seat;

impl<G: HeroMode + Advised> HeroScreen<G> {
    /// Sends a command, unless it looks like a slip or must be confirmed first.
    pub(super) fn try_send(&mut self, command: HeroCommand, ui: &mut Ui) -> Flow {
        if self.turn_guard.stops(ui.pressed) && self.is_irreversible(command) {
            return Flow::Stay;
        }
        // The end of a turn has a question of its own.
        if command != HeroCommand::EndTurn && self.session.is_fatal(Seat::FIRST, &command) {
            self.unconfirmed = Some(command);
            let outcome = forecast::lethal_command(&self.presenter.view, command);
            return playing::ask_before_dying(&outcome.unwrap_or_default());
        }
        if let Stage::Skirmish(view) = &self.presenter.view.stage
            && let Some(order) = command.as_order().filter(|it| *it != Order::EndTurn)
            && self.session.play().check(Seat::FIRST, &command).is_ok()
            && let Some(warning) = skirmish::warning(view, order)
        {
            self.unconfirmed = Some(command);
            return playing::ask_first("That will lose the map", &warning);
        }
        self.send(command, ui);
        Flow::Stay
    }

    fn is_irreversible(&self, command: HeroCommand) -> bool {
        let mut trial = self.session.play().clone();
        trial.dispatch(Seat::FIRST, command).is_ok() && !trial.can_undo()
    }

    pub(super) fn send(&mut self, command: HeroCommand, ui: &mut Ui) {
        let Some(events) = playing::send(&mut self.session, Seat::FIRST, command, ui) else {
            return;
        };
        let was_fighting = matches!(self.presenter.view.stage, Stage::Fight(_));
        let stage_before = discriminant(&self.presenter.view.stage);
        self.presenter
            .follow(self.session.play(), &command, &events, ui);
        self.announce(command, &events, ui);
        if let Some(notice) = &self.presenter.view.notice {
            ui.say(Tone::Heading, notice);
        }
        let is_a_new_turn = events
            .iter()
            .any(|event| matches!(event, Event::Turn { .. }));
        self.is_lesson_due |= is_a_new_turn;
        let ended_a_turn = command == HeroCommand::EndTurn || (was_fighting && is_a_new_turn);
        self.turn_guard = if ended_a_turn {
            Guard::for_a_turn(ui.pressed)
        } else {
            Guard::default()
        };

        let changed_question = match self.open_choice() {
            // The second card of a choice is asked for on the same screen as the first.
            Some(choosing) => choosing.picked.is_empty(),
            None => match command {
                HeroCommand::Choose { .. } => true,
                HeroCommand::UseItem { .. } => !was_fighting,
                _ => false,
            },
        };
        let changed_stage = stage_before != discriminant(&self.presenter.view.stage);
        let ended_a_fight = events
            .iter()
            .any(|event| matches!(event, Event::Ended { .. }));
        self.has_unseen_stage = changed_question || changed_stage || ended_a_fight;
    }

    /// Repeats a command's log lines as a message, if the kit asks for that.
    fn announce(&self, command: HeroCommand, events: &[G::Event], ui: &mut Ui) {
        let kit = self.presenter.view.player.kit;
        if !kit.is_some_and(|kit| kit_panes(kit).announces(command)) {
            return;
        }
        let lines = self.session.play().game().log_lines(events);
        let sentences: Vec<String> = lines.into_iter().flatten().map(|line| line.text).collect();
        ui.say(Tone::Plain, sentences.join(" "));
    }

    /// A pick is undone together with its aim.
    pub(super) fn undo(&mut self, ui: &mut Ui) {
        if playing::undo(&mut self.session, ui) {
            self.presenter.cursor = Cursor::default();
            while self.is_aiming() && self.session.undo() {}
            self.presenter.refresh(self.session.play());
        }
    }
}
