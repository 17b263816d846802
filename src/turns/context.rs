//! Whose turn the counter says it is.

use super::{Seat, Seats};

/// `players[(turn − 1) mod n]`, or `None` if there are no players.
pub fn round_robin(players: Seats, turn: u64) -> Option<Seat> {
    let place = turn.saturating_sub(1).checked_rem(players.len() as u64)?;
    players.iter().nth(place as usize)
}

/// What moves, views and phases are told about the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnContext {
    /// The seat that the counter points at.
    pub current_player: Seat,
    /// Its zero-based place in the roster.
    pub index: usize,
    /// The whole roster.
    pub players: Seats,
    /// The counter: it starts at 1 and never falls.
    pub turn: u64,
}

impl TurnContext {
    /// The context at a turn, for a roster of `seats`.
    pub fn new(seats: usize, turn: u64) -> Self {
        let players = Seats::first(seats);
        let current_player = round_robin(players, turn).unwrap_or(Seat::FIRST);
        Self {
            current_player,
            index: current_player.index(),
            players,
            turn,
        }
    }
}
