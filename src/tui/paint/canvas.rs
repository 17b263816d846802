//! The frame being drawn. Everything is clipped, so no size or name can panic or break a border.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::words::{cells, line_width, prefix, width};
use super::wrap::wrap;
use super::{Look, PaintedBackdrops, plain};
use crate::tui::keys::DigitKeys;
use crate::tui::spot::Spot;
use crate::tui::theme::{Theme, mix};

pub struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    /// The theme's empty cell.
    pub(super) blank: Cell,
    pub look: Look,
    pub theme: &'a Theme,
    pub digits: DigitKeys,
    /// What the mouse can point at; later ones lie on top.
    pub spots: Vec<(Rect, Spot)>,
    /// The app hands it on from frame to frame.
    pub backdrops: PaintedBackdrops,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Border {
    Round,
    /// Marks the selection, with or without colour.
    Thick,
    /// Marks what can't be used.
    Dashed,
}

impl Border {
    fn symbols(self) -> border::Set<'static> {
        match self {
            Self::Round => border::ROUNDED,
            Self::Thick => border::THICK,
            Self::Dashed => border::Set {
                horizontal_top: "╌",
                horizontal_bottom: "╌",
                vertical_left: "┆",
                vertical_right: "┆",
                ..border::ROUNDED
            },
        }
    }
}

impl<'a> Canvas<'a> {
    /// The buffer is taken to be full of the theme's empty cell.
    pub fn new(buffer: &'a mut Buffer, look: Look, theme: &'a Theme) -> Self {
        Self {
            buffer,
            blank: theme.blank(),
            look,
            theme,
            digits: DigitKeys::default(),
            spots: Vec::new(),
            backdrops: PaintedBackdrops::default(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn spot(&mut self, area: Rect, spot: Spot) {
        self.spots.push((area, spot));
    }

    /// A wide letter just left of `x` would spill over what is put there.
    pub(super) fn erase_wide_letter_before(&mut self, x: u16, y: u16) {
        if x > 0
            && let Some(left) = self.buffer.cell_mut((x - 1, y))
            && is_wide(left.symbol())
        {
            left.set_char(' ');
        }
    }

    /// Unless the style has a background, the symbol lies on what is there.
    pub fn cell(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        self.clear_for_text(Rect::new(x, y, 1, 1));
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Empties one row, but for as much of a picture's colour as text can be read on.
    fn clear_for_text(&mut self, row: Rect) {
        let row = row.intersection(self.area());
        if row.is_empty() {
            return;
        }
        self.erase_wide_letter_before(row.x, row.y);
        let mut last_halves = [Some(self.blank.bg); 2];
        let mut cleared = self.blank.clone();
        for x in row.x..row.right() {
            let halves = self.pixels_at(x, row.y);
            if let [Some(upper), Some(lower)] = halves
                && halves != last_halves
            {
                cleared.bg = self.theme.behind_text(mix(upper, lower, 0.5));
                last_halves = halves;
            }
            self.buffer[(x, row.y)] = cleared.clone();
        }
    }

    /// Unlike text, this hides what is there.
    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        let area = area.intersection(self.area());
        let mut filler = self.blank.clone();
        filler.set_char(symbol).set_style(style);
        // Row by row, since a large window clears thousands of cells in every frame.
        for row in area.rows().filter(|row| !row.is_empty()) {
            self.erase_wide_letter_before(row.x, row.y);
            let first = self.buffer.index_of(row.x, row.y);
            self.buffer.content[first..first + usize::from(row.width)].fill(filler.clone());
        }
    }

    /// Writes on an area's first row, with `…` if it is cut, and gives the part that it covers.
    pub fn text<'t>(
        &mut self,
        area: Rect,
        line: impl Into<Line<'t>>,
        alignment: Alignment,
    ) -> Rect {
        let area = area.intersection(self.area());
        let line = line.into();
        if area.is_empty() {
            return Rect::ZERO;
        }
        let full_width = line_width(&line);
        let width = full_width.min(area.width);
        let x = match alignment {
            Alignment::Left => area.x,
            Alignment::Center => area.x + (area.width - width) / 2,
            Alignment::Right => area.right() - width,
        };
        let covered = Rect::new(x, area.y, width, 1);
        self.clear_for_text(covered);
        if full_width > width {
            self.write_cut(covered, &line);
        } else {
            self.write_whole(covered, &line);
        }
        covered
    }

    fn write_whole(&mut self, row: Rect, line: &Line<'_>) {
        let mut x = row.x;
        for span in &line.spans {
            let style = line.style.patch(span.style);
            x = self.write(x..row.right(), row.y, &span.content, style);
        }
    }

    /// Writes the start of a line that is too long, and then `…`.
    fn write_cut(&mut self, row: Rect, line: &Line<'_>) {
        let end = row.right() - 1;
        let mut x = row.x;
        for span in &line.spans {
            let style = line.style.patch(span.style);
            let part = prefix(&span.content, end - x);
            x = self.write(x..end, row.y, part, style);
            if part.len() < span.content.len() {
                self.cell(x, row.y, '…', style);
                return;
            }
        }
    }

    /// Writes as much as fits into blank columns of a row, and gives the column after it.
    fn write(&mut self, columns: Range<u16>, y: u16, text: &str, style: Style) -> u16 {
        let mut x = columns.start;
        for (symbol, width) in cells(text) {
            if width > columns.end - x {
                break;
            }
            self.buffer[(x, y)].set_symbol(symbol).set_style(style);
            x += width;
        }
        x
    }

    pub fn left<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        self.text(area, line, Alignment::Left)
    }

    pub fn centre<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        self.text(area, line, Alignment::Center)
    }

    pub fn right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        self.text(area, line, Alignment::Right)
    }

    /// Writes lines that are already wrapped. If some don't fit, the last one shown ends in `…`.
    pub fn lines(&mut self, area: Rect, lines: &[Line<'_>], alignment: Alignment) {
        let is_cut = lines.len() > area.height.into();
        for (row, line) in area.rows().zip(lines) {
            let mut line = line.clone();
            if is_cut && row.bottom() == area.bottom() {
                line.push_span(plain("…"));
            }
            self.text(row, line, alignment);
        }
    }

    /// Wraps and writes, and gives the rows that it took.
    pub fn paragraph<'t>(
        &mut self,
        area: Rect,
        line: impl Into<Line<'t>>,
        alignment: Alignment,
    ) -> u16 {
        let lines = wrap(&line.into(), area.width);
        self.lines(area, &lines, alignment);
        area.height.min(lines.len() as u16)
    }

    /// Clears an area, draws a border round it, and gives the inside.
    pub fn frame(&mut self, area: Rect, border: Border, style: Style) -> Rect {
        self.frame_on(self.theme.panel, area, border, style)
    }

    /// The same, with a background of its own.
    pub fn frame_on(&mut self, ground: Style, area: Rect, border: Border, style: Style) -> Rect {
        if area.width < 2 || area.height < 2 {
            return Rect::ZERO;
        }
        // A block leaves the cells' old styles, and any wide letter that would spill over it.
        self.fill(area, ' ', ground);
        let block = Block::bordered()
            .border_set(border.symbols())
            .border_style(style);
        let inside = block.inner(area);
        block.render(area, self.buffer);
        inside
    }

    /// Writes into a frame's top or bottom edge, with a space on either side.
    ///
    /// A `Block`'s title won't do: it is measured otherwise than by [`width`], is cut with no `…`,
    /// and doesn't say which cells it covers, which the mouse needs.
    pub fn label<'t>(
        &mut self,
        edge: Rect,
        line: impl Into<Line<'t>>,
        alignment: Alignment,
    ) -> Rect {
        let covered = self.text(edge.inner(Margin::new(2, 0)), line, alignment);
        if !covered.is_empty() {
            self.cell(covered.x - 1, covered.y, ' ', Style::new());
            self.cell(covered.right(), covered.y, ' ', Style::new());
        }
        covered
    }

    /// Fades all that is drawn, for an overlay to stand out against.
    pub fn fade(&mut self) {
        self.spots.clear();
        for cell in &mut self.buffer.content {
            self.theme.fade(cell);
        }
    }
}

pub fn is_wide(symbol: &str) -> bool {
    // Spaces, borders and pictures are most of what is drawn, and need no look-up.
    match symbol.as_bytes() {
        [_] | [0xe2, 0x94 | 0x95, _] | [0xe2, 0x96, ..0xa0] => false,
        _ => width(symbol) > 1,
    }
}
