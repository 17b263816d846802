//! The newest lines of the log.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::Line;

use crate::combat::Tone;
use crate::modes::view::FightView;
use crate::tui::keys::Action;
use crate::tui::paint::{Canvas, line_width, plain, styled, width, wrap};
use crate::tui::spot::Spot;
use crate::tui::theme::Theme;

/// In fewer rows, lines are run together, and headings are left out.
const LEAST_ROWS_APART: u16 = 4;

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
    let rows = newest_rows(fight, inside, theme);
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
fn newest_rows(fight: &FightView, area: Rect, theme: &Theme) -> Vec<Row> {
    let is_short = area.height < LEAST_ROWS_APART;
    let mut rows: Vec<Row> = Vec::new();
    let mut last_is_whole = false;
    for line in fight.log.iter().rev() {
        if is_short && line.tone == Tone::Heading {
            continue;
        }
        let span = styled(&line.text, theme.quiet.patch(theme.tone(line.tone)));
        if let Some(row) = rows.last_mut().filter(|_| is_short && last_is_whole)
            && line_width(&row.text).saturating_add(width(&line.text)) < area.width
        {
            row.text.spans.splice(..0, [span, plain(" ")]);
            continue;
        }
        let parts = wrap(&span.into(), area.width);
        last_is_whole = parts.len() == 1;
        rows.extend(parts.into_iter().enumerate().rev().map(|(part, text)| Row {
            text,
            is_continuation: part > 0,
        }));
    }
    rows
}
