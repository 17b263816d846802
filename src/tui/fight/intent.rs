//! A fighter's next move, in the few rows above its picture.

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::combat::{Chance, Side, Target};
use crate::modes::view::IntentView;
use crate::tui::paint::{line_width, plain, styled, width, wrap};
use crate::tui::theme::Theme;

/// The first words of the parts that take health.
const HARMFUL_WORDS: [&str; 2] = ["Attack", "Drain"];
/// The width of ` + `, the longer of the separators between parts.
const SEPARATOR_COLUMNS: u16 = 3;

/// Every part of the move, and a note below them if it may not be played, or has been tampered
/// with. A move with no parts shows its name instead.
pub(super) fn lines(
    intent: &IntentView,
    side: Side,
    columns: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let parts = if intent.parts.is_empty() {
        std::slice::from_ref(&intent.name)
    } else {
        &intent.parts
    };
    let mut lines: Vec<Line<'static>> = Vec::new();
    for part in parts {
        let span = match blow(part, intent, side, theme) {
            Some(blow) if width(&blow.content) <= columns => blow,
            _ => styled(part, part_style(part, intent, side, theme)),
        };
        let added_columns = width(&span.content).saturating_add(SEPARATOR_COLUMNS);
        if let Some(line) = lines.last_mut()
            && line_width(line).saturating_add(added_columns) <= columns
        {
            line.extend([plain(separator_before(part)), span]);
        } else {
            lines.extend(wrap(&span.into(), columns));
        }
    }
    if let Some(note) = note(intent, columns) {
        lines.extend(wrap(&styled(note, theme.good).into(), columns));
    }
    lines
}

/// A part that will take health from the other side stands out, and points at it.
fn blow(part: &str, intent: &IntentView, side: Side, theme: &Theme) -> Option<Span<'static>> {
    let will_land = intent.is_coming != Chance::Never && intent.redirected.is_none();
    if !will_land || !is_harmful_part(part) {
        return None;
    }
    let text = match side {
        Side::Enemy => format!("◀ {part} "),
        Side::Player => format!(" {part} ▶"),
    };
    Some(styled(
        text,
        part_style(part, intent, side, theme).patch(theme.selected),
    ))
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

/// A plus before a signed number would read as a sum.
pub(super) fn separator_before(part: &str) -> &'static str {
    if part.starts_with(['+', '-', '−']) {
        ", "
    } else {
        " + "
    }
}

fn part_style(part: &str, intent: &IntentView, side: Side, theme: &Theme) -> Style {
    if intent.is_coming == Chance::Never {
        return theme.quiet.add_modifier(Modifier::CROSSED_OUT);
    }
    if side == Side::Player {
        return theme.good.patch(theme.strong);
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

pub(super) fn is_harmful_part(part: &str) -> bool {
    HARMFUL_WORDS.iter().any(|word| part.starts_with(word))
}
