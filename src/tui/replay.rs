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

const HINTS: [Hint; 5] = [
    Hint::Pair(Action::Left, Action::Right, "step"),
    Hint::Pair(Action::Up, Action::Down, "turn"),
    Hint::Key(Action::Inspect, "inspect"),
    Hint::Key(Action::Log, "log"),
    Hint::Key(Action::Quit, "quit"),
];

/// The match at one point of the replay.
struct Step<G: HasScreen> {
    play: Match<G>,
    /// What the command that led here did.
    events: Vec<G::Event>,
}

pub(super) struct ReplayScreen<G: HasScreen> {
    /// One before the first command, and one after each.
    steps: Vec<Step<G>>,
    /// The command that leads on from each step but the last.
    journal: Vec<Entry<G::Command>>,
    current: usize,
    content: Arc<Content>,
    seed: Seed,
    presenter: G::Presenter,
    /// It was opened from the history.
    can_go_back: bool,
}

impl<G: HasScreen> ReplayScreen<G> {
    /// Goes as far as the journal can be played; `None` if the game can't even begin.
    pub fn open(session: &Session<G>, can_go_back: bool, ui: &mut Ui) -> Option<Box<dyn Screen>> {
        let saved = session.saved_match();
        let content = session.content().clone();
        let mut steps = Vec::new();
        let record = |play: &Match<G>, events| {
            let play = play.clone();
            steps.push(Step { play, events });
        };
        saved.replay(&content, record).ok();
        let presenter = G::Presenter::new(&steps.first()?.play);
        let mut journal = saved.journal;
        journal.truncate(steps.len() - 1);
        let mut screen = Self {
            steps,
            journal,
            current: 0,
            content,
            seed: saved.seed,
            presenter,
            can_go_back,
        };
        screen.announce_next(ui);
        Some(Box::new(screen))
    }

    fn announce_next(&mut self, ui: &mut Ui) {
        let text = match self.journal.get(self.current) {
            Some(entry) => format!("Next: {}.", self.presenter.point_at(entry)),
            None => "The replay ends here.".into(),
        };
        if !self.presenter.is_busy() {
            ui.say(Tone::Heading, text);
        }
    }

    /// Only a single step forward is animated.
    fn go_to(&mut self, step: usize, ui: &Ui) {
        let Step { play, events } = &self.steps[step];
        if step == self.current + 1 {
            let command = &self.journal[self.current].command;
            self.presenter.follow(play, command, events, ui);
        } else {
            self.presenter = G::Presenter::new(play);
        }
        self.current = step;
    }

    /// The step that an input leads to, if it moves through the replay.
    fn destination(&self, input: &Input) -> Option<usize> {
        let current = self.current;
        let last = self.journal.len();
        let begins_a_turn = |step: &usize| {
            let turn = self.steps[*step].play.turn();
            turn > self.steps[step - 1].play.turn()
        };
        Some(match input {
            Input::Action(Action::Right | Action::Next | Action::Confirm)
            | Input::Wheel(1..)
            | Input::Click(_) => (current + 1).min(last),
            Input::Action(Action::Left | Action::Previous | Action::Undo) | Input::Wheel(_) => {
                current.saturating_sub(1)
            }
            Input::Action(Action::Down) => (current + 1..=last).find(begins_a_turn).unwrap_or(last),
            Input::Action(Action::Up) => (1..current).rfind(begins_a_turn).unwrap_or(0),
            Input::Action(Action::PageDown) => last,
            Input::Action(Action::PageUp) => 0,
            _ => return None,
        })
    }

    fn flow_for(&self, action: Action, ui: &Ui) -> Flow {
        match action {
            Action::Quit => Flow::Quit,
            Action::Back => Flow::LeaveReplay,
            Action::Help => Flow::Help,
            _ => {
                let game = self.steps[self.current].play.game();
                let overlay = self.presenter.look(action, game, &self.content, ui);
                overlay.unwrap_or(Flow::Stay)
            }
        }
    }
}

impl<G: HasScreen> Screen for ReplayScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let progress = format!("replay {}/{}", self.current, self.journal.len());
        let context = FrameContext {
            content: &self.content,
            seed: self.seed,
            state: styled(progress, canvas.theme.accent),
            teaching: false,
            can_undo: false,
        };
        self.presenter.draw(canvas, &context, ui);
        // The game's own buttons do nothing in a replay.
        canvas.spots.clear();
        let back = self.can_go_back.then_some(Hint::Key(Action::Back, "back"));
        canvas.footer(ui, &[&HINTS, back.as_slice()].concat());
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if let Some(step) = self.destination(&input) {
            self.go_to(step, ui);
        } else if let Some(action) = input.action() {
            return self.flow_for(action, ui);
        }
        self.announce_next(ui);
        Flow::Stay
    }

    fn takes_every_key(&self, _: &Ui) -> bool {
        true
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        self.presenter.animate(&self.content, ui)
    }

    fn topic(&self) -> Option<Topic> {
        self.presenter.topic()
    }
}
