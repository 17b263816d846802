//! A match as a front end sees it.

use serde::Serialize;
use serde_json::Value;

use super::{Entry, Game, Match, Outcome, Seat, Seats};

/// A fact for a front end to list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Metadatum {
    /// What it is.
    pub key: String,
    /// Its value.
    pub value: Value,
}

impl Metadatum {
    /// A key with its value.
    pub fn new(key: &str, value: impl Into<Value>) -> Self {
        Self {
            key: key.to_owned(),
            value: value.into(),
        }
    }
}

/// Everything that a front end needs, worked out afresh from the state.
#[derive(Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Snapshot<G: Game> {
    /// The roster.
    pub players: Seats,
    /// The counter.
    pub turn: u64,
    /// The phase's name.
    pub phase: &'static str,
    /// Whose command is accepted now.
    pub active_players: Seats,
    /// Who may act now or later.
    pub pending_targets: Seats,
    /// The phases one step away.
    pub next_phases: &'static [&'static str],
    /// See [`Game::control`].
    pub control: Value,
    /// See [`Game::label`].
    pub label: String,
    /// See [`Game::metadata`].
    pub metadata: Vec<Metadatum>,
    /// How it ended, once it has.
    pub result: Option<Outcome>,
    /// What the viewer may know.
    pub view: G::View,
    /// Every command that would be accepted now.
    pub legal: Vec<Entry<G::Command>>,
}

impl<G: Game> Match<G> {
    /// The view of `seat`, or the public one. With one seat, the public view is that seat's.
    pub fn view(&self, seat: Option<Seat>) -> G::View {
        let viewer = match seat {
            Some(seat) if self.players().contains(seat) => Some(seat),
            _ if self.game.seats() == 1 => Some(Seat::FIRST),
            _ => None,
        };
        self.game.view(&self.context(), viewer)
    }

    /// The match as `seat` sees it, or as the public does.
    pub fn snapshot(&self, seat: Option<Seat>) -> Snapshot<G> {
        let context = self.context();
        let phase = self.game.phase();
        Snapshot {
            players: context.players,
            turn: self.turn,
            phase: phase.name(),
            active_players: self.active_players(),
            pending_targets: self.pending_targets(),
            next_phases: phase.next(),
            control: self.game.control(&context),
            label: self.game.label(&context),
            metadata: self.game.metadata(&context),
            result: self.game.result(),
            view: self.view(seat),
            legal: self.legal(),
        }
    }
}
