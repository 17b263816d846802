//! Times, which are kept as counts since 1970, and their dates.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

/// An earlier time counts as 0.
pub(super) fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

pub(super) fn seconds_now() -> u64 {
    since_1970(SystemTime::now()).as_secs()
}

/// The day in UTC. A damaged file may hold any number, and one past the year 9999 stops there.
pub(super) fn date_of(seconds: u64) -> Date {
    let time = Timestamp::UNIX_EPOCH.checked_add(Duration::from_secs(seconds));
    Offset::UTC
        .to_datetime(time.unwrap_or(Timestamp::MAX))
        .date()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_seconds_has_a_date() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (951_868_800, "2000-03-01"),
            (1_798_761_599, "2026-12-31"),
            (1_798_761_600, "2027-01-01"),
            (u64::MAX, "9999-12-30"),
        ] {
            assert_eq!(date_of(seconds).to_string(), date);
        }
    }
}
