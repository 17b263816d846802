//! Positions on the grid, and offsets between them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One step up, right, down and left.
pub(super) const DIRECTIONS: [Tile; 4] = [Tile(0, -1), Tile(1, 0), Tile(0, 1), Tile(-1, 0)];

/// A column and a row, from 0 at the top left.
/// It serialises as `[column, row]`, and prints as `C4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile(pub i8, pub i8);

impl Tile {
    /// The top left tile, or as an offset, no step at all.
    pub(super) const ZERO: Self = Self(0, 0);

    pub(crate) fn plus(self, offset: Self) -> Self {
        Self(
            self.0.saturating_add(offset.0),
            self.1.saturating_add(offset.1),
        )
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self(
            self.0.saturating_sub(other.0),
            self.1.saturating_sub(other.1),
        )
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)) + u32::from(self.1.abs_diff(other.1))
    }

    /// One step along this offset's longer axis; horizontal, if the two are equal.
    pub(crate) fn heading(self) -> Self {
        if self.0.unsigned_abs() >= self.1.unsigned_abs() {
            Self(self.0.signum(), 0)
        } else {
            Self(0, self.1.signum())
        }
    }

    /// The four adjacent tiles, in the order of [`DIRECTIONS`].
    pub(crate) fn neighbours(self) -> [Self; 4] {
        DIRECTIONS.map(|direction| self.plus(direction))
    }

    pub(crate) fn column_name(self) -> char {
        char::from(b'A' + self.0.rem_euclid(26) as u8)
    }

    /// From 1.
    pub(crate) fn row_number(self) -> i16 {
        i16::from(self.1) + 1
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.column_name(), self.row_number())
    }
}
