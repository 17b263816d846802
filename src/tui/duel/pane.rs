//! What is on show of a duel, and in a replay, the command that is being played out.

use std::time::{Duration, Instant};

use super::recent::{Moment, RecentEvent};
use crate::melee::{DuelEvent, STEPS_A_SECOND};
use crate::modes::{DuelCommand, DuelGame, DuelView};

/// How many steps a blade's trail is long.
const PAST_STEPS: usize = 8;

pub(in crate::tui) struct DuelPane {
    pub view: DuelView,
    pub(super) paused: bool,
    /// The capsules are drawn as outlines.
    pub(super) shows_hitboxes: bool,
    /// Oldest first.
    pub(super) recent: Vec<RecentEvent>,
    /// The last few steps, the present one first.
    pub(super) past: Vec<Moment>,
    pub(super) game: DuelGame,
    rerun: Option<Rerun>,
}

/// A command that a replay is playing out in real time.
struct Rerun {
    /// One step of it.
    step: DuelCommand,
    steps_left: u32,
    /// When its next step is due.
    due: Instant,
    /// The game once it is done.
    after: DuelGame,
}

impl DuelPane {
    pub fn of(game: &DuelGame) -> Self {
        let view = DuelView::of(game);
        Self {
            past: vec![Moment::new(&view)],
            view,
            paused: false,
            shows_hitboxes: false,
            recent: Vec::new(),
            game: game.clone(),
            rerun: None,
        }
    }

    /// Whether a bout has yet to begin that has something to be read first.
    pub(super) fn is_introducing(&self) -> bool {
        let view = &self.view;
        view.round == 1 && view.clock == 0 && (view.named_foe.is_some() || view.two_players)
    }

    /// Shows the game one step on.
    pub(super) fn show(&mut self, game: &DuelGame, events: &[DuelEvent]) {
        self.view = DuelView::of(game);
        self.game = game.clone();
        for recent in &mut self.recent {
            recent.age += 1;
        }
        if self.is_introducing() {
            // Nothing of the last bout stays on show.
            self.recent.clear();
            self.past = vec![Moment::new(&self.view)];
            return;
        }
        self.recent
            .retain(|recent| recent.is_shown(self.view.round_over));
        self.past.insert(0, Moment::new(&self.view));
        self.past.truncate(PAST_STEPS);
        for &event in events {
            self.recent.push(RecentEvent::new(event, &self.past[0]));
        }
    }

    /// Plays a command out in its own time, from what is shown to `after`.
    pub fn rerun(&mut self, after: &DuelGame, command: DuelCommand, now: Instant) {
        if let Some(unfinished) = self.rerun.take() {
            self.show(&unfinished.after, &[]);
        }
        self.rerun = Some(Rerun {
            step: command.lasting(1),
            steps_left: command.steps(),
            due: now,
            after: after.clone(),
        });
    }

    /// Plays the steps of a rerun that are due, and says when the next is.
    pub fn catch_up(&mut self, now: Instant) -> Option<Instant> {
        let mut rerun = self.rerun.take()?;
        while rerun.steps_left > 0 && rerun.due <= now {
            self.play_one_step(rerun.step);
            rerun.steps_left -= 1;
            rerun.due += Duration::from_secs(1) / STEPS_A_SECOND;
        }
        if rerun.steps_left == 0 {
            return None;
        }
        let due = rerun.due;
        self.rerun = Some(rerun);
        Some(due)
    }

    fn play_one_step(&mut self, step: DuelCommand) {
        let mut game = self.game.clone();
        let mut events = Vec::new();
        let _ = game.play(step, &mut events);
        self.show(&game, &events);
    }
}
