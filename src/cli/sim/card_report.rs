//! The card report for other programs: as JSON, and as CSV.

use std::io;

use serde_json::{Value, json};

use crate::bots::{CardReport, Row};
use crate::data::text::clean;

const HEADING: [&str; 12] = [
    "collection",
    "id",
    "name",
    "offered",
    "taken",
    "worth",
    "worth_low",
    "worth_high",
    "unit",
    "outlier",
    "pairs",
    "too_early",
];
/// A spreadsheet runs a cell that begins with one of these.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// From 0 to 1.
pub(super) fn share_taken(row: &Row) -> f64 {
    row.offers.taken as f64 / row.offers.offered.max(1) as f64
}

pub(super) fn as_json(report: &CardReport) -> Value {
    let entry = |row: &Row| {
        json!({
            "collection": row.collection.key,
            "id": row.named.id(),
            "offered": row.offers.offered,
            "taken": share_taken(row),
            "worth": row.worth,
            "worth_interval": row.interval,
            "unit": row.unit,
            "outlier": row.outlier,
            "pairs": row.pairs,
            "too_early": row.is_too_early,
        })
    };
    report.rows.iter().map(entry).collect()
}

pub(super) fn as_csv(report: &CardReport) -> io::Result<Vec<u8>> {
    let number = |number: Option<f64>| number.map(|it| format!("{it:.3}")).unwrap_or_default();
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(HEADING)?;
    for row in &report.rows {
        writer.write_record([
            row.collection.key.to_owned(),
            as_text(row.named.id()),
            as_text(row.named.name()),
            row.offers.offered.to_string(),
            number(Some(share_taken(row))),
            number(row.worth),
            number(row.interval.map(|(low, _)| low)),
            number(row.interval.map(|(_, high)| high)),
            row.unit.to_string(),
            row.outlier.map(|it| it.to_string()).unwrap_or_default(),
            row.pairs.to_string(),
            row.is_too_early.to_string(),
        ])?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// A cell that no spreadsheet takes for a formula, even one that trims it first.
fn as_text(text: &str) -> String {
    // A tab becomes a space.
    let text = clean(text);
    if text.starts_with(FORMULA_STARTS) || text.starts_with(char::is_whitespace) {
        format!("'{text}")
    } else {
        text
    }
}
