//! A fighter's next move, in the few rows above its picture.

use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use crate::combat::{Chance, Target};
use crate::modes::view::IntentView;
use crate::tui::paint::{line_width, plain, styled, width};
use crate::tui::theme::Theme;

/// The first words of the parts that take health.
const HARMFUL_WORDS: [&str; 2] = ["Attack", "Drain"];
/// The width of ` + `, the longer of the separators between parts.
const SEPARATOR_COLUMNS: u16 = 3;
const LEAST_ROWS_FOR_NAME: u16 = 3;

/// The move's parts, with its name above them if there is room, and a note below them if it may
/// not be played, or has been tampered with.
pub(super) fn lines(
    intent: &IntentView,
    columns: u16,
    rows: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let note = note(intent, columns);
    let note_rows = if note.is_some() { 1 } else { 0 };
    let free_rows = usize::from(rows - note_rows);

    let mut lines = pack_parts(intent, columns, theme);
    if lines.len() > free_rows {
        // What does harm is never the part that is left out.
        lines.sort_by_key(|line| !is_harmful(line));
        lines.truncate(free_rows);
        lines[free_rows - 1].push_span(plain(" +…"));
    }
    let has_room_for_name = rows >= LEAST_ROWS_FOR_NAME && lines.len() < free_rows;
    if has_room_for_name && !intent.parts.is_empty() {
        lines.insert(0, styled(&intent.name, theme.quiet).into());
    }
    if let Some(note) = note {
        lines.push(styled(note, theme.good).into());
    }
    lines
}

/// The most important of the notes, and as many more as fit.
fn note(intent: &IntentView, columns: u16) -> Option<String> {
    let doubt = match intent.is_coming {
        _ if intent.sits_out => Some("sits out"),
        Chance::Certain => None,
        Chance::Maybe => Some("may not act"),
        Chance::Never => Some("won't act"),
    };
    let turned = intent.redirected.map(|to| match to {
        Target::Source => "at itself",
        _ => "at its side",
    });
    let overdue = intent.overdue.then_some("overdue");
    let mut notes = [doubt, turned, overdue].into_iter().flatten();
    let mut text = notes.next()?.to_owned();
    for note in notes {
        let longer = format!("{text}, {note}");
        if width(&longer) <= columns {
            text = longer;
        }
    }
    Some(text)
}

/// Fills each line before starting the next. A move with no parts shows its name instead.
fn pack_parts(intent: &IntentView, columns: u16, theme: &Theme) -> Vec<Line<'static>> {
    let parts = if intent.parts.is_empty() {
        std::slice::from_ref(&intent.name)
    } else {
        &intent.parts
    };
    let mut lines: Vec<Line<'static>> = Vec::new();
    for part in parts {
        let span = styled(part, part_style(part, intent, theme));
        let added_columns = width(part).saturating_add(SEPARATOR_COLUMNS);
        if let Some(line) = lines.last_mut()
            && line_width(line).saturating_add(added_columns) <= columns
        {
            line.extend([plain(separator_before(part)), span]);
        } else {
            lines.push(span.into());
        }
    }
    lines
}

/// A plus before a signed number would read as a sum.
pub(super) fn separator_before(part: &str) -> &'static str {
    if part.starts_with(['+', '-', '−']) {
        ", "
    } else {
        " + "
    }
}

fn part_style(part: &str, intent: &IntentView, theme: &Theme) -> Style {
    if intent.is_coming == Chance::Never {
        return theme.quiet.add_modifier(Modifier::CROSSED_OUT);
    }
    let first_word = part.split(' ').next().unwrap_or_default();
    if HARMFUL_WORDS.contains(&first_word) {
        return theme.intent("attack");
    }
    if first_word == "Block" {
        return theme.intent("defend");
    }
    match intent.intent.as_str() {
        // Those two colours are kept for the parts that attack or block.
        "attack" | "defend" => theme.intent("other"),
        kind => theme.intent(kind),
    }
}

fn is_harmful(line: &Line<'_>) -> bool {
    line.spans.iter().any(|span| is_harmful_part(&span.content))
}

pub(super) fn is_harmful_part(part: &str) -> bool {
    HARMFUL_WORDS.iter().any(|word| part.starts_with(word))
}
