//! Where each room goes: floors are columns, and lanes are rows.

use ratatui::layout::{Position, Rect};

use crate::modes::map::{FLOORS, LANES};
use crate::tui::paint::centred;

/// The width of a room's name.
pub(super) const ROOM_COLUMNS: u16 = 5;
pub(super) const BOSS_FLOOR: usize = FLOORS - 1;

/// The boss's picture at scale 1.
const BOSS_COLUMNS: u16 = 12;
const BOSS_ROWS: u16 = 5;
/// An area of this size shows the boss twice as large.
const LARGE_COLUMNS: u16 = 130;
const LARGE_ROWS: u16 = 20;
const MOST_FLOOR_SPACING: u16 = 20;
const MOST_LANE_SPACING: u16 = 6;

pub(super) struct Grid {
    area: Rect,
    /// The columns from one floor to the next.
    pub floor_spacing: u16,
    /// The rows from one lane to the next.
    pub lane_spacing: u16,
    pub boss_scale: u16,
}

impl Grid {
    /// As large as fits, in the middle of the area.
    pub fn fit(area: Rect) -> Self {
        let floor_gaps = FLOORS as u16 - 1;
        let lane_gaps = LANES as u16 - 1;
        let is_large = area.width >= LARGE_COLUMNS && area.height >= LARGE_ROWS;
        let boss_scale = if is_large { 2 } else { 1 };
        // The arrow that leads to the boss takes a column, and its picture has one on either side.
        let boss_columns = BOSS_COLUMNS * boss_scale + 3;

        let free_columns = area.width.saturating_sub(boss_columns + 1);
        let floor_spacing = (free_columns / floor_gaps).min(MOST_FLOOR_SPACING);
        // A slope takes a column for each row, and must fit between two rooms.
        let path_columns = floor_spacing.saturating_sub(ROOM_COLUMNS);
        let most_lane_spacing = path_columns.clamp(1, MOST_LANE_SPACING);
        let free_rows = area.height.saturating_sub(1);
        let lane_spacing = (free_rows / lane_gaps).clamp(1, most_lane_spacing);

        let columns = floor_spacing * floor_gaps + boss_columns;
        let rows = lane_spacing * lane_gaps + 1;
        Self {
            area: centred(area, columns, rows),
            floor_spacing,
            lane_spacing,
            boss_scale,
        }
    }

    /// The first cell of a room's name.
    pub fn room(&self, floor: usize, lane: usize) -> Position {
        Position {
            x: self.area.x + floor as u16 * self.floor_spacing,
            y: self.area.y + lane as u16 * self.lane_spacing,
        }
    }

    /// The cell where the last paths meet.
    pub fn boss_door(&self) -> Position {
        Position {
            x: self.room(BOSS_FLOOR, 0).x,
            y: self.area.y + self.area.height / 2,
        }
    }

    pub fn boss_picture(&self) -> Rect {
        let door = self.boss_door();
        let rows_above_door = BOSS_ROWS.div_ceil(2) * self.boss_scale;
        Rect::new(
            door.x + 1,
            door.y.saturating_sub(rows_above_door),
            BOSS_COLUMNS * self.boss_scale + 2,
            BOSS_ROWS * self.boss_scale,
        )
    }
}
