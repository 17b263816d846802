//! A night sky and the fen, in the rows of a large stage that the fighters leave empty.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::tui::paint::Canvas;
use crate::tui::theme::SceneryStyles;

/// The same for a cell in every frame, so that nothing twinkles or is sent twice.
fn scatter(x: u16, y: u16) -> u32 {
    let mixed = (u32::from(x) << 16 | u32::from(y)).wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, occupied: Range<u16>) {
    let SceneryStyles {
        stars,
        reeds,
        water,
    } = canvas.theme.scenery;
    for at in area.positions().filter(|at| !occupied.contains(&at.y)) {
        let x = at.x - area.x;
        let y = at.y - area.y;
        let is_sky = at.y < occupied.start;
        let depth = area.height - 1 - y;
        let reed_height = if scatter(x / 7, 0) % 5 < 2 {
            scatter(x, 1) % 3
        } else {
            0
        };
        let (symbol, style) = match scatter(x, y) % 120 {
            0 if is_sky => ('+', stars),
            1..=3 if is_sky => ('·', stars),
            _ if is_sky => continue,
            lean if u32::from(depth) + 1 == reed_height => {
                (['\\', '|', '/'][lean as usize % 3], reeds)
            }
            _ if u32::from(depth) < reed_height => ('|', reeds),
            _ if scatter(x / 3, y) % (3 + 2 * u32::from(depth)) == 1 => ('~', water),
            _ => continue,
        };
        canvas.cell(at.x, at.y, symbol, style);
    }
}
