//! Content, random choices and short cuts that the tests share.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use forewarned::content::{Content, Pack};
use forewarned::modes::{EncounterSetup, Opponents};
use forewarned::rng::{Seed, Stream, Streams};
use forewarned::turns::{Game, Match, Persist, Refusal};
use serde_json::{Value, json};

/// The test's own choices, apart from the game's streams.
pub struct Random(Streams);

impl Random {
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

/// A new match.
pub fn start<G: Persist>(rules: &G::Rules, setup: &G::Setup, seed: Seed) -> Match<G> {
    Match::new(G::begin(rules, setup, seed).unwrap())
}

/// The public view, as JSON.
pub fn view<G: Game>(play: &Match<G>) -> Value {
    json!(play.view(None))
}

/// Sends a command as JSON. Gives `ok`, the game's reason for refusing it, or the error's code.
pub fn send_json<G: Game>(play: &mut Match<G>, seat: &str, command: &Value) -> String {
    match play.dispatch_json(seat, command) {
        Ok(_) => "ok".into(),
        Err(Refusal::InvalidEvent(reason)) => json!(reason).as_str().unwrap().into(),
        Err(refusal) => refusal.code().into(),
    }
}

/// The items of what must be a JSON list.
#[track_caller]
pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// The first object in a JSON list that has this value under `key`.
pub fn find_by<'a>(list: &'a Value, key: &str, value: &Value) -> Option<&'a Value> {
    items(list).iter().find(|item| item[key] == *value)
}

/// The object with more fields.
pub fn with(mut object: Value, more: Value) -> Value {
    let fields = object.as_object_mut().unwrap();
    fields.extend(more.as_object().unwrap().clone());
    object
}

/// The shipped content with `tangle.json`, a pack full of hooks and triggers, on top.
pub fn tangle() -> Arc<Content> {
    shipped_with(&[TANGLE])
}

pub const TANGLE: &str = include_str!("tangle.json");

pub fn shipped_with(texts: &[&str]) -> Arc<Content> {
    let mut packs = vec![Pack::shipped()];
    packs.extend(texts.iter().map(|text| Pack::from_text("pack", text)));
    Arc::new(Content::load(packs).unwrap_or_else(|faults| panic!("{faults}")))
}

/// The hero of `tangle.json` against one to three of its enemies.
pub fn tangled_fight(random: &mut Random) -> EncounterSetup {
    let ids = ["t_imp", "t_chief", "t_bear", "t_crab"];
    let count = 1 + random.below(3);
    let enemies = (0..count).map(|_| random.pick(&ids).to_owned()).collect();
    let mut setup = EncounterSetup::against(Opponents::Enemies(enemies));
    setup.hero = Some("tester".into());
    setup
}

fn json_files(path: &Path) -> Vec<Value> {
    let Ok(folder) = path.read_dir() else {
        return vec![serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()];
    };
    let paths: BTreeSet<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.iter().flat_map(|path| json_files(path)).collect()
}

/// A collection as the shipped files spell it.
pub fn shipped_entries(collection: &str) -> Vec<Value> {
    static FILES: LazyLock<Vec<Value>> =
        LazyLock::new(|| json_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("content")));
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
