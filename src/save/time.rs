//! Times, which are kept as counts since 1970, and their dates.

use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::tz::Offset;

/// The calendar repeats itself after this many years, which are this many seconds.
const CYCLE_YEARS: u64 = 400;
const CYCLE_SECONDS: u64 = 146_097 * 24 * 60 * 60;

/// An earlier time counts as 0.
pub(super) fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

pub(super) fn seconds_now() -> u64 {
    since_1970(SystemTime::now()).as_secs()
}

/// A day in UTC. It prints as `2026-01-31`.
pub(super) struct Date {
    pub year: u64,
    pub month: u64,
    pub day: u64,
}

impl Date {
    /// The date of a time in seconds since 1970.
    pub fn of(seconds: u64) -> Self {
        // jiff stops at the year 9999, and a file may hold any number.
        let cycles = seconds / CYCLE_SECONDS;
        let rest = (seconds % CYCLE_SECONDS) as i64;
        let time = Timestamp::from_second(rest).expect("it is before the year 2370");
        let date = Offset::UTC.to_datetime(time).date();
        Self {
            year: date.year() as u64 + cycles * CYCLE_YEARS,
            month: date.month() as u64,
            day: date.day() as u64,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_right_across_leap_days_and_new_years() {
        let times = [0, 951_782_400, 951_868_800, 1_798_761_599, 1_798_761_600];
        assert_eq!(
            times.map(|seconds| Date::of(seconds).to_string()),
            [
                "1970-01-01",
                "2000-02-29",
                "2000-03-01",
                "2026-12-31",
                "2027-01-01"
            ]
        );
    }

    #[test]
    fn any_number_of_seconds_has_a_date() {
        assert_eq!(Date::of(253_402_300_800).to_string(), "10000-01-01");
        assert_eq!(Date::of(u64::MAX).to_string(), "584554051223-11-09");
    }
}
