//! What a forecast can say of a number, and of something that may happen.

use std::fmt;
use std::ops::Neg;

use serde::Serialize;

/// What a number can turn out to be. It prints as `6`, `4–8` or `?`.
///
/// ```
/// use forewarned::combat::Estimate;
///
/// let damage = Estimate::Exact(4).or(Estimate::Exact(8));
/// assert_eq!(damage.to_string(), "4–8");
/// assert!(damage.contains(6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Estimate {
    /// This and no other.
    Exact(i64),
    /// From the first to the second, both included.
    Between(i64, i64),
    /// It depends on more than can be worked out.
    Unknown,
}

impl Estimate {
    /// The narrowest estimate that holds both.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        let (Some(ours), Some(theirs)) = (self.bounds(), other.bounds()) else {
            return Self::Unknown;
        };
        let least = ours.0.min(theirs.0);
        let most = ours.1.max(theirs.1);
        if least == most {
            Self::Exact(ours.0)
        } else {
            Self::Between(least, most)
        }
    }

    /// The least and the most that it can be.
    pub fn bounds(self) -> Option<(i64, i64)> {
        match self {
            Self::Exact(number) => Some((number, number)),
            Self::Between(least, most) => Some((least, most)),
            Self::Unknown => None,
        }
    }

    /// Whether the number is one that it allows.
    pub fn contains(self, number: i64) -> bool {
        self.bounds()
            .is_none_or(|(least, most)| (least..=most).contains(&number))
    }

    /// Whether it is certainly 0.
    pub fn is_zero(self) -> bool {
        self == Self::Exact(0)
    }
}

impl From<u32> for Estimate {
    fn from(number: u32) -> Self {
        Self::Exact(number.into())
    }
}

impl Neg for Estimate {
    type Output = Self;

    fn neg(self) -> Self {
        match self.bounds() {
            Some((least, most)) => Self::Exact(-least).or(Self::Exact(-most)),
            None => Self::Unknown,
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(number) => write!(out, "{number}"),
            Self::Between(least, most) => write!(out, "{least}–{most}"),
            Self::Unknown => out.write_str("?"),
        }
    }
}

/// Whether something will happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Chance {
    /// In no outcome.
    Never,
    /// In some.
    Maybe,
    /// In every one.
    Certain,
}

impl Chance {
    pub(super) fn of(happens: bool) -> Self {
        if happens { Self::Certain } else { Self::Never }
    }

    /// The chance over the outcomes of both.
    pub(crate) fn or(self, other: Self) -> Self {
        if self == other { self } else { Self::Maybe }
    }
}
