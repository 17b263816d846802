//! Dropping keys that were typed for the screen before.

use std::time::{Duration, Instant};

/// Once raised, it stays up until the player has had time to look, and has stopped pressing keys.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Guard {
    /// `None` while it is down.
    until: Option<Instant>,
    /// How long the keys must rest.
    pause: Duration,
    /// Keys that commit nothing keep it up too.
    counts_every_key: bool,
    keys_stopped: u32,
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
            counts_every_key: true,
            ..Self::new(now, 1000, 600)
        }
    }

    /// For the keyboard changing hands. It outlasts the wait before a held key begins to repeat.
    pub fn for_a_hand_over(now: Instant) -> Self {
        Self::new(now, 800, 100)
    }

    fn new(now: Instant, minimum_milliseconds: u64, pause_milliseconds: u64) -> Self {
        Self {
            until: Some(now + Duration::from_millis(minimum_milliseconds)),
            pause: Duration::from_millis(pause_milliseconds),
            ..Self::default()
        }
    }

    /// Whether a key pressed at this time came too soon.
    /// One that did keeps the guard up for longer.
    pub fn stops(&mut self, pressed: Instant) -> bool {
        match self.until {
            Some(until) if pressed < until => {
                self.until = Some(until.max(pressed + self.pause));
                self.keys_stopped = self.keys_stopped.saturating_add(1);
                true
            }
            _ => {
                self.until = None;
                self.keys_stopped = 0;
                false
            }
        }
    }

    /// For a key that acts whether or not the guard is up.
    pub fn notice(&mut self, pressed: Instant) {
        if self.counts_every_key {
            self.stops(pressed);
        }
    }

    /// It has stopped so many keys that the player may think the game is stuck.
    pub fn needs_explaining(&self) -> bool {
        self.keys_stopped > 2
    }
}
