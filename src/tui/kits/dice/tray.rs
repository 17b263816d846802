//! The dice, drawn as dice.

use ratatui::layout::{Alignment, Rect};

use crate::kits::dice::DiceSet;
use crate::tui::keys::Action;
use crate::tui::paint::{Border, Canvas, centred, plain, row, styled};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

const FACES: [[&str; 3]; 6] = [
    ["...", ".o.", "..."],
    ["..o", "...", "o.."],
    ["..o", ".o.", "o.."],
    ["o.o", "...", "o.o"],
    ["o.o", ".o.", "o.o"],
    ["o.o", "o.o", "o.o"],
];
const DIE_ROWS: u16 = 3;

#[derive(Clone, Copy)]
struct DieSize {
    columns: u16,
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
        margin: 0,
        pitch: 2,
    };
    const TINY: Self = Self {
        columns: 3,
        margin: 0,
        pitch: 1,
    };

    fn largest_for(count: u16, columns: u16) -> Self {
        [Self::WIDE, Self::NARROW]
            .into_iter()
            .find(|size| size.row_columns(count) <= columns)
            .unwrap_or(Self::TINY)
    }

    /// Of so many dice, a column apart.
    fn row_columns(self, count: u16) -> u16 {
        ((self.columns + 1) * count).saturating_sub(1)
    }
}

pub(super) struct TrayPane<'a> {
    pub dice: &'a [u8],
    pub selected: usize,
    /// Those that the selected gear would take.
    pub in_gear: DiceSet,
    pub can_reroll: bool,
}

impl TrayPane<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, ui: &Ui) {
        let theme = canvas.theme;
        let inside = canvas.frame(area, Border::Round, theme.frame);
        let top = row(area, 0);
        if self.dice.is_empty() {
            let middle = centred(inside, inside.width, 1);
            canvas.centre(middle, styled("No dice left", theme.quiet));
        } else if self.can_reroll {
            let key = styled(ui.key(Action::Retry), theme.accent);
            let button = canvas.label(top, vec![key, plain(" reroll, 1 energy")], Alignment::Right);
            canvas.spot(button, Spot::Action(Action::Retry));
        }
        canvas.label(top, styled("Dice", theme.strong), Alignment::Left);

        let count = self.dice.len() as u16;
        let size = DieSize::largest_for(count, inside.width);
        let all = centred(inside, size.row_columns(count), DIE_ROWS);
        let caption_row = all.bottom().min(area.bottom().saturating_sub(1));
        for place in 0..self.dice.len() {
            let die = Rect {
                x: all.x + place as u16 * (size.columns + 1),
                width: size.columns,
                ..all
            };
            self.draw_die(canvas, die, place, size);
            self.draw_caption(canvas, Rect::new(die.x, caption_row, die.width, 1), place);
            canvas.spot(die, Spot::Die(place));
        }
    }

    fn draw_die(&self, canvas: &mut Canvas<'_>, area: Rect, place: usize, size: DieSize) {
        let theme = canvas.theme;
        let tint = if self.in_gear.contains(place) {
            theme.accent
        } else {
            theme.plain
        };
        let style = tint.patch(theme.selected);
        canvas.fill(area, ' ', style);
        let face = FACES[usize::from(self.dice[place] - 1)];
        for (y, marks) in (area.y..).zip(face) {
            for (column, mark) in (0..).zip(marks.chars()) {
                if mark == 'o' {
                    canvas.cell(area.x + size.margin + column * size.pitch, y, '●', style);
                }
            }
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas<'_>, area: Rect, place: usize) {
        let pips = self.dice[place];
        let caption = if place == self.selected {
            styled(format!("▶{pips}◀"), canvas.theme.accent)
        } else if self.in_gear.contains(place) {
            styled(format!("({pips})"), canvas.theme.accent)
        } else {
            plain(format!(" {pips} "))
        };
        canvas.centre(area, caption);
    }
}
