//! Every screen at every kind of size, in every look.

use crossterm::event::Event;
use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::gallery::{self, crowd};
use super::rig::{POKES, Rig};
use crate::tui::Look;
use crate::tui::paint::{Colours, Glyphs};

const TOO_SMALL: [(u16, u16); 7] = [
    (0, 0),
    (1, 1),
    (0, 30),
    (200, 0),
    (7, 3),
    (79, 24),
    (80, 21),
];
const PLAYABLE: [(u16, u16); 11] = [
    (80, 22),
    (80, 23),
    (80, 24),
    (81, 25),
    (97, 31),
    (80, 100),
    (120, 40),
    (133, 37),
    (200, 60),
    (400, 22),
    (500, 200),
];

fn is_one_of(rig: &Rig, x: u16, y: u16, symbols: &str) -> bool {
    let symbol = rig.symbol(x, y);
    !symbol.is_empty() && symbols.contains(symbol)
}

/// Follows a box's border from its top left corner.
fn is_box_whole(rig: &Rig, Position { x: left, y: top }: Position) -> bool {
    let area = rig.buffer.area;
    let end_of_side = |x| (top + 1..area.height).find(|y| !is_one_of(rig, x, *y, "│┃┆"));
    let Some(right) = (left..area.width).find(|x| is_one_of(rig, *x, top, "╮┓")) else {
        return false;
    };
    let Some(bottom) = end_of_side(left) else {
        return false;
    };
    end_of_side(right) == Some(bottom)
        && is_one_of(rig, left, bottom, "╰┗")
        && is_one_of(rig, right, bottom, "╯┛")
}

/// The top left corner of a box whose border is broken.
fn broken_border(rig: &Rig) -> Option<Position> {
    let positions = rig.buffer.area.positions();
    let mut corners: Vec<Position> = positions
        .filter(|at| is_one_of(rig, at.x, at.y, "╭┏"))
        .collect();
    // An overlay, whose border alone is bold, covers the other boxes.
    let is_bold = |at: &&Position| rig.buffer[**at].modifier.contains(Modifier::BOLD);
    if let Some(overlay) = corners.iter().find(is_bold) {
        corners = vec![*overlay];
    }
    corners
        .into_iter()
        .find(|corner| !is_box_whole(rig, *corner))
}

fn at_every_size(look: Look, holds: impl Fn(&Rig) -> bool) {
    for scene in gallery::all() {
        let mut rig = (scene.reach)(Rig::with(look, "{}"));
        // A duel pauses when the screen is too small.
        let before = rig.send(Event::FocusLost).text();
        assert!(
            look.glyphs != Glyphs::Unicode || rig.has(scene.proof),
            "{} was not reached:\n{before}",
            scene.name
        );
        for (columns, rows) in TOO_SMALL.into_iter().chain(PLAYABLE) {
            rig.resize(columns, rows);
            assert!(
                holds(&rig),
                "{} at {columns}×{rows}:\n{}",
                scene.name,
                rig.text()
            );
        }
        assert_eq!(
            rig.resize(80, 24).text(),
            before,
            "{} does not come back",
            scene.name
        );
    }
}

#[test]
fn borders_are_whole() {
    at_every_size(Look::default(), |rig| broken_border(rig).is_none());
}

#[test]
fn monochrome_sets_no_colour() {
    let look = Look {
        colours: Colours::None,
        glyphs: Glyphs::Unicode,
    };
    let has_no_colour = |cell: &Cell| cell.fg == Color::Reset && cell.bg == Color::Reset;
    at_every_size(look, |rig| {
        broken_border(rig).is_none() && rig.buffer.content.iter().all(has_no_colour)
    });
}

#[test]
fn ascii_draws_nothing_else() {
    let look = Look {
        colours: Colours::Sixteen,
        glyphs: Glyphs::Ascii,
    };
    at_every_size(look, |rig| rig.text().is_ascii());
}

#[test]
fn the_linux_console_gets_only_what_its_font_has() {
    const SYMBOLS: &str = "─│┌┐└┘═║╔╗╚╝█▀▄░▒·•←↑→↓▲▼";
    let look = Look {
        colours: Colours::Sixteen,
        glyphs: Glyphs::Console,
    };
    let is_in_font =
        |symbol: char| symbol.is_ascii() || symbol.is_alphabetic() || SYMBOLS.contains(symbol);
    at_every_size(look, |rig| rig.text().chars().all(is_in_font));
}

#[test]
fn a_crowded_fight_is_readable_on_the_smallest_screens() {
    let mut rig = crowd(Rig::new());
    let cards = [
        "Long Way Round",
        "火の玉",
        "🔥 Blaze",
        "Nick",
        "Second Wind",
        "Wall",
        "Évasion",
        "Haymaker",
        "Pebble",
        "👩‍🚀 Orbit",
    ];
    for rows in [24, 22] {
        rig.resize(80, rows).shows("End turn: ");
        for name in [
            "1 Blob",
            "2 赤鬼の大将",
            "3 🦀 Crab 🦀",
            "4 Burr",
            "5 Hexer",
        ] {
            rig.shows(name);
        }
        let text = rig.text();
        for (name, cost) in cards.iter().zip(["0", "●", "●●", "●●●"].iter().cycle()) {
            let (_, after_name) = text.split_once(&format!(" {name} ")).unwrap_or_default();
            let is_selected = text.contains(&format!("▶ 1 {name} "));
            let edge = after_name.split(['┌', '┃', '┏', '\n']).next().unwrap();
            assert!(
                is_selected || edge.trim_end().ends_with(&format!(" {cost}")),
                "{name}:\n{text}"
            );
        }
    }
}

#[test]
fn a_long_preview_is_shown_whole() {
    let mut rig = Rig::new()
        .fight("blob burr", "crack crack")
        .after("1 Right");
    for rows in [24, 22] {
        let text = rig.resize(80, rows).text();
        let preview = text[text.find("Crack: ").unwrap()..].replace('\n', "");
        assert!(
            preview.contains("Thorns") && preview.contains("2 Vulnerable."),
            "{text}"
        );
        assert_eq!(broken_border(&rig), None);
    }
}

#[test]
fn too_small_a_screen_names_the_size_and_takes_no_keys() {
    let mut rig = Rig::new().fight("blob", POKES);
    rig.resize(79, 24)
        .shows("terminal too small")
        .shows("80×22")
        .press("1 t");
    rig.resize(80, 22).shows("Turn 1").shows("3/3");
}
