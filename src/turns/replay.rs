//! Playing a saved match's journal again, and checking that it leads to the saved state.

use serde::Serialize;
use serde_json::Value;

use super::{LoadError, Match, Persist, SavedMatch};
use crate::data::text;

/// How much of a value a message quotes.
const MAX_QUOTED_CHARS: usize = 120;

/// Why a journal does not lead to its saved state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Divergence {
    /// The game can't even begin.
    #[error("the game can't begin: {0}")]
    Setup(LoadError),
    /// A command was refused.
    #[error("command {number} of the journal, {command}, is refused: {why}")]
    #[non_exhaustive]
    Refused {
        /// Its place in the journal, from 1.
        number: usize,
        /// The command, as JSON.
        command: String,
        /// The refusal.
        why: String,
    },
    /// Every command was accepted, but the state is another.
    #[error("the journal leads to {reached} at {path}, but the save has {saved}")]
    #[non_exhaustive]
    Differs {
        /// The first place that differs.
        path: String,
        /// What the replay has there.
        reached: String,
        /// What the save has there.
        saved: String,
    },
}

impl<G: Persist> SavedMatch<G> {
    /// Plays the journal from the beginning. `visit` sees the match before the first command,
    /// then after each with its events.
    ///
    /// # Errors
    /// If the game can't begin, or refuses a command.
    pub fn replay(
        &self,
        rules: &G::Rules,
        mut visit: impl FnMut(&Match<G>, Vec<G::Event>),
    ) -> Result<Match<G>, Divergence> {
        let game = G::begin(rules, &self.setup, self.seed).map_err(Divergence::Setup)?;
        let mut replayed = Match::new(game);
        visit(&replayed, Vec::new());
        for (index, entry) in self.journal.iter().enumerate() {
            let events = replayed
                .dispatch(entry.seat, entry.command.clone())
                .map_err(|refusal| Divergence::Refused {
                    number: index + 1,
                    command: excerpt(&as_json(&entry.command)),
                    why: refusal.to_string(),
                })?;
            visit(&replayed, events);
        }
        Ok(replayed)
    }

    /// Checks that the set-up, seed and journal reproduce the saved state.
    ///
    /// # Errors
    /// Where and why they don't.
    pub fn verify(&self, rules: &G::Rules) -> Result<(), Divergence> {
        self.verified(rules).map(drop)
    }

    /// For a save that lacks some of the state: all of it, if the journal still leads there.
    pub(super) fn completed(&self, rules: &G::Rules) -> Option<G> {
        if G::missing_keys(&self.snapshot).is_empty() {
            return None;
        }
        self.verified(rules).ok()
    }

    fn verified(&self, rules: &G::Rules) -> Result<G, Divergence> {
        let replayed = self.replay(rules, |_, _| {})?;
        let mut reached = as_json(&replayed.game.save());
        let mut saved = as_json(&self.snapshot);
        for state in [&mut reached, &mut saved] {
            remove_keys(state, G::missing_keys(&self.snapshot));
        }
        compare("snapshot", &reached, &saved)?;
        compare("turn", &replayed.turn.into(), &self.turn.into())?;
        Ok(replayed.game)
    }
}

fn remove_keys(value: &mut Value, keys: &[&str]) {
    if let Value::Object(fields) = value {
        fields.retain(|key, _| !keys.contains(&key.as_str()));
        for field in fields.values_mut() {
            remove_keys(field, keys);
        }
    }
}

fn as_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

fn excerpt(value: &Value) -> String {
    text::clean(&value.to_string())
        .chars()
        .take(MAX_QUOTED_CHARS)
        .collect()
}

/// Fails with the first place under `path` at which the two differ.
fn compare(path: &str, reached: &Value, saved: &Value) -> Result<(), Divergence> {
    if reached == saved {
        return Ok(());
    }
    match (reached, saved) {
        (Value::Object(ours), Value::Object(theirs)) => {
            for key in ours.keys().chain(theirs.keys()) {
                let path = format!("{path}.{}", text::clean(key));
                compare(&path, &reached[key], &saved[key])?;
            }
            Ok(())
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            for (index, (reached, saved)) in ours.iter().zip(theirs).enumerate() {
                compare(&format!("{path}[{index}]"), reached, saved)?;
            }
            Ok(())
        }
        _ => Err(Divergence::Differs {
            path: path.to_owned(),
            reached: excerpt(reached),
            saved: excerpt(saved),
        }),
    }
}
