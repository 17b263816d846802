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
/// With more rows than this, lanes stand further apart.
const ROOMY_ROWS: u16 = 40;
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
        let lane_spacing = (area.height / LANES as u16).clamp(1, MOST_LANE_SPACING);
        let fits = |icon: &Size| {
            icon.width + PATH_COLUMNS <= floor_spacing
                && icon.height + icon.height / 2 <= lane_spacing
        };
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

    /// The rows that it would like, of an area that it shares with a scene.
    pub fn rows_wanted(columns: u16, rows: u16) -> u16 {
        let tallest = Self::fit(Rect::new(0, 0, columns, rows));
        let air = 1 + u16::from(rows > ROOMY_ROWS);
        let lane_spacing = tallest.lane_spacing.min(tallest.icon.height + 1 + air);
        lane_spacing * LANES as u16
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
