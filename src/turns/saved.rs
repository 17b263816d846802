//! A match saved and loaded.

use serde::{Deserialize, Serialize};

use super::{Entry, Match, Persist};
use crate::data::text;
use crate::rng::Seed;

/// The counter stays below this, where any JSON reader holds it exactly.
const TURN_LIMIT: u64 = 1 << 52;

/// Why a set-up or a saved state can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LoadError(String);

impl From<String> for LoadError {
    fn from(cause: String) -> Self {
        Self(text::clean(&cause))
    }
}

impl From<&str> for LoadError {
    fn from(cause: &str) -> Self {
        Self(text::clean(cause))
    }
}

/// A match as plain data: how it began, where it stands, and how it got there.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedMatch<G: Persist> {
    /// The seed that it began with.
    pub seed: Seed,
    /// The set-up that it began with.
    pub setup: G::Setup,
    /// The counter.
    pub turn: u64,
    /// The whole state. Loading uses this, and never replays.
    pub snapshot: G::Saved,
    /// The accepted commands.
    pub journal: Vec<Entry<G::Command>>,
}

impl<G: Persist> Match<G> {
    /// The match as plain data. `setup` and `seed` are those that the game began with.
    pub fn save(&self, setup: &G::Setup, seed: Seed) -> SavedMatch<G> {
        let journal = self.journal().into_iter().cloned().collect();
        SavedMatch {
            seed,
            setup: setup.clone(),
            turn: self.turn,
            snapshot: self.game.save(),
            journal,
        }
    }

    /// Goes on exactly where the saved match stood. Undo stops here.
    ///
    /// # Errors
    /// If the state is not one that the game can be in.
    pub fn load(rules: &G::Rules, saved: SavedMatch<G>) -> Result<Self, LoadError> {
        if !(1..TURN_LIMIT).contains(&saved.turn) {
            return Err(format!("the turn counter can't be {}", saved.turn).into());
        }
        let game = match saved.completed(rules) {
            Some(game) => game,
            None => G::load(rules, &saved.setup, saved.snapshot)?,
        };
        let mut loaded = Self::new(game);
        loaded.turn = saved.turn;
        for entry in saved.journal {
            loaded.journal.push(entry);
        }
        Ok(loaded)
    }
}
