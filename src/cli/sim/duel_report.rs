//! How the results of simulated duels read, as text and as JSON.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::report::{self, Batch};
use crate::bots::{DuelTally, Simulation};
use crate::cli::table;
use crate::data::text::counted;
use crate::melee::{Level, STEPS_A_SECOND};

/// How a batch of duels went, and how long it took to simulate.
pub(super) struct DuelBatch {
    pub levels: [Level; 2],
    pub counts: DuelTally,
    pub seconds: f64,
}

impl DuelBatch {
    /// How long the duels would have taken in real time.
    fn game_seconds(&self) -> f64 {
        self.counts.steps as f64 / f64::from(STEPS_A_SECOND)
    }

    fn mean_seconds(&self) -> f64 {
        self.game_seconds() / self.counts.tally.games as f64
    }

    fn times_real_time(&self) -> f64 {
        self.game_seconds() / self.seconds
    }
}

pub(super) fn as_json(simulation: &Simulation, duels: &DuelBatch) -> Value {
    let counts = &duels.counts;
    let batch = Batch {
        tally: counts.tally.clone(),
        seconds: duels.seconds,
    };
    let mut all = report::as_json(simulation, &batch);
    all["bot"] = json!(duels.levels);
    all["mean_seconds"] = json!(duels.mean_seconds());
    all["turn_cap"] = Value::Null;
    all["overlaps"] = json!(counts.overlaps);
    all["stray_blows"] = json!(counts.stray_blows);
    all["states"] = as_object(counts.states());
    all["events"] = as_object(counts.events());
    all["times_real_time"] = json!(duels.times_real_time().round());
    all
}

pub(super) fn print(simulation: &Simulation, duels: &DuelBatch) -> io::Result<()> {
    let counts = &duels.counts;
    let tally = &counts.tally;
    let [first, second] = duels.levels;
    writeln!(
        io::stdout(),
        "{first} against {second}: {} to the best of three, seed {}\n",
        counted(tally.games, "duel"),
        simulation.seed
    )?;
    let unfinished = format!(
        "{} (a duel is stopped after half an hour)",
        tally.unfinished
    );
    let length = format!(
        "{:.2} rounds and {:.0} s on average",
        tally.mean(tally.turns),
        duels.mean_seconds()
    );
    let speed = format!("{:.0} times real time", duels.times_real_time());
    let rows = [
        table::row(&["won by the first", &report::win_rate_with_interval(tally)]),
        table::row(&["unfinished", &unfinished]),
        table::row(&["length", &length]),
        table::row(&["bodies overlapped", &counted(counts.overlaps, "step")]),
        table::row(&["blows outside marks", &counts.stray_blows.to_string()]),
        table::row(&["steps in each state", &as_list(counts.states())]),
        table::row(&["events", &as_list(counts.events())]),
        table::row(&["speed", &speed]),
    ];
    table::print(&rows, &[])?;
    report::print_health_lost(tally)?;
    report::print_endings(tally)
}

fn as_object(counts: impl Iterator<Item = (impl Display, u64)>) -> Value {
    counts
        .map(|(name, count)| (name.to_string(), count))
        .collect()
}

fn as_list(counts: impl Iterator<Item = (impl Display, u64)>) -> String {
    let items: Vec<String> = counts
        .map(|(name, count)| format!("{name} {count}"))
        .collect();
    items.join(", ")
}
