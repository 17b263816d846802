//! Content and dice that the tests share.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use forewarned::content::{Content, Pack};
use forewarned::modes::{EncounterSetup, Opponents};
use forewarned::rng::{Seed, Stream, Streams};
use serde_json::Value;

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
    shipped_with(&[TANGLE])
}

pub const TANGLE: &str = include_str!("tangle.json");

pub fn shipped_with(packs: &[&str]) -> Arc<Content> {
    let packs = [Pack::shipped()]
        .into_iter()
        .chain(packs.iter().map(|text| Pack::from_text("pack", text)));
    Arc::new(Content::load(packs).unwrap_or_else(|faults| panic!("{faults}")))
}

/// Its hero against one to three of its enemies.
pub fn tangled_fight(dice: &mut Dice) -> EncounterSetup {
    let enemies = (0..=dice.below(3)).map(|_| {
        dice.pick(&["t_imp", "t_chief", "t_bear", "t_crab"])
            .to_owned()
    });
    let mut setup = EncounterSetup::against(Opponents::Enemies(enemies.collect()));
    setup.hero = Some("tester".into());
    setup
}

fn files(path: &Path) -> Vec<Value> {
    let Ok(folder) = path.read_dir() else {
        return vec![serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()];
    };
    let paths: BTreeSet<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.iter().flat_map(|path| files(path)).collect()
}

/// A collection as the shipped files spell it.
pub fn shipped_entries(collection: &str) -> Vec<Value> {
    static FILES: LazyLock<Vec<Value>> =
        LazyLock::new(|| files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("content")));
    FILES
        .iter()
        .filter_map(|file| file[collection].as_array())
        .flatten()
        .cloned()
        .collect()
}

pub fn shipped_ids(collection: &str) -> Vec<String> {
    shipped_entries(collection)
        .iter()
        .map(|entry| entry["id"].as_str().unwrap().to_owned())
        .collect()
}

/// One pack, without the shipped content.
pub fn content_of(pack: &Value) -> Arc<Content> {
    Arc::new(Content::load([Pack::from_text("pack", &pack.to_string())]).unwrap())
}
