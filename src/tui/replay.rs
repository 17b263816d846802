//! Stepping through a saved game, forward and back, on the mode's own screen.

use std::sync::Arc;
use std::time::Instant;

use super::keys::Action;
use super::paint::{Canvas, Hint, styled, theme};
use super::presenter::{Presenter, Surround};
use super::screen::{Flow, Input, Screen, Ui};
use crate::combat::Tone;
use crate::content::Content;
use crate::modes::{HeroCommand, HeroMode};
use crate::rng::Seed;
use crate::turns::Match;

/// The match before the first command, and after each with its events.
pub(crate) type Steps<G> = Vec<(Match<G>, Vec<<G as crate::turns::Game>::Event>)>;

pub(super) struct ReplayScreen<G: HeroMode> {
    steps: Steps<G>,
    commands: Vec<HeroCommand>,
    at: usize,
    content: Arc<Content>,
    seed: Seed,
    shown: Presenter,
}

impl<G: HeroMode> ReplayScreen<G> {
    pub fn new(steps: Steps<G>, seed: Seed, ui: &mut Ui) -> Self {
        let commands = steps[steps.len() - 1].0.journal().iter().map(|entry| entry.command).collect();
        let mut screen =
            Self { shown: Presenter::new(&steps[0].0), steps, commands, at: 0, content: ui.content.clone(), seed };
        screen.announce(ui);
        screen
    }

    fn announce(&mut self, ui: &mut Ui) {
        let next = self.commands.get(self.at).map(|command| format!("Next: {}.", self.shown.point_at(*command)));
        if self.shown.playback.as_ref().is_none_or(|(playback, _)| !playback.holds_the_screen()) {
            ui.say(Tone::Heading, next.unwrap_or("The replay ends here.".into()));
        }
    }

    fn go_to(&mut self, step: usize, ui: &Ui) {
        let (play, events) = &self.steps[step];
        if step == self.at + 1 {
            self.shown.follow(play, self.commands[self.at], events.clone(), ui);
        } else {
            self.shown.refresh(play);
        }
        self.at = step;
    }
}

impl<G: HeroMode> Screen for ReplayScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let state = styled(format!("replay {}/{}", self.at, self.commands.len()), theme::ACCENT);
        self.shown.draw(
            canvas,
            Surround { content: &self.content, seed: self.seed, state, teaching: false, can_undo: false },
            ui,
        );
        canvas.spots.clear();
        use Action::{Down, Inspect, Left, Log, Quit, Right, Up};
        let keys = [(Inspect, "inspect"), (Log, "log"), (Quit, "quit")].map(|(action, does)| Hint::Key(action, does));
        canvas.footer(ui, &[&[Hint::Pair(Left, Right, "step"), Hint::Pair(Up, Down, "turn")], &keys[..]].concat());
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let (at, last) = (self.at, self.commands.len());
        let begins_a_turn = |step: &usize| self.steps[*step].0.turn() > self.steps[*step - 1].0.turn();
        match input {
            Input::Action(Action::Quit | Action::Back) => return Flow::Quit,
            Input::Action(Action::Right | Action::Next | Action::Confirm) | Input::Wheel(1..) | Input::Click(_) => {
                self.go_to((at + 1).min(last), ui)
            }
            Input::Action(Action::Left | Action::Previous | Action::Undo) | Input::Wheel(_) => {
                self.go_to(at.saturating_sub(1), ui)
            }
            Input::Action(Action::Down) => self.go_to((at + 1..=last).find(begins_a_turn).unwrap_or(last), ui),
            Input::Action(Action::Up) => self.go_to((1..at).rev().find(begins_a_turn).unwrap_or(0), ui),
            Input::Action(Action::PageDown) => self.go_to(last, ui),
            Input::Action(Action::PageUp) => self.go_to(0, ui),
            Input::Action(action) => {
                return self.shown.look(action, self.steps[at].0.game(), &self.content).unwrap_or(Flow::Stay);
            }
            _ => {}
        }
        self.announce(ui);
        Flow::Stay
    }

    fn animate(&mut self, ui: &Ui) -> Option<Instant> {
        self.shown.animate(&self.content, ui)
    }
}
