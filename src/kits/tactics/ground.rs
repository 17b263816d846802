//! The grid: its tiles, what is on them, and what can be seen from where.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The most tiles along either side: as many as 80×22 shows.
pub(super) const LONGEST_SIDE: usize = 8;
pub(super) const DIRECTIONS: [Tile; 4] = [Tile(0, -1), Tile(1, 0), Tile(0, 1), Tile(-1, 0)];

/// A column and a row, from 0 at the top left.
/// It serialises as `[column, row]`, and prints as `C4`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile(pub i8, pub i8);

impl Tile {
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

    /// In steps up, down, left and right.
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.0.abs_diff(other.0)) + u32::from(self.1.abs_diff(other.1))
    }

    /// One step along an offset's longer side; across, if they are equal.
    pub(crate) fn heading(self) -> Self {
        if self.0.unsigned_abs() >= self.1.unsigned_abs() {
            Self(self.0.signum(), 0)
        } else {
            Self(0, self.1.signum())
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}{}",
            char::from(b'A' + self.0.rem_euclid(26) as u8),
            i16::from(self.1) + 1
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Floor,
    Wall,
    Cover,
    Hazard,
}

impl Terrain {
    const MARKS: [(char, Self); 4] = [
        ('.', Self::Floor),
        ('#', Self::Wall),
        ('+', Self::Cover),
        ('~', Self::Hazard),
    ];

    pub(super) fn of(mark: char) -> Option<Self> {
        Self::MARKS
            .iter()
            .find(|(known, _)| *known == mark)
            .map(|(_, terrain)| *terrain)
    }

    pub fn mark(self) -> char {
        Self::MARKS[self as usize].0
    }
}

/// Rows of equal length. It serialises as rows of marks.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Ground(Vec<Vec<Terrain>>);

impl TryFrom<Vec<String>> for Ground {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let rows: Option<Vec<Vec<Terrain>>> = rows
            .iter()
            .map(|row| row.chars().map(Terrain::of).collect())
            .collect();
        let fits = |rows: &Vec<Vec<Terrain>>| {
            let sides = [rows.len(), rows.first().map_or(0, Vec::len)];
            sides.iter().all(|side| (2..=LONGEST_SIDE).contains(side))
                && rows.iter().all(|row| row.len() == sides[1])
        };
        rows.filter(fits).map(Self).ok_or_else(|| {
            format!(
                "a map is 2 to {LONGEST_SIDE} rows of one length, from 2 to {LONGEST_SIDE} tiles"
            )
        })
    }
}

impl From<Ground> for Vec<String> {
    fn from(ground: Ground) -> Self {
        ground.rows()
    }
}

impl Ground {
    /// The rows from the top down, a mark a tile.
    pub fn rows(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|row| row.iter().map(|terrain| terrain.mark()).collect())
            .collect()
    }

    /// Columns and rows.
    pub fn size(&self) -> Tile {
        Tile(self.0[0].len() as i8, self.0.len() as i8)
    }

    /// Beyond the edge there is only wall.
    pub fn at(&self, tile: Tile) -> Terrain {
        self.0
            .get(tile.1 as usize)
            .and_then(|row| row.get(tile.0 as usize))
            .copied()
            .unwrap_or(Terrain::Wall)
    }

    pub fn is_open(&self, tile: Tile) -> bool {
        self.at(tile) != Terrain::Wall
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let Tile(columns, rows) = self.size();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Tile(column, row)))
    }

    /// Whether the line between the two tiles' middles crosses no wall.
    /// It may graze one corner, but not pass between two.
    pub(super) fn sees(&self, from: Tile, to: Tile) -> bool {
        let way = to.minus(from);
        let across = Tile(way.0.signum(), 0);
        let down = Tile(0, way.1.signum());
        let mut at = from;
        while at != to {
            // Which grid line comes next, without dividing.
            let gone = at.minus(from);
            let [next_column, next_row] = [(gone.0, way.1), (gone.1, way.0)]
                .map(|(gone, other)| (1 + 2 * i32::from(gone).abs()) * i32::from(other).abs());
            at = match next_column.cmp(&next_row) {
                std::cmp::Ordering::Less => at.plus(across),
                std::cmp::Ordering::Greater => at.plus(down),
                _ if self.is_open(at.plus(across)) || self.is_open(at.plus(down)) => {
                    at.plus(across).plus(down)
                }
                _ => return false,
            };
            if !self.is_open(at) {
                return false;
            }
        }
        true
    }

    /// For any tile, the steps to the nearest of `goals`, round walls and hazards; 99 if there is
    /// no way.
    pub fn distances<I: Iterator<Item = Tile>>(&self, goals: I) -> impl Fn(Tile) -> u32 + use<I> {
        let mut steps = [[99; LONGEST_SIDE]; LONGEST_SIDE];
        let mut edge = goals
            .map(|goal| (goal, 0))
            .collect::<std::collections::VecDeque<_>>();
        while let Some((tile, far)) = edge.pop_front() {
            if self.is_open(tile) && steps[tile.1 as usize][tile.0 as usize] > far {
                steps[tile.1 as usize][tile.0 as usize] = far;
                let cost = if self.at(tile) == Terrain::Hazard {
                    4
                } else {
                    1
                };
                edge.extend(DIRECTIONS.map(|way| (tile.plus(way), far + cost)));
            }
        }
        move |tile: Tile| {
            steps
                .get(tile.1 as usize)
                .and_then(|row| row.get(tile.0 as usize))
                .copied()
                .unwrap_or(99)
        }
    }
}
