//! How the balance tables of a side mode read, as text and as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::bots::Simulation;
use crate::bots::balance::RateTable;
use crate::cli::table;
use crate::data::text::counted;

pub(super) fn as_json(simulation: &Simulation, tables: &[RateTable]) -> Value {
    json!({ "games": simulation.games, "seed": simulation.seed, "tables": tables })
}

pub(super) fn print(simulation: &Simulation, tables: &[RateTable]) -> io::Result<()> {
    let games = counted(simulation.games, "game");
    let seed = simulation.seed;
    writeln!(
        io::stdout(),
        "Shares won of {games} a cell, seed {seed}. A draw is half a win."
    )?;
    for rates in tables {
        writeln!(io::stdout(), "\n{}", rates.title)?;
        let mut rows = vec![[&[String::new()], &rates.columns[..]].concat()];
        for row in &rates.rows {
            let cells = row.rates.iter().map(|rate| format!("{:.0}%", 100.0 * rate));
            rows.push([row.name.clone()].into_iter().chain(cells).collect());
        }
        let numeric: Vec<usize> = (1..=rates.columns.len()).collect();
        table::print(&rows, &numeric)?;
    }
    Ok(())
}
