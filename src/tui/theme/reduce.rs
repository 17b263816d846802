//! A painted theme on a terminal of 256 colours.

use std::collections::HashMap;

use anstyle::RgbColor;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::blend::{LEAST_CONTRAST, contrast, luminance};

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

/// It remembers its answers, since each is a search of the whole palette.
#[derive(Default)]
pub struct Reducer {
    nearest: HashMap<[u8; 3], u8>,
}

impl Reducer {
    pub fn apply(&mut self, buffer: &mut Buffer) {
        // Most cells are like the one before.
        let mut last = [Color::Reset; 2];
        let mut reduced = last;
        for cell in &mut buffer.content {
            if [cell.fg, cell.bg] != last {
                last = [cell.fg, cell.bg];
                reduced = last.map(|colour| self.reduce(colour));
            }
            [cell.fg, cell.bg] = reduced;
            if !matches!(cell.symbol(), " " | "▀" | "▄" | "█") {
                cell.fg = still_legible(last, reduced);
            }
        }
    }

    fn reduce(&mut self, colour: Color) -> Color {
        let Color::Rgb(red, green, blue) = colour else {
            return colour;
        };
        let search = || anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0;
        Color::Indexed(
            *self
                .nearest
                .entry([red, green, blue])
                .or_insert_with(search),
        )
    }
}

/// The reduced ink; but black or white if it could be read on its ground, and now can't.
fn still_legible([ink, ground]: [Color; 2], [new_ink, new_ground]: [Color; 2]) -> Color {
    if contrast(new_ink, new_ground) >= LEAST_CONTRAST || contrast(ink, ground) < LEAST_CONTRAST {
        new_ink
    } else if luminance(new_ground) > 0.18 {
        BLACK
    } else {
        WHITE
    }
}
