//! What the terminal can show, applied to the finished frame so that no screen can forget it.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::glyphs::{nearest_ascii, nearest_on_console};

/// What `COLORTERM` says of such a terminal, and the `TERM` of some, which alone gets through SSH.
const TRUE_COLOUR_WORDS: [&str; 8] = [
    "truecolor",
    "24bit",
    "direct",
    "kitty",
    "ghostty",
    "alacritty",
    "wezterm",
    "foot",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub colours: Colours,
    pub glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Colours {
    None,
    #[default]
    Sixteen,
    /// The 256 of xterm.
    Indexed,
    /// Any red, green and blue.
    True,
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
    pub fn for_terminal(ascii: bool, variable: impl Fn(&str) -> Option<String>) -> Self {
        let read = |name: &str| {
            let value = variable(name).filter(|value| !value.is_empty())?;
            Some(value.to_lowercase())
        };
        let term = read("TERM").unwrap_or_default();
        let family = term.split(['-', '+', '.']).next().unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(read);
        let has_legacy_encoding = locale.is_some_and(|locale| names_a_legacy_encoding(&locale));
        let is_dec = is_dec_terminal(family);
        let glyphs = match family {
            _ if ascii || is_dec || has_legacy_encoding => Glyphs::Ascii,
            "ansi" | "cons25" | "sun" => Glyphs::Ascii,
            "linux" => Glyphs::Console,
            _ => Glyphs::Unicode,
        };
        let offer = format!("{term} {}", read("COLORTERM").unwrap_or_default());
        let offers = |words: &[&str]| words.iter().any(|word| offer.contains(word));
        let colours = if is_dec || read("NO_COLOR").is_some() {
            Colours::None
        } else if offers(&TRUE_COLOUR_WORDS) {
            Colours::True
        } else if offers(&["256"]) {
            Colours::Indexed
        } else {
            Colours::Sixteen
        };
        Self { colours, glyphs }
    }

    pub(in crate::tui) fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    pub(in crate::tui) fn can_show(self, symbol: char) -> bool {
        self.glyphs == Glyphs::Unicode || symbol.is_ascii()
    }

    /// Whether the two pixels of a cell can't differ in colour.
    pub(in crate::tui) fn has_one_colour_a_cell(self) -> bool {
        self.colours == Colours::None || self.is_ascii()
    }

    pub(in crate::tui) fn apply(self, buffer: &mut Buffer) {
        if self.colours != Colours::None && self.glyphs == Glyphs::Unicode {
            return;
        }
        for cell in &mut buffer.content {
            if self.colours == Colours::None {
                cell.fg = Color::Reset;
                cell.bg = Color::Reset;
            }
            if self.glyphs != Glyphs::Unicode && !cell.symbol().is_ascii() {
                let symbol = cell.symbol().chars().next().unwrap_or('?');
                let stand_in = if self.is_ascii() {
                    nearest_ascii(symbol)
                } else {
                    nearest_on_console(symbol)
                };
                cell.set_char(stand_in);
            }
        }
    }
}

/// `vt100` and its like, but not `vte`.
fn is_dec_terminal(family: &str) -> bool {
    let Some(model) = family.strip_prefix("vt") else {
        return false;
    };
    model.starts_with(|first: char| first.is_ascii_digit())
}

/// A locale that names no encoding says nothing of the terminal.
fn names_a_legacy_encoding(locale: &str) -> bool {
    let Some((_, encoding)) = locale.split_once('.') else {
        return false;
    };
    !encoding.replace('-', "").starts_with("utf8")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look_in(environment: &str) -> Look {
        Look::for_terminal(false, |name| {
            let mut pairs = environment.split(' ');
            pairs.find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        })
    }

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
            let look = look_in(environment);
            assert_eq!(look.glyphs, glyphs, "{environment}");
            assert_eq!(look.colours == Colours::None, monochrome, "{environment}");
        }
    }

    #[test]
    fn a_terminal_gets_the_colours_that_it_offers() {
        for (environment, colours) in [
            ("TERM=xterm", Colours::Sixteen),
            ("TERM=linux", Colours::Sixteen),
            ("TERM=screen-256color", Colours::Indexed),
            ("TERM=xterm COLORTERM=TrueColor", Colours::True),
            ("TERM=xterm-direct", Colours::True),
            ("TERM=xterm-kitty", Colours::True),
            (
                "TERM=xterm-256color COLORTERM=24bit NO_COLOR=1",
                Colours::None,
            ),
        ] {
            assert_eq!(look_in(environment).colours, colours, "{environment}");
        }
    }
}
