//! Seeds for games whose player chose none.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use super::time::{Date, seconds_now};
use crate::rng::Seed;

/// A seed that nobody chose, short enough to read out to a friend.
pub(crate) fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000)
}

/// Today's UTC date as a number, such as 20260131.
pub(crate) fn daily_seed() -> Seed {
    let Date { year, month, day } = Date::of(seconds_now());
    Seed(year * 10_000 + month * 100 + day)
}
