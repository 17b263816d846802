//! A frame with its styles, as text for a snapshot.

use ratatui::buffer::Cell;

use super::rig::Rig;

/// The frame, the same again with a letter for each style of text, and what the letters mean.
/// In the second a picture is `~`: the pictures in the docs pin their colours.
pub fn with_styles(rig: &Rig) -> String {
    let mut styles: Vec<String> = Vec::new();
    let mut grid = String::new();
    for row in rig.buffer.content.chunks(rig.buffer.area.width.into()) {
        let line: String = row.iter().map(|cell| letter(cell, &mut styles)).collect();
        grid += line.trim_end();
        grid.push('\n');
    }
    let key = letters()
        .zip(styles)
        .map(|(letter, style)| format!("{letter} {style}\n"));
    format!("{}\n{grid}\n{}", rig.text(), key.collect::<String>())
}

fn letters() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Z')
}

fn letter(cell: &Cell, styles: &mut Vec<String>) -> char {
    match cell.symbol() {
        " " => return ' ',
        "▀" | "▄" => return '~',
        _ => {}
    }
    let style = format!("{} {:?}", cell.fg, cell.modifier).replace(" NONE", "");
    if !styles.contains(&style) {
        styles.push(style.clone());
    }
    let index = styles.iter().position(|known| *known == style).unwrap();
    letters().nth(index).unwrap_or('?')
}
