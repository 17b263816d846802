//! The events that the kit adds to the core's.

use std::fmt;

use serde::Serialize;

use super::tile::Tile;
use crate::combat::FighterId;

/// Something that happened on the grid. It prints as its line in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum TacticsEvent {
    /// A unit went somewhere.
    #[serde(rename = "tactics.walked")]
    #[non_exhaustive]
    Walked { id: FighterId, from: Tile, to: Tile },
    /// A move is about to hit these tiles.
    #[serde(rename = "tactics.struck")]
    #[non_exhaustive]
    Struck { id: FighterId, tiles: Vec<Tile> },
    /// A unit was pushed, or pulled, as far as it could go.
    #[serde(rename = "tactics.pushed")]
    #[non_exhaustive]
    Pushed {
        id: FighterId,
        name: String,
        from: Tile,
        to: Tile,
        pulled: bool,
    },
    /// A pushed unit hit the unit `with`, or a wall if that is `None`.
    #[serde(rename = "tactics.collided")]
    #[non_exhaustive]
    Collided {
        id: FighterId,
        name: String,
        with: Option<FighterId>,
        #[serde(skip)]
        with_name: String,
    },
    /// A unit came to rest on a hazard.
    #[serde(rename = "tactics.sank")]
    #[non_exhaustive]
    Sank { id: FighterId, name: String },
    /// A reinforcement has come.
    #[serde(rename = "tactics.arrived")]
    #[non_exhaustive]
    Arrived {
        id: FighterId,
        name: String,
        at: Tile,
    },
    /// A unit stands in a reinforcement's way, and is about to be hurt for it.
    #[serde(rename = "tactics.barred")]
    #[non_exhaustive]
    Barred {
        id: FighterId,
        name: String,
        at: Tile,
        #[serde(skip)]
        unit_name: String,
    },
}

impl fmt::Display for TacticsEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walked { .. } | Self::Struck { .. } => Ok(()),
            Self::Pushed { name, pulled, .. } => {
                let verb = if *pulled { "pulled" } else { "pushed" };
                write!(out, "{name} is {verb}.")
            }
            Self::Collided {
                name, with_name, ..
            } => write!(out, "{name} slams into {with_name}."),
            Self::Sank { name, .. } => write!(out, "{name} is in deep water."),
            Self::Arrived { name, at, .. } => write!(out, "{name} comes in at {at}."),
            Self::Barred {
                name, unit_name, ..
            } => write!(out, "{name} keeps {unit_name} out."),
        }
    }
}
