//! Playing a mode with one hero: inputs become commands for its session.

use std::mem::discriminant;
use std::time::Instant;

use super::duel::{Controls, DuelPane};
use super::fight::Reply;
use super::input::Guard;
use super::keys::Action;
use super::kits::kit_panes;
use super::paint::Canvas;
use super::playing;
use super::present::{HasScreen, Present};
use super::presenter::Presenter;
use super::screen::{Flow, Input, Saving, Screen, Topic, navigate};
use super::thinking::Thinking;
use super::ui::Ui;
use crate::bots::Advised;
use crate::combat::{Event, Tone};
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode};
use crate::save::Session;
use crate::text::{forecast, words};
use crate::turns::{Entry, Seat};

impl<G: HeroMode + Advised> HasScreen for G {
    type Presenter = Presenter;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(HeroScreen::new(session, ui))
    }
}

struct HeroScreen<G: HeroMode> {
    session: Session<G>,
    shown: Presenter,
    teaching: bool,
    /// Up for a moment after a turn has ended. It stops only what can't be undone.
    new_turn: Guard,
    /// The game is at another stage, which the player has not been shown yet.
    is_unseen: bool,
    /// A lethal command that waits for a yes.
    asked: Option<HeroCommand>,
    advice: Option<Thinking<HeroCommand>>,
    /// There while a duel is on screen.
    controls: Option<Controls>,
}

impl<G: HeroMode + Advised> HeroScreen<G> {
    fn new(session: Session<G>, ui: &mut Ui) -> Self {
        let shown = Presenter::new(session.play());
        playing::greet(&session, &words::loaded(&shown.view), ui);
        Self {
            teaching: !session.loaded,
            session,
            shown,
            new_turn: Guard::default(),
            is_unseen: false,
            asked: None,
            advice: None,
            controls: None,
        }
    }

    fn shown(&mut self) -> &mut impl Present<G> {
        &mut self.shown
    }

    /// Sends a command, unless it was not meant or must be asked about first.
    fn consider(&mut self, command: HeroCommand, ui: &mut Ui) -> Flow {
        if self.new_turn.stops(ui.pressed) && self.is_final(command) {
            return Flow::Stay;
        }
        // The end of a turn has a question of its own.
        if command != HeroCommand::EndTurn && self.session.is_fatal(Seat::FIRST, &command) {
            self.asked = Some(command);
            let outcome = forecast::lethal_command(&self.shown.view, command);
            return playing::ask_before_dying(&outcome.unwrap_or_default());
        }
        self.send(command, ui);
        Flow::Stay
    }

    fn is_final(&self, command: HeroCommand) -> bool {
        let mut trial = self.session.play().clone();
        trial.dispatch(Seat::FIRST, command).is_ok() && !trial.can_undo()
    }

    fn send(&mut self, command: HeroCommand, ui: &mut Ui) {
        let Some(events) = playing::send(&mut self.session, Seat::FIRST, command, ui) else {
            return;
        };
        let stage = discriminant(&self.shown.view.stage);
        self.shown
            .follow(self.session.play(), &command, &events, ui);
        if let Some(kit) = self.shown.view.player.kit
            && kit_panes(kit).announces(command)
        {
            let lines = self.session.play().game().log_lines(&events);
            let told: Vec<String> = lines.into_iter().flatten().map(|line| line.text).collect();
            ui.say(Tone::Plain, told.join(" "));
        }
        self.new_turn = if command == HeroCommand::EndTurn {
            Guard::for_a_turn(ui.pressed)
        } else {
            Guard::default()
        };
        self.is_unseen = matches!(command, HeroCommand::Choose { .. })
            || stage != discriminant(&self.shown.view.stage)
            || events
                .iter()
                .any(|event| matches!(event, Event::Ended { .. }));
    }

    fn is_aiming(&self) -> bool {
        self.shown.cursor.is_aiming()
            || self
                .session
                .play()
                .game()
                .hero_combat()
                .is_some_and(|hero_combat| hero_combat.is_aiming())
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
        if self.session.play().game().result().is_some() {
            return;
        }
        ui.say(Tone::Plain, playing::THINKING);
        if self.advice.is_none() {
            let play = self.session.play().clone();
            self.advice = Some(Thinking::start(&ui.background, move || {
                crate::bots::hint(&play)
            }));
        }
    }

    /// Runs something on the duel that is on screen, and moves on once that is over.
    fn duelling<T>(
        &mut self,
        task: impl FnOnce(&mut Controls, &mut DuelPane, &mut Session<G>) -> T,
    ) -> Option<T> {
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
    fn skip(&mut self, input: &Input, ui: &Ui) -> bool {
        let holds = self.shown().is_busy();
        if matches!(input, Input::Hover(_) | Input::Wheel(_)) {
            return holds;
        }
        self.shown.playback.skip();
        let ends_turn = *input == Input::Action(Action::EndTurn);
        let only_skips = holds && (ends_turn || matches!(input, Input::Click(_)));
        if only_skips {
            self.new_turn = Guard::for_a_turn(ui.pressed);
        }
        // A key meant for the fight must not choose something on a screen that has not been seen.
        let is_blind = holds && self.is_unseen && *input != Input::Action(Action::Quit);
        only_skips || is_blind || (ends_turn && self.new_turn.stops(ui.pressed))
    }

    fn stage_input(&mut self, input: &Input, ui: &mut Ui) -> Flow {
        let shown = &mut self.shown;
        let reply = match &mut shown.view.stage {
            Stage::Fight(fight) => shown.focus.input(input, fight, ui),
            Stage::Skirmish(view) => shown.cursor.input(input, view, ui),
            Stage::Choice(choice) | Stage::Map(choice)
                if navigate(&mut shown.option, choice.options.len(), input) =>
            {
                if let Some(why_not) = &choice.options[shown.option].refusal {
                    ui.say(Tone::Bad, why_not);
                    return Flow::Stay;
                }
                Reply::Send(HeroCommand::Choose {
                    option: shown.option,
                })
            }
            _ => return Flow::Stay,
        };
        match reply {
            Reply::Flow(flow) => flow,
            Reply::Send(command) => self.consider(command, ui),
        }
    }
}

impl<G: HeroMode + Advised> Screen for HeroScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        Present::<G>::draw(
            &mut self.shown,
            canvas,
            &playing::frame_context(&self.session, self.teaching, &ui.theme),
            ui,
        );
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if !matches!(input, Input::Hover(_) | Input::Action(Action::Hint)) {
            self.advice = None;
        }
        if let Some(command) = self.asked.take().filter(|_| input == Input::Confirmed) {
            self.send(command, ui);
            return Flow::Stay;
        }
        if self.skip(&input, ui)
            || self.duelling(|controls, pane, session| controls.input(&input, pane, session, ui))
                == Some(true)
        {
            return Flow::Stay;
        }
        self.teaching &= !matches!(self.shown.view.stage, Stage::Fight(_) | Stage::Skirmish(_))
            || input == Input::Hover(None);
        let Input::Action(action) = input else {
            return self.stage_input(&input, ui);
        };
        let game = self.session.play().game();
        if let Some(overlay) = self
            .shown
            .look(action, game, self.session.content(), &ui.theme)
        {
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
            (_, Some(session)) => {
                *self = Self {
                    teaching: false,
                    ..Self::new(session, ui)
                }
            }
            (Action::Undo, _) => self.undo(ui),
            (Action::Hint, _) => self.advise(ui),
            _ => return self.stage_input(&input, ui),
        }
        Flow::Stay
    }

    fn takes_every_key(&self, ui: &Ui) -> bool {
        self.controls
            .as_ref()
            .is_some_and(|controls| controls.is_live(ui))
    }

    fn awaits_advice(&self) -> bool {
        self.advice.is_some()
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        if let Some(command) = Thinking::finish(&mut self.advice) {
            ui.say(
                Tone::Heading,
                format!(
                    "Advice: {}.",
                    self.shown().point_at(&Entry {
                        seat: Seat::FIRST,
                        command
                    })
                ),
            );
        }
        let due = self
            .duelling(|controls, pane, session| controls.tick(pane, session, ui))
            .unwrap_or_else(|| Present::<G>::animate(&mut self.shown, self.session.content(), ui));
        if self.is_unseen && !self.shown().is_busy() {
            self.is_unseen = false;
            ui.guard = Guard::for_a_stage(ui.now);
        }
        due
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
