//! The colours of a duel.

use ratatui::style::Color;

use super::palette::{Palette, hex};

#[derive(Clone)]
pub struct DuelColours {
    /// For a hero whose picture gives no colours.
    pub you: Outfit,
    pub foe: Outfit,
    pub floor: Color,
    pub flame_base: Color,
    pub flame_tip: Color,
    pub grip: Color,
    /// A blade at rest.
    pub steel: Color,
    pub light_wind_up: Color,
    pub heavy_wind_up: Color,
    /// A blade that no guard stops.
    pub breaker: Color,
    /// The sparks of a hit, and in the overlay a blade that is striking.
    pub hit: Color,
    /// The sparks of a block.
    pub block: Color,
    /// A blade that would parry, and the sparks of a parry.
    pub parry: Color,
    /// The outline of a body, in the overlay.
    pub hurtbox: Color,
}

/// What a duellist is painted in.
#[derive(Clone, Copy)]
pub struct Outfit {
    pub hat: Color,
    pub skin: Color,
    pub scarf: Color,
    pub coat: Color,
    pub boots: Color,
}

impl DuelColours {
    pub(super) const TERMINAL: Self = Self {
        you: Outfit {
            hat: Color::Cyan,
            skin: Color::Yellow,
            scarf: Color::LightBlue,
            coat: Color::Cyan,
            boots: Color::LightBlue,
        },
        foe: Outfit {
            hat: Color::Gray,
            skin: Color::Yellow,
            scarf: Color::Magenta,
            coat: Color::Red,
            boots: Color::Magenta,
        },
        floor: Color::Blue,
        flame_base: Color::Yellow,
        flame_tip: Color::Red,
        grip: Color::Yellow,
        // The terminal's own foreground, which reads on any background.
        steel: Color::Reset,
        light_wind_up: Color::Yellow,
        heavy_wind_up: Color::LightRed,
        breaker: Color::LightMagenta,
        hit: Color::LightRed,
        block: Color::Yellow,
        parry: Color::LightGreen,
        hurtbox: Color::Green,
    };

    pub(super) fn painted(palette: &Palette) -> Self {
        let skin = hex(0xe6b28c);
        let by_light = |night, day| hex(if palette.is_light { day } else { night });
        Self {
            you: Outfit {
                hat: hex(0x6384bd),
                skin,
                scarf: hex(0xd4a441),
                coat: hex(0x6384bd),
                boots: hex(0x8f6644),
            },
            foe: Outfit {
                hat: hex(0xa4acba),
                skin,
                scarf: hex(0xe8c17e),
                coat: hex(0xc0483e),
                boots: hex(0x6a6478),
            },
            floor: palette.line,
            flame_base: hex(0xffc850),
            flame_tip: hex(0xe8602c),
            grip: hex(0x9a7048),
            steel: by_light(0xe4e8ee, 0x4e5466),
            light_wind_up: by_light(0xffb454, 0xd87800),
            heavy_wind_up: by_light(0xff6a58, 0xd02818),
            breaker: by_light(0xe878ff, 0xa020c0),
            hit: by_light(0xff6a58, 0xd02818),
            block: by_light(0xffe9a0, 0xb07400),
            parry: by_light(0xa8f098, 0x209030),
            hurtbox: palette.green,
        }
    }
}
