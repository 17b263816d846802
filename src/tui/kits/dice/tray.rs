//! The dice that are still to be used, as they tumble and lie.

use ratatui::layout::Rect;

use crate::kits::dice::DiceSet;
use crate::tui::paint::{Canvas, DIE_ROWS, DieSize, centred, noise, plain, styled};
use crate::tui::playback::Progress;
use crate::tui::spot::Spot;

/// A die shows this many faces on its way.
const TUMBLES: u32 = 5;

pub(super) struct TrayPane<'a> {
    pub dice: &'a [u8],
    pub selected: usize,
    /// Those that the selected gear would take.
    pub in_gear: DiceSet,
    /// Indexed like `dice`: how far each has rolled, if it is rolling.
    pub rolls: Vec<Option<Progress>>,
}

impl TrayPane<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if self.dice.is_empty() {
            let middle = centred(area, area.width, 1);
            canvas.centre(middle, styled("No dice left", canvas.theme.quiet));
        }
        let count = self.dice.len() as u16;
        let size = DieSize::largest_for(count, area.width);
        let all = centred(area, size.row_columns(count), DIE_ROWS + 1);
        for place in 0..self.dice.len() {
            let die = Rect {
                x: all.x + place as u16 * (size.columns + 1),
                width: size.columns,
                height: DIE_ROWS,
                ..all
            };
            match self.rolls[place] {
                Some(roll) => draw_tumbling(canvas, die, size, place, roll),
                None => self.draw_lying(canvas, die, size, place),
            }
            canvas.spot(die, Spot::Die(place));
        }
    }

    fn draw_lying(&self, canvas: &mut Canvas<'_>, die: Rect, size: DieSize, place: usize) {
        let theme = canvas.theme;
        let pips = self.dice[place];
        let is_in_gear = self.in_gear.contains(place);
        canvas.die(
            die,
            size,
            pips,
            if is_in_gear {
                theme.accent
            } else {
                theme.plain
            },
        );
        let caption = if self.selected == place {
            styled(format!("▶{pips}◀"), theme.accent)
        } else if is_in_gear {
            styled(format!("({pips})"), theme.accent)
        } else {
            plain(format!(" {pips} "))
        };
        canvas.centre(Rect::new(die.x, die.bottom(), die.width, 1), caption);
    }
}

/// It is grey and has no number under it, so that nobody takes a passing face for the roll.
fn draw_tumbling(canvas: &mut Canvas<'_>, die: Rect, size: DieSize, place: usize, roll: Progress) {
    let tumble = roll.along(0, TUMBLES) as u16;
    let pips = 1 + (noise(place as u16 + 1, tumble) * 6.0) as u8;
    let bounce = (tumble + place as u16) % 2;
    let y = die.y + bounce;
    canvas.die(Rect { y, ..die }, size, pips, canvas.theme.quiet);
}
