//! The map itself, as both its screen and its overlay show it.

use ratatui::layout::Rect;

use super::grid::Grid;
use super::paths;
use super::rooms::{self, Icons};
use super::route::Route;
use crate::tui::paint::{Canvas, styled};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, route: &Route<'_>, icons: &Icons) {
    let grid = Grid::fit(area, route);
    draw_ruler(canvas, &grid, route);
    paths::draw(canvas, &grid, route);
    rooms::draw(canvas, &grid, route, icons);
}

/// The floors' numbers, and how far the map goes on beyond the screen.
fn draw_ruler(canvas: &mut Canvas<'_>, grid: &Grid, route: &Route<'_>) {
    let theme = canvas.theme;
    let count = route.map.floors.floors().len();
    for floor in grid.floors.clone() {
        let number = floor + 1;
        let label = if number == grid.floors.end && number < count {
            styled(format!("{number} of {count} ›"), theme.accent)
        } else if floor == grid.floors.start && floor > 0 {
            styled(format!("‹ {number}"), theme.quiet)
        } else {
            styled(number.to_string(), theme.quiet)
        };
        canvas.centre(grid.ruler(floor), label);
    }
}
