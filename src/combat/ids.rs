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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FighterId(
    /// From the top: a set bit, its side, and sixteen bits for its place in its side's list, where
    /// the hero is the player side's first. As one word it travels in a register, in an `Option`
    /// too.
    NonZeroU32,
);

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
        if self.0.get() >> 16 & 1 == 0 {
            Side::Player
        } else {
            Side::Enemy
        }
    }

    pub(super) const fn at(side: Side, index: usize) -> Self {
        Self(
            NonZeroU32::new(1 << 17 | (side as u32) << 16 | index as u16 as u32)
                .expect("a bit is set"),
        )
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
        let number = |digits: &str| {
            digits
                .parse()
                .ok()
                .filter(|_| !digits.starts_with(['0', '+']))
        };
        match name.split_at_checked(1) {
            _ if name == "hero" => Some(Self::HERO),
            Some(("a", digits)) => number(digits).map(Self::ally),
            Some(("e", digits)) => number(digits).map(Self::enemy),
            _ => None,
        }
        .ok_or_else(|| format!("no fighter is called {}", text::quoted(name)))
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
