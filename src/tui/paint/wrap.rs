//! Wrapping styled text.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::words::{prefix, styled, width};

/// More than any screen shows. A pack's text can be megabytes.
const MAX_LINES: usize = 400;
/// A longer word is taken not to fit, without the cost of measuring it.
const MAX_WORD_BYTES: usize = 4000;

/// Breaks at spaces, and inside a word only if it is longer than a line.
/// It gives at least one line.
pub fn wrap(line: &Line<'_>, columns: u16) -> Vec<Line<'static>> {
    let mut wrapper = Wrapper {
        columns,
        lines: Vec::new(),
        current: Vec::new(),
        used: 0,
    };
    for span in &line.spans {
        let style = line.style.patch(span.style);
        for word in span.content.split_inclusive(' ') {
            wrapper.add_word(word, style);
            if wrapper.is_full() {
                return wrapper.finish();
            }
        }
    }
    wrapper.finish()
}

struct Wrapper {
    columns: u16,
    lines: Vec<Line<'static>>,
    /// The line that is being filled, and its width.
    current: Vec<Span<'static>>,
    used: u16,
}

impl Wrapper {
    fn add_word(&mut self, mut word: &str, style: Style) {
        while !word.is_empty() && !self.is_full() {
            if self.fits(word) {
                self.append(word, style);
                return;
            }
            if self.used > 0 {
                self.end_line();
                continue;
            }
            // Even on the narrowest line, each round must use up some of the word.
            let start = prefix(word, self.columns.max(2));
            let part = if start.is_empty() { word } else { start };
            self.append(part, style);
            word = &word[part.len()..];
        }
    }

    fn fits(&self, word: &str) -> bool {
        word.len() <= MAX_WORD_BYTES
            && self.used.saturating_add(width(word.trim_end())) <= self.columns
    }

    fn append(&mut self, text: &str, style: Style) {
        match self.current.last_mut() {
            Some(last) if last.style == style => last.content.to_mut().push_str(text),
            _ => self.current.push(styled(text, style)),
        }
        self.used = self.used.saturating_add(width(text));
    }

    fn end_line(&mut self) {
        if let Some(last) = self.current.last_mut() {
            let end = last.content.trim_end().len();
            last.content.to_mut().truncate(end);
        }
        let spans = std::mem::take(&mut self.current);
        self.lines.push(Line::from(spans));
        self.used = 0;
    }

    fn is_full(&self) -> bool {
        self.lines.len() >= MAX_LINES
    }

    fn finish(mut self) -> Vec<Line<'static>> {
        self.end_line();
        self.lines
    }
}

/// Adds all of the spans, or none if the line would then wrap to more than `room`.
pub fn extend_if_it_fits(
    line: &mut Line<'static>,
    spans: impl IntoIterator<Item = Span<'static>>,
    room: Size,
) {
    let mut longer = line.clone();
    longer.extend(spans);
    if wrap(&longer, room.width).len() <= room.height.into() {
        *line = longer;
    }
}
