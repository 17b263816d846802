//! The theme of the terminal's own 16 colours, on its own background.

use ratatui::style::{Color, Modifier, Style};

use super::{
    BannerInks, DuelColours, DuellistColours, InkColours, SceneryStyles, SkirmishStyles,
    SpriteColours, Theme,
};
use crate::content::Ink;

const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
const DIM: Style = PLAIN.add_modifier(Modifier::DIM);
const BOLD_REVERSED: Style = BOLD.add_modifier(Modifier::REVERSED);

impl Theme {
    pub const TERMINAL: Self = Self {
        plain: PLAIN,
        strong: BOLD,
        // Dimmed and not grey, since some terminals make grey the background.
        quiet: DIM,
        selected: BOLD_REVERSED,
        changed: PLAIN.add_modifier(Modifier::UNDERLINED),
        frame: PLAIN.fg(Color::DarkGray),
        accent: BOLD.fg(Color::LightBlue),
        harm: PLAIN.fg(Color::LightRed),
        good: PLAIN.fg(Color::Green),
        // The darker blue is all but invisible on black.
        block: PLAIN.fg(Color::LightBlue),
        energy: BOLD.fg(Color::Yellow),
        debuff: PLAIN.fg(Color::Magenta),
        special: PLAIN.fg(Color::Cyan),
        alarm: BOLD_REVERSED.fg(Color::LightRed),
        sprites: SpriteColours {
            inks: InkColours {
                red: Color::Red,
                green: Color::Green,
                yellow: Color::Yellow,
                blue: Color::Blue,
                magenta: Color::Magenta,
                cyan: Color::Cyan,
                bright_red: Color::LightRed,
                bright_green: Color::LightGreen,
                bright_yellow: Color::LightYellow,
                bright_blue: Color::LightBlue,
                bright_magenta: Color::LightMagenta,
                bright_cyan: Color::LightCyan,
                light_grey: Color::Gray,
                grey: Color::DarkGray,
            },
            hit: Color::LightRed,
            fallen: Color::DarkGray,
        },
        banners: BannerInks {
            title: [Ink::Cyan, Ink::BrightBlue],
            victory: [Ink::BrightGreen, Ink::Green],
            defeat: [Ink::BrightRed, Ink::Red],
            draw: [Ink::Cyan, Ink::BrightBlue],
        },
        scenery: SceneryStyles {
            stars: PLAIN.fg(Color::DarkGray),
            reeds: DIM.fg(Color::Green),
            water: DIM.fg(Color::Cyan),
        },
        skirmish: SkirmishStyles {
            floor: DIM,
            wall: PLAIN.fg(Color::DarkGray),
            hazard: PLAIN.fg(Color::Cyan),
            cover: PLAIN.fg(Color::Yellow),
            hero: PLAIN.fg(Color::Green),
            ally: PLAIN.fg(Color::Cyan),
            enemy: PLAIN.fg(Color::LightMagenta),
        },
        duel: DuelColours {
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
        },
    };
}
