//! A night sky and the fen, in the rows of a large stage that the fighters leave empty.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::paint::Canvas;
use crate::tui::theme::SceneryStyles;

/// Of so many cells of sky, one has a bright star and three have faint ones.
const STAR_ODDS: u32 = 120;
/// Reeds grow in clumps this wide.
const CLUMP_COLUMNS: u16 = 7;
const TALLEST_REED: u32 = 2;
const REED_TIPS: [char; 3] = ['\\', '|', '/'];
const RIPPLE_COLUMNS: u16 = 3;

/// The sky goes above the `occupied` rows, and the fen below them.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, occupied: Range<u16>) {
    let styles = &canvas.theme.scenery;
    for at in area.positions() {
        if occupied.contains(&at.y) {
            continue;
        }
        let x = at.x - area.x;
        let y = at.y - area.y;
        let cell = if at.y < occupied.start {
            sky(x, y, styles)
        } else {
            let rows_from_bottom = area.height - 1 - y;
            fen(x, y, rows_from_bottom.into(), styles)
        };
        if let Some((symbol, style)) = cell {
            canvas.cell(at.x, at.y, symbol, style);
        }
    }
}

fn sky(x: u16, y: u16, styles: &SceneryStyles) -> Option<(char, Style)> {
    match noise(x, y) % STAR_ODDS {
        0 => Some(('+', styles.stars)),
        1..=3 => Some(('·', styles.stars)),
        _ => None,
    }
}

fn fen(x: u16, y: u16, rows_from_bottom: u32, styles: &SceneryStyles) -> Option<(char, Style)> {
    let reed_height = reed_height(x);
    if rows_from_bottom + 1 == reed_height {
        let tip = REED_TIPS[noise(x, y) as usize % REED_TIPS.len()];
        return Some((tip, styles.reeds));
    }
    if rows_from_bottom < reed_height {
        return Some(('|', styles.reeds));
    }
    // Ripples thin out with distance.
    let ripple_odds = 3 + 2 * rows_from_bottom;
    let is_ripple = noise(x / RIPPLE_COLUMNS, y) % ripple_odds == 1;
    is_ripple.then_some(('~', styles.water))
}

fn reed_height(x: u16) -> u32 {
    // Clumps cover two fifths of the bank.
    let is_in_clump = noise(x / CLUMP_COLUMNS, 0) % 5 < 2;
    if is_in_clump {
        noise(x, 1) % (TALLEST_REED + 1)
    } else {
        0
    }
}

/// A hash of a cell. It is the same in every frame, so that nothing twinkles or is sent twice.
fn noise(x: u16, y: u16) -> u32 {
    let cell = (u32::from(x) << 16) | u32::from(y);
    let mixed = cell.wrapping_mul(0x9e37_79b1);
    let folded = mixed ^ (mixed >> 15);
    folded.wrapping_mul(0x85eb_ca6b) >> 16
}
