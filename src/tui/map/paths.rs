//! The lines between the rooms.

use std::cmp::Ordering;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{BOSS_FLOOR, Grid, ROOM_COLUMNS};
use super::route::Route;
use crate::tui::paint::Canvas;

/// From a room to one on the next floor.
struct Path {
    floor: usize,
    from_lane: usize,
    to_lane: usize,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, grid: &Grid, route: &Route<'_>) {
    let theme = canvas.theme;
    let mut lit_paths = Vec::new();
    for (floor, room) in route.rooms() {
        for &to_lane in &room.next {
            let path = Path {
                floor,
                from_lane: room.lane,
                to_lane,
            };
            if path.is_lit(route) {
                lit_paths.push(path);
            } else {
                path.draw(canvas, grid, theme.frame);
            }
        }
    }
    // The lit paths go last, so that they lie over the faded ones.
    for path in lit_paths {
        let style = if path.floor < route.next_floor() {
            theme.accent
        } else {
            theme.plain
        };
        path.draw(canvas, grid, style);
    }
}

impl Path {
    fn is_lit(&self, route: &Route<'_>) -> bool {
        route.is_lit(self.floor, self.from_lane) && route.is_lit(self.floor + 1, self.to_lane)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, grid: &Grid, style: Style) {
        let room = grid.room(self.floor, self.from_lane);
        let columns = room.x + ROOM_COLUMNS..room.x + grid.floor_spacing;
        if self.floor + 1 == BOSS_FLOOR {
            draw_to_boss(canvas, grid, columns.start, room.y, style);
        } else if self.from_lane == self.to_lane {
            draw_level(canvas, columns, room.y, style);
        } else {
            self.draw_sloped(canvas, grid, columns, style);
        }
    }

    /// Level, then a slope midway between the rooms, then level again.
    fn draw_sloped(&self, canvas: &mut Canvas<'_>, grid: &Grid, columns: Range<u16>, style: Style) {
        let from_y = grid.room(self.floor, self.from_lane).y;
        let to_y = grid.room(self.floor + 1, self.to_lane).y;
        let slope_columns = grid.lane_spacing - 1;
        let level_columns = (columns.len() as u16).saturating_sub(slope_columns);
        let slope_start = columns.start + level_columns / 2;
        let slope_end = slope_start + slope_columns;
        for (x, rows) in (slope_start..slope_end).zip(1..) {
            if self.to_lane > self.from_lane {
                canvas.cell(x, from_y + rows, '╲', style);
            } else {
                canvas.cell(x, from_y - rows, '╱', style);
            }
        }
        draw_level(canvas, columns.start..slope_start, from_y, style);
        draw_level(canvas, slope_end..columns.end, to_y, style);
    }
}

fn draw_level(canvas: &mut Canvas<'_>, columns: Range<u16>, y: u16, style: Style) {
    let area = Rect::new(columns.start, y, columns.len() as u16, 1);
    canvas.fill(area, '─', style);
}

/// Level from `(x, y)`, then round a corner and straight up or down to the boss's door.
fn draw_to_boss(canvas: &mut Canvas<'_>, grid: &Grid, x: u16, y: u16, style: Style) {
    let door = grid.boss_door();
    let corner_x = door.x.saturating_sub(1);
    draw_level(canvas, x..corner_x, y, style);
    let upright = Rect::new(corner_x, y.min(door.y), 1, y.abs_diff(door.y) + 1);
    canvas.fill(upright, '│', style);
    let corner = match y.cmp(&door.y) {
        Ordering::Less => '╮',
        Ordering::Equal => '─',
        Ordering::Greater => '╯',
    };
    canvas.cell(corner_x, y, corner, style);
    canvas.cell(door.x, door.y, '▶', style);
}
