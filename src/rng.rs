//! Seeded random streams: the same numbers on every platform, and after every load.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::{Named, Word, text};

/// A game's seed. JSON spells it as text, since many readers round numbers above 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// The `index`th seed made from this one: unrelated to it, and to the others.
    #[must_use]
    pub fn child(self, index: u64) -> Self {
        fn mix(number: u64) -> u64 {
            // SplitMix64's step.
            let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            number ^ number >> 31
        }
        Self(mix(mix(self.0).wrapping_add(index)))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(digits: &str) -> Result<Self, String> {
        let complaint = |_| {
            format!(
                "a seed is a whole number from 0 to {}, not {}",
                u64::MAX,
                text::quoted(digits)
            )
        };
        digits.trim().parse().map(Self).map_err(complaint)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

/// The name of a stream. A draw in one stream never shifts or predicts another.
#[derive(Clone, Copy, Debug)]
pub struct Stream {
    name: Word<'static>,
    quiet: bool,
}

impl Stream {
    /// A stream whose draws may change a number in the same command, so that a forecast tries each.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name: Word::new(name),
            quiet: false,
        }
    }

    /// A stream whose draws matter only to later commands, such as a shuffle.
    pub const fn quiet(name: &'static str) -> Self {
        Self {
            name: Word::new(name),
            quiet: true,
        }
    }
}

/// All of a game's streams: a seed, and how far each has been drawn.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "SavedStreams", into = "SavedStreams")]
pub struct Streams {
    seed: Seed,
    open: Vec<Cursor>,
    script: Option<Box<Script>>,
}

#[derive(Debug)]
struct Cursor {
    key: u64,
    name: Name,
    position: u64,
    /// Made on first use and never cloned: it is 304 bytes, and follows from the position.
    generator: Option<Box<ChaCha8Rng>>,
    /// The generator is this seed's, at this position. If not, only its allocation is of use.
    in_step: bool,
}

#[derive(Clone, Debug)]
enum Name {
    Declared(&'static str),
    Loaded(Named),
}

impl Clone for Cursor {
    fn clone(&self) -> Self {
        Self {
            key: self.key,
            name: self.name.clone(),
            position: self.position,
            generator: None,
            in_step: false,
        }
    }
}

impl Cursor {
    fn catch_up(&mut self, seed: Seed) {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        key[8..16].copy_from_slice(&self.key.to_le_bytes());
        let generator = match &mut self.generator {
            Some(old) => {
                **old = ChaCha8Rng::from_seed(key);
                old
            }
            None => self.generator.insert(Box::new(ChaCha8Rng::from_seed(key))),
        };
        if self.position > 0 {
            generator.set_word_pos(self.position.into());
        }
        self.in_step = true;
    }

    fn below(&mut self, bound: u32) -> u32 {
        self.generator.as_mut().map_or(0, |generator| {
            draw_below(generator, &mut self.position, bound)
        })
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        let (Some(generator), mut position) = (self.generator.as_deref_mut(), self.position) else {
            return;
        };
        for last in (1..items.len()).rev() {
            items.swap(
                last,
                draw_below(generator, &mut position, last as u32 + 1) as usize,
            );
        }
        self.position = position;
    }
}

/// Multiplies into the range, and rejects the few words that would bias it.
fn draw_below(generator: &mut ChaCha8Rng, position: &mut u64, bound: u32) -> u32 {
    loop {
        *position += 1;
        let product = u64::from(generator.next_u32()) * u64::from(bound);
        if product as u32 >= bound || is_unbiased(product as u32, bound) {
            return (product >> 32) as u32;
        }
    }
}

fn is_unbiased(low: u32, bound: u32) -> bool {
    low >= bound.wrapping_neg() % bound
}

impl Streams {
    /// Streams that have not been drawn from.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            open: Vec::new(),
            script: None,
        }
    }

    /// The seed that every stream comes from.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Starts every stream again from another seed, keeping the buffers.
    pub(crate) fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
        for cursor in &mut self.open {
            cursor.position = 0;
            cursor.in_step = false;
        }
    }

    /// Grows with every draw, in any stream.
    pub fn drawn(&self) -> u64 {
        self.open
            .iter()
            .fold(0, |sum, cursor| sum.wrapping_add(cursor.position))
    }

    fn cursor(&mut self, stream: Stream) -> &mut Cursor {
        match self
            .open
            .iter()
            .position(|cursor| cursor.key == stream.name.digest() && cursor.in_step)
        {
            Some(index) => &mut self.open[index],
            None => self.wake(stream),
        }
    }

    /// Readies a stream for its first draw since a seeding, a clone or a load.
    fn wake(&mut self, stream: Stream) -> &mut Cursor {
        let key = stream.name.digest();
        let index = self
            .open
            .iter()
            .position(|cursor| cursor.key == key)
            .unwrap_or_else(|| {
                let name = Name::Declared(stream.name.as_str());
                self.open.push(Cursor {
                    key,
                    name,
                    position: 0,
                    generator: None,
                    in_step: false,
                });
                self.open.len() - 1
            });
        let cursor = &mut self.open[index];
        cursor.catch_up(self.seed);
        cursor
    }

    /// A number from 0 up to but not including `bound`.
    /// A bound of 0 or 1 gives 0 and draws nothing.
    pub fn below(&mut self, stream: Stream, bound: u32) -> u32 {
        match &mut self.script {
            _ if bound <= 1 => 0,
            Some(script) if !stream.quiet => script.next(bound),
            _ => self.cursor(stream).below(bound),
        }
    }

    /// An index into a list of `len` items.
    pub fn index(&mut self, stream: Stream, len: usize) -> usize {
        self.below(stream, len as u32) as usize
    }

    /// An index drawn in proportion to the weights, or `None` if they are all 0.
    pub fn weighted(
        &mut self,
        stream: Stream,
        weights: impl Iterator<Item = u32> + Clone,
    ) -> Option<usize> {
        let mut possible = weights
            .clone()
            .enumerate()
            .filter(|(_, weight)| *weight > 0)
            .map(|(index, _)| index);
        let count = possible.clone().count();
        // A forecast needs each outcome once, not once for each unit of its weight.
        if count <= 1 || (self.script.is_some() && !stream.quiet) {
            return possible.nth(self.index(stream, count));
        }
        let mut left = self.below(stream, weights.clone().fold(0, u32::saturating_add));
        weights
            .into_iter()
            .position(|weight| left.checked_sub(weight).map(|rest| left = rest).is_none())
    }

    /// Puts the items in a uniformly random order (Fisher–Yates, from the end).
    pub fn shuffle<T>(&mut self, stream: Stream, items: &mut [T]) {
        if self.script.is_some() && !stream.quiet {
            (1..items.len())
                .rev()
                .for_each(|last| items.swap(last, self.index(stream, last + 1)));
        } else if items.len() > 1 {
            self.cursor(stream).shuffle(items);
        }
    }

    /// Says that the outcome now depends on something hidden, such as which card was just drawn.
    /// A forecast then shows no number that may follow from it; play is not affected.
    pub fn depend_on_secret(&mut self) {
        if let Some(script) = &mut self.script {
            script.secret = true;
        }
    }

    /// Makes the draws of streams that are not quiet follow `script`.
    pub(crate) fn follow(&mut self, script: Script) {
        self.script = Some(Box::new(script));
    }

    pub(crate) fn script(&self) -> Option<&Script> {
        self.script.as_deref()
    }

    pub(crate) fn take_script(&mut self) -> Script {
        self.script.take().map(|script| *script).unwrap_or_default()
    }
}

/// One path through the tree of possible draws. Advancing it like an odometer visits them all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Script {
    /// Each draw's answer and bound.
    draws: Vec<(u32, u32)>,
    used: usize,
    pub secret: bool,
}

impl Script {
    fn next(&mut self, bound: u32) -> u32 {
        if self.used == self.draws.len() {
            self.draws.push((0, bound));
        }
        self.used += 1;
        self.draws[self.used - 1].0
    }

    /// How many draws have been made along this path.
    pub fn used(&self) -> usize {
        self.used
    }

    /// How many paths there would be if all were shaped like this one.
    pub fn breadth(&self) -> u64 {
        self.draws
            .iter()
            .fold(1, |paths, (_, bound)| paths.saturating_mul((*bound).into()))
    }

    /// Moves to the next path; false once all have been tried.
    pub fn advance(&mut self) -> bool {
        self.used = 0;
        while let Some((answer, bound)) = self.draws.pop() {
            if answer + 1 < bound {
                self.draws.push((answer + 1, bound));
                return true;
            }
        }
        false
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SavedStreams {
    seed: Seed,
    positions: BTreeMap<String, u64>,
}

impl From<Streams> for SavedStreams {
    fn from(streams: Streams) -> Self {
        let entry = |cursor: &Cursor| match &cursor.name {
            Name::Declared(name) => ((*name).to_owned(), cursor.position),
            Name::Loaded(name) => (name.id().to_owned(), cursor.position),
        };
        let positions = streams
            .open
            .iter()
            .filter(|cursor| cursor.position > 0)
            .map(entry)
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
        let cursor = |(name, position): (String, u64)| {
            if position >= 1 << 52 {
                return Err(format!(
                    "the stream {} is further on than any game gets",
                    text::quoted(&name)
                ));
            }
            let name = Named::new(&text::clean(&name), None);
            Ok(Cursor {
                key: name.key().digest(),
                name: Name::Loaded(name),
                position,
                generator: None,
                in_step: false,
            })
        };
        let open = saved
            .positions
            .into_iter()
            .map(cursor)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            seed: saved.seed,
            open,
            script: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Stream = Stream::new("a");
    const B: Stream = Stream::new("b");

    fn draws(streams: &mut Streams, stream: Stream, count: usize) -> Vec<u32> {
        (0..count).map(|_| streams.below(stream, 1000)).collect()
    }

    /// Saved games and shared seeds depend on these never changing.
    #[test]
    fn draws_are_pinned() {
        let mut streams = Streams::new(Seed(42));
        let mut deck = [0, 1, 2, 3, 4, 5, 6, 7];
        streams.shuffle(B, &mut deck);
        assert_eq!(draws(&mut streams, A, 5), [502, 219, 320, 90, 33]);
        assert_eq!(deck, [7, 6, 2, 1, 3, 4, 5, 0]);
        assert_eq!(Seed(42).child(1), Seed(18_036_798_128_018_490_698));
    }

    #[test]
    fn a_stream_ignores_the_others_and_survives_clones_and_saves() {
        let unbroken = draws(&mut Streams::new(Seed(u64::MAX)), A, 200);
        let mut streams = Streams::new(Seed(u64::MAX));
        for expected in unbroken {
            streams.below(B, 7);
            assert_eq!(streams.clone().below(A, 1000), expected);
            streams = serde_json::from_value(serde_json::to_value(&streams).unwrap()).unwrap();
            assert_eq!(streams.below(A, 1000), expected);
        }
    }

    #[test]
    fn reseeding_equals_starting_afresh() {
        let mut streams = Streams::new(Seed(1));
        draws(&mut streams, A, 70);
        streams.reseed(Seed(2));
        assert_eq!(
            draws(&mut streams, A, 70),
            draws(&mut Streams::new(Seed(2)), A, 70)
        );
    }

    #[test]
    fn a_script_visits_every_path_once() {
        let mut script = Script::default();
        let mut paths = Vec::new();
        loop {
            let mut streams = Streams::new(Seed(0));
            streams.follow(script);
            let first = streams.below(A, 3);
            paths.push((first, streams.below(B, first + 1)));
            script = streams.take_script();
            if !script.advance() {
                break;
            }
        }
        assert_eq!(paths, [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2)]);
    }
}
