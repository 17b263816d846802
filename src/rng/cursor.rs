//! One stream's position, and the generator that draws from it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::seed::Seed;
use crate::data::Named;

#[derive(Debug)]
pub(super) struct Cursor {
    /// The digest of its name.
    pub key: u64,
    pub name: Name,
    /// How many 32-bit words have been drawn.
    pub position: u64,
    /// Made on first use and never cloned: it is 304 bytes, and follows from the position.
    generator: Option<Box<ChaCha8Rng>>,
    /// The generator is of an earlier seed, and is kept only so that its allocation is reused.
    is_stale: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Name {
    /// From a [`Stream`](super::Stream) in the code.
    Declared(&'static str),
    /// From a save.
    Loaded(Named),
}

impl Name {
    pub fn as_str(&self) -> &str {
        match self {
            Self::Declared(name) => name,
            Self::Loaded(name) => name.id(),
        }
    }
}

impl Clone for Cursor {
    fn clone(&self) -> Self {
        Self::new(self.key, self.name.clone(), self.position)
    }
}

impl Cursor {
    pub fn new(key: u64, name: Name, position: u64) -> Self {
        Self {
            key,
            name,
            position,
            generator: None,
            is_stale: false,
        }
    }

    /// Goes back to the start, for a new seed.
    pub fn rewind(&mut self) {
        self.position = 0;
        self.is_stale = self.generator.is_some();
    }

    #[inline(always)]
    pub fn below(&mut self, seed: Seed, bound: u32) -> u32 {
        let (generator, position) = self.ready(seed);
        draw_below(generator, position, bound)
    }

    pub fn shuffle<T>(&mut self, seed: Seed, items: &mut [T]) {
        let (generator, position) = self.ready(seed);
        for last in (1..items.len()).rev() {
            let other = draw_below(generator, position, last as u32 + 1);
            items.swap(last, other as usize);
        }
    }

    /// The generator and the position, with the generator made anew if a seeding, a clone or a
    /// load calls for it.
    #[inline(always)]
    fn ready(&mut self, seed: Seed) -> (&mut ChaCha8Rng, &mut u64) {
        let fresh = || generator_at(seed, self.key, self.position);
        let generator = self.generator.get_or_insert_with(|| Box::new(fresh()));
        if self.is_stale {
            **generator = fresh();
            self.is_stale = false;
        }
        (generator, &mut self.position)
    }
}

fn generator_at(seed: Seed, stream_key: u64, position: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.0.to_le_bytes());
    key[8..16].copy_from_slice(&stream_key.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    // Seeking generates a block, which a new generator has no need of yet.
    if position > 0 {
        generator.set_word_pos(position.into());
    }
    generator
}

/// Lemire's method: multiplies a word into the range, and rejects the few that would bias it.
fn draw_below(generator: &mut ChaCha8Rng, position: &mut u64, bound: u32) -> u32 {
    loop {
        *position += 1;
        let product = u64::from(generator.next_u32()) * u64::from(bound);
        let low = product as u32;
        // The first test nearly always passes, and saves the division.
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}
