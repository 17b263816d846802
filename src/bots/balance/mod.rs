//! The tables of win rates by which the side modes are balanced.

mod duel;
mod skirmish;
#[cfg(test)]
mod tests;
mod versus;

use std::fmt::Display;

use rayon::prelude::*;
use serde::Serialize;

pub(crate) use self::duel::duel_tables;
pub(crate) use self::skirmish::skirmish_tables;
pub(crate) use self::versus::versus_tables;
use super::Simulation;
use crate::rng::Seed;

/// A share of games for each row and column.
#[derive(Debug, Serialize)]
pub(crate) struct RateTable {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<RateRow>,
}

#[derive(Debug, Serialize)]
pub(crate) struct RateRow {
    pub name: String,
    /// Indexed like the columns, from 0 to 1.
    pub rates: Vec<f64>,
}

impl RateTable {
    /// `rate` is given the indices of a row and a column.
    fn new(
        title: impl Into<String>,
        rows: &[impl Display],
        columns: &[impl Display],
        rate: impl Fn(usize, usize) -> f64,
    ) -> Self {
        let row = |(row, name): (usize, &dyn Display)| RateRow {
            name: name.to_string(),
            rates: (0..columns.len()).map(|column| rate(row, column)).collect(),
        };
        let names = rows.iter().map(|name| name as &dyn Display);
        Self {
            title: title.into(),
            columns: columns.iter().map(ToString::to_string).collect(),
            rows: names.enumerate().map(row).collect(),
        }
    }
}

/// How a game went for the one whose rate is being measured.
#[derive(Clone, Copy)]
enum Verdict {
    Lost,
    Drawn,
    Won,
}

impl From<bool> for Verdict {
    fn from(has_won: bool) -> Self {
        if has_won { Self::Won } else { Self::Lost }
    }
}

impl Simulation {
    /// Plays its games in rayon's current pool, each with its number and seed. A draw is half a win.
    fn win_rate(&self, play: impl Fn(usize, Seed) -> Verdict + Sync) -> f64 {
        let numbers = (0..self.games as usize).into_par_iter();
        let halves = numbers.map(|number| play(number, self.seed.child(number as u64)) as u64);
        halves.sum::<u64>() as f64 / (2 * self.games) as f64
    }
}
