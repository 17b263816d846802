//! `NO_COLOR` and `--ascii`, applied to the finished frame so that no screen can forget them.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub monochrome: bool,
    pub ascii: bool,
}

impl Look {
    pub(in crate::tui) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if self.monochrome {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(nearest_ascii(cell.symbol().chars().next().unwrap_or('?')));
            }
        }
    }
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
    let paired = PAIRS.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|(_, ascii)| *ascii);
    paired.unwrap_or(if symbol.is_ascii() { symbol } else { '?' })
}
