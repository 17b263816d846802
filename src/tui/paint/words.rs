//! Styled text: measured, cut and wrapped in terminal columns.

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::tui::theme::Theme;

/// What goes in each cell of a text, with the columns that it takes.
pub(super) fn cells(text: &str) -> impl Iterator<Item = (&str, u16)> {
    /// Terminals disagree on how wide these make a symbol, so the symbol is drawn without them.
    const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
    /// Half-width katakana's sound marks join the letter before them in Unicode, but take a cell of
    /// their own.
    const SOUND_MARKS: [char; 2] = ['\u{ff9e}', '\u{ff9f}'];
    let clusters = text
        .graphemes(true)
        .filter(|cluster| !cluster.contains(char::is_control));
    let bare = clusters.filter_map(|cluster| cluster.split(VARIATION_SELECTORS).next());
    let measured = bare.flat_map(|cluster| {
        let (letter, marks) = cluster.split_at(cluster.find(SOUND_MARKS).unwrap_or(cluster.len()));
        [(letter, letter.cell_width())]
            .into_iter()
            .chain(marks.matches(SOUND_MARKS).map(|mark| (mark, 1)))
    });
    measured.filter(|(_, columns)| *columns > 0)
}

/// Measured a cell at a time, as it is drawn. That is not always the width of the whole string.
pub fn width(text: &str) -> u16 {
    if text.is_ascii() {
        return text.len().min(u16::MAX.into()) as u16;
    }
    cells(text)
        .map(|(_, columns)| columns)
        .fold(0, u16::saturating_add)
}

/// In place of `Line::width`, which measures whole strings.
pub fn line_width(line: &Line<'_>) -> u16 {
    line.spans
        .iter()
        .map(|span| width(&span.content))
        .fold(0, u16::saturating_add)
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
    let over = text.grapheme_indices(true).find(|(_, cluster)| {
        used = used.saturating_add(width(cluster));
        used > columns
    });
    over.map_or(text, |(at, _)| &text[..at])
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
/// It gives at least one line.
pub fn wrap(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    /// More than any screen shows; a pack's text can be megabytes.
    const MOST_LINES: usize = 400;
    let mut lines = Vec::new();
    let mut current = Vec::<Span<'static>>::new();
    let mut used = 0_u16;
    let mut finish = |current: &mut Vec<Span<'static>>| {
        if let Some(last) = current.last_mut() {
            let end = last.content.trim_end().len();
            last.content.to_mut().truncate(end);
        }
        lines.push(Line::from(std::mem::take(current)));
        lines.len()
    };
    'words: for span in &line.spans {
        let style = line.style.patch(span.style);
        for mut word in span.content.split_inclusive(' ') {
            while !word.is_empty() {
                let too_long =
                    word.len() > 4000 || used.saturating_add(width(word.trim_end())) > columns;
                if too_long && used > 0 {
                    used = 0;
                    if finish(&mut current) >= MOST_LINES {
                        break 'words;
                    }
                    continue;
                }
                let part = if too_long {
                    prefix(word, columns.max(2))
                } else {
                    word
                };
                let part = if part.is_empty() { word } else { part };
                match current.last_mut() {
                    Some(last) if last.style == style => last.content.to_mut().push_str(part),
                    _ => current.push(styled(part, style)),
                }
                used = used.saturating_add(width(part));
                word = &word[part.len()..];
            }
        }
    }
    finish(&mut current);
    lines
}

/// Cut or padded to exactly so many columns.
pub fn padded(text: &str, columns: u16) -> String {
    let text = if width(text) > columns {
        format!("{}…", prefix(text, columns.saturating_sub(1)))
    } else {
        text.to_owned()
    };
    format!(
        "{text}{}",
        " ".repeat(columns.saturating_sub(width(&text)).into())
    )
}
