//! What the terminal can show, applied to the finished frame so that no screen can forget it.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub monochrome: bool,
    pub glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Glyphs {
    #[default]
    Unicode,
    /// The Linux console's font: blocks and plain borders, but few symbols.
    Console,
    Ascii,
}

impl Look {
    /// From `--ascii` and the environment.
    /// A locale that names no encoding says nothing of the terminal.
    pub fn for_terminal(ascii: bool, variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| {
            variable(name)
                .filter(|value| !value.is_empty())
                .map(|value| value.to_lowercase())
        };
        let term = set("TERM").unwrap_or_default();
        let family = term.split(['-', '+', '.']).next().unwrap_or_default();
        let is_dec = family
            .strip_prefix("vt")
            .is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()));
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(set)
            .unwrap_or_default();
        let encoding = locale
            .split_once('.')
            .map(|(_, encoding)| encoding.replace('-', ""));
        let is_legacy = encoding.is_some_and(|encoding| !encoding.starts_with("utf8"));
        let glyphs = match family {
            _ if ascii || is_dec || is_legacy => Glyphs::Ascii,
            "ansi" | "cons25" | "sun" => Glyphs::Ascii,
            "linux" => Glyphs::Console,
            _ => Glyphs::Unicode,
        };
        Self {
            monochrome: is_dec || set("NO_COLOR").is_some(),
            glyphs,
        }
    }

    pub(in crate::tui) fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    pub(in crate::tui) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.monochrome {
                cell.fg = Color::Reset;
                cell.bg = Color::Reset;
            }
            if self.glyphs != Glyphs::Unicode && !cell.symbol().is_ascii() {
                let symbol = cell.symbol().chars().next().unwrap_or('?');
                cell.set_char(if self.is_ascii() {
                    nearest_ascii(symbol)
                } else {
                    nearest_on_console(symbol)
                });
            }
        }
    }
}

fn nearest_on_console(symbol: char) -> char {
    const KEPT: &str = "─│█▀▄░▒·←↑→↓▲▼";
    const FROM: &str = "╭╮╰╯━┃┏┓┗┛●";
    const TO: &str = "┌┐└┘═║╔╗╚╝•";
    // Its fonts have the letters of European scripts.
    if KEPT.contains(symbol) || (symbol.is_alphabetic() && symbol < '\u{530}') {
        return symbol;
    }
    FROM.chars()
        .zip(TO.chars())
        .find(|(from, _)| *from == symbol)
        .map_or_else(|| nearest_ascii(symbol), |(_, to)| to)
}

fn nearest_ascii(symbol: char) -> char {
    const PAIRS: [(&str, char); 24] = [
        ("─−–—·", '-'),
        ("━▒▬", '='),
        ("│", '|'),
        ("┃█┏┓┗┛", '#'),
        ("╭╮╰╯", '+'),
        ("╌░▄▁", '.'),
        ("┆", ':'),
        ("▀", '"'),
        ("●◆•", '*'),
        ("○◇", 'o'),
        ("×", 'x'),
        ("→▶›", '>'),
        ("←◀‹", '<'),
        ("↑▲", '^'),
        ("↓▼", 'v'),
        ("…", '~'),
        ("╱", '/'),
        ("╲", '\\'),
        ("àáâãäå", 'a'),
        ("èéêë", 'e'),
        ("ìíîï", 'i'),
        ("òóôõöø", 'o'),
        ("ùúûü", 'u'),
        ("‘’", '\''),
    ];
    let paired = PAIRS
        .iter()
        .find(|(symbols, _)| symbols.contains(symbol))
        .map(|(_, ascii)| *ascii);
    paired.unwrap_or(if symbol.is_ascii() { symbol } else { '?' })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_terminal_or_a_locale_that_plainly_lacks_our_glyphs_gets_others() {
        for (environment, glyphs, monochrome) in [
            ("", Glyphs::Unicode, false),
            ("TERM=xterm-256color LANG=C", Glyphs::Unicode, false),
            (
                "TERM=vte-256color LANG=de_DE.utf8@euro",
                Glyphs::Unicode,
                false,
            ),
            ("LC_CTYPE=UTF-8 NO_COLOR=", Glyphs::Unicode, false),
            (
                "LC_ALL=C.UTF-8 LANG=en_US.ISO-8859-1 NO_COLOR=1",
                Glyphs::Unicode,
                true,
            ),
            (
                "LC_ALL= LC_CTYPE=ru_RU.KOI8-R LANG=en_US.UTF-8",
                Glyphs::Ascii,
                false,
            ),
            ("TERM=vt100", Glyphs::Ascii, true),
            ("TERM=linux LANG=en_GB.UTF-8", Glyphs::Console, false),
            (
                "TERM=linux-16color LANG=en_US.ISO-8859-1",
                Glyphs::Ascii,
                false,
            ),
        ] {
            let variable = |name: &str| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
            };
            assert_eq!(
                Look::for_terminal(false, variable),
                Look { monochrome, glyphs },
                "{environment}"
            );
        }
    }
}
