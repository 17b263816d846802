//! Showing what a command did, a step at a time, in any mode.
//!
//! A [`Playback`] owns the queue of events, the clock and the caption. A mode supplies an
//! [`Animation`], which changes a copy of a view and never the game.

mod marks;
mod motion;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

pub use self::marks::{Mark, Marks, polarity_of};
pub use self::motion::{Facing, Progress};
use crate::combat::{Event, Line};

/// About 25 a second at the normal speed.
pub const FRAMES_PER_BEAT: u32 = 14;

/// An event, with its line in the log if it has one.
pub struct LoggedEvent<K> {
    pub event: Event<K>,
    pub line: Option<Line>,
}

/// Events that are shown together.
pub type Step<K> = Vec<LoggedEvent<K>>;

/// Pairs events with their log lines, which are indexed like them.
pub fn with_lines<K: Clone>(events: &[Event<K>], lines: Vec<Option<Line>>) -> Vec<LoggedEvent<K>> {
    let pairs = events.iter().cloned().zip(lines);
    pairs
        .map(|(event, line)| LoggedEvent { event, line })
        .collect()
}

/// How long a step stays on screen. The speed setting gives the length of a beat.
#[derive(Clone, Copy)]
pub enum Beats {
    One,
    OneAndAHalf,
    Three,
}

impl Beats {
    fn duration(self, beat: Duration) -> Duration {
        match self {
            Self::One => beat,
            Self::OneAndAHalf => beat * 3 / 2,
            Self::Three => beat * 3,
        }
    }
}

/// How one mode's events change what is shown, and how long they take.
pub trait Animation {
    type KitEvent;
    /// What it needs to look up while it shows an event.
    type Context;

    /// Whether `event` begins a new step, or joins `current`, which may still be empty.
    fn starts_step(
        &self,
        event: &Event<Self::KitEvent>,
        current: &[LoggedEvent<Self::KitEvent>],
        earlier: &[Step<Self::KitEvent>],
    ) -> bool;

    /// Removes whatever belonged only to the step that has ended.
    fn clear_step(&mut self);

    fn show(&mut self, logged: LoggedEvent<Self::KitEvent>, context: &Self::Context);

    /// Whether an event's log line goes in the caption of its step.
    fn is_captioned(&self, _event: &Event<Self::KitEvent>, _line: &Line) -> bool {
        false
    }

    /// The length of the step that is being shown.
    fn beats(&self, _caption: &[Line]) -> Beats {
        Beats::One
    }

    /// A step's time is shared evenly between this many frames. At least 1.
    fn frames_per_step(&self) -> u32 {
        1
    }

    /// Moves on to a frame of the step, the first included.
    fn move_to(&mut self, _progress: Progress) {}

    /// Once the events have run out: begins a step that has none, and says whether it did.
    fn begin_coda(&mut self) -> bool {
        false
    }

    /// Whether it stands in for the true view, and does not merely decorate it.
    fn holds_the_screen(&self) -> bool {
        true
    }
}

/// Plays one animation at a time. It is idle at first, and again once that ends or is skipped.
pub struct Playback<A: Animation> {
    running: Option<Running<A>>,
}

struct Running<A: Animation> {
    animation: A,
    /// Those that have yet to be shown.
    steps: VecDeque<Step<A::KitEvent>>,
    caption: Vec<Line>,
    beat: Duration,
    /// How many frames of the current step have yet to be shown.
    frames_left: u32,
    /// When the next frame is to be shown.
    due: Instant,
}

impl<A: Animation> Playback<A> {
    pub fn idle() -> Self {
        Self { running: None }
    }

    /// Replaces whatever is playing; the first step is due at `now`.
    /// A `beat` of zero is the instant speed, at which nothing plays.
    pub fn start(
        &mut self,
        animation: A,
        events: Vec<LoggedEvent<A::KitEvent>>,
        beat: Duration,
        now: Instant,
    ) {
        if beat.is_zero() {
            self.skip();
            return;
        }
        self.running = Some(Running {
            steps: group_into_steps(&animation, events).into(),
            animation,
            caption: Vec::new(),
            beat,
            frames_left: 0,
            due: now,
        });
    }

    /// Drops all that has yet to be shown.
    pub fn skip(&mut self) {
        self.running = None;
    }

    /// Goes on from `now`, without catching up on the time for which it was held back.
    pub fn resume_at(&mut self, now: Instant) {
        if let Some(running) = &mut self.running {
            running.due = now;
        }
    }

    /// Catches up with the clock. Gives when the next frame is due, or `None` once it is over.
    pub fn advance(&mut self, now: Instant, context: &A::Context) -> Option<Instant> {
        let due = self.running.as_mut()?.advance(now, context);
        if due.is_none() {
            self.running = None;
        }
        due
    }

    pub fn animation(&self) -> Option<&A> {
        self.running.as_ref().map(|running| &running.animation)
    }

    /// The log lines of the step that is being shown.
    pub fn caption(&self) -> &[Line] {
        self.running
            .as_ref()
            .map_or(&[], |running| &running.caption)
    }

    pub fn holds_the_screen(&self) -> bool {
        self.animation().is_some_and(A::holds_the_screen)
    }
}

impl<A: Animation> Running<A> {
    fn advance(&mut self, now: Instant, context: &A::Context) -> Option<Instant> {
        while self.due <= now {
            if self.frames_left == 0 {
                self.begin_step(context)?;
                self.frames_left = self.animation.frames_per_step();
            }
            let frames = self.animation.frames_per_step();
            let shown = frames - self.frames_left;
            self.animation
                .move_to(Progress(shown as f32 / frames as f32));
            self.frames_left -= 1;
            let step_time = self.animation.beats(&self.caption).duration(self.beat);
            self.due += step_time / frames;
        }
        Some(self.due)
    }

    /// `None` if there are no more.
    fn begin_step(&mut self, context: &A::Context) -> Option<()> {
        self.animation.clear_step();
        self.caption.clear();
        let Some(step) = self.steps.pop_front() else {
            return self.animation.begin_coda().then_some(());
        };
        for logged in step {
            if let Some(line) = &logged.line
                && self.animation.is_captioned(&logged.event, line)
            {
                self.caption.push(line.clone());
            }
            self.animation.show(logged, context);
        }
        Some(())
    }
}

fn group_into_steps<A: Animation>(
    animation: &A,
    events: Vec<LoggedEvent<A::KitEvent>>,
) -> Vec<Step<A::KitEvent>> {
    let mut steps = Vec::new();
    let mut current = Vec::new();
    for logged in events {
        if animation.starts_step(&logged.event, &current, &steps) {
            steps.push(std::mem::take(&mut current));
        }
        current.push(logged);
    }
    if !current.is_empty() {
        steps.push(current);
    }
    steps
}
