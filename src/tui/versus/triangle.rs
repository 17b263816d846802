//! The triangle of stances: each points at the one that it beats.

use ratatui::layout::{Rect, Size};

use crate::content::Stance;
use crate::tui::paint::{Canvas, centred, styled, width};

pub(super) const SIZE: Size = Size::new(21, 5);

/// A column, a row and what is written there.
type Piece = (u16, u16, &'static str);

/// Each stance's column and row, and the pieces of its arrow.
const CORNERS: [(Stance, u16, u16, &[Piece]); 3] = [
    (
        Stance::Strike,
        6,
        0,
        &[(14, 1, "╲"), (15, 2, "╲"), (16, 3, "▼")],
    ),
    (Stance::Trick, 14, 4, &[(7, 4, "◀──────")]),
    (
        Stance::Guard,
        0,
        4,
        &[(3, 3, "╱"), (4, 2, "╱"), (5, 1, "▲")],
    ),
];

/// The stances that are `played` are lit, and so is an arrow between two of them.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, played: &[Stance]) {
    let theme = canvas.theme;
    let area = centred(area, SIZE.width, SIZE.height);
    let mut write = |x: u16, y: u16, text: &str, style| {
        let place = Rect::new(area.x + x, area.y + y, width(text), 1);
        canvas.left(place.intersection(area), styled(text, style));
    };
    write(7, 2, "beats", theme.quiet);
    for (stance, x, y, arrow) in CORNERS {
        let is_played = played.contains(&stance);
        let emphasis = if is_played {
            theme.selected
        } else {
            theme.plain
        };
        write(
            x,
            y,
            &format!(" {stance} "),
            theme.stance(stance).patch(emphasis),
        );
        let wins = is_played && played.contains(&stance.prey());
        for (x, y, piece) in arrow {
            write(*x, *y, piece, if wins { theme.energy } else { theme.quiet });
        }
    }
}
