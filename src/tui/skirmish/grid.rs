//! Where each tile is on the screen.

use ratatui::layout::{Position, Rect, Size};

use crate::kits::tactics::Tile;
use crate::tui::paint::{Canvas, styled};
use crate::tui::playback::Progress;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// The top left corner of the first tile.
    pub origin: Position,
    /// Of one tile.
    pub tile: Size,
    /// The columns and rows of tiles.
    pub extent: Tile,
}

impl Grid {
    pub fn area(self) -> Rect {
        let Tile(columns, rows) = self.extent;
        let size = Size::new(
            self.tile.width * columns as u16,
            self.tile.height * rows as u16,
        );
        Rect::from((self.origin, size))
    }

    pub fn rect(self, Tile(column, row): Tile) -> Rect {
        let x = self.origin.x + column as u16 * self.tile.width;
        let y = self.origin.y + row as u16 * self.tile.height;
        Rect::from((Position::new(x, y), self.tile))
    }

    /// Where arrows meet in a tile.
    pub fn middle(self, tile: Tile) -> Position {
        let rect = self.rect(tile);
        let down = ((rect.height - 1) / 2).max(1);
        Position::new(rect.x + rect.width / 2, rect.y + down)
    }

    /// A tile's worth of cells, so far along a route that is not empty.
    pub fn along(self, route: &[Tile], progress: Progress) -> Rect {
        let last = route.len() - 1;
        let steps = progress.0 * last as f32;
        let done = steps as usize;
        let from = self.rect(route[done]);
        let to = self.rect(route[last.min(done + 1)]);
        let within = Progress(steps.fract());
        Rect {
            x: within.along(from.x.into(), to.x.into()) as u16,
            y: within.along(from.y.into(), to.y.into()) as u16,
            ..from
        }
    }

    /// Letters in a row above the board, and numbers in a column left of it.
    /// Those of the tile under the cursor stand out.
    pub fn draw_rulers(self, canvas: &mut Canvas<'_>, letters: Rect, x: u16, cursor: Option<Tile>) {
        let theme = canvas.theme;
        let style = |is_current| {
            if is_current {
                theme.accent
            } else {
                theme.quiet
            }
        };
        for column in 0..self.extent.0 {
            let tile = Tile(column, 0);
            let is_current = cursor.is_some_and(|at| at.0 == column);
            let place = Rect::new(self.middle(tile).x, letters.y, 1, letters.height);
            canvas.left(place, styled(tile.column_name(), style(is_current)));
        }
        for row in 0..self.extent.1 {
            let tile = Tile(0, row);
            let is_current = cursor.is_some_and(|at| at.1 == row);
            let y = self.rect(tile).y + (self.tile.height - 1) / 2;
            let number = styled(tile.row_number().to_string(), style(is_current));
            canvas.left(Rect::new(x, y, 1, 1), number);
        }
    }
}
