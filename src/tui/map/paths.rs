//! The paths between the rooms.

use ratatui::layout::Position;
use ratatui::style::Style;

use super::grid::Grid;
use super::route::Route;
use crate::tui::paint::Canvas;

pub(super) fn draw(canvas: &mut Canvas<'_>, grid: &Grid, route: &Route<'_>) {
    let theme = canvas.theme;
    let mut paths = Vec::new();
    for (floor, room) in route.rooms() {
        for &lane in &room.next {
            let from = grid.icon(floor, room.lane);
            let to = grid.icon(floor + 1, lane);
            let ends = [
                Position::new(from.right(), from.y + from.height / 2),
                Position::new(to.x.saturating_sub(1), to.y + to.height / 2),
            ];
            let is_lit = route.is_lit(floor, room.lane) && route.is_lit(floor + 1, lane);
            paths.push((is_lit, floor, ends));
        }
    }
    // The lit paths go last, so that they lie over the others.
    paths.sort_by_key(|(is_lit, ..)| *is_lit);
    for (is_lit, floor, ends) in paths {
        let (dot, style) = match (is_lit, floor < route.next_floor()) {
            (false, _) => ('·', theme.quiet),
            (true, true) => ('•', theme.accent),
            (true, false) => ('•', theme.plain),
        };
        draw_dots(canvas, ends, dot, style);
    }
}

/// A dot for each column, or for each row if the line is steep.
fn draw_dots(canvas: &mut Canvas<'_>, [from, to]: [Position; 2], dot: char, style: Style) {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    for step in 0..=steps {
        let share = f32::from(step) / f32::from(steps);
        let along = |from: u16, to: u16| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u16
        };
        canvas.cell(along(from.x, to.x), along(from.y, to.y), dot, style);
    }
}
