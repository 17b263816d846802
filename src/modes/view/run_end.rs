//! What the end of a campaign shows, beyond the end of any game.

use serde::Serialize;

use super::{RoomKind, Score};

/// A finished campaign, looked back on.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RunEnd {
    /// After a win, what came of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<String>,
    /// What the run was worth.
    pub score: Score,
    /// Every act, reached or not.
    pub health_by_floor: Vec<ActHealth>,
    /// For a daily game, a line to share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<String>,
}

/// The hero's health through one act.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ActHealth {
    /// Its number.
    pub act: u32,
    /// How many floors it has. The last is the boss's.
    pub floors: usize,
    /// Those that were entered, in order. A run saved by the first release lacks the early ones.
    pub rooms: Vec<FloorHealth>,
}

/// The hero's health on leaving a room.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FloorHealth {
    /// From 1 in each act.
    pub floor: usize,
    /// What was met there.
    pub kind: RoomKind,
    /// The name of its encounter, story or place.
    pub name: String,
    /// Health.
    pub hp: u32,
    /// Maximum health.
    pub max_hp: u32,
}
