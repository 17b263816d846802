//! The terrain of a map, with line of sight and walking distances over it.

use std::cmp::Ordering;
use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::tile::Tile;

/// The most tiles along either side: as many as an 80×22 screen shows.
pub(super) const MAX_SIDE: usize = 8;
/// The distance to a tile that no path leads to.
pub(super) const UNREACHABLE: u32 = 99;
/// How many steps a hazard counts as, so that paths go round it.
const HAZARD_STEPS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Terrain {
    Floor,
    Wall,
    Cover,
    Hazard,
}

impl Terrain {
    const ALL: [Self; 4] = [Self::Floor, Self::Wall, Self::Cover, Self::Hazard];

    pub(super) fn from_mark(mark: char) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.mark() == mark)
    }

    /// The character that stands for it in a map's rows.
    pub fn mark(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Cover => '+',
            Self::Hazard => '~',
        }
    }
}

/// Rows of terrain, all of one length. It serialises as rows of marks.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Ground(Vec<Vec<Terrain>>);

impl TryFrom<Vec<String>> for Ground {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let rows: Option<Vec<Vec<Terrain>>> = rows
            .iter()
            .map(|row| row.chars().map(Terrain::from_mark).collect())
            .collect();
        match rows {
            Some(rows) if has_valid_size(&rows) => Ok(Self(rows)),
            _ => Err(format!(
                "a map is 2 to {MAX_SIDE} rows of one length, from 2 to {MAX_SIDE} tiles"
            )),
        }
    }
}

fn has_valid_size(rows: &[Vec<Terrain>]) -> bool {
    let allowed = 2..=MAX_SIDE;
    let width = rows.first().map_or(0, Vec::len);
    allowed.contains(&rows.len())
        && allowed.contains(&width)
        && rows.iter().all(|row| row.len() == width)
}

impl From<Ground> for Vec<String> {
    fn from(ground: Ground) -> Self {
        ground.rows()
    }
}

impl Ground {
    /// The largest, and all floor.
    pub(super) fn bare() -> Self {
        Self(vec![vec![Terrain::Floor; MAX_SIDE]; MAX_SIDE])
    }

    pub(super) fn set(&mut self, tile: Tile, terrain: Terrain) {
        self.0[tile.1 as usize][tile.0 as usize] = terrain;
    }

    /// The rows from the top down, a mark a tile.
    pub fn rows(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|row| row.iter().map(|terrain| terrain.mark()).collect())
            .collect()
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> Tile {
        Tile(self.0[0].len() as i8, self.0.len() as i8)
    }

    /// Everything beyond the edge is wall.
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

    pub fn is_dry(&self, tile: Tile) -> bool {
        matches!(self.at(tile), Terrain::Floor | Terrain::Cover)
    }

    /// Whether a walker can get from any dry tile to any other with no harm.
    pub(super) fn dry_tiles_hang_together(&self) -> bool {
        let mut left: Vec<Tile> = self.tiles().filter(|it| self.is_dry(*it)).collect();
        let mut frontier = Vec::from_iter(left.pop());
        while let Some(tile) = frontier.pop() {
            frontier.extend(left.extract_if(.., |other| other.distance(tile) == 1));
        }
        left.is_empty()
    }

    /// The tile that is called `C4`, or `c4`.
    pub fn tile_named(&self, name: &str) -> Option<Tile> {
        self.tiles()
            .find(|tile| tile.to_string().eq_ignore_ascii_case(name))
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let Tile(columns, rows) = self.size();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Tile(column, row)))
    }

    /// Whether the line between the two tiles' centres crosses no wall.
    /// It may graze one wall's corner, but not pass between two.
    pub(super) fn has_line_of_sight(&self, from: Tile, to: Tile) -> bool {
        let offset = to.minus(from);
        let horizontal = Tile(offset.0.signum(), 0);
        let vertical = Tile(0, offset.1.signum());
        let length = |along_axis: i8| i32::from(along_axis).abs();

        let mut at = from;
        while at != to {
            // How far along the line the next column and the next row begin. Both fractions are
            // multiplied by their common denominator, so that nothing is divided.
            let travelled = at.minus(from);
            let next_column = (1 + 2 * length(travelled.0)) * length(offset.1);
            let next_row = (1 + 2 * length(travelled.1)) * length(offset.0);
            at = match next_column.cmp(&next_row) {
                Ordering::Less => at.plus(horizontal),
                Ordering::Greater => at.plus(vertical),
                Ordering::Equal => {
                    if !self.is_open(at.plus(horizontal)) && !self.is_open(at.plus(vertical)) {
                        return false;
                    }
                    at.plus(horizontal).plus(vertical)
                }
            };
            if !self.is_open(at) {
                return false;
            }
        }
        true
    }

    /// The steps from every tile to the nearest of `goals`, going round walls and hazards.
    pub fn distances(&self, goals: impl Iterator<Item = Tile>) -> DistanceMap {
        let mut steps = [[UNREACHABLE; MAX_SIDE]; MAX_SIDE];
        let mut frontier: VecDeque<_> = goals.map(|goal| (goal, 0)).collect();
        while let Some((tile, distance)) = frontier.pop_front() {
            if !self.is_open(tile) {
                continue;
            }
            let shortest = &mut steps[tile.1 as usize][tile.0 as usize];
            if distance >= *shortest {
                continue;
            }
            *shortest = distance;
            let cost = match self.at(tile) {
                Terrain::Hazard => HAZARD_STEPS,
                _ => 1,
            };
            frontier.extend(tile.neighbours().map(|next| (next, distance + cost)));
        }
        DistanceMap(steps)
    }
}

/// The result of [`Ground::distances`], indexed by row and then column.
pub(crate) struct DistanceMap([[u32; MAX_SIDE]; MAX_SIDE]);

impl DistanceMap {
    /// The steps from a tile to the nearest goal, or [`UNREACHABLE`].
    pub fn at(&self, tile: Tile) -> u32 {
        self.0
            .get(tile.1 as usize)
            .and_then(|row| row.get(tile.0 as usize))
            .copied()
            .unwrap_or(UNREACHABLE)
    }
}
