//! The colours of a skirmish.

use ratatui::style::{Color, Style};

use super::Theme;
use super::blend::{colour_of, mix};
use super::palette::{BLACK, Palette, WHITE, hex};
use super::terminal::{DIM, PLAIN};
use crate::content::{Rgb, Tiles};

const USUAL_FLOOR: Rgb = Rgb([0x2e, 0x31, 0x3a]);
const USUAL_WALL: Rgb = Rgb([0x6c, 0x72, 0x84]);

/// For the symbols on the board. In 16 colours the ground is nothing else.
#[derive(Clone)]
pub struct SkirmishStyles {
    pub floor: Style,
    pub wall: Style,
    pub hazard: Style,
    pub cover: Style,
}

/// The pixels of a board.
pub struct GroundColours {
    pub floor: Color,
    pub water: Color,
    /// Under a bank.
    pub deep_water: Color,
    pub ripple: Color,
    pub wall_edge: Color,
    pub wall_top: Color,
    pub wall_face: Color,
    pub mortar: Color,
}

/// What a whole tile is tinted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tint {
    Reach,
    /// A reinforcement comes in there.
    Arrival,
    /// It would be struck, after the order that is being previewed.
    NewDanger,
    Danger,
    /// A move is aimed at it, or is hitting it.
    Struck,
}

/// The ground under the parts of a health strip.
pub struct StripColours {
    pub friend: Color,
    pub foe: Color,
    pub losing: Color,
    pub empty: Color,
}

impl SkirmishStyles {
    pub(super) const TERMINAL: Self = Self {
        floor: DIM,
        wall: PLAIN,
        hazard: PLAIN.fg(Color::Cyan),
        cover: PLAIN.fg(Color::Yellow),
    };

    pub(super) fn painted(palette: &Palette) -> Self {
        Self {
            floor: PLAIN.fg(palette.faint_ink),
            wall: PLAIN.fg(palette.line),
            hazard: PLAIN.fg(palette.blue),
            cover: PLAIN.fg(palette.gold),
        }
    }
}

impl Theme {
    /// `None` in 16 colours.
    pub fn ground(&self, tiles: &Tiles) -> Option<GroundColours> {
        let surface = self.surface?;
        let floor = colour_of(tiles.floor.unwrap_or(USUAL_FLOOR));
        let wall = colour_of(tiles.wall.unwrap_or(USUAL_WALL));
        let (floor, water, ripple) = if surface.is_light {
            (mix(surface.paper, floor, 0.1), hex(0x9cc6e8), hex(0xdcecf8))
        } else {
            (floor, hex(0x0e3a64), hex(0x2f6c9c))
        };
        Some(GroundColours {
            floor,
            water,
            deep_water: mix(water, BLACK, 0.25),
            ripple,
            wall_edge: mix(wall, WHITE, 0.25),
            wall_top: wall,
            wall_face: mix(wall, BLACK, 0.33),
            mortar: mix(wall, BLACK, 0.5),
        })
    }

    pub fn on_a_dark_square(&self, ground: Color) -> Color {
        let is_light = self.surface.is_some_and(|surface| surface.is_light);
        mix(ground, BLACK, if is_light { 0.06 } else { 0.16 })
    }

    /// Strong enough to keep its hue in 256 colours.
    pub fn tinted(&self, ground: Color, tint: Tint) -> Color {
        let (by_night, by_day, share) = match tint {
            Tint::Reach => (0x046a28, 0x8fe0a8, 0.68),
            Tint::Arrival => (0x5a2a84, 0xd6b0f4, 0.6),
            Tint::NewDanger => (0x8c1c18, 0xff9c8c, 0.3),
            Tint::Danger => (0x8c1c18, 0xff9c8c, 0.6),
            Tint::Struck => (0x8a6208, 0xffd25c, 0.7),
        };
        mix(ground, self.by_light(by_night, by_day), share)
    }

    /// `None` in 16 colours.
    pub fn strip(&self) -> Option<StripColours> {
        Some(StripColours {
            friend: self.by_light(0x145c18, 0xa6dc98),
            foe: self.by_light(0x86201c, 0xf6aca0),
            losing: self.by_light(0x6a4a00, 0xfadc78),
            empty: self.surface?.paper,
        })
    }

    fn by_light(&self, by_night: u32, by_day: u32) -> Color {
        let is_light = self.surface.is_some_and(|surface| surface.is_light);
        hex(if is_light { by_day } else { by_night })
    }
}
