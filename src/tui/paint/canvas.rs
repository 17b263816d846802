//! The frame being drawn. Everything is clipped, so no size or name can panic or break a border.

use std::num::NonZeroU16;
use std::ops::Range;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::words::{cells, line_width, prefix, width, wrap};
use super::{Look, plain};
use crate::tui::keys::DigitKeys;
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

pub struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub look: Look,
    pub theme: &'a Theme,
    pub digits: DigitKeys,
    /// What the mouse can point at; later ones lie on top.
    pub spots: Vec<(Rect, Spot)>,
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
    pub fn new(buffer: &'a mut Buffer, look: Look, theme: &'a Theme) -> Self {
        Self {
            buffer,
            look,
            theme,
            digits: DigitKeys::default(),
            spots: Vec::new(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn spot(&mut self, area: Rect, spot: Spot) {
        self.spots.push((area, spot));
    }

    /// A wide letter just left of `x` would spill over what is put there.
    fn make_room(&mut self, x: u16, y: u16) {
        if let Some(left) = x
            .checked_sub(1)
            .and_then(|x| self.buffer.cell_mut((x, y)))
            .filter(|cell| is_wide(cell.symbol()))
        {
            left.set_char(' ');
        }
    }

    pub fn cell(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        self.make_room(x, y);
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        let area = area.intersection(self.area());
        let mut model = ratatui::buffer::Cell::EMPTY;
        if (symbol, style) != (' ', Style::new()) {
            model.set_char(symbol).set_style(style);
        }
        // Row by row, since a large window clears thousands of cells in every frame.
        for row in area.rows().filter(|row| !row.is_empty()) {
            self.make_room(row.x, row.y);
            let first = self.buffer.index_of(row.x, row.y);
            self.buffer.content[first..first + usize::from(row.width)].fill(model.clone());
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
        let whole = line_width(&line);
        let covered = whole.min(area.width);
        let x = match alignment {
            Alignment::Left => area.x,
            Alignment::Center => area.x + (area.width - covered) / 2,
            Alignment::Right => area.right() - covered,
        };
        let covered = Rect {
            x,
            width: covered,
            height: 1,
            ..area
        };
        self.fill(covered, ' ', Style::new());
        let mut at = x;
        let end = covered.right() - u16::from(whole > area.width);
        for span in &line.spans {
            let style = line.style.patch(span.style);
            let part = if whole > area.width {
                prefix(&span.content, end - at)
            } else {
                &span.content
            };
            at = self.write(at..end, area.y, part, style);
            if part.len() < span.content.len() {
                self.cell(at, area.y, '…', style);
                break;
            }
        }
        covered
    }

    /// Writes as much as fits into blank columns of a row, and gives the column after it.
    fn write(&mut self, columns: Range<u16>, y: u16, text: &str, style: Style) -> u16 {
        let mut x = columns.start;
        for (symbol, width) in cells(text) {
            if width > columns.end - x {
                break;
            }
            let cell = self.buffer[(x, y)].set_symbol(symbol).set_style(style);
            if let Some(width) = NonZeroU16::new(width).filter(|_| symbol.cell_width() != width) {
                cell.set_diff_option(CellDiffOption::ForcedWidth(width));
            }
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
        if area.width < 2 || area.height < 2 {
            return Rect::ZERO;
        }
        // A block leaves the cells' old styles, and any wide letter that would spill over it.
        self.fill(area, ' ', Style::new());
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
            if cell.bg != Color::Reset {
                cell.set_char('█');
            }
            cell.set_style(Style::reset().patch(self.theme.frame));
            if self.look.monochrome {
                cell.set_style(self.theme.quiet);
            }
        }
    }
}

fn is_wide(symbol: &str) -> bool {
    // Borders and pictures are most of what is drawn, and need no look-up.
    !symbol.starts_with(|first| matches!(first, '─'..='▟')) && width(symbol) > 1
}
