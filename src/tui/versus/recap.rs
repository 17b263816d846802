//! What has happened lately.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Modifier;
use ratatui::text::Line;

use crate::combat::{self, Tone};
use crate::tui::paint::{Canvas, styled, wrap};
use crate::tui::theme::Theme;

pub(super) fn draw_in_a_panel(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    log: &[combat::Line],
) {
    let theme = canvas.theme;
    let inside = canvas
        .panel(area, title, theme.frame)
        .inner(Margin::new(1, 0));
    // The newest lines are in the log below, so here the oldest are kept.
    let lines = paragraphs(log, inside.width, theme);
    canvas.lines(inside, &lines, Alignment::Left);
    canvas.scroll_marks(inside, false, lines.len() > inside.height.into());
}

/// Log lines, run together into a paragraph for each move.
fn paragraphs(log: &[combat::Line], columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for entries in without_needless_headings(log).chunk_by(is_same_paragraph) {
        lines.extend(wrap(&paragraph(entries, theme), columns));
    }
    lines
}

/// If the lines don't fit, the newest are kept. Says whether they all fit.
pub(super) fn draw(canvas: &mut Canvas<'_>, inside: Rect, log: &[combat::Line]) -> bool {
    let lines = paragraphs(log, inside.width, canvas.theme);
    let hidden = lines_to_hide(&lines, inside.height);
    canvas.lines(inside, &lines[hidden..], Alignment::Left);
    canvas.scroll_marks(inside, hidden > 0, false);
    hidden == 0
}

fn is_heading(line: &combat::Line) -> bool {
    line.tone == Tone::Heading
}

/// The line that names a move has the good tone.
fn names_a_move(line: &combat::Line) -> bool {
    line.tone == Tone::Good
}

/// A heading with nothing under it yet says no more than the header does, and the opening one is
/// needed only if another follows.
fn without_needless_headings(mut log: &[combat::Line]) -> &[combat::Line] {
    if let [rest @ .., last] = log
        && is_heading(last)
    {
        log = rest;
    }
    match log {
        [_opening, rest @ ..] if !rest.iter().any(is_heading) => rest,
        _ => log,
    }
}

fn is_same_paragraph(previous: &combat::Line, line: &combat::Line) -> bool {
    !is_heading(previous) && !is_heading(line) && !names_a_move(line)
}

fn paragraph(entries: &[combat::Line], theme: &Theme) -> Line<'static> {
    let mut paragraph = Line::default();
    for line in entries {
        let style = if names_a_move(line) {
            theme.strong
        } else {
            theme.tone(line.tone)
        };
        paragraph.push_span(styled(format!("{} ", line.text), style));
    }
    paragraph
}

/// Text that is cut opens at the start of a move, where one is in sight.
fn lines_to_hide(lines: &[Line<'_>], rows: u16) -> usize {
    let excess = lines.len().saturating_sub(rows.into());
    if excess == 0 {
        return 0;
    }
    let to_next_move = lines[excess..].iter().position(starts_in_bold);
    excess + to_next_move.unwrap_or(0)
}

fn starts_in_bold(line: &Line<'_>) -> bool {
    let first = line.spans.first();
    first.is_some_and(|span| span.style.add_modifier.contains(Modifier::BOLD))
}
