//! The small names of a fight: sides, fighters, and indices into the definitions.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::{keywords, text};

keywords! {
    /// One of the two sides of a fight.
    pub enum Side as "side" {
        /// The hero and the allies.
        Player = "player",
        /// Their foes.
        Enemy = "enemy",
    }
}

impl Side {
    /// The side that this one fights.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Player => Self::Enemy,
            Self::Enemy => Self::Player,
        }
    }
}

keywords! {
    /// The `kind` of an enemy or a fight, from least to greatest.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Rank as "kind" {
        /// An ordinary one.
        #[default]
        Normal = "normal",
        /// A hard one.
        Elite = "elite",
        /// The end of an act.
        Boss = "boss",
    }
}

keywords! {
    /// How a fight ended, for the player side.
    pub enum FightResult as "result" {
        /// The player side won.
        Won = "won",
        /// The player side lost.
        Lost = "lost",
    }
}

/// `hero`, `a1`… or `e1`…; they sort in id order.
///
/// ```
/// use forewarned::combat::{FighterId, Side};
///
/// let id: FighterId = "e2".parse().unwrap();
/// assert_eq!(id, FighterId::enemy(2));
/// assert_eq!(id.side(), Side::Enemy);
/// assert!(FighterId::HERO < FighterId::ally(1) && FighterId::ally(1) < id);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FighterId(
    /// Packed into one word, since ids are copied everywhere: a marker bit that keeps it from
    /// being 0, its side, and sixteen bits for its place in its side's list. The hero is the
    /// player side's first.
    NonZeroU32,
);

const SIDE_SHIFT: u32 = 16;
const MARKER_BIT: u32 = 1 << 17;

impl FighterId {
    /// `hero`.
    pub const HERO: Self = Self::at(Side::Player, 0);
    /// An id that no fight ever holds.
    pub(crate) const NOBODY: Self = Self::enemy(u16::MAX);

    /// `ally(1)` is `a1`; the hero comes before it, at 0.
    pub const fn ally(number: u16) -> Self {
        Self::at(Side::Player, number as usize)
    }

    /// `enemy(1)` is `e1`.
    pub const fn enemy(number: u16) -> Self {
        Self::at(Side::Enemy, number.wrapping_sub(1) as usize)
    }

    /// The side it fights on.
    pub const fn side(self) -> Side {
        if self.0.get() & (1 << SIDE_SHIFT) == 0 {
            Side::Player
        } else {
            Side::Enemy
        }
    }

    pub(super) const fn at(side: Side, index: usize) -> Self {
        let bits = MARKER_BIT | ((side as u32) << SIDE_SHIFT) | (index as u16 as u32);
        Self(NonZeroU32::new(bits).expect("a bit is set"))
    }

    pub(super) const fn index(self) -> usize {
        self.0.get() as u16 as usize
    }
}

impl fmt::Display for FighterId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.side(), self.index() as u16) {
            (Side::Player, 0) => out.write_str("hero"),
            (Side::Player, index) => write!(out, "a{index}"),
            (Side::Enemy, index) => write!(out, "e{}", index.wrapping_add(1)),
        }
    }
}

impl fmt::Debug for FighterId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl FromStr for FighterId {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name == "hero" {
            return Ok(Self::HERO);
        }
        let id = match name.split_at_checked(1) {
            // Each id has one spelling.
            Some((_, digits)) if digits.starts_with(['0', '+']) => None,
            Some(("a", digits)) => digits.parse().ok().map(Self::ally),
            Some(("e", digits)) => digits.parse().ok().map(Self::enemy),
            _ => None,
        };
        id.ok_or_else(|| format!("no fighter is called {}", text::quoted(name)))
    }
}

impl Serialize for FighterId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for FighterId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

/// A status in the [`Definitions`](super::Definitions) that gave it; it means nothing in any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StatusId(pub(crate) u32);

/// An enemy in the [`Definitions`](super::Definitions) that gave it; it means nothing in any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EnemyId(pub(crate) u32);
