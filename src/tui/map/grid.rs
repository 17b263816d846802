//! Where each room goes: floors are columns, and lanes are rows.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::route::{Place, Route};
use crate::modes::map::LANES;
use crate::tui::paint::centred;

/// The cells of a room's icon, in the sizes that it is drawn at.
const SMALL_ICON: Size = Size::new(7, 2);
const LARGE_ICON: Size = Size::new(10, 4);
/// A floor has at least so many columns for what its rooms hold, and for the paths beside that.
const SMALL_FLOOR_COLUMNS: u16 = 15;
const LARGE_FLOOR_COLUMNS: u16 = 16;
/// Rooms are drawn large if that still shows so many floors.
const LEAST_LARGE_FLOORS: u16 = 7;
/// A room's kind, and what it holds.
const USUAL_LABEL_ROWS: u16 = 2;
/// With more rows than this, lanes stand further apart.
const ROOMY_ROWS: u16 = 40;
const MOST_FLOOR_SPACING: u16 = 22;
const MOST_LANE_SPACING: u16 = 8;
/// Above the rooms, for the floors' numbers.
const RULER_ROWS: u16 = 1;

pub(super) struct Grid {
    /// Below the ruler.
    area: Rect,
    /// Those that there is room for. The map scrolls to keep the room in focus among them.
    pub floors: Range<usize>,
    /// The columns from one floor to the next.
    floor_spacing: u16,
    /// The rows from one lane to the next.
    lane_spacing: u16,
    icon: Size,
}

impl Grid {
    /// As large as fits, in the middle of the area.
    pub fn fit(area: Rect, route: &Route<'_>) -> Self {
        let rows = area.height.saturating_sub(RULER_ROWS);
        let lane_spacing = (rows / LANES as u16).clamp(1, MOST_LANE_SPACING);
        let icon = icon_for(area.width, lane_spacing);
        let count = route.map.floors.floors().len();
        let least_spacing = if icon == LARGE_ICON {
            LARGE_FLOOR_COLUMNS
        } else {
            SMALL_FLOOR_COLUMNS
        };
        let shown = count.min((area.width / least_spacing).max(1).into());
        let floor_spacing = (area.width / shown as u16).min(MOST_FLOOR_SPACING);
        let from_the_hero = route.next_floor().saturating_sub(1);
        let past_the_focus = (route.focus.floor + 2).saturating_sub(shown);
        let first = from_the_hero.max(past_the_focus).min(count - shown);

        let rows = RULER_ROWS + lane_spacing * LANES as u16;
        let mut area = centred(area, floor_spacing * shown as u16, rows);
        area.y += RULER_ROWS;
        Self {
            area,
            floors: first..first + shown,
            floor_spacing,
            lane_spacing,
            icon,
        }
    }

    /// The rows that it would like, of an area that it shares with a scene.
    pub fn rows_wanted(columns: u16, rows: u16) -> u16 {
        let most = (rows.saturating_sub(RULER_ROWS) / LANES as u16).clamp(1, MOST_LANE_SPACING);
        let air = 1 + u16::from(rows > ROOMY_ROWS);
        let wanted = icon_for(columns, most).height + USUAL_LABEL_ROWS + air;
        RULER_ROWS + most.min(wanted) * LANES as u16
    }

    /// A room that has its floor to itself stands midway between the lanes.
    pub fn icon(&self, route: &Route<'_>, place: Place) -> Rect {
        let offset = match route.map.floors.floors()[place.floor].len() {
            1 => self.lane_spacing * (LANES as u16 - 1) / 2,
            _ => self.lane_spacing * place.lane as u16,
        };
        let slot = self.cell(place.floor, self.area.y + offset, self.icon.height);
        centred(slot, self.icon.width, self.icon.height)
    }

    /// The rows under a room's icon, as wide as its floor. Small rooms keep a row clear, so
    /// that no name seems to belong to the icon below it.
    pub fn label(&self, route: &Route<'_>, place: Place) -> Rect {
        let top = self.icon(route, place).bottom();
        let rows = self.lane_spacing - self.icon.height;
        let clear = u16::from(self.icon != LARGE_ICON && rows > 1);
        self.cell(place.floor, top, rows - clear)
    }

    /// The place for a floor's number.
    pub fn ruler(&self, floor: usize) -> Rect {
        self.cell(floor, self.area.y - RULER_ROWS, RULER_ROWS)
    }

    fn cell(&self, floor: usize, y: u16, rows: u16) -> Rect {
        let x = self.area.x + (floor - self.floors.start) as u16 * self.floor_spacing;
        Rect::new(x, y, self.floor_spacing, rows)
    }
}

/// With no rows to spare there is none, and a room is only its label.
fn icon_for(columns: u16, lane_spacing: u16) -> Size {
    let is_wide = columns >= LEAST_LARGE_FLOORS * LARGE_FLOOR_COLUMNS;
    if is_wide && lane_spacing >= LARGE_ICON.height + USUAL_LABEL_ROWS {
        LARGE_ICON
    } else if lane_spacing > SMALL_ICON.height {
        SMALL_ICON
    } else {
        Size::new(SMALL_ICON.width, 0)
    }
}
