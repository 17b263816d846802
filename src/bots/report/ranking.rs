//! Finding the outliers, and putting the report in order.

use super::subject::Subject;
use super::{Outlier, Row, Unit};

/// Tukey's fences stand this many interquartile ranges beyond the quartiles.
const FENCE: f64 = 1.5;
/// A harmful thing makes fights cost this much more. One that is only useless is no outlier.
const HARMFUL_SHARE: f64 = 0.25;

/// `rows` is indexed like `subjects`. A fight costs `health_lost`, on average.
pub(super) fn ranked(mut rows: Vec<Row>, subjects: &[Subject], health_lost: f64) -> Vec<Row> {
    let kind = |subject: &Subject| (subject.collection, subject.unit, subject.is_from_a_boss);
    let worths: Vec<Option<f64>> = rows.iter().map(|row| row.worth).collect();
    for (row, subject) in rows.iter_mut().zip(subjects) {
        let all = subjects.iter().zip(&worths);
        let peers = all.filter(|(other, _)| kind(other) == kind(subject));
        let harmful_below = match row.unit {
            _ if !subject.is_a_reward => f64::NEG_INFINITY,
            Unit::Health => -HARMFUL_SHARE * health_lost.max(0.0),
            Unit::Floors => 0.0,
        };
        let peers = peers.filter_map(|(_, worth)| *worth).collect();
        row.outlier = outlier(row, peers, harmful_below);
    }

    // Outliers go by their collections, since those are not alike; the rest just by worth.
    let place_of = |row: &Row| {
        subjects
            .iter()
            .position(|it| it.collection == row.collection)
    };
    let group = |row: &Row| {
        let collection = row.outlier.and_then(|_| place_of(row));
        (row.unit == Unit::Floors, row.outlier.is_none(), collection)
    };
    let worth = |row: &Row| row.worth.unwrap_or(f64::NEG_INFINITY);
    rows.sort_by(|a, b| group(a).cmp(&group(b)).then(worth(b).total_cmp(&worth(a))));
    rows
}

/// Its worth must be beyond a fence, and its whole interval beyond that quartile.
fn outlier(row: &Row, mut peers: Vec<f64>, harmful_below: f64) -> Option<Outlier> {
    let worth = row.worth?;
    let (low, high) = row.interval?;
    peers.sort_by(f64::total_cmp);
    let lower = quantile(&peers, 0.25);
    let upper = quantile(&peers, 0.75);
    let reach = FENCE * (upper - lower);
    if worth > upper + reach && low > upper {
        Some(Outlier::Strong)
    } else if worth < (lower - reach).min(harmful_below) && high < lower {
        Some(Outlier::Harmful)
    } else {
        None
    }
}

/// `sorted` must not be empty.
fn quantile(sorted: &[f64], share: f64) -> f64 {
    let place = share * (sorted.len() - 1) as f64;
    let below = sorted[place.floor() as usize];
    let above = sorted[place.ceil() as usize];
    below + (above - below) * place.fract()
}
