//! The colours of a duel.

use ratatui::style::Color;

use super::palette::Palette;
use crate::melee::Duellist;

#[derive(Clone)]
pub struct DuelColours {
    pub you: DuellistColours,
    pub foe: DuellistColours,
    pub head: Color,
    pub dead: Color,
    pub floor: Color,
    pub flame_base: Color,
    pub flame_tip: Color,
    pub grip: Color,
    /// A blade at rest.
    pub steel: Color,
    pub light_wind_up: Color,
    pub heavy_wind_up: Color,
    /// A struck body, the sparks of a hit, and in the overlay a blade that is striking.
    pub hit: Color,
    /// The sparks of a block.
    pub block: Color,
    /// A blade that would parry, and the sparks of a parry.
    pub parry: Color,
    /// The outline of a body, in the overlay.
    pub hurtbox: Color,
}

#[derive(Clone, Copy)]
pub struct DuellistColours {
    /// The trunk and the limbs nearer to the viewer.
    pub near: Color,
    pub far: Color,
}

impl DuelColours {
    pub fn of(&self, who: Duellist) -> DuellistColours {
        if who == Duellist::First {
            self.you
        } else {
            self.foe
        }
    }

    pub(super) const TERMINAL: Self = Self {
        you: DuellistColours {
            near: Color::Cyan,
            far: Color::Blue,
        },
        foe: DuellistColours {
            near: Color::LightMagenta,
            far: Color::Magenta,
        },
        head: Color::Yellow,
        dead: Color::DarkGray,
        floor: Color::DarkGray,
        flame_base: Color::Yellow,
        flame_tip: Color::Red,
        grip: Color::DarkGray,
        // The terminal's own foreground, which reads on any background.
        steel: Color::Reset,
        light_wind_up: Color::Yellow,
        heavy_wind_up: Color::LightRed,
        hit: Color::LightRed,
        block: Color::Yellow,
        parry: Color::LightGreen,
        hurtbox: Color::Green,
    };

    pub(super) fn painted(palette: &Palette) -> Self {
        Self {
            you: DuellistColours {
                near: palette.blue,
                far: palette.line,
            },
            foe: DuellistColours {
                near: palette.red,
                far: palette.line,
            },
            head: palette.gold,
            dead: palette.line,
            floor: palette.line,
            flame_base: palette.gold,
            flame_tip: palette.amber,
            grip: palette.line,
            steel: palette.ink,
            light_wind_up: palette.amber,
            heavy_wind_up: palette.red,
            hit: palette.red,
            block: palette.blue,
            parry: palette.green,
            hurtbox: palette.green,
        }
    }
}
