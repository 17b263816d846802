//! The statuses that a list of effects names, each with what it does.

use super::{Voice, Wording};
use crate::combat::defs::{Action, Effect, Value};
use crate::combat::{Effects, Kit, Rules, StatusId, Target};

struct Entry {
    status: StatusId,
    /// `None` if they are not known.
    stacks: Option<i32>,
    /// For whoever gets it.
    voice: Voice,
}

impl<K: Kit> Rules<K> {
    /// The name and the description of each status that the player's effects apply or remove.
    pub fn glossary(&self, effects: &Effects) -> Vec<(String, String)> {
        self.glossary_in(effects, Voice::You)
    }

    /// The same for anyone's effects.
    pub(crate) fn glossary_in(&self, effects: &Effects, voice: Voice) -> Vec<(String, String)> {
        let mut entries = Vec::new();
        Wording::new(self, voice).add_entries(effects, &mut entries);
        let in_words = |entry: Entry| {
            let name = self.defs.status(entry.status).named.to_string();
            let meaning = self.describe_stacks(entry.status, entry.stacks, Some(entry.voice));
            (name, meaning)
        };
        entries.into_iter().map(in_words).collect()
    }
}

impl Wording<'_> {
    /// A status that is spelled out still has an entry, for its badge, and so has each that it
    /// names in turn.
    fn add_entries(&self, effects: &Effects, entries: &mut Vec<Entry>) {
        for effect in effects.flattened() {
            let (Action::ApplyStatus(id) | Action::RemoveStatus(id)) = effect.action else {
                continue;
            };
            let stacks = match (&effect.action, &effect.number) {
                (Action::ApplyStatus(_), Some(Value::Fixed(stacks @ 1..))) => Some(*stacks as i32),
                (Action::ApplyStatus(_), Some(Value::X)) => self.x,
                _ => None,
            };
            let voice = self.voice_of_bearer(effect);
            let status = self.defs.status(id);
            if !status.is_hidden && entries.iter().all(|known| known.status != id) {
                entries.push(Entry {
                    status: id,
                    stacks,
                    voice,
                });
            }
            if self.status.is_none() && (status.is_hidden || status.presentation.is_spelled_out) {
                let words = Self {
                    voice,
                    ..self.about(id, stacks)
                };
                status
                    .lists()
                    .for_each(|list| words.add_entries(list, entries));
            }
        }
    }

    fn voice_of_bearer(&self, effect: &Effect) -> Voice {
        match (effect.target, self.voice) {
            (Target::Hero, _) => Voice::You,
            (target, voice) if target.is_on_own_side() => voice,
            (_, Voice::You) => Voice::It,
            (_, Voice::It) => Voice::You,
        }
    }
}
