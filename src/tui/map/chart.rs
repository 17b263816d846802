//! The map itself, as both its screen and its overlay show it.

use ratatui::layout::Rect;

use super::grid::Grid;
use super::paths;
use super::rooms::{self, Icons};
use super::route::Route;
use crate::tui::paint::Canvas;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, route: &Route<'_>, icons: &Icons) {
    let grid = Grid::fit(area);
    paths::draw(canvas, &grid, route);
    rooms::draw(canvas, &grid, route, icons);
}
