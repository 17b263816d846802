//! Dropping keys that were typed for the screen before.

use std::time::{Duration, Instant};

/// Once raised, it stays up until the player has had time to look, and has stopped pressing keys.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Guard {
    until: Option<Instant>,
    /// How long the keys must rest.
    pause: Duration,
    /// Keys that commit nothing keep it up too.
    minds_every_key: bool,
    stopped: u32,
}

impl Guard {
    /// For the same player's next turn. Two presses this close are a double tap.
    pub fn for_a_turn(now: Instant) -> Self {
        Self::new(now, 250, 200)
    }

    /// For another screen, which takes a little longer to notice.
    pub fn for_a_stage(now: Instant) -> Self {
        Self::new(now, 350, 350)
    }

    /// For the screen after a duel, which comes while the player's hands are at their busiest.
    pub fn after_a_duel(now: Instant) -> Self {
        Self {
            minds_every_key: true,
            ..Self::new(now, 1000, 600)
        }
    }

    /// For the keyboard changing hands. It outlasts the wait before a held key begins to repeat.
    pub fn for_a_hand_over(now: Instant) -> Self {
        Self::new(now, 800, 100)
    }

    fn new(now: Instant, least_milliseconds: u64, pause_milliseconds: u64) -> Self {
        Self {
            until: Some(now + Duration::from_millis(least_milliseconds)),
            pause: Duration::from_millis(pause_milliseconds),
            ..Self::default()
        }
    }

    /// Whether a key pressed at this time came too soon.
    /// One that did keeps the guard up for longer.
    pub fn stops(&mut self, pressed: Instant) -> bool {
        self.until = self
            .until
            .filter(|until| pressed < *until)
            .map(|until| until.max(pressed + self.pause));
        self.stopped = if self.until.is_some() {
            self.stopped.saturating_add(1)
        } else {
            0
        };
        self.until.is_some()
    }

    /// For a key that acts whether or not the guard is up.
    pub fn notice(&mut self, pressed: Instant) {
        if self.minds_every_key {
            self.stops(pressed);
        }
    }

    /// It has stopped so many keys that the player may think the game is stuck.
    pub fn needs_explaining(&self) -> bool {
        self.stopped > 2
    }
}
