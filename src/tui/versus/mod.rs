//! Playing versus at one keyboard: whose hands it is in, what their keys do, and when the bots
//! move.

mod animation;
mod cover;
mod draw;
mod ending;
mod moves;
mod picking;
mod present;
mod presenter;
mod roster;
mod table;

use std::time::Instant;

use self::cover::Cover;
use self::presenter::Presenter;
use super::input::Guard;
use super::keys::Action;
use super::paint::Canvas;
use super::playing;
use super::present::{HasScreen, Present};
use super::screen::{Flow, Input, Saving, Screen, Topic, navigate};
use super::spot::Spot;
use super::thinking::Thinking;
use super::ui::Ui;
use crate::bots::{Advised, next_bot_entry};
use crate::combat::Tone;
use crate::modes::versus::Step;
use crate::modes::{Mode, Versus, VersusCommand};
use crate::rng::Seed;
use crate::save::Session;
use crate::text::versus::refusal;
use crate::turns::{Entry, Game, Seat};

impl HasScreen for Versus {
    type Presenter = Presenter;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(VersusScreen::new(session, ui))
    }
}

struct VersusScreen {
    session: Session<Versus>,
    shown: Presenter,
    /// Hides the table while the keyboard changes hands.
    cover: Option<Cover>,
    teaching: bool,
    /// Whose turn it was and in which step, when a person could last act.
    moment: Option<(u64, Step, Option<Seat>)>,
    /// A lethal command that waits for a yes.
    asked: Option<Entry<VersusCommand>>,
    bot_move: Option<Thinking<Entry<VersusCommand>>>,
    advice: Option<Thinking<Entry<VersusCommand>>>,
}

impl VersusScreen {
    fn new(session: Session<Versus>, ui: &mut Ui) -> Self {
        let shown = Presenter::new(session.play());
        playing::greet(
            &session,
            &format!("Loaded: {}.", shown.view.place.join(", ")),
            ui,
        );
        let mut screen = Self {
            teaching: !session.loaded,
            session,
            shown,
            cover: None,
            moment: None,
            asked: None,
            bot_move: None,
            advice: None,
        };
        screen.carry_on(ui);
        screen.moment = Some(screen.present_moment());
        screen
    }

    fn people(&self) -> usize {
        self.session.play().players().len() - self.session.play().game().bot_seats().len()
    }

    fn active_people(&self) -> impl Iterator<Item = Seat> + use<> {
        let bots = self.session.play().game().bot_seats();
        self.session
            .play()
            .active_players()
            .iter()
            .filter(move |seat| !bots.contains(*seat))
    }

    fn is_a_bot_active(&self) -> bool {
        self.active_people().count() < self.session.play().active_players().len()
    }

    fn present_moment(&self) -> (u64, Step, Option<Seat>) {
        (
            self.session.play().turn(),
            self.shown.view.step,
            self.shown.view.you,
        )
    }

    /// Raises the guard when the keys have come to mean something else, perhaps for someone else.
    fn watch_for_a_change(&mut self, ui: &mut Ui) {
        let is_waiting = self.shown.is_busy() || self.bot_move.is_some() || self.cover.is_some();
        let moment = (!is_waiting).then(|| self.present_moment());
        // Going on from a reveal costs nothing.
        let has_stakes = moment.is_some() && self.shown.view.step != Step::Reveal;
        if std::mem::replace(&mut self.moment, moment) != moment && has_stakes {
            ui.guard = Guard::for_a_stage(ui.now);
        }
    }

    /// Lets the bots move until there is something to watch, and then gives the keyboard to whoever
    /// is next.
    /// A reveal waits for a person, whoever is the current player.
    fn carry_on(&mut self, ui: &mut Ui) {
        while !self.shown.is_busy()
            && self.shown.view.step != Step::Reveal
            && self.is_a_bot_active()
        {
            if self.bot_move.is_none() {
                let play = self.session.play().clone();
                let seed = self.session.seed();
                let think = move || next_bot_entry(&play, play.game().bot_seats(), seed);
                self.bot_move = Some(Thinking::start(&ui.background, think));
            }
            let Some(Entry { seat, command }) = Thinking::finish(&mut self.bot_move) else {
                return;
            };
            if !self.send(seat, command, ui) {
                break;
            }
        }
        if self.shown.is_busy() || self.cover.is_some() || self.shown.view.you.is_some() {
            return;
        }
        match self
            .active_people()
            .next()
            .filter(|_| self.shown.view.step != Step::Reveal)
        {
            Some(seat) if self.shown.is_planning() && self.people() > 1 => {
                self.cover = Some(Cover::new(Some(seat), ui))
            }
            seat @ Some(_) => self.shown.show_to(self.session.play(), seat),
            None => {}
        }
    }

    fn send(&mut self, seat: Seat, command: VersusCommand, ui: &mut Ui) -> bool {
        let Some(events) = playing::send(&mut self.session, seat, command.clone(), ui) else {
            return false;
        };
        self.shown
            .follow(self.session.play(), &command, &events, ui);
        let is_plan = matches!(command, VersusCommand::Plan { .. } | VersusCommand::Wait);
        // Those who looked away must not miss the reveal.
        if is_plan && !self.shown.is_planning() && self.people() > 1 {
            self.cover = Some(Cover::new(None, ui));
        }
        true
    }

    fn cover_input(&mut self, input: &Input, ui: &mut Ui) {
        let asked = match *input {
            Input::Digit(place) => self
                .active_people()
                .find(|seat| seat.index() == place)
                .filter(|_| self.shown.is_planning()),
            _ => None,
        };
        let lifts = matches!(input, Input::Action(Action::Confirm) | Input::Click(_));
        let Some(cover) = &mut self.cover else { return };
        if !(lifts || asked.is_some()) || cover.guard.stops(ui.pressed) {
            return;
        }
        match asked.or(cover.seat) {
            None => self.shown.playback.resume_at(ui.now),
            seat => self.shown.show_to(self.session.play(), seat),
        }
        self.cover = None;
    }

    /// The command that an input stands for.
    fn read(&mut self, input: &Input, ui: &mut Ui) -> Option<Entry<VersusCommand>> {
        let shown = &mut self.shown;
        let game = self.session.play().game();
        if shown.view.step == Step::Reveal {
            let seat = self.session.play().active_players().iter().next()?;
            let goes_on = matches!(input, Input::Action(Action::Confirm) | Input::Click(_));
            return goes_on.then_some(Entry {
                seat,
                command: VersusCommand::NextRound,
            });
        }
        let seat = shown.view.you?;
        if shown.view.step == Step::Choose {
            let chosen = navigate(&mut shown.row, shown.view.champions.len(), input);
            let champion = shown
                .view
                .champions
                .get(shown.row)
                .filter(|_| chosen)?
                .id
                .id()
                .into();
            return Some(Entry {
                seat,
                command: VersusCommand::Choose { champion },
            });
        }
        let foes = shown.view.foes(seat);
        let count = shown.view.seat(seat).moves().len();
        let rest = if shown.view.simultaneous {
            VersusCommand::Wait
        } else {
            VersusCommand::EndTurn
        };
        match *input {
            Input::Action(Action::EndTurn) if !shown.view.simultaneous => {
                return Some(Entry {
                    seat,
                    command: rest,
                });
            }
            Input::Action(Action::Left | Action::Right | Action::Next | Action::Previous)
                if foes.len() > 1 =>
            {
                shown.target = foes.into_iter().find(|foe| Some(*foe) != shown.target);
                return None;
            }
            Input::Click(Some(Spot::Fighter(id))) => {
                shown.target = foes
                    .into_iter()
                    .find(|foe| shown.view.seat(*foe).fighter == id)
                    .or(shown.target);
                return None;
            }
            _ if !navigate(&mut shown.row, count + 1, input) => return None,
            _ => {}
        }
        let Some(known) = shown.view.seat(seat).moves().get(shown.row) else {
            return Some(Entry {
                seat,
                command: rest,
            });
        };
        if let Some(why_not) = refusal(shown.view.seat(seat), known) {
            ui.say(Tone::Bad, why_not);
            return None;
        }
        Some(Entry {
            seat,
            command: game.command_for(shown.row, shown.target?),
        })
    }

    fn advise(&mut self, ui: &mut Ui) {
        let Some(seat) = self.shown.view.you else {
            return;
        };
        ui.say(Tone::Plain, playing::THINKING);
        if self.advice.is_none() {
            let play = self.session.play().clone();
            let think = move || {
                Some(Entry {
                    seat,
                    command: play
                        .game()
                        .search(&play.context(), seat, Seed(play.turn()))?,
                })
            };
            self.advice = Some(Thinking::start(&ui.background, think));
        }
    }
}

impl Screen for VersusScreen {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let around = playing::frame_context(&self.session, self.teaching, &ui.theme);
        match &self.cover {
            Some(cover) => cover.draw(canvas, self.session.play(), &around, ui),
            None => self.shown.draw(canvas, &around, ui),
        }
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let action = if let Input::Action(action) = input {
            Some(action)
        } else {
            None
        };
        if !matches!(input, Input::Hover(_) | Input::Action(Action::Hint)) {
            self.advice = None;
        }
        if let Some(flow) = action.and_then(playing::everywhere) {
            return flow;
        }
        if let Some(Entry { seat, command }) =
            self.asked.take().filter(|_| input == Input::Confirmed)
        {
            self.send(seat, command, ui);
        } else if self.cover.is_some() {
            self.cover_input(&input, ui);
        } else if self.shown.is_busy() || self.bot_move.is_some() {
            // The key was meant for what is being shown, and the next move may be someone else's.
            if !matches!(input, Input::Hover(_) | Input::Wheel(_)) {
                self.shown.playback.skip();
            }
        } else if let Some(flow) = action.and_then(|action| {
            self.shown.look(
                action,
                self.session.play().game(),
                self.session.content(),
                &ui.theme,
            )
        }) {
            return flow;
        } else if let Some(session) =
            action.and_then(|action| playing::again(&self.session, action, ui))
        {
            *self = Self {
                teaching: false,
                ..Self::new(session, ui)
            };
        } else if action == Some(Action::Hint) {
            self.advise(ui);
        } else if action == Some(Action::Undo) && playing::undo(&mut self.session, ui) {
            self.shown.show_to(self.session.play(), self.shown.view.you);
        } else {
            self.teaching &=
                self.shown.view.step == Step::Choose || matches!(input, Input::Hover(None));
            self.shown.recapping &= matches!(input, Input::Hover(None));
            match self.read(&input, ui) {
                Some(entry) if self.session.is_fatal(entry.seat, &entry.command) => {
                    self.asked = Some(entry);
                    return playing::ask_before_dying("Your champion will fall.");
                }
                Some(Entry { seat, command }) => drop(self.send(seat, command, ui)),
                None => {}
            }
        }
        self.carry_on(ui);
        Flow::Stay
    }

    fn takes_every_key(&self, _: &Ui) -> bool {
        self.people() == 0
            && (self.shown.is_busy() || self.session.play().game().result().is_none())
    }

    fn awaits_advice(&self) -> bool {
        self.advice.is_some()
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        if let Some(entry) = Thinking::finish(&mut self.advice) {
            ui.say(
                Tone::Heading,
                format!("Advice: {}.", self.shown.point_at(&entry)),
            );
        }
        let mut due = None;
        if self.cover.is_none() {
            due = self.shown.animate(self.session.content(), ui).or_else(|| {
                self.carry_on(ui);
                self.shown.animate(self.session.content(), ui)
            });
        }
        self.watch_for_a_change(ui);
        due
    }

    fn topic(&self) -> Option<Topic> {
        self.shown.topic()
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }
}
