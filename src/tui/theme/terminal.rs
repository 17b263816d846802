//! The theme of the terminal's own 16 colours, on its own background.

use ratatui::style::{Color, Modifier, Style};

use super::{BannerInks, BarStyles, DuelColours, InkColours, SkirmishStyles, SpriteColours, Theme};

pub(super) const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
pub(super) const DIM: Style = PLAIN.add_modifier(Modifier::DIM);
const BOLD_REVERSED: Style = BOLD.add_modifier(Modifier::REVERSED);

impl Theme {
    pub const TERMINAL: Self = Self {
        surface: None,
        plain: PLAIN,
        strong: BOLD,
        // Dimmed and not grey, since some terminals make grey the background.
        quiet: DIM,
        selected: BOLD_REVERSED,
        changed: PLAIN.add_modifier(Modifier::UNDERLINED),
        frame: DIM,
        panel: PLAIN,
        accent: BOLD.fg(Color::LightBlue),
        harm: PLAIN.fg(Color::LightRed),
        good: PLAIN.fg(Color::Green),
        // The darker blue is all but invisible on black.
        block: PLAIN.fg(Color::LightBlue),
        energy: BOLD.fg(Color::Yellow),
        debuff: PLAIN.fg(Color::Magenta),
        special: PLAIN.fg(Color::Cyan),
        alarm: BOLD_REVERSED.fg(Color::LightRed),
        bars: BarStyles {
            friend: PLAIN.fg(Color::Green),
            foe: PLAIN.fg(Color::LightRed),
            losing: PLAIN.fg(Color::Yellow),
            empty: ('░', DIM),
        },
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
            fallen: Color::Gray,
            shadow: None,
        },
        banners: BannerInks {
            title: [Color::Cyan, Color::LightBlue],
            victory: [Color::LightGreen, Color::Green],
            defeat: [Color::LightRed, Color::Red],
            draw: [Color::Cyan, Color::LightBlue],
        },
        skirmish: SkirmishStyles::TERMINAL,
        duel: DuelColours::TERMINAL,
    };
}
