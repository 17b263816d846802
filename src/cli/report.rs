//! How the simulator's results read, as text and as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::setting::Setting;
use super::table;
use crate::bots::{DuelTally, Simulation, TURN_CAP, Tally};
use crate::data::text::counted;
use crate::melee::{Level, STEPS_A_SECOND};

pub(super) struct Run {
    pub tally: Tally,
    pub seconds: f64,
}

pub(super) fn as_json(simulation: &Simulation, Run { tally, seconds }: &Run) -> Value {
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

fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn interval(tally: &Tally) -> String {
    let (low, high) = tally.win_interval();
    format!("{:.1}-{}", low * 100.0, percent(high))
}

pub(super) fn print_one(
    title: &str,
    simulation: &Simulation,
    Run { tally, seconds }: &Run,
) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(
        out,
        "{}: {} by the {} bot, seed {}\n",
        crate::data::text::clean(title),
        counted(tally.games, "game"),
        simulation.skill,
        simulation.seed
    )?;
    let rows = [
        (
            "won",
            format!(
                "{} (95% interval {})",
                percent(tally.mean(tally.wins)),
                interval(tally)
            ),
        ),
        ("drawn", tally.draws.to_string()),
        (
            "unfinished",
            format!(
                "{} (a fight is stopped after turn {TURN_CAP})",
                tally.unfinished
            ),
        ),
        (
            "turns",
            format!("{:.2} on average", tally.mean(tally.turns)),
        ),
        (
            "actions",
            format!("{:.2} on average", tally.mean(tally.actions)),
        ),
        (
            "health lost",
            format!(
                "{:.1} on average; nine games in ten lose {} or less",
                tally.mean(tally.health_lost),
                tally.loss_percentile(0.9)
            ),
        ),
        (
            "speed",
            format!("{:.0} games a second", tally.games as f64 / seconds),
        ),
    ];
    let rows = rows
        .into_iter()
        .filter(|(name, _)| *name != "drawn" || tally.draws > 0);
    table::print(
        &rows
            .map(|(name, value)| vec![name.into(), value])
            .collect::<Vec<_>>(),
        &[],
    )?;

    print_losses(tally)
}

fn print_losses(tally: &Tally) -> io::Result<()> {
    let mut out = io::stdout();
    let width = [1, 2, 5]
        .iter()
        .cycle()
        .zip(0..15)
        .map(|(step, place)| step * 10_usize.pow(place / 3))
        .find(|width| tally.losses.len() <= width * 17);
    let width = width.unwrap_or(1);
    let counts: Vec<u64> = tally
        .losses
        .chunks(width)
        .map(|band| band.iter().sum())
        .collect();
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let band = |(place, count): (usize, &u64)| {
        let range = if width == 1 {
            place.to_string()
        } else {
            format!("{}-{}", place * width, (place + 1) * width - 1)
        };
        vec![
            range,
            percent(tally.mean(*count)),
            "#".repeat((count * 40).div_ceil(tallest) as usize),
        ]
    };
    writeln!(out, "\nhealth lost")?;
    table::print(
        &counts
            .iter()
            .enumerate()
            .skip_while(|(_, count)| **count == 0)
            .map(band)
            .collect::<Vec<_>>(),
        &[0, 1],
    )?;

    let mut endings: Vec<_> = tally.endings.iter().collect();
    endings.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    if !endings.is_empty() {
        writeln!(out, "\nended by")?;
    }
    table::print(
        &endings
            .into_iter()
            .take(15)
            .map(|(ending, count)| vec![percent(tally.mean(*count)), ending.clone()])
            .collect::<Vec<_>>(),
        &[0],
    )
}

pub(super) fn print_all(
    setting: &Setting,
    simulation: &Simulation,
    labels: &[[String; 3]],
    runs: Vec<Run>,
) -> io::Result<()> {
    if setting.common.json {
        let entry = |([id, ..], run): (&[String; 3], &Run)| {
            let mut entry = as_json(simulation, run);
            entry["id"] = json!(id);
            entry
        };
        let encounters: Value = labels.iter().zip(&runs).map(entry).collect();
        let seconds = runs.iter().map(|run| run.seconds).sum();
        let mut whole = as_json(
            simulation,
            &Run {
                tally: runs
                    .into_iter()
                    .map(|run| run.tally)
                    .fold(Tally::default(), Tally::merged),
                seconds,
            },
        );
        whole["encounters"] = encounters;
        return writeln!(io::stdout(), "{whole}");
    }
    writeln!(
        io::stdout(),
        "{} of each by the {} bot, from full health, seed {}\n",
        counted(simulation.games, "fight"),
        simulation.skill,
        simulation.seed
    )?;
    let row = |(label, Run { tally, .. }): (&[String; 3], &Run)| {
        let means =
            [tally.turns, tally.health_lost].map(|total| format!("{:.1}", tally.mean(total)));
        let stuck = if tally.unfinished > 0 {
            format!("{} unfinished", tally.unfinished)
        } else {
            String::new()
        };
        [
            &label[..],
            &[percent(tally.mean(tally.wins)), interval(tally)],
            &means,
            &[tally.loss_percentile(0.9).to_string(), stuck],
        ]
        .concat()
    };
    let heading = [
        "encounter",
        "act",
        "kind",
        "won",
        "95% interval",
        "turns",
        "hp lost",
        "9 in 10",
    ]
    .map(String::from)
    .to_vec();
    table::print(
        &[heading]
            .into_iter()
            .chain(labels.iter().zip(&runs).map(row))
            .collect::<Vec<_>>(),
        &[1, 3, 4, 5, 6, 7],
    )
}

pub(super) fn print_duels(
    setting: &Setting,
    simulation: &Simulation,
    levels: [Level; 2],
    seen: &DuelTally,
    seconds: f64,
) -> io::Result<()> {
    let run = Run {
        tally: seen.tally.clone(),
        seconds,
    };
    let played = seen.steps as f64 / f64::from(STEPS_A_SECOND);
    let states: Vec<(String, u64)> = seen
        .states()
        .map(|(state, steps)| (state.to_string(), steps))
        .collect();
    let events: Vec<(String, u64)> = seen
        .events()
        .map(|(event, count)| (event.to_owned(), count))
        .collect();
    if setting.common.json {
        let object = |counts: Vec<(String, u64)>| counts.into_iter().collect::<Value>();
        let mut all = as_json(simulation, &run);
        all["bot"] = json!(levels);
        all["mean_seconds"] = json!(played / run.tally.games as f64);
        all["turn_cap"] = Value::Null;
        all["overlaps"] = json!(seen.overlaps);
        all["stray_blows"] = json!(seen.stray_blows);
        all["states"] = object(states);
        all["events"] = object(events);
        all["times_real_time"] = json!((played / seconds).round());
        return writeln!(io::stdout(), "{all}");
    }
    let tally = &run.tally;
    let listed = |counts: Vec<(String, u64)>| {
        counts
            .into_iter()
            .map(|(name, count)| format!("{name} {count}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    writeln!(
        io::stdout(),
        "{} against {}: {} to the best of three, seed {}\n",
        levels[0],
        levels[1],
        counted(tally.games, "duel"),
        simulation.seed
    )?;
    let rows = [
        (
            "won by the first",
            format!(
                "{} (95% interval {})",
                percent(tally.mean(tally.wins)),
                interval(tally)
            ),
        ),
        (
            "unfinished",
            format!(
                "{} (a duel is stopped after half an hour)",
                tally.unfinished
            ),
        ),
        (
            "length",
            format!(
                "{:.2} rounds and {:.0} s on average",
                tally.mean(tally.turns),
                played / tally.games as f64
            ),
        ),
        ("bodies overlapped", counted(seen.overlaps, "step")),
        ("blows outside marks", seen.stray_blows.to_string()),
        ("steps in each state", listed(states)),
        ("events", listed(events)),
        ("speed", format!("{:.0} times real time", played / seconds)),
    ];
    table::print(&rows.map(|(name, value)| vec![name.into(), value]), &[])?;
    print_losses(tally)
}
