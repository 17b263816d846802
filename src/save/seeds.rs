//! Seeds for games whose player chose none.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use super::time::{date_of, seconds_now};
use crate::rng::Seed;

/// A seed that nobody chose, short enough to read out to a friend.
pub(crate) fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000)
}

/// Today's UTC date as a number, such as 20260131.
pub(crate) fn daily_seed() -> Seed {
    let today = date_of(seconds_now());
    Seed(today.year() as u64 * 10_000 + today.month() as u64 * 100 + today.day() as u64)
}
