//! The kit under a versus fight: its events, a log that takes no side, and the health that the
//! fight left.

use std::fmt;

use serde::Serialize;

use crate::combat::{Event, FighterId, Kit, Line, Scope, Tone};
use crate::content::Stance;
use crate::data::Named;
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
pub(crate) fn call(seat: Seat) -> String {
    seat.to_string().to_uppercase()
}

/// `P1 and P2`.
fn call_all(seats: Seats) -> String {
    crate::data::text::listed(&seats.iter().map(call).collect::<Vec<_>>(), "and")
}

impl fmt::Display for VersusEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Chosen { seat, champion } => write!(out, "{} takes {champion}.", call(*seat)),
            Self::Turn {
                round,
                seat: Some(seat),
            } => write!(out, "Round {round}, {}'s turn", call(*seat)),
            Self::Turn { round, seat: None } => write!(out, "Round {round}"),
            Self::Revealed {
                seat, r#move: None, ..
            } => write!(out, "{} waits.", call(*seat)),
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

#[derive(Clone, Debug, Default)]
pub(super) struct Ring {
    /// Each fighter's health and maximum as the fight ended, since the core then forgets them.
    pub remains: Vec<(FighterId, u32, u32)>,
}

impl Kit for Ring {
    type Tables = ();
    type Event = VersusEvent;

    fn fight_ending(scope: &mut Scope<'_, Self>) {
        let remains = scope
            .scene()
            .combatants()
            .map(|one| (one.id(), one.hp(), one.max_hp()))
            .collect();
        scope.kit().remains = remains;
    }

    fn is_played(_: FighterId) -> bool {
        true
    }

    /// Nothing is good or bad for everyone, so `Good` marks a move and `Bad` any harm.
    fn reword(event: &Event<VersusEvent>, line: Line) -> Option<Line> {
        let tone = match event {
            Event::Started { .. } | Event::Turn { .. } | Event::Ended { .. } => return None,
            Event::Kit(VersusEvent::Turn { .. }) => Tone::Heading,
            Event::Acted { .. }
            | Event::Kit(VersusEvent::Revealed { .. } | VersusEvent::Ended { .. }) => Tone::Good,
            Event::Damaged {
                amount, blocked, ..
            } if amount > blocked => Tone::Bad,
            Event::HpChanged { change: ..0, .. } | Event::Killed { .. } => Tone::Bad,
            _ => Tone::Plain,
        };
        Some(Line { tone, ..line })
    }
}
