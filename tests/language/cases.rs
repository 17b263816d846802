//! Holding a property to many generated games, and reporting those that break it.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use forewarned::content::{Content, ContentError, Pack};
use forewarned::modes::HeroCommand;
use forewarned::rng::{Seed, Stream, Streams};
use serde_json::{Value, json};

use crate::generator;
use crate::shrink::shrink;
use crate::table::Table;

/// A game that runs away does so again and again, which takes long and shows nothing new.
const MOST_EVENTS: usize = 600;

pub fn load(pack: &Value) -> Result<Arc<Content>, ContentError> {
    Content::load([Pack::from_text("pack", &pack.to_string())]).map(Arc::new)
}

/// One game to be played.
pub struct Case<'a> {
    pub pack: &'a Value,
    pub seed: Seed,
    pub table: Table,
    streams: Streams,
    sent: &'a mut Vec<HeroCommand>,
}

impl Case<'_> {
    /// A random legal command for the caller to send, until the game has gone on for long enough.
    pub fn next_command(&mut self) -> Option<HeroCommand> {
        let length = length(self.seed);
        if self.table.is_over() || self.table.events > MOST_EVENTS || self.sent.len() >= length {
            return None;
        }
        let command = self.pick(&self.table.legal());
        self.sent.push(command);
        Some(command)
    }

    /// Makes a check of a command that is only tried, and lists it among those sent if that fails.
    pub fn about(&mut self, command: HeroCommand, check: impl FnOnce()) {
        self.sent.push(command);
        check();
        self.sent.pop();
    }

    pub fn pick(&mut self, legal: &[HeroCommand]) -> HeroCommand {
        assert!(!legal.is_empty(), "the game is stuck");
        legal[self.streams.index(Stream::new("test"), legal.len())]
    }
}

/// Most games are short, since a new pack shows more than another turn does.
fn length(seed: Seed) -> usize {
    match seed.0 {
        _ if generator::is_for_a_journey(seed) => 40,
        seed if seed % 7 == 0 => 20,
        _ => 7,
    }
}

fn setup(Seed(seed): Seed) -> Value {
    let hero = if seed % 5 == 4 { "dice" } else { "cards" };
    match seed % 12 {
        0 | 1 => json!({"hero": hero}),
        6 => json!({"hero": hero, "opponents": "series"}),
        _ => json!({"hero": hero, "opponents": {"enemies": ["f0", "f1"]}}),
    }
}

struct Failure {
    message: String,
    sent: Vec<HeroCommand>,
}

impl Failure {
    /// What a smaller pack must keep, to count as the same failure.
    fn kind(&self) -> &str {
        self.message.split(':').next().unwrap_or_default()
    }
}

fn attempt(pack: &Value, seed: Seed, property: &impl Fn(Case<'_>)) -> Option<Failure> {
    let mut sent = Vec::new();
    let run = || {
        let table = Table::begin(load(pack).ok()?, setup(seed), seed)?;
        property(Case {
            pack,
            seed,
            table,
            streams: Streams::new(seed),
            sent: &mut sent,
        });
        Some(())
    };
    let panic = catch_unwind(AssertUnwindSafe(run)).err()?;
    let message = match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(other) => other.downcast_ref::<&str>().unwrap_or(&"?").to_string(),
    };
    Some(Failure { message, sent })
}

fn chosen_seeds() -> Option<Range<u64>> {
    let range = std::env::var("FOREWARNED_SEEDS").ok()?;
    let (first, end) = range.split_once("..").expect("a range, such as 0..100");
    Some(first.parse().unwrap()..end.parse().unwrap())
}

/// Checks a property, which panics where it does not hold, on a game for each seed.
/// A failing seed that is run alone has its pack cut down to what the failure needs.
pub fn check(usual_seeds: Range<u64>, property: impl Fn(Case<'_>)) {
    let seeds = chosen_seeds().unwrap_or(usual_seeds);
    let mut reports = Vec::new();
    for seed in seeds.clone().map(Seed) {
        let pack = generator::pack(seed);
        let Some(failure) = attempt(&pack, seed, &property) else {
            continue;
        };
        let report = format!("seed {}: {:.300}", seed.0, failure.message);
        // A long run can be watched with `--nocapture`.
        println!("{report}");
        reports.push(report);
        if seeds.end - seeds.start == 1 {
            reports.push(smallest(pack, seed, &failure, &property));
        }
    }
    assert!(
        reports.is_empty(),
        "run one with FOREWARNED_SEEDS to see its pack\n{}",
        reports.join("\n")
    );
}

/// Checks a property on a few games of a pack that was written for it, and gives what went wrong.
pub fn check_pack(pack: &Value, property: impl Fn(Case<'_>)) -> Option<String> {
    load(pack).unwrap_or_else(|faults| panic!("{faults}"));
    // These are quick fights of the hero with cards.
    let mut seeds = [2, 3, 5].map(Seed).into_iter();
    seeds.find_map(|seed| Some(attempt(pack, seed, &property)?.message))
}

fn smallest(pack: Value, seed: Seed, first: &Failure, property: &impl Fn(Case<'_>)) -> String {
    let fails_alike =
        |pack: &Value| attempt(pack, seed, property).is_some_and(|it| it.kind() == first.kind());
    let pack = shrink(pack, fails_alike);
    let Failure { message, sent } = attempt(&pack, seed, property).unwrap();
    let sent = json!(sent);
    format!(
        "pack: {pack}\nset-up: {}\nsent: {sent}\nfailure: {message}",
        setup(seed)
    )
}
