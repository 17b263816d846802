//! Styled text: measured, cut and wrapped in terminal columns.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::theme;

pub fn width(text: &str) -> u16 {
    if text.is_ascii() { text.len() } else { text.width() }.min(u16::MAX.into()) as u16
}

pub fn styled(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

pub fn plain(text: impl Into<String>) -> Span<'static> {
    Span::raw(text.into())
}

/// A term in bold, and its meaning.
pub fn entry(term: &str, meaning: &str) -> Line<'static> {
    vec![styled(format!("{term}: "), theme::STRONG), plain(meaning)].into()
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

/// Breaks at spaces, and inside a word only if it is longer than a line. It gives at least one line.
pub fn wrap(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    /// More than any screen shows; a pack's text can be megabytes.
    const MOST_LINES: usize = 400;
    let (mut lines, mut current, mut used) = (Vec::new(), Vec::<Span<'static>>::new(), 0_u16);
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
                let too_long = word.len() > 4000 || used.saturating_add(width(word.trim_end())) > columns;
                if too_long && used > 0 {
                    used = 0;
                    if finish(&mut current) >= MOST_LINES {
                        break 'words;
                    }
                    continue;
                }
                let part = if too_long { prefix(word, columns.max(2)) } else { word };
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
    let text =
        if width(text) > columns { format!("{}…", prefix(text, columns.saturating_sub(1))) } else { text.to_owned() };
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(&text)).into()))
}
