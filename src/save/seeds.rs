//! Seeds for games whose player chose none.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use super::time::{date_of, seconds_now};
use crate::modes::Daily;
use crate::rng::Seed;

/// A seed that nobody chose, short enough to read out to a friend.
pub(crate) fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(SystemTime::now()) % 1_000_000_000)
}

/// The daily game of today's UTC date.
pub(crate) fn todays_game() -> Daily {
    Daily(date_of(seconds_now()))
}
