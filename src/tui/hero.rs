//! Playing a mode with one hero: inputs become commands for its session.

use std::mem::discriminant;
use std::time::Instant;

use super::duel::{Controls, DuelPane};
use super::end::Aftermath;
use super::focus::Reply;
use super::input::Guard;
use super::items;
use super::keys::Action;
use super::kits::kit_panes;
use super::map::look_around;
use super::paint::Canvas;
use super::playing;
use super::present::{HasScreen, Present};
use super::presenter::Presenter;
use super::screen::{Flow, Input, Reloaded, Saving, Screen, Topic, navigate};
use super::skirmish::Cursor;
use super::thinking::Thinking;
use super::ui::Ui;
use crate::bots::{Advised, hint};
use crate::combat::{Event, Tone};
use crate::kits::tactics::Order;
use crate::modes::view::{ChoiceView, Choosing, Stage};
use crate::modes::{Campaign, HeroCommand, HeroMode, ModeName};
use crate::save::Session;
use crate::text::{forecast, kits, skirmish};
use crate::turns::{Entry, Seat};

impl<G: HeroMode + Advised> HasScreen for G {
    type Presenter = Presenter;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(HeroScreen::new(session, ui))
    }
}

struct HeroScreen<G: HeroMode> {
    session: Session<G>,
    presenter: Presenter,
    /// The lesson for a new player is shown until their first input in a battle.
    shows_lesson: bool,
    /// Up for a moment after a turn has ended. It stops only what can't be undone.
    turn_guard: Guard,
    /// The game is at another stage, which the player has not been shown yet.
    has_unseen_stage: bool,
    /// A lethal command that waits for a yes.
    unconfirmed: Option<HeroCommand>,
    advice: Option<Thinking<HeroCommand>>,
    /// There while a duel is on screen.
    duel_controls: Option<Controls>,
}

impl<G: HeroMode + Advised> HeroScreen<G> {
    fn new(session: Session<G>, ui: &mut Ui) -> Self {
        let mut presenter = Presenter::new(session.play());
        if !session.loaded {
            presenter.open_stage(ui);
        }
        let mut loaded = kits::loaded(&presenter.view);
        if let Some(notice) = &presenter.view.notice {
            loaded = format!("{loaded} {notice}");
        }
        playing::greet(&session, &loaded, ui);
        Self {
            shows_lesson: !session.loaded,
            session,
            presenter,
            turn_guard: Guard::default(),
            has_unseen_stage: false,
            unconfirmed: None,
            advice: None,
            duel_controls: None,
        }
    }

    /// The presenter serves every hero mode, so calls to it must say which one is meant.
    fn as_present(&mut self) -> &mut impl Present<G> {
        &mut self.presenter
    }

    /// Sends a command, unless it looks like a slip or must be confirmed first.
    fn try_send(&mut self, command: HeroCommand, ui: &mut Ui) -> Flow {
        if self.turn_guard.stops(ui.pressed) && self.is_irreversible(command) {
            return Flow::Stay;
        }
        // The end of a turn has a question of its own.
        if command != HeroCommand::EndTurn && self.session.is_fatal(Seat::FIRST, &command) {
            self.unconfirmed = Some(command);
            let outcome = self
                .item_outcome(command)
                .or_else(|| forecast::lethal_command(&self.presenter.view, command));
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

    /// What a command will do, if it uses an item in a fight.
    fn item_outcome(&self, command: HeroCommand) -> Option<String> {
        let view = &self.presenter.view;
        let Stage::Fight(fight) = &view.stage else {
            return None;
        };
        let (place, target) = match command {
            HeroCommand::UseItem { item, target } => (item, target),
            HeroCommand::Pick { target } => (fight.aimed_item?, Some(target)),
            _ => return None,
        };
        let preview = view.player.items.get(place)?.held.preview(target)?;
        Some(forecast::outcome(fight, preview))
    }

    fn is_irreversible(&self, command: HeroCommand) -> bool {
        let mut trial = self.session.play().clone();
        trial.dispatch(Seat::FIRST, command).is_ok() && !trial.can_undo()
    }

    fn send(&mut self, command: HeroCommand, ui: &mut Ui) {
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

    /// The choice that the fight has stopped at.
    fn open_choice(&self) -> Option<&Choosing> {
        match &self.presenter.view.stage {
            Stage::Fight(fight) => fight.choosing.as_ref(),
            _ => None,
        }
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

    fn is_aiming(&self) -> bool {
        let combat = self.session.play().game().hero_combat();
        self.presenter.cursor.is_aiming() || combat.is_some_and(|combat| combat.is_aiming())
    }

    /// A pick is undone together with its aim.
    fn undo(&mut self, ui: &mut Ui) {
        if playing::undo(&mut self.session, ui) {
            self.presenter.cursor = Cursor::default();
            while self.is_aiming() && self.session.undo() {}
            self.presenter.refresh(self.session.play());
        }
    }

    fn ask_for_advice(&mut self, ui: &mut Ui) {
        if self.session.play().game().result().is_some() {
            return;
        }
        ui.say(Tone::Plain, playing::THINKING);
        if self.advice.is_none() {
            let play = self.session.play().clone();
            self.advice = Some(Thinking::start(&ui.background, move || hint(&play)));
        }
    }

    fn show_advice_if_ready(&mut self, ui: &mut Ui) {
        let Some(command) = Thinking::finish(&mut self.advice) else {
            return;
        };
        let entry = Entry {
            seat: Seat::FIRST,
            command,
        };
        let advice = self.as_present().point_at(&entry);
        ui.say(Tone::Heading, format!("Advice: {advice}."));
    }

    /// Once a campaign is over, works out what follows from it.
    fn look_back(&mut self, ui: &Ui) {
        let aftermath = &mut self.presenter.aftermath;
        if aftermath.is_none() {
            *aftermath = Aftermath::of(&self.session, ui);
        }
        if let Some(aftermath) = aftermath {
            aftermath.catch_up();
        }
    }

    /// Whether the set-up that has just been played is not the one to play next: it was the day's,
    /// or a harder one has opened.
    fn needs_a_new_setup(&self) -> bool {
        let aftermath = self.presenter.aftermath.as_ref();
        let share = self.session.campaign().and_then(Campaign::line_to_share);
        share.is_some() || aftermath.is_some_and(|it| it.tier_opened.is_some())
    }

    /// Runs something on the duel that is on screen, and moves on once that is over.
    fn with_duel<T>(
        &mut self,
        task: impl FnOnce(&mut Controls, &mut DuelPane, &mut Session<G>) -> T,
    ) -> Option<T> {
        let pane = self.presenter.duel.as_mut()?;
        let controls = self
            .duel_controls
            .get_or_insert_with(|| Controls::new(pane));
        let result = task(controls, pane, &mut self.session);
        if self.session.play().game().challenge().is_none() {
            self.duel_controls = None;
            self.presenter.refresh(self.session.play());
        }
        Some(result)
    }

    /// Ends any animation, and says whether the input is used up by that.
    fn skip_animation(&mut self, input: &Input, ui: &Ui) -> bool {
        let was_busy = self.as_present().is_busy();
        if matches!(input, Input::Hover(_) | Input::Wheel(_)) {
            return was_busy;
        }
        self.presenter.playback.skip();
        let ends_turn = *input == Input::Action(Action::EndTurn);
        let is_click = matches!(input, Input::Click(_));
        if was_busy && (ends_turn || is_click) {
            self.turn_guard = Guard::for_a_turn(ui.pressed);
            return true;
        }
        // A key meant for the fight must not choose something on a screen that has not been seen.
        let quits = *input == Input::Action(Action::Quit);
        if was_busy && self.has_unseen_stage && !quits {
            return true;
        }
        ends_turn && self.turn_guard.stops(ui.pressed)
    }

    /// Says whether there is a duel on screen that has used the input.
    fn duel_input(&mut self, input: &Input, ui: &mut Ui) -> bool {
        self.with_duel(|controls, pane, session| controls.input(input, pane, session, ui))
            .unwrap_or(false)
    }

    /// Handles the keys that don't belong to one stage, and passes on the rest.
    fn action_input(&mut self, action: Action, ui: &mut Ui) -> Flow {
        let game = self.session.play().game();
        let content = self.session.content();
        if let Some(overlay) = self.presenter.look(action, game, content, ui) {
            return overlay;
        }
        if action == Action::Back
            && let Some(option) = self.option_that_goes_back()
        {
            self.send(HeroCommand::Choose { option }, ui);
            return Flow::Stay;
        }
        if action == Action::Back && self.open_choice().is_some() && self.session.play().can_undo()
        {
            self.undo(ui);
            return Flow::Stay;
        }
        let cancels_an_aim = action == Action::Back && self.is_aiming();
        if !cancels_an_aim && let Some(flow) = playing::everywhere(action) {
            return flow;
        }
        if action == Action::Confirm && self.needs_a_new_setup() {
            ui.guard = Guard::for_a_stage(ui.now);
            return Flow::Prepare(ModeName::Campaign);
        }
        if let Some(session) = playing::again(&self.session, action, ui) {
            *self = Self::new(session, ui);
            self.shows_lesson = false;
            return Flow::Stay;
        }
        match action {
            Action::Undo => self.undo(ui),
            Action::Hint => self.ask_for_advice(ui),
            _ => return self.stage_input(&Input::Action(action), ui),
        }
        Flow::Stay
    }

    fn option_that_goes_back(&self) -> Option<usize> {
        let Stage::Choice(choice) = &self.presenter.view.stage else {
            return None;
        };
        choice.options.iter().position(|offer| offer.goes_back)
    }

    fn stage_input(&mut self, input: &Input, ui: &mut Ui) -> Flow {
        let presenter = &mut self.presenter;
        let reply = match &mut presenter.view.stage {
            Stage::Fight(fight) => {
                presenter
                    .focus
                    .input(input, fight, &presenter.view.player.items, ui)
            }
            Stage::Skirmish(view) => presenter.cursor.input(input, view, ui),
            Stage::Map(choice)
                if let Some(map) = &presenter.view.map
                    && look_around(
                        input,
                        (map, choice),
                        &mut presenter.option,
                        &mut presenter.further,
                    ) =>
            {
                Reply::Flow(Flow::Stay)
            }
            Stage::Choice(choice) | Stage::Map(choice) => {
                choice_input(input, choice, &mut presenter.option, ui)
            }
            Stage::Duel(_) | Stage::End(_) => Reply::Flow(Flow::Stay),
        };
        self.act_on(reply, ui)
    }

    /// `None` if the input is not about the items, or they are out of reach.
    fn item_input(&mut self, input: &Input, ui: &mut Ui) -> Option<Reply> {
        let Presenter {
            view,
            focus,
            cursor,
            ..
        } = &mut self.presenter;
        let fight = match &view.stage {
            Stage::Fight(fight) if !fight.is_aiming() => Some(&**fight),
            Stage::Choice(_) | Stage::Map(_) | Stage::Skirmish(_) => None,
            _ => return None,
        };
        let reply = items::input(input, &mut focus.item, &view.player.items, fight, ui)?;
        focus.hover = None;
        // On a grid it is previewed first, as a move is.
        if let Stage::Skirmish(board) = &view.stage
            && let Reply::Send(_) = reply
            && let Some(place) = focus.item.take()
        {
            cursor.aim_item(place, view.player.items[place].needs_target, board);
            return Some(Flow::Stay.into());
        }
        Some(reply)
    }

    fn act_on(&mut self, reply: Reply, ui: &mut Ui) -> Flow {
        match reply {
            Reply::Flow(flow) => flow,
            Reply::Send(command) => self.try_send(command, ui),
        }
    }
}

/// Moves the selection, or takes the selected option.
fn choice_input(input: &Input, choice: &ChoiceView, selected: &mut usize, ui: &mut Ui) -> Reply {
    let is_chosen = navigate(selected, choice.options.len(), input);
    if !is_chosen {
        return Reply::Flow(Flow::Stay);
    }
    if let Some(refusal) = &choice.options[*selected].refusal {
        ui.say(Tone::Bad, refusal);
        return Reply::Flow(Flow::Stay);
    }
    Reply::Send(HeroCommand::Choose { option: *selected })
}

impl<G: HeroMode + Advised> Screen for HeroScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let context = playing::frame_context(&self.session, self.shows_lesson, &ui.theme);
        Present::<G>::draw(&mut self.presenter, canvas, &context, ui);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if !matches!(input, Input::Hover(_) | Input::Action(Action::Hint)) {
            self.advice = None;
        }
        // Any input but a yes drops the command.
        if let Some(command) = self.unconfirmed.take()
            && input == Input::Confirmed
        {
            self.send(command, ui);
            return Flow::Stay;
        }
        if self.skip_animation(&input, ui) || self.duel_input(&input, ui) {
            return Flow::Stay;
        }
        let is_in_battle = matches!(
            self.presenter.view.stage,
            Stage::Fight(_) | Stage::Skirmish(_)
        );
        if is_in_battle && input != Input::Hover(None) {
            self.shows_lesson = false;
        }
        if let Some(reply) = self.item_input(&input, ui) {
            return self.act_on(reply, ui);
        }
        match input {
            Input::Action(action) => self.action_input(action, ui),
            _ => self.stage_input(&input, ui),
        }
    }

    fn takes_every_key(&self, ui: &Ui) -> bool {
        self.duel_controls
            .as_ref()
            .is_some_and(|controls| controls.is_live(ui))
    }

    fn awaits_advice(&self) -> bool {
        self.advice.is_some()
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        self.show_advice_if_ready(ui);
        let duel_due = self.with_duel(|controls, pane, session| controls.tick(pane, session, ui));
        let due = match duel_due {
            Some(due) => due,
            None => Present::<G>::animate(&mut self.presenter, self.session.content(), ui),
        };
        self.look_back(ui);
        if self.has_unseen_stage && !self.as_present().is_busy() {
            self.has_unseen_stage = false;
            ui.guard = Guard::for_a_stage(ui.now);
        }
        due
    }

    fn interrupt(&mut self) {
        self.with_duel(|controls, pane, session| controls.pause(pane, session));
    }

    fn topic(&self) -> Option<Topic> {
        Present::<G>::topic(&self.presenter)
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }

    fn with_changed_packs(&mut self, ui: &mut Ui) -> Option<Reloaded> {
        playing::with_changed_packs(&mut self.session, ui)
    }
}
