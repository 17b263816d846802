//! The colours that the painted themes are made from.

use ratatui::style::Color;

/// Muted for the most part, so that the few bright things stand out.
pub(super) struct Palette {
    pub is_light: bool,
    /// The background.
    pub paper: Color,
    /// Cards and boxes.
    pub panel: Color,
    /// Borders and rules. No text has this colour.
    pub line: Color,
    pub ink: Color,
    pub faint_ink: Color,
    // Each hue can be read as text.
    pub red: Color,
    pub amber: Color,
    pub gold: Color,
    pub green: Color,
    pub teal: Color,
    pub blue: Color,
    pub violet: Color,
}

pub(super) const fn hex(rgb: u32) -> Color {
    Color::from_u32(rgb)
}

pub(super) const BLACK: Color = hex(0x000000);
pub(super) const WHITE: Color = hex(0xffffff);

pub(super) const NIGHT: Palette = Palette {
    is_light: false,
    paper: hex(0x12141c),
    panel: hex(0x1a1e2a),
    line: hex(0x474d63),
    ink: hex(0xdedacd),
    faint_ink: hex(0xa3a7b7),
    red: hex(0xf58c80),
    amber: hex(0xffb454),
    gold: hex(0xe8c17e),
    green: hex(0x9ad08a),
    teal: hex(0x74d0c4),
    blue: hex(0x8cb8f0),
    violet: hex(0xcfa4e8),
};

pub(super) const DAY: Palette = Palette {
    is_light: true,
    paper: hex(0xf3eee0),
    panel: hex(0xfbf8ee),
    line: hex(0xb3aa96),
    ink: hex(0x26252e),
    faint_ink: hex(0x575562),
    red: hex(0xa1251e),
    amber: hex(0x872c00),
    gold: hex(0x6e4c08),
    green: hex(0x24602a),
    teal: hex(0x0c5d60),
    blue: hex(0x1f4f9c),
    violet: hex(0x66229a),
};
