//! Playing a mode with one hero: inputs become commands for its session.

use std::time::{Duration, Instant};

use super::duel::{Controls, DuelPane};
use super::fight::Reply;
use super::keys::Action;
use super::overlays::{Dialog, Topic};
use super::paint::Canvas;
use super::playing;
use super::present::{Present, Staged};
use super::presenter::Presenter;
use super::screen::{Flow, Input, Saving, Screen, Ui, navigate};
use crate::bots::Advised;
use crate::combat::Tone;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode};
use crate::save::Session;
use crate::text::words;
use crate::turns::{Entry, Seat};

/// Two presses of the end-turn key this close together are one, even with no animation to skip.
const DOUBLE_TAP: Duration = Duration::from_millis(250);

impl<G: HeroMode + Advised> Staged for G {
    type Presenter = Presenter;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(HeroScreen::new(session, ui))
    }
}

struct HeroScreen<G: HeroMode> {
    session: Session<G>,
    shown: Presenter,
    teaching: bool,
    turn_ended: Option<Instant>,
    /// There while a duel is on screen.
    controls: Option<Controls>,
}

impl<G: HeroMode + Advised> HeroScreen<G> {
    fn new(session: Session<G>, ui: &mut Ui) -> Self {
        let shown = Presenter::new(session.play());
        playing::greet(&session, &words::loaded(&shown.view), ui);
        Self { teaching: !session.loaded, session, shown, turn_ended: None, controls: None }
    }

    fn shown(&mut self) -> &mut impl Present<G> {
        &mut self.shown
    }

    fn send(&mut self, command: HeroCommand, ui: &mut Ui) {
        if let Some(events) = playing::send(&mut self.session, Seat::FIRST, command, ui) {
            self.shown.follow(self.session.play(), &command, &events, ui);
            if matches!(command, HeroCommand::Reroll { .. }) {
                // The dice may have the log's place, and the same face again would look like a dead key.
                let told: Vec<String> =
                    self.session.play().game().word(&events).into_iter().flatten().map(|line| line.text).collect();
                ui.say(Tone::Plain, told.join(" "));
            }
            self.turn_ended = (command == HeroCommand::EndTurn).then_some(ui.now);
        }
    }

    fn is_aiming(&self) -> bool {
        self.shown.cursor.is_aiming() || self.session.play().game().outfit().is_some_and(|outfit| outfit.is_aiming())
    }

    /// A pick is undone together with its aim.
    fn undo(&mut self, ui: &mut Ui) {
        if playing::undo(&mut self.session, ui) {
            self.shown.cursor = Default::default();
            while self.is_aiming() && self.session.undo() {}
            self.shown.refresh(self.session.play());
        }
    }

    fn advise(&mut self, ui: &mut Ui) {
        if let Some(command) = crate::bots::hint(self.session.play()) {
            ui.say(Tone::Heading, format!("Advice: {}.", self.shown().point_at(&Entry { seat: Seat::FIRST, command })));
        }
    }

    /// Runs something on the duel that is on screen, and moves on once that is over.
    fn duelling<T>(&mut self, task: impl FnOnce(&mut Controls, &mut DuelPane, &mut Session<G>) -> T) -> Option<T> {
        let pane = self.shown.duel.as_mut()?;
        let controls = self.controls.get_or_insert_with(|| Controls::new(pane));
        let done = task(controls, pane, &mut self.session);
        if self.session.play().game().challenge().is_none() {
            self.controls = None;
            self.shown.refresh(self.session.play());
        }
        Some(done)
    }

    /// Ends any animation, and says whether the input is used up by that.
    fn skip(&mut self, input: &Input, now: Instant) -> bool {
        let holds = self.shown().is_busy();
        if matches!(input, Input::Hover(_) | Input::Wheel(_)) {
            return holds;
        }
        (self.shown.playback, self.shown.field_playback) = (None, None);
        if self.turn_ended.take().is_some_and(|then| now < then + DOUBLE_TAP)
            && *input == Input::Action(Action::EndTurn)
        {
            return true;
        }
        // A key meant for the fight must not choose something on a screen that has not been seen.
        let unseen = !matches!(self.shown.view.stage, Stage::Fight(_) | Stage::Skirmish(_));
        holds
            && (matches!(input, Input::Action(Action::EndTurn) | Input::Click(_))
                || (unseen && *input != Input::Action(Action::Quit)))
    }

    fn stage_input(&mut self, input: &Input, ui: &mut Ui) -> Flow {
        let shown = &mut self.shown;
        match &mut shown.view.stage {
            Stage::Fight(fight) => match shown.focus.input(input, fight, ui) {
                Reply::Flow(flow) => return flow,
                Reply::Send(command) => self.send(command, ui),
            },
            Stage::Skirmish(view) => match shown.cursor.input(input, view, ui) {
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
        Present::<G>::draw(&mut self.shown, canvas, &playing::surround(&self.session, self.teaching), ui);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if self.skip(&input, ui.now)
            || self.duelling(|controls, pane, session| controls.input(&input, pane, session, ui)) == Some(true)
        {
            return Flow::Stay;
        }
        self.teaching &=
            !matches!(self.shown.view.stage, Stage::Fight(_) | Stage::Skirmish(_)) || input == Input::Hover(None);
        let Input::Action(action) = input else { return self.stage_input(&input, ui) };
        let game = self.session.play().game();
        if let Some(overlay) = self.shown.look(action, game, self.session.content()) {
            return overlay;
        }
        if let (Action::Back, Stage::Choice(choice)) = (action, &self.shown.view.stage)
            && let Some(option) = choice.options.iter().position(|offer| offer.goes_back)
        {
            self.send(HeroCommand::Choose { option }, ui);
            return Flow::Stay;
        }
        let backs_out_of_an_aim = action == Action::Back && self.is_aiming();
        if let Some(flow) = playing::everywhere(action).filter(|_| !backs_out_of_an_aim) {
            return flow;
        }
        match (action, playing::again(&self.session, action, ui)) {
            (_, Some(session)) => *self = Self { teaching: false, ..Self::new(session, ui) },
            (Action::Undo, _) => self.undo(ui),
            (Action::Hint, _) => self.advise(ui),
            _ => return self.stage_input(&input, ui),
        }
        Flow::Stay
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        self.duelling(|controls, pane, session| controls.tick(pane, session, ui))
            .unwrap_or_else(|| Present::<G>::animate(&mut self.shown, self.session.content(), ui))
    }

    fn interrupt(&mut self) {
        self.duelling(|controls, pane, session| controls.pause(pane, session));
    }

    fn topic(&self) -> Option<Topic> {
        Present::<G>::topic(&self.shown)
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }
}
