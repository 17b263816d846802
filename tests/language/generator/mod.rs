//! Random packs that use every part of the language.

mod effects;
mod entries;
mod numbers;
mod reactions;

use forewarned::rng::{Seed, Stream, Streams};
use serde_json::Value;

use reactions::Signal;

/// The status that no screen may name.
pub const HIDDEN: &str = "hush";

/// A command that runs to the limits takes long, so the costly properties try only these seeds.
const TAME_SEEDS: u64 = 100;

/// Whether the pack's enemies are so weak that random play gets from fight to fight.
pub fn is_for_a_journey(seed: Seed) -> bool {
    seed.0.is_multiple_of(6)
}

pub fn pack(seed: Seed) -> Value {
    let mut generator = Generator {
        streams: Streams::new(seed),
        favourites: Vec::new(),
        is_wild: seed.0 >= TAME_SEEDS && seed.0 % 25 == 11,
        is_easy: is_for_a_journey(seed),
    };
    generator.favourites = (0..7).map(|_| generator.word(effects::TYPES)).collect();
    without_nulls(generator.pack())
}

struct Generator {
    streams: Streams,
    /// The effect types of this pack. A few at a time meet each other more often than all would.
    favourites: Vec<&'static str>,
    /// Some of its numbers are huge, and its triggers may set themselves off.
    is_wild: bool,
    is_easy: bool,
}

/// Where in a pack something stands, which decides what it may refer to.
#[derive(Clone, Copy, Default)]
struct Site {
    answers: Option<&'static Signal>,
    is_on_a_card: bool,
    is_on_a_move: bool,
    follows_an_effect: bool,
    /// It is shown before it is paid, so it can't be random.
    is_on_show: bool,
    depth: u32,
}

impl Site {
    fn deeper(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self
        }
    }

    fn on_show(self) -> Self {
        Self {
            is_on_show: true,
            ..self
        }
    }
}

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.streams.index(Stream::new("packs"), bound)
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// A repeated word is more likely.
    fn word(&mut self, words: &'static str) -> &'static str {
        let words: Vec<&str> = words.split_whitespace().collect();
        words[self.below(words.len())]
    }

    /// One of the words, read as JSON if it can be.
    fn one_of(&mut self, words: &'static str) -> Value {
        let word = self.word(words);
        serde_json::from_str(word).unwrap_or_else(|_| word.into())
    }

    /// A list of 1 to `most` items.
    fn list(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Value {
        (0..=self.below(most)).map(|_| make(self)).collect()
    }

    /// Once in `odds` times, and otherwise null.
    fn maybe(&mut self, odds: usize, make: impl FnOnce(&mut Self) -> Value) -> Value {
        if self.one_in(odds) {
            make(self)
        } else {
            Value::Null
        }
    }

    fn status(&mut self) -> Value {
        self.one_of("s0 s0 s1 s1 hush strength vulnerable poison thorns")
    }

    fn card_id(&mut self) -> Value {
        self.one_of("c0 c1 c2 c3 c4 c0+ c1+")
    }
}

fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(_, field)| !field.is_null())
            .map(|(key, field)| (key, without_nulls(field)))
            .collect(),
        other => other,
    }
}
