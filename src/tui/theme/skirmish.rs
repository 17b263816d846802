//! The colours of a skirmish.

use ratatui::style::{Color, Style};

use super::palette::Palette;
use super::terminal::{DIM, PLAIN};

/// The ground and the units of a skirmish.
#[derive(Clone)]
pub struct SkirmishStyles {
    pub floor: Style,
    pub wall: Style,
    pub hazard: Style,
    pub cover: Style,
    pub hero: Style,
    pub ally: Style,
    pub enemy: Style,
}

impl SkirmishStyles {
    pub(super) const TERMINAL: Self = Self {
        floor: DIM,
        wall: PLAIN.fg(Color::DarkGray),
        hazard: PLAIN.fg(Color::Cyan),
        cover: PLAIN.fg(Color::Yellow),
        hero: PLAIN.fg(Color::Green),
        ally: PLAIN.fg(Color::Cyan),
        enemy: PLAIN.fg(Color::LightMagenta),
    };

    pub(super) fn painted(palette: &Palette) -> Self {
        Self {
            floor: PLAIN.fg(palette.faint_ink),
            wall: PLAIN.fg(palette.line),
            hazard: PLAIN.fg(palette.teal),
            cover: PLAIN.fg(palette.gold),
            hero: PLAIN.fg(palette.green),
            ally: PLAIN.fg(palette.teal),
            enemy: PLAIN.fg(palette.red),
        }
    }
}
