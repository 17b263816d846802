//! When a save was written. It is kept in the file, since a file's own time is lost in a copy.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::SystemTime;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::disk;
use super::run::HistoryEntry;
use super::time::since_1970;
use crate::data::{check_size, decode};

/// A save's summary comes first, and is far shorter than this.
const HEAD_BYTES: u64 = 2048;
/// No clock gets here, and it leaves room to count on in numbers that every JSON reader holds
/// exactly.
const LAST_ORDER: u64 = 1 << 52;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stamp {
    /// Higher for a later save in the same folder, whatever the clock says.
    pub order: u64,
    /// Milliseconds since 1970.
    pub time: u64,
    /// A finished run that could not be written to the history yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unrecorded: Option<HistoryEntry>,
}

/// Gives stamps that rise, and that are above all those already in the folder.
#[derive(Debug)]
pub(super) struct Clock {
    /// How many microseconds the folder was ahead of the system's time.
    lead: u64,
    /// The highest order so far.
    last: u64,
}

/// The order of something that happened at this time: microseconds since 1970.
pub(super) fn order_at(time: SystemTime) -> u64 {
    since_1970(time).as_micros().min(LAST_ORDER.into()) as u64
}

impl Clock {
    /// For a folder whose highest order is `newest`.
    pub fn after(newest: u64, now: SystemTime) -> Self {
        Self {
            lead: newest.saturating_sub(order_at(now)),
            last: newest,
        }
    }

    pub fn stamp(&mut self, now: SystemTime) -> Stamp {
        self.last = (order_at(now) + self.lead).max(self.last + 1);
        Stamp {
            order: self.last,
            time: since_1970(now).as_millis() as u64,
            unrecorded: None,
        }
    }
}

/// What sorting and pruning need of a save's summary.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct SaveHead {
    pub finished: bool,
    /// The first release wrote none.
    stamp: Option<Stamp>,
}

impl SaveHead {
    /// Reads only the start of the file, if the summary is there.
    pub fn read(path: &Path) -> Option<Self> {
        let mut head = Vec::with_capacity(HEAD_BYTES as usize);
        let mut limited = File::open(path).ok()?.take(HEAD_BYTES);
        limited.read_to_end(&mut head).ok()?;
        Self::find_in(&head).or_else(|| Self::find_in(&disk::read(path).ok()?))
    }

    fn find_in(bytes: &[u8]) -> Option<Self> {
        // The start of a file may end inside a letter. The error then holds the text before it.
        let text = decode(bytes).unwrap_or_else(|before_the_cut| before_the_cut);
        check_size(&text).ok()?;
        let mut found = None;
        // It stops in mid-object, which serde_json calls an error.
        serde_json::Deserializer::from_str(&text)
            .deserialize_map(UpToSummary(&mut found))
            .ok();
        found
    }

    /// An order so high that it can only be damage counts as no stamp.
    pub fn stamp(&self) -> Option<&Stamp> {
        self.stamp
            .as_ref()
            .filter(|stamp| stamp.order < 2 * LAST_ORDER)
    }
}

/// Reads a save as far as its summary, and leaves that in the option.
struct UpToSummary<'a>(&'a mut Option<SaveHead>);

impl<'de> Visitor<'de> for UpToSummary<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a save")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some(key) = members.next_key::<String>()? {
            if key == "summary" {
                *self.0 = Some(members.next_value()?);
                break;
            }
            members.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn stamps_rise_when_the_clock_is_set_back_before_or_during_a_game() {
        let at = |seconds| UNIX_EPOCH + Duration::from_secs(seconds);
        let newest = order_at(at(5000));
        let mut clock = Clock::after(newest, at(100));
        let orders = [100, 101, 50, 50].map(|seconds| clock.stamp(at(seconds)).order);
        assert!(
            newest < orders[0] && orders.is_sorted_by(|a, b| a < b),
            "{orders:?}"
        );
    }
}
