//! Holding a property to many generated games.

use std::fmt;
use std::sync::Arc;

use forewarned::content::{Content, ContentError, Pack};
use forewarned::modes::HeroCommand;
use forewarned::rng::{Seed, Stream, Streams};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner, contextualize_config};
use serde_json::{Value, json};

use crate::generator::{self, Temper};
use crate::table::Table;

/// A game that runs away does so again and again, which takes long and shows nothing new.
const MOST_EVENTS: usize = 600;

pub fn load(pack: &Value) -> Result<Arc<Content>, ContentError> {
    Content::load([Pack::from_text("pack", &pack.to_string())]).map(Arc::new)
}

/// All that decides a game of random commands.
#[derive(Clone)]
pub struct Trial {
    pack: Value,
    setup: Value,
    seed: Seed,
    commands: usize,
}

/// A failure's pack can be pasted into a file.
impl fmt::Debug for Trial {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} commands from {:?}", self.commands, self.seed)?;
        write!(out, "set-up: {}\npack: {}", self.setup, self.pack)
    }
}

impl Trial {
    /// `None` if the pack is refused, or has no game.
    fn begin(&self) -> Option<Case<'_>> {
        let content = load(&self.pack).ok()?;
        Some(Case {
            pack: &self.pack,
            seed: self.seed,
            table: Table::begin(content, self.setup.clone(), self.seed)?,
            streams: Streams::new(self.seed),
            commands_left: self.commands,
        })
    }
}

/// One game in play.
pub struct Case<'a> {
    pub pack: &'a Value,
    pub seed: Seed,
    pub table: Table,
    streams: Streams,
    commands_left: usize,
}

impl Case<'_> {
    /// A random legal command for the caller to send, until the game has gone on for long enough.
    pub fn next_command(&mut self) -> Option<HeroCommand> {
        if self.table.is_over() || self.table.events > MOST_EVENTS {
            return None;
        }
        self.commands_left = self.commands_left.checked_sub(1)?;
        Some(self.pick(&self.table.legal()))
    }

    pub fn pick(&mut self, legal: &[HeroCommand]) -> HeroCommand {
        assert!(!legal.is_empty(), "the game is stuck");
        legal[self.streams.index(Stream::new("test"), legal.len())]
    }
}

fn trials(temper: Temper, opponents: Value, commands: usize) -> BoxedStrategy<Trial> {
    let hero = prop_oneof![4 => Just("cards"), 1 => Just("dice")];
    let seed = any::<u32>().no_shrink();
    let trial = move |(pack, hero, seed): (Value, &str, u32)| {
        let mut setup = json!({"hero": hero});
        if !opponents.is_null() {
            setup["opponents"] = opponents.clone();
        }
        Trial {
            pack,
            setup,
            seed: Seed(seed.into()),
            commands,
        }
    };
    let parts = (generator::pack(temper), hero, seed);
    parts.prop_map(trial).boxed()
}

fn two_enemies() -> Value {
    json!({"enemies": ["f0", "f1"]})
}

/// Most games are short, since a new pack shows more than another turn does.
fn usual_trials() -> impl Strategy<Value = Trial> {
    let campaign = Value::Null;
    let kinds = prop::sample::select(vec![
        trials(Temper::Tame, two_enemies(), 20),
        trials(Temper::Tame, campaign.clone(), 10),
        trials(Temper::Easy, campaign, 40),
        trials(Temper::Easy, json!("series"), 40),
    ]);
    let longer = kinds.prop_ind_flat_map(|trials| trials);
    prop_oneof![trials(Temper::Tame, two_enemies(), 7), longer]
}

/// A runner with a fixed seed, unless proptest's environment variables say otherwise.
pub fn runner(cases: u32) -> TestRunner {
    TestRunner::new(contextualize_config(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 20_000,
        ..ProptestConfig::default()
    }))
}

fn check_trials(cases: u32, trials: impl Strategy<Value = Trial>, property: impl Fn(Case<'_>)) {
    let outcome = runner(cases).run(&trials, |trial| {
        let case = trial.begin();
        property(case.ok_or_else(|| TestCaseError::reject("the pack has no game"))?);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Checks a property, which panics where it does not hold, on so many generated games.
pub fn check(cases: u32, property: impl Fn(Case<'_>)) {
    check_trials(cases, usual_trials(), property);
}

/// The same for packs whose commands may run to the limits, which takes long.
pub fn check_wild(cases: u32, property: impl Fn(Case<'_>)) {
    check_trials(cases, trials(Temper::Wild, two_enemies(), 7), property);
}

/// Checks a property on a few quick fights of a pack that was written for it.
pub fn check_pack(pack: &Value, property: impl Fn(Case<'_>)) {
    load(pack).unwrap_or_else(|faults| panic!("{faults}"));
    for seed in [2, 3, 5].map(Seed) {
        let trial = Trial {
            pack: pack.clone(),
            setup: json!({"hero": "cards", "opponents": two_enemies()}),
            seed,
            commands: 7,
        };
        property(trial.begin().unwrap());
    }
}
