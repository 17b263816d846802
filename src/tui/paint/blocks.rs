//! Pixels on the canvas, two to a cell.

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::{Canvas, Pixels};
use crate::tui::theme::mix;

/// A symbol, its colour and its background.
type Block = (&'static str, Color, Color);

/// How two pixels become a cell.
#[derive(Clone, Copy)]
struct Shading {
    ink: Color,
    is_painted: bool,
    /// A cell is one pixel: a coloured space.
    is_coarse: bool,
    has_one_colour_a_cell: bool,
}

impl Shading {
    /// `None` if both halves are clear.
    #[inline(always)]
    fn block(self, halves: [Option<Color>; 2]) -> Option<Block> {
        Some(match halves {
            [None, None] => return None,
            [Some(upper), None] => ("▀", upper, Color::Reset),
            [None, Some(lower)] => ("▄", lower, Color::Reset),
            [Some(upper), Some(lower)] if self.is_coarse => (" ", self.ink, mix(upper, lower, 0.5)),
            // A space is the fewest bytes to send.
            [Some(upper), Some(lower)] if upper == lower && self.is_painted => {
                (" ", self.ink, upper)
            }
            [Some(upper), _] if self.has_one_colour_a_cell => ("█", upper, Color::Reset),
            // A background fills the whole cell, where a block may leave a seam between rows.
            [Some(upper), Some(lower)] => ("▀", upper, lower),
        })
    }
}

#[inline(always)]
fn set_block(cell: &mut Cell, (symbol, fg, bg): Block) {
    // Most cells are spaces and stay so, and setting a symbol is the slow part.
    if symbol != " " || cell.symbol() != " " {
        cell.set_symbol(symbol);
    }
    cell.set_fg(fg).set_bg(bg).modifier = Modifier::empty();
}

impl Canvas<'_> {
    /// Fills an area of the canvas with a grid of its size. Nothing shows through, so this is
    /// much quicker than [`Canvas::stand`].
    pub(super) fn cover(&mut self, area: Rect, pixels: &Pixels) {
        let shading = self.shading();
        let blank = (" ", self.blank.fg, self.blank.bg);
        for (y, row) in (0..).step_by(2).zip(area.rows()) {
            self.erase_wide_letter_before(row.x, row.y);
            let first = self.buffer.index_of(row.x, row.y);
            let cells = &mut self.buffer.content[first..first + usize::from(row.width)];
            let halves = pixels.row(y).iter().zip(pixels.row(y + 1));
            for (cell, (upper, lower)) in cells.iter_mut().zip(halves) {
                set_block(cell, shading.block([*upper, *lower]).unwrap_or(blank));
            }
        }
    }

    /// Draws a grid with its bottom left corner in an area's, and nothing outside the area.
    pub fn stand(&mut self, area: Rect, pixels: &Pixels) {
        let top = i32::from(pixels.height()) - i32::from(area.height) * 2;
        let shading = self.shading();
        for row in area.intersection(self.area()).rows() {
            let y = top + i32::from(row.y - area.y) * 2;
            let rows = [pixels.row(y), pixels.row(y + 1)];
            for x in row.left()..row.right() {
                let halves = rows.map(|it| *it.get(usize::from(x - area.x))?);
                if halves != [None, None] {
                    self.shade(x, row.y, halves, shading);
                }
            }
        }
    }

    /// The colours of a cell's upper and lower half; `None` for the terminal's own background.
    pub fn pixels_at(&self, x: u16, y: u16) -> [Option<Color>; 2] {
        let Some(cell) = self.buffer.cell((x, y)) else {
            return [None; 2];
        };
        let ground = Some(cell.bg).filter(|colour| *colour != Color::Reset);
        match cell.symbol() {
            "▀" => [Some(cell.fg), ground],
            "▄" => [ground, Some(cell.fg)],
            "█" => [Some(cell.fg); 2],
            _ => [ground; 2],
        }
    }

    /// Draws the two pixels of a cell. Where one is clear, what is there shows through.
    pub fn half_blocks(&mut self, x: u16, y: u16, upper: Option<Color>, lower: Option<Color>) {
        self.shade(x, y, [upper, lower], self.shading());
    }

    #[inline(always)]
    fn shade(&mut self, x: u16, y: u16, [upper, lower]: [Option<Color>; 2], shading: Shading) {
        let halves = match (upper, lower) {
            (None, None) => return,
            (Some(_), Some(_)) => [upper, lower],
            _ if shading.is_coarse => [upper.or(lower); 2],
            _ => {
                let [above, below] = self.pixels_at(x, y);
                [upper.or(above), lower.or(below)]
            }
        };
        let Some(block) = shading.block(halves) else {
            return;
        };
        self.erase_wide_letter_before(x, y);
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            set_block(cell, block);
        }
    }

    fn shading(&self) -> Shading {
        Shading {
            ink: self.blank.fg,
            is_painted: self.theme.is_painted(),
            is_coarse: self.look.is_ascii() && self.theme.is_painted(),
            has_one_colour_a_cell: self.look.has_one_colour_a_cell(),
        }
    }

    /// Sets a symbol into a picture. Unlike text, it keeps the colour there and changes its own.
    pub fn inlay(&mut self, Position { x, y }: Position, symbol: char, style: Style) {
        let style = match self.pixels_at(x, y) {
            [Some(upper), Some(lower)] => self.theme.inlaid(style, mix(upper, lower, 0.5)),
            _ => style,
        };
        self.cell(x, y, symbol, style);
    }
}
