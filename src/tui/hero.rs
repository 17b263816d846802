//! Playing a mode with one hero: inputs become commands for its session.

use std::time::Instant;

use super::fight::Reply;
use super::keys::Action;
use super::overlays::Dialog;
use super::paint::{Canvas, styled, theme};
use super::presenter::{Presenter, Surround};
use super::screen::{Flow, Input, Saving, Screen, Ui, navigate};
use crate::bots::Advised;
use crate::combat::Tone;
use crate::data::text::capitalised;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode};
use crate::rng::Seed;
use crate::save::{Session, fresh_seed};
use crate::text::words;
use crate::turns::Seat;

pub(super) struct HeroScreen<G: HeroMode> {
    session: Session<G>,
    shown: Presenter,
    teaching: bool,
}

impl<G: HeroMode + Advised> HeroScreen<G> {
    pub fn new(session: Session<G>, ui: &mut Ui) -> Self {
        let (shown, wake) = (Presenter::new(session.play()), ui.wake.clone());
        session.on_autosave_change(move || wake());
        if session.loaded {
            ui.say(
                Tone::Heading,
                format!("{} {}", words::loaded(&shown.view), session.notice.as_deref().unwrap_or_default()),
            );
        }
        Self { teaching: !session.loaded, session, shown }
    }

    fn send(&mut self, command: HeroCommand, ui: &mut Ui) {
        match self.session.dispatch(Seat::FIRST, command) {
            Ok(events) => self.shown.follow(self.session.play(), command, events, ui),
            Err(refusal) => ui.say(Tone::Bad, format!("{}.", capitalised(&refusal.to_string()))),
        }
    }

    /// A pick is undone together with its aim.
    fn undo(&mut self, ui: &mut Ui) {
        if !self.session.undo() {
            return ui.say(Tone::Plain, "Nothing to undo: undo stops at a draw, a roll, a load and the end of a turn.");
        }
        while self.session.play().game().combat().aiming().is_some() && self.session.undo() {}
        self.shown.refresh(self.session.play());
        ui.say(Tone::Plain, "Undone.");
    }

    fn advise(&mut self, ui: &mut Ui) {
        if let Some(command) = crate::bots::hint(self.session.play()) {
            ui.say(Tone::Heading, format!("Advice: {}.", self.shown.point_at(command)));
        }
    }

    fn restart(&mut self, seed: Seed, ui: &mut Ui) {
        match self.session.again(seed) {
            Ok(session) => *self = Self { teaching: false, ..Self::new(session, ui) },
            Err(cause) => ui.say(Tone::Bad, format!("{}.", capitalised(&cause.to_string()))),
        }
    }

    /// Ends any animation, and says whether the input is used up by that.
    fn skip(&mut self, input: &Input) -> bool {
        let holds = self.shown.playback.as_ref().is_some_and(|(playback, _)| playback.holds_the_screen());
        if matches!(input, Input::Hover(_) | Input::Wheel(_)) {
            return holds;
        }
        self.shown.playback = None;
        // A key meant for the fight must not choose something on a screen that has not been seen.
        let unseen = !matches!(self.shown.view.stage, Stage::Fight(_));
        holds
            && (matches!(input, Input::Action(Action::EndTurn) | Input::Click(_))
                || (unseen && *input != Input::Action(Action::Quit)))
    }

    fn stage_input(&mut self, input: &Input, ui: &mut Ui) -> Flow {
        let shown = &mut self.shown;
        match &shown.view.stage {
            Stage::Fight(fight) => match shown.focus.input(input, fight, ui) {
                Reply::Flow(flow) => return flow,
                Reply::Send(command) => self.send(command, ui),
            },
            Stage::Choice(choice) | Stage::Map(choice) if navigate(&mut shown.option, choice.options.len(), input) => {
                let (option, offer) = (shown.option, &choice.options[shown.option]);
                match &offer.refusal {
                    Some(why_not) => ui.say(Tone::Bad, why_not),
                    None if offer.lethal => {
                        let question =
                            Dialog::new("That will kill you", &offer.detail).item("Think again", Flow::Close);
                        return Flow::Dialog(question.item("Do it anyway", Flow::Send(Input::Confirmed)));
                    }
                    None => self.send(HeroCommand::Choose { option }, ui),
                }
            }
            Stage::Choice(_) if *input == Input::Confirmed => {
                self.send(HeroCommand::Choose { option: self.shown.option }, ui)
            }
            _ => {}
        }
        Flow::Stay
    }
}

impl<G: HeroMode + Advised> Screen for HeroScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let session = &self.session;
        let state = match (session.failure(), session.autosaves()) {
            (Some(_), _) => styled(" NOT SAVED ", theme::ALARM),
            (None, true) => styled("saved", theme::QUIET),
            (None, false) => styled("no autosave", theme::QUIET),
        };
        let can_undo = session.play().can_undo();
        self.shown.draw(
            canvas,
            Surround { content: session.content(), seed: session.seed(), state, teaching: self.teaching, can_undo },
            ui,
        );
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if self.skip(&input) {
            return Flow::Stay;
        }
        self.teaching &= !matches!(self.shown.view.stage, Stage::Fight(_)) || input == Input::Hover(None);
        let Input::Action(action) = input else { return self.stage_input(&input, ui) };
        let game = self.session.play().game();
        if let Some(overlay) = self.shown.look(action, game, self.session.content()) {
            return overlay;
        }
        match (action, &self.shown.view.stage) {
            (Action::Back, _) if game.combat().aiming().is_none() => return Flow::Menu,
            (Action::Save, _) => return Flow::AskName,
            (Action::Quit, _) => return Flow::Quit,
            (Action::Confirm, Stage::End(_)) => self.restart(fresh_seed(), ui),
            (Action::Retry, Stage::End(_)) => self.restart(self.session.seed(), ui),
            (Action::Undo, _) => self.undo(ui),
            (Action::Hint, _) => self.advise(ui),
            _ => return self.stage_input(&input, ui),
        }
        Flow::Stay
    }

    fn animate(&mut self, ui: &Ui) -> Option<Instant> {
        self.shown.animate(self.session.content(), ui)
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }
}
