//! Sharing the screen between the board, the panel beside it, the moves and the explanation.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::grid::Grid;
use crate::kits::tactics::Tile;
use crate::tui::paint::{centred, split_footer};

/// The largest first. Each of the tall ones holds one size of drawing and a health strip.
const TILE_SIZES: [Size; 7] = [
    Size::new(22, 10),
    Size::new(20, 7),
    Size::new(14, 6),
    Size::new(10, 4),
    Size::new(10, 3),
    Size::new(9, 3),
    SMALLEST_TILE,
];
const SMALLEST_TILE: Size = Size::new(7, 2);
const MOST_PANEL_COLUMNS: u16 = 44;
const LEAST_PANEL_ROWS: u16 = 16;
const LEAST_ROWS_BELOW: u16 = 3;
const ROWS_IN_THE_PANEL: u16 = 7;

/// Where the explanation is.
#[derive(Clone, Copy)]
enum Arrangement {
    Below,
    /// This leaves more rows for the board.
    InThePanel,
}

impl Arrangement {
    /// The cells that the rulers, the panel, the moves and the explanation need round the board.
    fn surround(self) -> Size {
        match self {
            Self::Below => Size::new(24, 2 + LEAST_ROWS_BELOW),
            Self::InThePanel => Size::new(36, 2),
        }
    }
}

pub(super) struct Areas {
    pub grid: Grid,
    /// The ruler above the board. It is empty on the shortest screens.
    pub letters: Rect,
    /// The column of the ruler left of the board.
    pub numbers: u16,
    pub panel: Rect,
    pub moves: Rect,
    pub explanation: Rect,
}

impl Areas {
    /// For a board of so many columns and rows, in all of the screen below its header.
    pub fn new(area: Rect, extent: Tile) -> Self {
        let [room, _] = split_footer(area);
        let (tile, arrangement) = largest_tile(room, extent);
        let board = board_size(tile, extent);
        let surround = arrangement.surround();
        let field_rows = board.height.max(LEAST_PANEL_ROWS);
        let letter_rows = u16::from(field_rows + surround.height <= room.height);
        let gap = if board.width + surround.width + 2 <= room.width {
            2
        } else {
            1
        };

        let columns = board.width + 2 * gap + MOST_PANEL_COLUMNS;
        let whole = centred(room, columns, field_rows + surround.height);
        let grid = Grid {
            origin: Position::new(whole.x + gap, whole.y + letter_rows),
            tile,
            extent,
        };
        let panel_x = grid.area().right() + gap;
        let panel_columns = whole.right().saturating_sub(panel_x + gap - 1);
        let mut panel = Rect::new(panel_x, whole.y, panel_columns, letter_rows + field_rows);
        let moves = Rect::new(whole.x, panel.bottom(), whole.width, 1);
        let explanation = match arrangement {
            Arrangement::Below => {
                let rows = room.bottom().saturating_sub(moves.bottom());
                Rect::new(whole.x, moves.bottom(), whole.width, rows).inner(Margin::new(1, 0))
            }
            Arrangement::InThePanel => {
                panel.height -= ROWS_IN_THE_PANEL;
                Rect::new(panel.x, panel.bottom(), panel.width, ROWS_IN_THE_PANEL)
            }
        };
        Self {
            grid,
            letters: Rect::new(whole.x, whole.y, whole.width, letter_rows),
            numbers: whole.x,
            panel,
            moves,
            explanation,
        }
    }
}

fn board_size(tile: Size, Tile(columns, rows): Tile) -> Size {
    Size::new(tile.width * columns as u16, tile.height * rows as u16)
}

fn largest_tile(room: Rect, extent: Tile) -> (Size, Arrangement) {
    for tile in TILE_SIZES {
        let board = board_size(tile, extent);
        let can_share_the_panel = board.height >= LEAST_PANEL_ROWS + ROWS_IN_THE_PANEL;
        let fits = |arrangement: Arrangement| {
            let surround = arrangement.surround();
            board.width + surround.width <= room.width
                && board.height + surround.height <= room.height
        };
        if fits(Arrangement::Below) {
            return (tile, Arrangement::Below);
        }
        if can_share_the_panel && fits(Arrangement::InThePanel) {
            return (tile, Arrangement::InThePanel);
        }
    }
    (SMALLEST_TILE, Arrangement::Below)
}
