//! Playing versus at one keyboard: who has the keyboard, and when the bots move.

use std::time::Instant;

use super::cover::Cover;
use super::input::goes_on;
use super::presenter::Presenter;
use crate::bots::{Advised, next_bot_entry};
use crate::combat::Tone;
use crate::modes::versus::Step;
use crate::modes::{Mode, Versus, VersusCommand};
use crate::rng::Seed;
use crate::save::Session;
use crate::tui::input::Guard;
use crate::tui::keys::Action;
use crate::tui::paint::Canvas;
use crate::tui::playing;
use crate::tui::present::{HasScreen, Present};
use crate::tui::screen::{Flow, Input, Reloaded, Saving, Screen, Topic};
use crate::tui::thinking::Thinking;
use crate::tui::ui::Ui;
use crate::turns::{Entry, Game, Seat};

impl HasScreen for Versus {
    type Presenter = Presenter;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(VersusScreen::new(session, ui))
    }
}

/// What the keys are for: when any of this changes, they mean something else.
#[derive(Clone, Copy, PartialEq)]
struct Prompt {
    turn: u64,
    step: Step,
    seat: Option<Seat>,
}

struct VersusScreen {
    session: Session<Versus>,
    presenter: Presenter,
    /// Hides the table while the keyboard changes hands.
    cover: Option<Cover>,
    teaching: bool,
    /// As of the last frame; `None` if nobody could act then.
    last_prompt: Option<Prompt>,
    /// A lethal command that waits for a yes.
    unconfirmed: Option<Entry<VersusCommand>>,
    bot_move: Option<Thinking<Entry<VersusCommand>>>,
    advice: Option<Thinking<Entry<VersusCommand>>>,
}

impl VersusScreen {
    fn new(session: Session<Versus>, ui: &mut Ui) -> Self {
        let presenter = Presenter::new(session.play());
        let greeting = format!("Loaded: {}.", presenter.view.place.join(", "));
        playing::greet(&session, &greeting, ui);
        let mut screen = Self {
            teaching: !session.loaded,
            session,
            presenter,
            cover: None,
            last_prompt: None,
            unconfirmed: None,
            bot_move: None,
            advice: None,
        };
        screen.advance(ui);
        screen.last_prompt = Some(screen.prompt());
        screen
    }

    fn step(&self) -> Step {
        self.presenter.view.step
    }

    /// How many seats are not bots.
    fn people(&self) -> usize {
        let play = self.session.play();
        play.players().len() - play.game().bot_seats().len()
    }

    fn active_people(&self) -> impl Iterator<Item = Seat> + use<> {
        let play = self.session.play();
        let bots = play.game().bot_seats();
        let active = play.active_players().iter();
        active.filter(move |seat| !bots.contains(*seat))
    }

    fn is_a_bot_active(&self) -> bool {
        self.active_people().count() < self.session.play().active_players().len()
    }

    fn prompt(&self) -> Prompt {
        Prompt {
            turn: self.session.play().turn(),
            step: self.step(),
            seat: self.presenter.view.you,
        }
    }

    /// Raises the guard when the keys have come to mean something else, perhaps for someone else.
    fn guard_new_prompt(&mut self, ui: &mut Ui) {
        if self.presenter.is_busy() || self.bot_move.is_some() || self.cover.is_some() {
            self.last_prompt = None;
            return;
        }
        let prompt = Some(self.prompt());
        // Going on from a reveal costs nothing.
        if prompt != self.last_prompt && self.step() != Step::Reveal {
            ui.guard = Guard::for_a_stage(ui.now);
        }
        self.last_prompt = prompt;
    }

    /// Lets the bots move until there is something to watch, and then gives the keyboard to whoever
    /// is next. A reveal waits for a person, whoever is the current player.
    fn advance(&mut self, ui: &mut Ui) {
        while !self.presenter.is_busy() && self.step() != Step::Reveal && self.is_a_bot_active() {
            let Some(entry) = self.poll_bot(ui) else {
                return;
            };
            if !self.send(entry, ui) {
                break;
            }
        }
        self.hand_over_keyboard(ui);
    }

    /// Sets a bot thinking unless one is, and gives its move once it has one.
    fn poll_bot(&mut self, ui: &Ui) -> Option<Entry<VersusCommand>> {
        if self.bot_move.is_none() {
            let play = self.session.play().clone();
            let seed = self.session.seed();
            let think = move || next_bot_entry(&play, play.game().bot_seats(), seed);
            self.bot_move = Some(Thinking::start(&ui.background, think));
        }
        Thinking::finish(&mut self.bot_move)
    }

    fn hand_over_keyboard(&mut self, ui: &Ui) {
        let someone_has_it = self.cover.is_some() || self.presenter.view.you.is_some();
        if someone_has_it || self.presenter.is_busy() || self.step() == Step::Reveal {
            return;
        }
        let Some(seat) = self.active_people().next() else {
            return;
        };
        if self.presenter.is_planning() && self.people() > 1 {
            self.cover = Some(Cover::new(Some(seat), ui));
        } else {
            self.presenter.show_to(self.session.play(), Some(seat));
        }
    }

    /// Says whether the command was accepted.
    fn send(&mut self, Entry { seat, command }: Entry<VersusCommand>, ui: &mut Ui) -> bool {
        let Some(events) = playing::send(&mut self.session, seat, command.clone(), ui) else {
            return false;
        };
        self.presenter
            .follow(self.session.play(), &command, &events, ui);
        let is_plan = matches!(command, VersusCommand::Plan { .. } | VersusCommand::Wait);
        let was_the_last_plan = is_plan && !self.presenter.is_planning();
        // Those who looked away must not miss the reveal.
        if was_the_last_plan && self.people() > 1 {
            self.cover = Some(Cover::new(None, ui));
        }
        true
    }

    fn cover_input(&mut self, input: &Input, ui: &mut Ui) {
        // A seat's number lets that seat plan first.
        let volunteer = match *input {
            Input::Digit(index) if self.presenter.is_planning() => {
                self.active_people().find(|seat| seat.index() == index)
            }
            _ => None,
        };
        let Some(cover) = &mut self.cover else {
            return;
        };
        let lifts_the_cover = goes_on(input) || volunteer.is_some();
        if !lifts_the_cover || cover.guard.stops(ui.pressed) {
            return;
        }
        match volunteer.or(cover.seat) {
            Some(seat) => self.presenter.show_to(self.session.play(), Some(seat)),
            None => self.presenter.playback.resume_at(ui.now),
        }
        self.cover = None;
    }

    /// Takes an input while the table is on show and a person can act.
    /// Gives the overlay that it opens, if any.
    fn table_input(&mut self, input: &Input, ui: &mut Ui) -> Option<Flow> {
        if let Some(action) = input.action() {
            let game = self.session.play().game();
            let overlay = self
                .presenter
                .look(action, game, self.session.content(), ui);
            if overlay.is_some() {
                return overlay;
            }
            if self.try_action(action, ui) {
                return None;
            }
        }
        if *input != Input::Hover(None) {
            self.presenter.recapping = false;
            if self.step() != Step::Choose {
                self.teaching = false;
            }
        }
        let entry = self.presenter.input(input, self.session.play(), ui)?;
        if self.session.is_fatal(entry.seat, &entry.command) {
            self.unconfirmed = Some(entry);
            return Some(playing::ask_before_dying("Your champion will fall."));
        }
        self.send(entry, ui);
        None
    }

    /// Starts another match, advises or undoes. Says whether the action did any of those.
    fn try_action(&mut self, action: Action, ui: &mut Ui) -> bool {
        if let Some(session) = playing::again(&self.session, action, ui) {
            *self = Self::new(session, ui);
            self.teaching = false;
            return true;
        }
        match action {
            Action::Hint => self.advise(ui),
            Action::Undo if playing::undo(&mut self.session, ui) => {
                let seat = self.presenter.view.you;
                self.presenter.show_to(self.session.play(), seat);
            }
            _ => return false,
        }
        true
    }

    fn advise(&mut self, ui: &mut Ui) {
        let Some(seat) = self.presenter.view.you else {
            return;
        };
        ui.say(Tone::Plain, playing::THINKING);
        if self.advice.is_some() {
            return;
        }
        let play = self.session.play().clone();
        let think = move || {
            let seed = Seed(play.turn());
            let command = play.game().search(&play.context(), seat, seed)?;
            Some(Entry { seat, command })
        };
        self.advice = Some(Thinking::start(&ui.background, think));
    }

    /// When one animation ends, a bot's move may start the next.
    fn animate_table(&mut self, ui: &mut Ui) -> Option<Instant> {
        if let Some(due) = self.presenter.animate(self.session.content(), ui) {
            return Some(due);
        }
        self.advance(ui);
        self.presenter.animate(self.session.content(), ui)
    }
}

impl Screen for VersusScreen {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let around = playing::frame_context(&self.session, self.teaching, &ui.theme);
        match &self.cover {
            Some(cover) => cover.draw(canvas, self.session.play(), &around, ui),
            None => self.presenter.draw(canvas, &around, ui),
        }
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if !matches!(input, Input::Hover(_) | Input::Action(Action::Hint)) {
            self.advice = None;
        }
        if let Some(flow) = input.action().and_then(playing::everywhere) {
            return flow;
        }
        if let Some(entry) = self.unconfirmed.take()
            && input == Input::Confirmed
        {
            self.send(entry, ui);
        } else if self.cover.is_some() {
            self.cover_input(&input, ui);
        } else if self.presenter.is_busy() || self.bot_move.is_some() {
            // The key was meant for what is being shown, and the next move may be someone else's.
            if !input.is_passive() {
                self.presenter.playback.skip();
            }
        } else if let Some(overlay) = self.table_input(&input, ui) {
            return overlay;
        }
        self.advance(ui);
        Flow::Stay
    }

    fn takes_every_key(&self, _: &Ui) -> bool {
        let is_over = self.session.play().game().result().is_some();
        let is_at_the_end_screen = is_over && !self.presenter.is_busy();
        self.people() == 0 && !is_at_the_end_screen
    }

    fn awaits_advice(&self) -> bool {
        self.advice.is_some()
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        if let Some(entry) = Thinking::finish(&mut self.advice) {
            let advice = self.presenter.point_at(&entry);
            ui.say(Tone::Heading, format!("Advice: {advice}."));
        }
        let due = match self.cover {
            Some(_) => None,
            None => self.animate_table(ui),
        };
        self.guard_new_prompt(ui);
        due
    }

    fn topic(&self) -> Option<Topic> {
        self.presenter.topic()
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }

    fn with_changed_packs(&mut self, ui: &mut Ui) -> Option<Reloaded> {
        playing::with_changed_packs(&mut self.session, ui)
    }
}
