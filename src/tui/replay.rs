//! Stepping through a saved game, forward and back, on the mode's own screen.

use std::sync::Arc;
use std::time::Instant;

use super::keys::Action;
use super::paint::{Canvas, Hint, styled};
use super::present::{FrameContext, HasScreen, Present};
use super::screen::{Flow, Input, Screen, Topic};
use super::ui::Ui;
use crate::combat::Tone;
use crate::content::Content;
use crate::rng::Seed;
use crate::save::Session;
use crate::turns::{Entry, Match};

pub(super) struct ReplayScreen<G: HasScreen> {
    /// The match before the first command, and after each with its events.
    steps: Vec<(Match<G>, Vec<G::Event>)>,
    journal: Vec<Entry<G::Command>>,
    at: usize,
    content: Arc<Content>,
    seed: Seed,
    shown: G::Presenter,
}

impl<G: HasScreen> ReplayScreen<G> {
    /// As far as the journal can be played; `None` if the game can't even begin.
    pub fn open(session: &Session<G>, ui: &mut Ui) -> Option<Box<dyn Screen>> {
        let saved = session.saved_match();
        let content = session.content().clone();
        let mut steps = Vec::new();
        saved
            .replay(&content, |play, events| steps.push((play.clone(), events)))
            .ok();
        let shown = G::Presenter::new(&steps.first()?.0);
        let mut journal = saved.journal;
        journal.truncate(steps.len() - 1);
        let mut screen = Self {
            steps,
            journal,
            at: 0,
            content,
            seed: saved.seed,
            shown,
        };
        screen.announce(ui);
        Some(Box::new(screen))
    }

    fn announce(&mut self, ui: &mut Ui) {
        let next = self
            .journal
            .get(self.at)
            .map(|entry| format!("Next: {}.", self.shown.point_at(entry)));
        if !self.shown.is_busy() {
            ui.say(
                Tone::Heading,
                next.unwrap_or("The replay ends here.".into()),
            );
        }
    }

    fn go_to(&mut self, step: usize, ui: &Ui) {
        let (play, events) = &self.steps[step];
        if step == self.at + 1 {
            self.shown
                .follow(play, &self.journal[self.at].command, events, ui);
        } else {
            self.shown = G::Presenter::new(play);
        }
        self.at = step;
    }
}

impl<G: HasScreen> Screen for ReplayScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let theme = canvas.theme;
        let state = styled(
            format!("replay {}/{}", self.at, self.journal.len()),
            theme.accent,
        );
        let around = FrameContext {
            content: &self.content,
            seed: self.seed,
            state,
            teaching: false,
            can_undo: false,
        };
        self.shown.draw(canvas, &around, ui);
        canvas.spots.clear();
        use Action::{Down, Inspect, Left, Log, Quit, Right, Up};
        let keys = [(Inspect, "inspect"), (Log, "log"), (Quit, "quit")]
            .map(|(action, does)| Hint::Key(action, does));
        canvas.footer(
            ui,
            &[
                &[
                    Hint::Pair(Left, Right, "step"),
                    Hint::Pair(Up, Down, "turn"),
                ],
                &keys[..],
            ]
            .concat(),
        );
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let at = self.at;
        let last = self.journal.len();
        let begins_a_turn =
            |step: &usize| self.steps[*step].0.turn() > self.steps[*step - 1].0.turn();
        match input {
            Input::Action(Action::Quit | Action::Back) => return Flow::Quit,
            Input::Action(Action::Help) => return Flow::Help,
            Input::Action(Action::Right | Action::Next | Action::Confirm)
            | Input::Wheel(1..)
            | Input::Click(_) => self.go_to((at + 1).min(last), ui),
            Input::Action(Action::Left | Action::Previous | Action::Undo) | Input::Wheel(_) => {
                self.go_to(at.saturating_sub(1), ui)
            }
            Input::Action(Action::Down) => {
                self.go_to((at + 1..=last).find(begins_a_turn).unwrap_or(last), ui)
            }
            Input::Action(Action::Up) => {
                self.go_to((1..at).rev().find(begins_a_turn).unwrap_or(0), ui)
            }
            Input::Action(Action::PageDown) => self.go_to(last, ui),
            Input::Action(Action::PageUp) => self.go_to(0, ui),
            Input::Action(action) => {
                return self
                    .shown
                    .look(action, self.steps[at].0.game(), &self.content, &ui.theme)
                    .unwrap_or(Flow::Stay);
            }
            _ => {}
        }
        self.announce(ui);
        Flow::Stay
    }

    fn takes_every_key(&self, _: &Ui) -> bool {
        true
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        self.shown.animate(&self.content, ui)
    }

    fn topic(&self) -> Option<Topic> {
        self.shown.topic()
    }
}
