//! How the simulator's results read, as text and as JSON.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::bots::{Simulation, TURN_CAP, Tally};
use crate::cli::table;
use crate::data::text::{clean, counted};

/// The most rows in the histogram of health lost.
const MOST_BANDS: usize = 17;
/// In characters.
const LONGEST_BAR: u64 = 40;
const MOST_ENDINGS: usize = 15;

/// How a batch of games went, and how long it took to play.
pub(super) struct Batch {
    pub tally: Tally,
    pub seconds: f64,
}

/// A row of `sim --all`.
pub(super) struct EncounterBatch {
    pub id: String,
    pub act: String,
    pub kind: String,
    pub batch: Batch,
}

pub(super) fn as_json(simulation: &Simulation, Batch { tally, seconds }: &Batch) -> Value {
    json!({
        "bot": simulation.skill,
        "seed": simulation.seed,
        "fights": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "turn_cap": TURN_CAP,
        "win_rate": tally.mean(tally.wins),
        "win_rate_interval": tally.win_interval(),
        "mean_turns": tally.mean(tally.turns),
        "mean_actions": tally.mean(tally.actions),
        "mean_health_lost": tally.mean(tally.health_lost),
        "health_lost": tally.losses,
        "endings": tally.endings,
        "fights_per_second": (tally.games as f64 / seconds * 100.0).round() / 100.0,
    })
}

/// The totals, with each encounter's own results under `encounters`.
pub(super) fn all_as_json(simulation: &Simulation, encounters: Vec<EncounterBatch>) -> Value {
    let mut entries = Vec::new();
    let mut total = Batch {
        tally: Tally::default(),
        seconds: encounters.iter().map(|row| row.batch.seconds).sum(),
    };
    for EncounterBatch { id, batch, .. } in encounters {
        let mut entry = as_json(simulation, &batch);
        entry["id"] = json!(id);
        entries.push(entry);
        total.tally = total.tally.merged(batch.tally);
    }
    let mut whole = as_json(simulation, &total);
    whole["encounters"] = entries.into();
    whole
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn win_interval(tally: &Tally) -> String {
    let (low, high) = tally.win_interval();
    format!("{:.1}-{}", low * 100.0, percent(high))
}

pub(super) fn win_rate_with_interval(tally: &Tally) -> String {
    let rate = percent(tally.mean(tally.wins));
    format!("{rate} (95% interval {})", win_interval(tally))
}

pub(super) fn print(title: &str, simulation: &Simulation, batch: &Batch) -> io::Result<()> {
    print_summary(title, simulation, batch, Vec::new())?;
    print_health_lost(&batch.tally)?;
    print_endings(&batch.tally)
}

/// `more` has the rows that only this mode has.
pub(super) fn print_summary(
    title: &str,
    simulation: &Simulation,
    batch: &Batch,
    more: Vec<Vec<String>>,
) -> io::Result<()> {
    let tally = &batch.tally;
    writeln!(
        io::stdout(),
        "{}: {} by the {} bot, seed {}\n",
        clean(title),
        counted(tally.games, "game"),
        simulation.skill,
        simulation.seed
    )?;
    let unfinished = format!(
        "{} (a fight is stopped after turn {TURN_CAP})",
        tally.unfinished
    );
    let turns = format!("{:.2} on average", tally.mean(tally.turns));
    let actions = format!("{:.2} on average", tally.mean(tally.actions));
    let health_lost = format!(
        "{:.1} on average; nine games in ten lose {} or less",
        tally.mean(tally.health_lost),
        tally.loss_percentile(0.9)
    );
    let rate = tally.games as f64 / batch.seconds;
    let decimals = if rate < 10.0 { 2 } else { 0 };
    let speed = format!("{rate:.decimals$} games a second");

    let mut rows = vec![table::row(&["won", &win_rate_with_interval(tally)])];
    if tally.draws > 0 {
        rows.push(table::row(&["drawn", &tally.draws.to_string()]));
    }
    rows.extend([
        table::row(&["unfinished", &unfinished]),
        table::row(&["turns", &turns]),
        table::row(&["actions", &actions]),
        table::row(&["health lost", &health_lost]),
    ]);
    rows.extend(more);
    rows.push(table::row(&["speed", &speed]));
    table::print(&rows, &[])
}

/// The least of 1, 2, 5, 10, 20 ... 50,000 that puts so many values in few enough bands.
fn band_width(values: usize) -> usize {
    for power_of_ten in [1, 10, 100, 1000, 10_000] {
        for factor in [1, 2, 5] {
            let width = factor * power_of_ten;
            if values <= width * MOST_BANDS {
                return width;
            }
        }
    }
    1
}

/// Prints a histogram, from the first band that has a game in it.
pub(super) fn print_health_lost(tally: &Tally) -> io::Result<()> {
    let width = band_width(tally.losses.len());
    let counts: Vec<u64> = tally
        .losses
        .chunks(width)
        .map(|band| band.iter().sum())
        .collect();
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let mut rows = Vec::new();
    for (band, &count) in counts.iter().enumerate() {
        if count == 0 && rows.is_empty() {
            continue;
        }
        let range = if width == 1 {
            band.to_string()
        } else {
            format!("{}-{}", band * width, (band + 1) * width - 1)
        };
        let bar = "#".repeat((count * LONGEST_BAR).div_ceil(tallest) as usize);
        rows.push(vec![range, percent(tally.mean(count)), bar]);
    }
    writeln!(io::stdout(), "\nhealth lost")?;
    table::print(&rows, &[0, 1])
}

/// Prints the commonest ways in which games ended, if any were noted.
pub(super) fn print_endings(tally: &Tally) -> io::Result<()> {
    let mut endings: Vec<_> = tally.endings.iter().collect();
    if endings.is_empty() {
        return Ok(());
    }
    endings.sort_by_key(|(_, count)| Reverse(**count));
    let rows: Vec<_> = endings
        .into_iter()
        .take(MOST_ENDINGS)
        .map(|(ending, count)| vec![percent(tally.mean(*count)), ending.clone()])
        .collect();
    writeln!(io::stdout(), "\nended by")?;
    table::print(&rows, &[0])
}

pub(super) fn print_all(simulation: &Simulation, encounters: &[EncounterBatch]) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "{} of each by the {} bot, from full health, seed {}\n",
        counted(simulation.games, "fight"),
        simulation.skill,
        simulation.seed
    )?;
    let heading = [
        "encounter",
        "act",
        "kind",
        "won",
        "95% interval",
        "turns",
        "hp lost",
        "9 in 10",
    ];
    let mut rows = vec![table::row(&heading)];
    rows.extend(encounters.iter().map(encounter_row));
    table::print(&rows, &[1, 3, 4, 5, 6, 7])
}

fn encounter_row(encounter: &EncounterBatch) -> Vec<String> {
    let tally = &encounter.batch.tally;
    let mut row = vec![
        encounter.id.clone(),
        encounter.act.clone(),
        encounter.kind.clone(),
        percent(tally.mean(tally.wins)),
        win_interval(tally),
        format!("{:.1}", tally.mean(tally.turns)),
        format!("{:.1}", tally.mean(tally.health_lost)),
        tally.loss_percentile(0.9).to_string(),
    ];
    if tally.unfinished > 0 {
        row.push(format!("{} unfinished", tally.unfinished));
    }
    row
}
