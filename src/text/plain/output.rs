//! Writing lines in a form that a screen reader can say.

use std::io::{self, Write};

use crate::data::text;
use crate::modes::Mode;

/// Symbols that a screen reader would stumble on, and their words. They are replaced in this order.
const SPOKEN_SYMBOLS: [(&str, &str); 6] = [
    (" ×", " times "),
    ("×", " times "),
    (" − ", " minus "),
    ("–", " to "),
    ("→", "to"),
    (" ?", " unknown"),
];

/// Writes each line with its symbols as words, and with no control characters.
pub(super) fn write_lines(
    output: &mut impl Write,
    lines: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    for line in lines {
        let mut spoken = text::clean(&line);
        for (symbol, word) in SPOKEN_SYMBOLS {
            spoken = spoken.replace(symbol, word);
        }
        writeln!(output, "{spoken}")?;
    }
    Ok(())
}

/// What the log says of the last command's events.
pub(super) fn event_lines<G: Mode>(game: &G, events: &[G::Event]) -> Vec<String> {
    let lines = game.log_lines(events).into_iter().flatten();
    lines.map(|line| line.text).collect()
}
