//! What is sent to a terminal leaves it showing the frame.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::rig::Rig;
use super::{gallery, showcase};
use crate::tui::terminal::{Pen, write_changes};

/// The terminal's own colours, in the order of their numbers.
const NAMED: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];

fn colour_of(colour: vt100::Color) -> Color {
    match colour {
        vt100::Color::Default => Color::Reset,
        vt100::Color::Idx(index) => NAMED[usize::from(index)],
        vt100::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
    }
}

fn looks_like(shown: &vt100::Cell, cell: &Cell) -> bool {
    let has = |modifier| cell.modifier.contains(modifier);
    let is_blank = cell.symbol() == " " && cell.modifier.is_empty();
    // To this terminal a letter is bold or dim, never both.
    let has_weight = shown.bold() || shown.dim();
    shown.contents().trim() == cell.symbol().trim()
        && colour_of(shown.bgcolor()) == cell.bg
        && (is_blank || colour_of(shown.fgcolor()) == cell.fg)
        && (is_blank || has_weight == (has(Modifier::BOLD) || has(Modifier::DIM)))
        && shown.underline() == has(Modifier::UNDERLINED)
        && shown.inverse() == has(Modifier::REVERSED)
}

#[test]
fn each_screen_can_follow_another() {
    // Under `NO_COLOR`, crossterm would leave out the 16 colours.
    crossterm::style::force_color_output(true);
    for new_rig in [Rig::new, Rig::at_night] {
        let mut terminal = vt100::Parser::new(24, 80, 0);
        let mut shown = Buffer::empty(new_rig().buffer.area);
        for scene in gallery::PICTURED.iter().chain(showcase::SCENES) {
            let next = (scene.reach)(new_rig()).buffer;
            // This terminal gives each half of a joined emoji its own cells.
            if next
                .content
                .iter()
                .any(|cell| cell.symbol().contains('\u{200d}'))
            {
                continue;
            }
            write_changes(&mut terminal, &mut Pen::default(), &shown, &next).unwrap();
            for at in next.area.positions() {
                let on_screen = terminal.screen().cell(at.y, at.x).unwrap();
                let is_right = on_screen.is_wide_continuation() || looks_like(on_screen, &next[at]);
                assert!(is_right, "{} at {at}: {:?}", scene.name, next[at]);
            }
            shown = next;
        }
    }
}

#[test]
fn a_move_that_is_struck_out_is_sent_so() {
    let mut next = Buffer::with_lines(["a"]);
    next[(0, 0)].modifier = Modifier::CROSSED_OUT;
    let mut sent = Vec::new();
    write_changes(
        &mut sent,
        &mut Pen::default(),
        &Buffer::empty(next.area),
        &next,
    )
    .unwrap();
    assert_eq!(String::from_utf8(sent).unwrap(), "\x1b[1;1H\x1b[9ma\x1b[0m");
}

#[test]
fn a_wide_letter_that_moves_or_goes_leaves_nothing_behind() {
    let mut terminal = vt100::Parser::new(1, 8, 0);
    let mut shown = Buffer::with_lines(["        "]);
    for text in [
        "a鬼鬼b c",
        "鬼鬼 b c",
        "a鬼鬼b c",
        "a 鬼 b c",
        "abcdef鬼",
        "a      c",
    ] {
        let next = Buffer::with_lines([text]);
        write_changes(&mut terminal, &mut Pen::default(), &shown, &next).unwrap();
        assert_eq!(terminal.screen().contents(), text);
        shown = next;
    }
}
