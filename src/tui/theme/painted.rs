//! The themes that paint their own background: `night` and `day`.

use ratatui::style::{Color, Modifier, Style};

use super::blend::mix;
use super::palette::{DAY, NIGHT, Palette, hex};
use super::{
    BannerInks, BarStyles, DuelColours, InkColours, SkirmishStyles, SpriteColours, Surface, Theme,
};

/// The same in both, since a sprite should not change its colours.
const INKS: InkColours = InkColours {
    red: hex(0xa8433f),
    green: hex(0x4c8050),
    yellow: hex(0xc99a3f),
    blue: hex(0x44599a),
    magenta: hex(0x7d5299),
    cyan: hex(0x449494),
    bright_red: hex(0xe5705c),
    bright_green: hex(0x86b862),
    bright_yellow: hex(0xf2d478),
    bright_blue: hex(0x6c92d0),
    bright_magenta: hex(0xb886cc),
    bright_cyan: hex(0x86d2c4),
    light_grey: hex(0xb4b8c0),
    grey: hex(0x636a7e),
};

impl Theme {
    pub fn night() -> Self {
        Self::painted(&NIGHT)
    }

    pub fn day() -> Self {
        Self::painted(&DAY)
    }

    fn painted(palette: &Palette) -> Self {
        let text = |colour: Color| Style::new().fg(colour);
        let bold = Style::new().add_modifier(Modifier::BOLD);
        let selected = bold.add_modifier(Modifier::REVERSED);
        let sheen = |colour: Color| {
            [
                mix(colour, palette.ink, 0.3),
                mix(colour, palette.paper, 0.15),
            ]
        };
        Self {
            surface: Some(Surface {
                paper: palette.paper,
                ink: palette.ink,
                is_light: palette.is_light,
            }),
            plain: Style::new(),
            strong: bold,
            quiet: text(palette.faint_ink),
            selected,
            changed: Style::new().add_modifier(Modifier::UNDERLINED),
            frame: text(palette.line),
            panel: Style::new().bg(palette.panel),
            accent: bold.fg(palette.gold),
            harm: text(palette.red),
            good: text(palette.green),
            block: text(palette.blue),
            energy: bold.fg(palette.amber),
            debuff: text(palette.violet),
            special: text(palette.teal),
            alarm: selected.fg(palette.red),
            bars: BarStyles {
                friend: text(hex(0x5fa058)),
                foe: text(hex(0xc24c44)),
                losing: text(hex(0xf0b04c)),
                empty: ('█', text(mix(palette.paper, palette.line, 0.55))),
            },
            sprites: SpriteColours {
                inks: INKS,
                hit: if palette.is_light {
                    hex(0xe8442c)
                } else {
                    hex(0xfff2d8)
                },
                fallen: hex(0x636a7e),
                shadow: Some(hex(0x05060a)),
            },
            banners: BannerInks {
                title: sheen(palette.gold),
                victory: sheen(palette.green),
                defeat: sheen(palette.red),
                draw: sheen(palette.blue),
            },
            skirmish: SkirmishStyles::painted(palette),
            duel: DuelColours::painted(palette),
        }
    }
}
