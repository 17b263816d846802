//! Content and dice that the tests share.

use std::sync::Arc;

use forewarned::content::{Content, Pack};
use forewarned::modes::{EncounterSetup, Opponents};
use forewarned::rng::{Seed, Stream, Streams};

/// The test's own choices, apart from the game's streams.
pub struct Dice(Streams);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Streams::new(Seed(seed)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.index(Stream::new("test"), bound)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// The shipped content with `tangle.json` on top.
pub fn tangle() -> Arc<Content> {
    let pack = Pack::from_text("tangle.json", include_str!("tangle.json"));
    Arc::new(Content::load([Pack::shipped(), pack]).unwrap_or_else(|faults| panic!("{faults}")))
}

/// Its hero against one to three of its enemies.
pub fn tangled_fight(dice: &mut Dice) -> EncounterSetup {
    let enemies = (0..=dice.below(3)).map(|_| dice.pick(&["t_imp", "t_chief", "t_bear", "t_crab"]).to_owned());
    let mut setup = EncounterSetup::against(Opponents::Enemies(enemies.collect()));
    setup.hero = Some("tester".into());
    setup
}
