//! The events that versus adds to the core's, and how they name seats.

use std::fmt;

use serde::Serialize;

use crate::content::Stance;
use crate::data::Named;
use crate::data::text::listed;
use crate::turns::{Seat, Seats};

/// Something that happened in [`Versus`](super::Versus), beyond the core's events.
/// It prints as its line in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum VersusEvent {
    /// A seat took a champion.
    #[serde(rename = "versus.chosen")]
    #[non_exhaustive]
    Chosen { seat: Seat, champion: Named },
    /// A seat's turn began, or with no seat, a simultaneous round.
    #[serde(rename = "versus.turn")]
    #[non_exhaustive]
    Turn { round: u32, seat: Option<Seat> },
    /// A seat submitted something.
    #[serde(rename = "versus.submitted")]
    #[non_exhaustive]
    Submitted { seat: Seat },
    /// A seat's plan was shown; it has no move if it waits.
    #[serde(rename = "versus.revealed")]
    #[non_exhaustive]
    Revealed {
        seat: Seat,
        r#move: Option<Named>,
        target: Option<Seat>,
    },
    /// A move beat its target's stance.
    #[serde(rename = "versus.edge")]
    #[non_exhaustive]
    Edge {
        seat: Seat,
        target: Seat,
        stance: &'static str,
        beaten: &'static str,
    },
    /// The match ended. A draw has no winners.
    #[serde(rename = "versus.ended")]
    #[non_exhaustive]
    Ended { winners: Seats },
}

impl VersusEvent {
    pub(super) fn edge(seat: Seat, target: Seat, stance: Stance) -> Self {
        Self::Edge {
            seat,
            target,
            stance: stance.key().as_str(),
            beaten: stance.prey().key().as_str(),
        }
    }
}

/// `P1`: a seat as players see it.
pub(crate) fn seat_name(seat: Seat) -> String {
    seat.to_string().to_uppercase()
}

/// `P1 and P2`.
fn call_all(seats: Seats) -> String {
    let names: Vec<String> = seats.iter().map(seat_name).collect();
    listed(&names, "and")
}

impl fmt::Display for VersusEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chosen { seat, champion } => {
                write!(out, "{} takes {champion}.", seat_name(*seat))
            }
            Self::Turn {
                round,
                seat: Some(seat),
            } => write!(out, "Round {round}, {}'s turn", seat_name(*seat)),
            Self::Turn { round, seat: None } => write!(out, "Round {round}"),
            Self::Revealed {
                seat, r#move: None, ..
            } => write!(out, "{} waits.", seat_name(*seat)),
            Self::Submitted { .. } | Self::Revealed { .. } => Ok(()),
            Self::Edge { stance, beaten, .. } => write!(out, "Edge: {stance} beats {beaten}!"),
            Self::Ended { winners } => match winners.len() {
                0 => write!(out, "It is a draw."),
                1 => write!(out, "{} wins.", call_all(*winners)),
                _ => write!(out, "{} win.", call_all(*winners)),
            },
        }
    }
}
