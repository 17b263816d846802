//! Every screen at every kind of size, in every look.

use ratatui::style::{Color, Modifier};

use super::gallery::{self, crowd};
use super::rig::{POKES, Rig};
use crate::tui::Look;
use crate::tui::paint::Glyphs;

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

/// Follows each box from its top left corner.
/// Under an overlay, whose border alone is bold, the others are covered.
fn broken_border(rig: &Rig) -> Option<(u16, u16)> {
    let area = rig.buffer.area;
    let is =
        |x, y, symbols: &str| !rig.symbol(x, y).is_empty() && symbols.contains(rig.symbol(x, y));
    let mut corners: Vec<_> = area
        .positions()
        .filter(|at| is(at.x, at.y, "╭┏"))
        .map(|at| (at.x, at.y))
        .collect();
    if let Some(overlay) = corners
        .iter()
        .find(|at| rig.buffer[**at].modifier.contains(Modifier::BOLD))
    {
        corners = vec![*overlay];
    }
    let closed = |(left, top): (u16, u16)| {
        let right = (left..area.width).find(|x| is(*x, top, "╮┓"))?;
        let foot = |x| (top + 1..area.height).find(|y| !is(x, *y, "│┃┆"));
        let bottom = foot(left)?;
        Some(foot(right)? == bottom && is(left, bottom, "╰┗") && is(right, bottom, "╯┛"))
    };
    corners
        .into_iter()
        .find(|corner| closed(*corner) != Some(true))
}

fn at_every_size(look: Look, holds: impl Fn(&Rig) -> bool) {
    for scene in gallery::all() {
        let mut rig = (scene.reach)(Rig::with(look, "{}"));
        // A duel pauses when the screen is too small.
        let before = rig.send(crossterm::event::Event::FocusLost).text();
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
    at_every_size(
        Look {
            monochrome: true,
            glyphs: Glyphs::Unicode,
        },
        |rig| {
            broken_border(rig).is_none()
                && rig
                    .buffer
                    .content
                    .iter()
                    .all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2])
        },
    );
}

#[test]
fn ascii_draws_nothing_else() {
    at_every_size(
        Look {
            monochrome: false,
            glyphs: Glyphs::Ascii,
        },
        |rig| rig.text().is_ascii(),
    );
}

#[test]
fn the_linux_console_gets_only_what_its_font_has() {
    let has = |symbol: char| {
        symbol.is_ascii() || symbol.is_alphabetic() || "─│┌┐└┘═║╔╗╚╝█▀▄░▒·•←↑→↓▲▼".contains(symbol)
    };
    at_every_size(
        Look {
            monochrome: false,
            glyphs: Glyphs::Console,
        },
        |rig| rig.text().chars().all(has),
    );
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
        for (name, cost) in cards.iter().zip(["0●", "● ", "●●", "3●"].iter().cycle()) {
            rig.shows(&format!("{cost} {name} "));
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
