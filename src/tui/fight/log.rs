//! The newest lines of the log.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::combat::Tone;
use crate::modes::view::FightView;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, styled, wrap};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

/// In a shorter pane the headings would crowd out what happened.
const LEAST_ROWS_FOR_HEADINGS: u16 = 5;

/// A row of the pane: a line of the log, or a part of one.
struct Row {
    text: Line<'static>,
    is_continuation: bool,
}

/// `scroll` is how many rows back from the newest it shows. It is brought within the log.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, fight: &FightView, scroll: &mut usize) {
    let theme = canvas.theme;
    // The last column is for the arrows.
    let inside = Rect {
        width: area.width.saturating_sub(1),
        ..area
    };
    canvas.spot(area, Spot::Action(Action::Log));

    let room = usize::from(inside.height);
    // One more than is shown, to tell whether there are older ones.
    let rows: Vec<Row> = newest_rows(fight, inside, theme)
        .take(*scroll + room + 1)
        .collect();
    *scroll = (*scroll).min(rows.len().saturating_sub(room));
    let has_older = rows.len() > *scroll + room;
    let rows = rows.into_iter().skip(*scroll).take(room).rev();
    // The tail of a line is no use without its head, unless the player has scrolled to it.
    let rows = rows.skip_while(|row| row.is_continuation && *scroll == 0);
    let shown: Vec<Line<'_>> = rows.map(|row| row.text).collect();
    canvas.lines(inside, &shown, Alignment::Left);
    canvas.scroll_marks(inside, has_older && *scroll > 0, *scroll > 0);
}

/// From the bottom of the log upwards.
fn newest_rows(fight: &FightView, area: Rect, theme: &Theme) -> impl Iterator<Item = Row> {
    let shows_headings = area.height >= LEAST_ROWS_FOR_HEADINGS;
    let lines = fight.log.iter().rev();
    lines
        .filter(move |line| shows_headings || line.tone != Tone::Heading)
        .flat_map(move |line| {
            let whole = styled(&line.text, theme.quiet.patch(theme.tone(line.tone))).into();
            wrap(&whole, area.width).into_iter().enumerate().rev()
        })
        .map(|(part, text)| Row {
            text,
            is_continuation: part > 0,
        })
}
