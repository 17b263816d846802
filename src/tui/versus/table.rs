//! Which seats are to act, and which are on show.

use crate::modes::Versus;
use crate::turns::{Match, Seats};

/// What the match says of its seats, which a view leaves out.
pub(super) struct Table {
    pub active: Seats,
    pub pending: Seats,
}

impl Table {
    pub fn of(play: &Match<Versus>) -> Self {
        // The last blow is shown after the match is over, when no seat is pending.
        let pending = Some(play.pending_targets())
            .filter(|seats| !seats.is_empty())
            .unwrap_or(play.players());
        Self {
            active: play.active_players(),
            pending,
        }
    }
}
