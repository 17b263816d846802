//! Styles by role, in the terminal's own 16 colours and on its own background.

use ratatui::style::{Color, Modifier, Style};

use crate::combat::{Polarity, Tone};
use crate::content::Ink;
use crate::kits::CardType;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
/// Dimmed and not grey, since some themes make grey the background.
pub const QUIET: Style = PLAIN.add_modifier(Modifier::DIM);
pub const FRAME: Style = PLAIN.fg(Color::DarkGray);
pub const SELECTED: Style = STRONG.add_modifier(Modifier::REVERSED);
pub const CHANGED: Style = PLAIN.add_modifier(Modifier::UNDERLINED);
pub const ACCENT: Style = STRONG.fg(Color::LightBlue);
pub const HARM: Style = PLAIN.fg(Color::LightRed);
pub const GOOD: Style = PLAIN.fg(Color::Green);
/// The darker blue is all but invisible on black.
pub const BLOCK: Style = PLAIN.fg(Color::LightBlue);
pub const ENERGY: Style = STRONG.fg(Color::Yellow);
pub const DEBUFF: Style = PLAIN.fg(Color::Magenta);
pub const ALARM: Style = SELECTED.fg(Color::LightRed);

pub fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Heading => ACCENT,
        Tone::Good => GOOD,
        Tone::Bad => HARM,
        Tone::Plain => PLAIN,
    }
}

pub fn polarity(polarity: Polarity) -> Style {
    if polarity == Polarity::Buff {
        GOOD
    } else {
        DEBUFF
    }
}

pub fn intent(word: &str) -> Style {
    match word {
        "attack" => HARM,
        "defend" | "block" => BLOCK,
        "buff" | "heal" => GOOD,
        "debuff" => DEBUFF,
        _ => PLAIN.fg(Color::Cyan),
    }
    .patch(STRONG)
}

pub fn card(kind: CardType) -> Style {
    match kind {
        CardType::Attack => HARM,
        CardType::Skill => BLOCK,
        CardType::Power => PLAIN.fg(Color::Cyan),
        CardType::Status | CardType::Curse => DEBUFF,
    }
}

pub fn ink(ink: Ink) -> Color {
    match ink {
        Ink::Red => Color::Red,
        Ink::Green => Color::Green,
        Ink::Yellow => Color::Yellow,
        Ink::Blue => Color::Blue,
        Ink::Magenta => Color::Magenta,
        Ink::Cyan => Color::Cyan,
        Ink::BrightRed => Color::LightRed,
        Ink::BrightGreen => Color::LightGreen,
        Ink::BrightYellow => Color::LightYellow,
        Ink::BrightBlue => Color::LightBlue,
        Ink::BrightMagenta => Color::LightMagenta,
        Ink::BrightCyan => Color::LightCyan,
        Ink::LightGrey => Color::Gray,
        Ink::Grey => Color::DarkGray,
    }
}
