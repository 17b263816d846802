//! A game's seed, and seeds made from it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::text;

/// A game's seed. JSON spells it as text, since many readers round numbers above 2^53.
///
/// ```
/// use forewarned::rng::Seed;
///
/// let seed: Seed = "42".parse().unwrap();
/// assert_eq!(serde_json::to_string(&seed).unwrap(), r#""42""#);
///
/// // Each fight of a run can have a seed of its own.
/// assert_ne!(seed.child(0), seed.child(1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// The `index`th seed made from this one: unrelated to it, and to the others.
    #[must_use]
    pub fn child(self, index: u64) -> Self {
        Self(split_mix(split_mix(self.0).wrapping_add(index)))
    }
}

/// One step of SplitMix64.
fn split_mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Seed {
    type Err = String;

    fn from_str(digits: &str) -> Result<Self, String> {
        let complaint = |_| {
            format!(
                "a seed is a whole number from 0 to {}, not {}",
                u64::MAX,
                text::quoted(digits)
            )
        };
        digits.trim().parse().map(Self).map_err(complaint)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
