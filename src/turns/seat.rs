//! Seats, and sets of seats.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::text;

/// A place at the table, spelt `p1`, `p2`…
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// `p1`.
    pub const FIRST: Self = Self(0);
    /// The most seats that a match can have.
    pub const MOST: usize = 32;

    /// The seat at a zero-based index, if it is below [`Seat::MOST`].
    pub const fn at(index: usize) -> Option<Self> {
        if index < Self::MOST {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// Its zero-based place in the roster.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "p{}", self.0 + 1)
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        name.strip_prefix('p')
            // Each seat has one spelling.
            .filter(|digits| !digits.starts_with(['0', '+']))
            .and_then(|digits| digits.parse::<usize>().ok())
            .and_then(|number| number.checked_sub(1))
            .and_then(Self::at)
            .ok_or_else(|| format!("no seat is called {}", text::quoted(name)))
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

/// A set of seats, in roster order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u32);

impl Seats {
    /// Nobody.
    pub const NONE: Self = Self(0);

    /// The first `count` seats, or [`Seat::MOST`] if that is fewer.
    pub const fn first(count: usize) -> Self {
        Self(if count < Seat::MOST {
            (1 << count) - 1
        } else {
            u32::MAX
        })
    }

    /// Just this seat.
    pub const fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    /// Whether the seat is one of them.
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them, in roster order.
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let without_lowest = |bits: &u32| Some(bits & bits.wrapping_sub(1));
        std::iter::successors(Some(self.0), without_lowest)
            .take_while(|bits| *bits != 0)
            .map(|bits| Seat(bits.trailing_zeros() as u8))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | (1 << seat.0)))
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
