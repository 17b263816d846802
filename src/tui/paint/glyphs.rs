//! Stand-ins for the symbols that a terminal can't show.

pub(super) fn nearest_on_console(symbol: char) -> char {
    const KEPT: &str = "•┌┐└┘─│█▀▄░▒·←↑→↓▲▼";
    const FROM: &str = "╭╮╰╯━┃┏┓┗┛●∙▓";
    const TO: &str = "┌┐└┘═║╔╗╚╝••▒";
    // The console's fonts have the letters of European scripts.
    let is_european_letter = symbol.is_alphabetic() && symbol < '\u{530}';
    if KEPT.contains(symbol) || is_european_letter {
        return symbol;
    }
    let mut pairs = FROM.chars().zip(TO.chars());
    match pairs.find(|(from, _)| *from == symbol) {
        Some((_, to)) => to,
        None => nearest_ascii(symbol),
    }
}

pub(super) fn nearest_ascii(symbol: char) -> char {
    const PAIRS: [(&str, char); 24] = [
        ("─−–—·", '-'),
        ("━▒▬", '='),
        ("│", '|'),
        ("┃█▓┏┓┗┛", '#'),
        ("╭╮╰╯┌┐└┘", '+'),
        ("╌░▄▁", '.'),
        ("┆", ':'),
        ("▀", '"'),
        ("●◆•∙", '*'),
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
    match PAIRS.iter().find(|(symbols, _)| symbols.contains(symbol)) {
        Some((_, ascii)) => *ascii,
        None if symbol.is_ascii() => symbol,
        None => '?',
    }
}
