//! Seeded random streams: the same numbers on every platform, and after every load.

mod cursor;
mod saved;
mod script;
mod seed;

use serde::{Deserialize, Serialize};

use crate::data::Word;
use cursor::{Cursor, Name};
use saved::SavedStreams;

pub(crate) use script::Script;
pub use seed::Seed;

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
///
/// ```
/// use forewarned::rng::{Seed, Stream, Streams};
///
/// const LOOT: Stream = Stream::new("loot");
/// const DICE: Stream = Stream::new("dice");
///
/// let mut streams = Streams::new(Seed(7));
/// let mut copy = streams.clone();
/// // A draw from one stream leaves the others where they were.
/// copy.below(DICE, 6);
/// assert_eq!(streams.below(LOOT, 100), copy.below(LOOT, 100));
/// ```
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "SavedStreams", into = "SavedStreams")]
pub struct Streams {
    seed: Seed,
    /// The streams that have been drawn from.
    open: Vec<Cursor>,
    /// How often a stream has been used since the seeding or the load.
    uses: u64,
    /// In a forecast, it answers the draws of every stream that is not quiet.
    script: Option<Box<Script>>,
}

impl Streams {
    /// Streams that have not been drawn from.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            open: Vec::new(),
            uses: 0,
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
            cursor.rewind();
        }
    }

    /// Grows with every draw, in any stream.
    pub fn drawn(&self) -> u64 {
        self.open
            .iter()
            .fold(0, |sum, cursor| sum.wrapping_add(cursor.position))
    }

    /// Changes with every draw, like [`Streams::drawn`], and is quicker to ask for.
    pub(crate) fn uses(&self) -> u64 {
        self.uses
    }

    /// Counts as a use: the player has been shown something new, though it took no draw.
    pub(crate) fn count_reveal(&mut self) {
        self.uses = self.uses.wrapping_add(1);
    }

    /// A stream's cursor, which is opened on first use.
    #[inline(always)]
    fn cursor(&mut self, stream: Stream) -> &mut Cursor {
        self.uses = self.uses.wrapping_add(1);
        let key = stream.name.digest();
        match self.open.iter().position(|cursor| cursor.key == key) {
            Some(index) => &mut self.open[index],
            None => {
                let name = Name::Declared(stream.name.as_str());
                self.open.push(Cursor::new(key, name, 0));
                self.open.last_mut().expect("one was just pushed")
            }
        }
    }

    fn is_scripted(&self, stream: Stream) -> bool {
        self.script.is_some() && !stream.quiet
    }

    /// A number from 0 up to but not including `bound`.
    /// A bound of 0 or 1 gives 0 and draws nothing.
    #[inline(always)]
    pub fn below(&mut self, stream: Stream, bound: u32) -> u32 {
        if bound <= 1 {
            return 0;
        }
        if let Some(script) = &mut self.script
            && !stream.quiet
        {
            return script.next(bound);
        }
        let seed = self.seed;
        self.cursor(stream).below(seed, bound)
    }

    /// An index into a list of `len` items.
    #[inline(always)]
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
        let (count, total) = weights.clone().fold((0, 0_u32), |(count, total), weight| {
            (
                count + usize::from(weight > 0),
                total.saturating_add(weight),
            )
        });
        // A forecast needs each outcome once, not once for each unit of its weight.
        if count <= 1 || self.is_scripted(stream) {
            return possible.nth(self.index(stream, count));
        }
        let mut left = self.below(stream, total);
        for (index, weight) in weights.enumerate() {
            if left < weight {
                return Some(index);
            }
            left -= weight;
        }
        None
    }

    /// Puts the items in a uniformly random order (Fisher–Yates, from the end).
    pub fn shuffle<T>(&mut self, stream: Stream, items: &mut [T]) {
        if self.is_scripted(stream) {
            for last in (1..items.len()).rev() {
                items.swap(last, self.index(stream, last + 1));
            }
        } else if items.len() > 1 {
            // The same draws, with the stream looked up only once.
            let seed = self.seed;
            self.cursor(stream).shuffle(seed, items);
        }
    }

    /// Says that the outcome now depends on something hidden, such as which card was just drawn.
    /// A forecast then shows no number that may follow from it; play is not affected.
    pub fn depend_on_secret(&mut self) {
        if let Some(script) = &mut self.script {
            script.secret = true;
        }
    }

    /// Says that the cards or the energy now depend on something hidden, but no fighter does.
    pub(crate) fn grow_vague(&mut self) {
        if let Some(script) = &mut self.script {
            script.is_vague = true;
        }
    }

    /// Says that the log's lines now depend on something hidden, though no fighter does.
    pub(crate) fn lose_the_lines(&mut self) {
        if let Some(script) = &mut self.script {
            script.has_unknown_lines = true;
        }
    }

    pub(crate) fn is_vague(&self) -> bool {
        self.script().is_some_and(|script| script.is_vague)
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
