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

/// A word's seed is below this, so that it is short enough to read out.
const WORD_SEEDS: u64 = 1_000_000_000;

impl Seed {
    /// A seed as a player types it: a number, or a word that stands for one.
    /// What has only digits and punctuation is meant as a number, and must be one.
    pub(crate) fn typed(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        let is_numeral =
            |it: char| it.is_numeric() || it.is_ascii_punctuation() || " −".contains(it);
        if typed.chars().all(is_numeral) {
            return typed.parse().map_err(|_| {
                let (most, typed) = (u64::MAX, text::quoted(typed));
                format!("a seed is a whole number from 0 to {most}, or a word, not {typed}")
            });
        }
        // Players share words, so this hash must never change.
        let word = typed.to_lowercase();
        let hash = word
            .bytes()
            .fold(0, |hash, byte| split_mix(hash ^ u64::from(byte)));
        Ok(Self(hash % WORD_SEEDS))
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_always_the_same_number_whatever_its_case() {
        for (typed, number) in [
            ("heron", 650_246_042),
            ("  HERON\t", 650_246_042),
            ("wet boots", 903_421_430),
            ("Écluse", 29_111_197),
            ("42", 42),
            (" 18446744073709551615 ", u64::MAX),
        ] {
            assert_eq!(Seed::typed(typed), Ok(Seed(number)), "{typed}");
        }
    }

    #[test]
    fn a_mistyped_number_is_no_word() {
        for typed in [
            "",
            " ",
            "-1",
            "−1",
            "1.5",
            "1,000",
            "1 000",
            "18446744073709551616",
        ] {
            let error = Seed::typed(typed).unwrap_err();
            assert!(error.starts_with("a seed is a whole number"), "{error}");
        }
    }
}
