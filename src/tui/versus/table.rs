//! Which seats are to act, and which are on show.

use crate::modes::Versus;
use crate::turns::{Match, Seat, Seats};

/// What the match says of its seats, which a view leaves out.
pub(super) struct Table {
    pub active: Seats,
    pub on_show: Seats,
}

impl Table {
    pub fn of(play: &Match<Versus>) -> Self {
        let pending = play.pending_targets();
        // The last blow is shown after the match is over, when no seat is pending.
        let on_show = if pending.is_empty() {
            play.players()
        } else {
            pending
        };
        Self {
            active: play.active_players(),
            on_show,
        }
    }

    pub fn first_active(&self) -> Option<Seat> {
        self.active.iter().next()
    }
}
