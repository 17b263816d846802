//! Where each room goes: floors are columns, and lanes are rows.

use ratatui::layout::{Rect, Size};

use crate::modes::map::{FLOORS, LANES};
use crate::tui::paint::centred;

pub(super) const BOSS_FLOOR: usize = FLOORS - 1;

/// The cells of a room's icon, in the sizes that it is drawn at.
const SMALL_ICON: Size = Size::new(5, 2);
const LARGE_ICON: Size = Size::new(10, 4);
/// The least columns between two icons, for the path.
const PATH_COLUMNS: u16 = 4;
const MOST_FLOOR_SPACING: u16 = 22;
const MOST_LANE_SPACING: u16 = 7;

pub(super) struct Grid {
    area: Rect,
    /// The columns from one floor to the next.
    floor_spacing: u16,
    /// The rows from one lane to the next.
    lane_spacing: u16,
    icon: Size,
}

impl Grid {
    /// As large as fits, in the middle of the area.
    pub fn fit(area: Rect) -> Self {
        let floor_spacing = (area.width / FLOORS as u16).min(MOST_FLOOR_SPACING);
        let lane_spacing = ((area.height + 1) / LANES as u16).clamp(1, MOST_LANE_SPACING);
        let fits =
            |icon: &Size| icon.width + PATH_COLUMNS <= floor_spacing && icon.height < lane_spacing;
        let icon = [LARGE_ICON, SMALL_ICON].into_iter().find(fits);
        let icon = icon.unwrap_or(Size::new(SMALL_ICON.width, 0));
        let rows = lane_spacing * (LANES as u16 - 1) + icon.height + 1;
        Self {
            area: centred(area, floor_spacing * FLOORS as u16, rows),
            floor_spacing,
            lane_spacing,
            icon,
        }
    }

    /// The rows that it would like, at this width.
    pub fn rows_wanted(columns: u16, rows: u16) -> u16 {
        let lane_spacing =
            (rows * 3 / 5 / LANES as u16).clamp(LARGE_ICON.height + 1, MOST_LANE_SPACING);
        let tallest = Rect::new(0, 0, columns, (lane_spacing * LANES as u16 - 1).min(rows));
        let icon = Self::fit(tallest).icon;
        tallest.height.min((icon.height + 3) * LANES as u16 - 1)
    }

    /// A room's icon. The boss's is midway between the lanes.
    pub fn icon(&self, floor: usize, lane: usize) -> Rect {
        let offset = match floor {
            BOSS_FLOOR => self.lane_spacing * (LANES as u16 - 1) / 2,
            _ => self.lane_spacing * lane as u16,
        };
        let x = self.area.x + floor as u16 * self.floor_spacing;
        let slot = Rect::new(
            x,
            self.area.y + offset,
            self.floor_spacing,
            self.icon.height,
        );
        centred(slot, self.icon.width, self.icon.height)
    }

    /// The row under a room's icon, as wide as its floor.
    pub fn label(&self, floor: usize, lane: usize) -> Rect {
        let x = self.area.x + floor as u16 * self.floor_spacing;
        Rect::new(x, self.icon(floor, lane).bottom(), self.floor_spacing, 1)
    }
}
