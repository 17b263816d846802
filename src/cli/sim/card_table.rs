//! The card report as tables with bars, within 80 columns.

use std::io::{self, Write};

use super::card_report::share_taken;
use crate::bots::{CardReport, Row, Unit};
use crate::cli::table;
use crate::data::text::clean;
use crate::tui::{text_prefix, text_width};

const WIDEST_ID: u16 = 20;
/// Both sides of the axis together.
const BAR_COLUMNS: f64 = 16.0;
const TOO_EARLY_MARK: &str = "*";

pub(super) fn print(report: &CardReport) -> io::Result<()> {
    let of_unit = |unit| report.rows.iter().filter(move |row| row.unit == unit);
    let heading = format!(
        "In fights: worth is the health saved in a fight, which costs {:.1} on average.\n\
        An item counts for the one fight in which it is used.",
        report.health_lost
    );
    print_part(&heading, &Vec::from_iter(of_unit(Unit::Health)))?;
    let heading = "Outside fights: worth is the further floors reached in paired runs.";
    print_part(heading, &Vec::from_iter(of_unit(Unit::Floors)))?;
    if report.rows.iter().any(|row| row.is_too_early) {
        let note = "Too few runs reached an act that has it, so it was tried in earlier ones.";
        writeln!(io::stdout(), "\n{TOO_EARLY_MARK} {note}")?;
    }
    Ok(())
}

/// A table for each collection's outliers, and then one for the rest of each.
fn print_part(heading: &str, rows: &[&Row]) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(io::stdout(), "\n{heading}")?;
    let mut groups: Vec<Vec<&Row>> = Vec::new();
    for row in rows {
        match groups.iter_mut().find(|it| title(it[0]) == title(row)) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups.sort_by_key(|it| (it[0].outlier.is_none(), it[0].collection.key));

    let mut lines = Vec::new();
    for group in groups {
        let bars = Bars::fitting(&group);
        let title = title(group[0]);
        lines.push(Vec::new());
        lines.push(table::row(&[
            &title,
            "offered",
            "taken",
            "worth",
            "95% interval",
        ]));
        lines.extend(group.iter().map(|row| cells(row, &bars)));
    }
    table::print(&lines, &[1, 2, 3, 4])
}

fn title(row: &Row) -> String {
    match row.outlier {
        Some(_) => format!("outliers: {}", row.collection.key),
        None => row.collection.key.into(),
    }
}

fn cells(row: &Row, bars: &Bars) -> Vec<String> {
    let taken = (row.offers.offered > 0).then(|| format!("{:.0}%", 100.0 * share_taken(row)));
    let interval = row
        .interval
        .map(|(low, high)| format!("{} to {}", signed(low), signed(high)));
    let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
    vec![
        label(row),
        row.offers.offered.to_string(),
        or_dash(taken),
        or_dash(row.worth.map(signed)),
        or_dash(interval),
        bars.bar(row.worth.unwrap_or(0.0)),
    ]
}

fn label(row: &Row) -> String {
    let mark = if row.is_too_early { TOO_EARLY_MARK } else { "" };
    let id = clean(row.named.id());
    let room = WIDEST_ID - text_width(mark);
    if text_width(&id) > room {
        format!("{}..{mark}", text_prefix(&id, room - 2))
    } else {
        format!("{id}{mark}")
    }
}

/// In at most five columns, for any number that a fair pack gives.
fn signed(number: f64) -> String {
    match number.abs() {
        ..0.05 => "0.0".into(),
        ..99.95 => format!("{number:+.1}"),
        _ => format!("{number:+.0}"),
    }
}

/// The scale of one table's bars, which go left from the axis for a loss.
struct Bars {
    columns_a_point: f64,
    left_columns: usize,
}

impl Bars {
    fn fitting(rows: &[&Row]) -> Self {
        let worths = || rows.iter().filter_map(|row| row.worth);
        let least = worths().fold(0.0, f64::min);
        let most = worths().fold(0.0, f64::max);
        // Next to nothing must not look like a lot.
        let columns_a_point = BAR_COLUMNS / (most - least).max(1.0);
        Self {
            columns_a_point,
            left_columns: (-least * columns_a_point).round() as usize,
        }
    }

    fn bar(&self, worth: f64) -> String {
        let length = (worth.abs() * self.columns_a_point).round() as usize;
        let bar = "#".repeat(length);
        let left = self.left_columns;
        if worth < 0.0 {
            format!("{bar:>left$}|")
        } else {
            format!("{:left$}|{bar}", "")
        }
    }
}
