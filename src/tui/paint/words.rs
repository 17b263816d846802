//! Styled text: measured, cut and padded in terminal columns.

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::tui::theme::Theme;

/// Terminals disagree on how wide these make a symbol, so the symbol is drawn without them.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
/// Half-width katakana's sound marks join the letter before them in Unicode, but take a cell of
/// their own.
const SOUND_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];

/// What goes in each cell of a text, with the columns that it takes.
pub(super) fn cells(text: &str) -> impl Iterator<Item = (&str, u16)> {
    text.graphemes(true)
        .filter(|cluster| !cluster.contains(char::is_control))
        .filter_map(|cluster| cluster.split(VARIATION_SELECTORS).next())
        .flat_map(cells_of_cluster)
        .filter(|(_, columns)| *columns > 0)
}

fn cells_of_cluster(cluster: &str) -> impl Iterator<Item = (&str, u16)> {
    let end_of_letter = cluster.find(SOUND_MARKS).unwrap_or(cluster.len());
    let (letter, marks) = cluster.split_at(end_of_letter);
    let marks = marks.matches(SOUND_MARKS).map(|mark| (mark, 1));
    std::iter::once((letter, letter.cell_width())).chain(marks)
}

/// Wider than any screen. Measures stop here, so that a few can be added without overflow.
const MOST_COLUMNS: u16 = 4000;

/// Measured a cell at a time, as it is drawn. That is not always the width of the whole string.
pub fn width(text: &str) -> u16 {
    if text.is_ascii() {
        return text.len().min(MOST_COLUMNS.into()) as u16;
    }
    cells(text)
        .map(|(_, columns)| columns)
        .fold(0, u16::saturating_add)
        .min(MOST_COLUMNS)
}

/// In place of `Line::width`, which measures whole strings.
pub fn line_width(line: &Line<'_>) -> u16 {
    line.spans
        .iter()
        .map(|span| width(&span.content))
        .fold(0, u16::saturating_add)
        .min(MOST_COLUMNS)
}

pub fn styled(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

pub fn plain(text: impl Into<String>) -> Span<'static> {
    Span::raw(text.into())
}

impl Theme {
    /// A term in bold, and its meaning.
    pub fn entry(&self, term: &str, meaning: &str) -> Line<'static> {
        vec![styled(format!("{term}: "), self.strong), plain(meaning)].into()
    }
}

/// The longest start of `text` that fits.
pub fn prefix(text: &str, columns: u16) -> &str {
    let mut used = 0_u16;
    for (start, cluster) in text.grapheme_indices(true) {
        used = used.saturating_add(width(cluster));
        if used > columns {
            return &text[..start];
        }
    }
    text
}

/// Cut or padded to exactly so many columns.
pub fn padded(text: &str, columns: u16) -> String {
    let text = if width(text) > columns {
        format!("{}…", prefix(text, columns.saturating_sub(1)))
    } else {
        text.to_owned()
    };
    let padding = columns.saturating_sub(width(&text));
    text + &" ".repeat(padding.into())
}
