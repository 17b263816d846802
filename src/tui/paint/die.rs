//! A die, with its pips.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Canvas;

pub const DIE_ROWS: u16 = 3;

const FACES: [[&str; 3]; 6] = [
    ["...", ".o.", "..."],
    ["..o", "...", "o.."],
    ["..o", ".o.", "o.."],
    ["o.o", "...", "o.o"],
    ["o.o", ".o.", "o.o"],
    ["o.o", "o.o", "o.o"],
];

#[derive(Clone, Copy)]
pub struct DieSize {
    pub columns: u16,
    margin: u16,
    /// From one pip to the next.
    pitch: u16,
}

impl DieSize {
    const WIDE: Self = Self {
        columns: 7,
        margin: 1,
        pitch: 2,
    };
    const NARROW: Self = Self {
        columns: 5,
        margin: 1,
        pitch: 1,
    };
    const TINY: Self = Self {
        columns: 3,
        margin: 0,
        pitch: 1,
    };

    pub fn largest_for(count: u16, columns: u16) -> Self {
        [Self::WIDE, Self::NARROW]
            .into_iter()
            .find(|size| size.row_columns(count) <= columns)
            .unwrap_or(Self::TINY)
    }

    /// Of so many dice, a column apart.
    pub fn row_columns(self, count: u16) -> u16 {
        ((self.columns + 1) * count).saturating_sub(1)
    }
}

impl Canvas<'_> {
    /// The die has the colour of `style`'s text.
    pub fn die(&mut self, area: Rect, size: DieSize, pips: u8, style: Style) {
        let style = style.patch(self.theme.selected);
        self.fill(area, ' ', style);
        let face = FACES[usize::from(pips - 1)];
        for (y, marks) in (area.y..).zip(face) {
            for (column, mark) in (0..).zip(marks.chars()) {
                if mark == 'o' {
                    self.cell(area.x + size.margin + column * size.pitch, y, '●', style);
                }
            }
        }
    }
}
