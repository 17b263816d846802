//! `forewarned history`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::environment::Environment;
use super::failure::Failure;
use super::table;
use crate::data::text::clean;
use crate::modes::campaign::Visit;
use crate::modes::compendium::compendium;
use crate::modes::figures::{Figure, Figures};
use crate::modes::view::Definition;
use crate::save::{HeroRecord, PastRun};
use crate::text::history::{
    NO_RUNS, RECORD_HEADINGS, RUN_HEADINGS, RunText, marks, record_cells, run_cells,
};

impl Environment {
    pub fn list_history(&self) -> Result<(), Failure> {
        let records = self.records()?;
        let runs = self.store.history();
        if self.common.json {
            let runs: Value = runs.iter().map(|run| self.run_as_json(run)).collect();
            print_json(&runs)?;
        } else if runs.is_empty() {
            writeln!(io::stdout(), "{NO_RUNS}")?;
        } else {
            print_records(&records)?;
            writeln!(io::stdout())?;
            print_runs(&runs)?;
        }
        Ok(())
    }

    pub fn list_records(&self) -> Result<(), Failure> {
        let records = self.records()?;
        if self.common.json {
            print_json(&json!(records))?;
        } else {
            print_records(&records)?;
        }
        Ok(())
    }

    pub fn show_run(&self, number: usize) -> Result<(), Failure> {
        self.store.root()?;
        let past = self.store.past_run(number)?;
        if self.common.json {
            print_json(&self.run_as_json(&past))?;
            return Ok(());
        }
        let text = RunText {
            run: &past.run,
            compendium: &compendium(&self.content_or_shipped(), &Figures::default()),
        };
        let mut output = io::stdout();
        writeln!(output, "Run {number}: {}.", text.heading())?;
        writeln!(output, "{}", past.run.record.cause)?;
        for (term, meaning) in text.facts() {
            writeln!(output, "{term}: {meaning}")?;
        }
        print_part("Deck", &text.deck())?;
        print_part("Relics", &text.relics())?;
        print_route(&past.run.record.route)?;
        print_part("Choices", &text.choices())?;
        let enemies = text.enemies(Figure::Met);
        if !enemies.is_empty() {
            writeln!(output, "\nEnemies met: {enemies}.")?;
        }
        match self.store.replay_path(&past) {
            Some(_) => writeln!(output, "\nTo watch it: forewarned replay --run {number}")?,
            None => writeln!(output, "\nNo replay of it is kept.")?,
        }
        Ok(())
    }

    fn records(&self) -> Result<Vec<HeroRecord>, Failure> {
        // Having no data directory is an error, and not an empty history.
        self.store.root()?;
        Ok(self.progress().records(&self.content_or_shipped()))
    }

    fn run_as_json(&self, run: &PastRun) -> Value {
        let path = self.store.replay_path(run);
        let mut entry = json!(run);
        entry["replay"] = json!(path.map(|path| path.to_string_lossy().into_owned()));
        entry
    }
}

/// JSON escapes control characters, but not the bidi ones that an edited id may have.
fn print_json(value: &Value) -> io::Result<()> {
    writeln!(io::stdout(), "{}", clean(&value.to_string()))
}

fn print_records(records: &[HeroRecord]) -> io::Result<()> {
    let mut rows = vec![table::row(&RECORD_HEADINGS)];
    rows.extend(records.iter().map(|record| record_cells(record).to_vec()));
    let numeric: Vec<usize> = (1..RECORD_HEADINGS.len()).collect();
    table::print(&rows, &numeric)
}

fn print_runs(runs: &[PastRun]) -> io::Result<()> {
    let mut rows = vec![table::row(
        &[&RUN_HEADINGS[..], &["seed", "ending"]].concat(),
    )];
    for past in runs {
        let mut ending = vec![past.run.record.cause.clone()];
        ending.extend(marks(&past.run));
        let mut row = run_cells(past).to_vec();
        row.extend([past.run.seed.to_string(), ending.join(" ")]);
        rows.push(row);
    }
    table::print(&rows, &[0, 3, 5])
}

fn print_part(title: &str, entries: &[Definition]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if !entries.is_empty() {
        writeln!(output, "\n{title}")?;
    }
    for (term, meaning) in entries {
        match meaning.is_empty() {
            true => writeln!(output, "  {term}")?,
            false => writeln!(output, "  {term}: {meaning}")?,
        }
    }
    Ok(())
}

fn print_route(route: &[Visit]) -> io::Result<()> {
    if route.is_empty() {
        return Ok(());
    }
    writeln!(io::stdout(), "\nRoute")?;
    let mut rows = vec![table::row(&[
        "  act", "floor", "room", "name", "health", "gold",
    ])];
    for visit in route {
        rows.push(vec![
            visit.act.to_string(),
            visit.floor.to_string(),
            visit.kind.to_string(),
            visit.name.clone(),
            format!("{}/{}", visit.hp, visit.max_hp),
            visit.gold.to_string(),
        ]);
    }
    table::print(&rows, &[0, 1, 4, 5])
}
