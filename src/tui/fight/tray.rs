//! The dice, drawn as dice.

use ratatui::layout::{Alignment, Rect};

use crate::kits::dice::DiceSet;
use crate::tui::keys::Action;
use crate::tui::paint::{Border, Canvas, centred, plain, row, styled};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

/// Each face's three rows of three.
const PIPS: [&str; 6] = [
    "....o....",
    "..o...o..",
    "..o.o.o..",
    "o.o...o.o",
    "o.o.o.o.o",
    "o.oo.oo.o",
];

/// `selected` is the die under the cursor, and `going` are those that the selected gear would take.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    dice: &[u8],
    selected: usize,
    going: Option<DiceSet>,
    can_reroll: bool,
    ui: &Ui,
) {
    let theme = canvas.theme;
    let inside = canvas.frame(area, Border::Round, theme.frame);
    let top = row(area, 0);
    let bottom = row(area, area.height.saturating_sub(1));
    if dice.is_empty() {
        canvas.centre(
            centred(inside, inside.width, 1),
            styled("No dice left", theme.quiet),
        );
    } else if can_reroll {
        let button = canvas.label(
            top,
            vec![
                styled(ui.key(Action::Retry), theme.accent),
                plain(" reroll, 1 energy"),
            ],
            Alignment::Right,
        );
        canvas.spot(button, Spot::Action(Action::Retry));
    }
    canvas.label(top, styled("Dice", theme.strong), Alignment::Left);
    // Many dice give up their margins, and then the gaps between their pips.
    let count = dice.len() as u16;
    let width = [7, 5]
        .into_iter()
        .find(|width| (width + 1) * count <= inside.width + 1)
        .unwrap_or(3);
    let block = centred(inside, ((width + 1) * count).saturating_sub(1), 3);
    for (place, pips) in dice.iter().enumerate() {
        let at = Rect {
            x: block.x + place as u16 * (width + 1),
            width,
            ..block
        };
        let is_going = going.is_some_and(|going| going.contains(place));
        let style = if is_going { theme.accent } else { theme.plain }.patch(theme.selected);
        canvas.fill(at, ' ', style);
        let margin = u16::from(width == 7);
        let pitch = if width == 3 { 1 } else { 2 };
        for (dot, _) in (0..)
            .zip(PIPS[usize::from(*pips - 1)].chars())
            .filter(|(_, mark)| *mark == 'o')
        {
            canvas.cell(at.x + margin + dot % 3 * pitch, at.y + dot / 3, '●', style);
        }
        let mark = match (place == selected, is_going) {
            (true, _) => styled(format!("▶{pips}◀"), theme.accent),
            (_, true) => styled(format!("({pips})"), theme.accent),
            _ => plain(format!(" {pips} ")),
        };
        canvas.centre(
            Rect {
                y: at.bottom().min(bottom.y),
                height: 1,
                ..at
            },
            mark,
        );
        canvas.spot(at, Spot::Die(place));
    }
}
