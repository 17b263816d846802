//! Streams in a save: the seed, and each stream's position.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Streams;
use super::cursor::{Cursor, Name};
use super::seed::Seed;
use crate::data::{Named, text};

/// Positions stay below this, where any JSON reader holds them exactly.
const POSITION_LIMIT: u64 = 1 << 52;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedStreams {
    seed: Seed,
    positions: BTreeMap<String, u64>,
}

impl From<Streams> for SavedStreams {
    fn from(streams: Streams) -> Self {
        let positions = streams
            .open
            .iter()
            .filter(|cursor| cursor.position > 0)
            .map(|cursor| (cursor.name.as_str().to_owned(), cursor.position))
            .collect();
        Self {
            seed: streams.seed,
            positions,
        }
    }
}

impl TryFrom<SavedStreams> for Streams {
    type Error = String;

    fn try_from(saved: SavedStreams) -> Result<Self, String> {
        let mut streams = Self::new(saved.seed);
        for (name, position) in saved.positions {
            if position >= POSITION_LIMIT {
                let name = text::quoted(&name);
                return Err(format!(
                    "the stream {name} is further on than any game gets"
                ));
            }
            let name = Named::new(&text::clean(&name), None);
            let key = name.key().digest();
            streams
                .open
                .push(Cursor::new(key, Name::Loaded(name), position));
        }
        Ok(streams)
    }
}
