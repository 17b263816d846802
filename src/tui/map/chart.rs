//! The map itself, as both its screen and its overlay show it.

use ratatui::layout::Rect;

use super::grid::Grid;
use super::route::Route;
use super::{paths, rooms};
use crate::tui::paint::{Canvas, Picture};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, route: &Route<'_>, boss: &Picture) {
    // A room's key or marker hangs to the left of its name.
    let indented = Rect {
        x: area.x + 1,
        ..area
    };
    let grid = Grid::fit(indented);
    paths::draw(canvas, &grid, route);
    rooms::draw(canvas, &grid, route);
    rooms::draw_boss(canvas, &grid, route, boss);
}
