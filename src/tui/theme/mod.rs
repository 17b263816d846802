//! Styles and colours, named by role. This is the only module that names a colour.
//!
//! The app holds one [`Theme`], in its `Ui`, and lends it to the canvas for each frame.

mod blend;
mod duel;
mod painted;
mod palette;
mod reduce;
mod skirmish;
mod terminal;

use ratatui::style::{Color, Style};

#[cfg(test)]
pub use self::blend::luminance;
pub use self::blend::{mix, numbered};
pub use self::duel::{DuelColours, Outfit};
pub use self::reduce::Reducer;
pub use self::skirmish::{GroundColours, SkirmishStyles, Tint};
use super::config::ThemeName;
use super::paint::{Colours, Look};
use crate::combat::{Polarity, Tone};
use crate::content::{Ink, Stance};
use crate::kits::{CardType, Rarity};
use crate::modes::map::RoomKind;

#[derive(Clone)]
pub struct Theme {
    /// `None` if it leaves the background and plain text to the terminal.
    surface: Option<Surface>,
    pub plain: Style,
    /// Emphasis. Like `selected` and `changed`, it is laid over other styles, so a colour of its
    /// own would hide theirs.
    pub strong: Style,
    pub quiet: Style,
    pub selected: Style,
    /// A number that differs from the one printed on its card.
    pub changed: Style,
    /// Borders and rules. It is too faint for text.
    pub frame: Style,
    /// The inside of a card or a box.
    pub panel: Style,
    /// Titles, keys and instructions.
    pub accent: Style,
    pub harm: Style,
    pub good: Style,
    pub block: Style,
    pub energy: Style,
    pub debuff: Style,
    /// What has no other role: power cards, shops and unusual intents.
    pub special: Style,
    /// A warning that must not be missed.
    pub alarm: Style,
    pub bars: BarStyles,
    pub sprites: SpriteColours,
    pub banners: BannerInks,
    pub skirmish: SkirmishStyles,
    pub duel: DuelColours,
}

#[derive(Clone, Copy)]
struct Surface {
    paper: Color,
    ink: Color,
    is_light: bool,
}

#[derive(Clone)]
pub struct SpriteColours {
    pub inks: InkColours,
    /// The tint of a sprite that has just been hit.
    pub hit: Color,
    /// The tint of a sprite that has fallen.
    pub fallen: Color,
    /// What the ground at its feet is darkened with.
    pub shadow: Option<Color>,
}

/// The colour of each [`Ink`].
#[derive(Clone)]
pub struct InkColours {
    pub red: Color,
    pub green: Color,
    pub yellow: Color,
    pub blue: Color,
    pub magenta: Color,
    pub cyan: Color,
    pub bright_red: Color,
    pub bright_green: Color,
    pub bright_yellow: Color,
    pub bright_blue: Color,
    pub bright_magenta: Color,
    pub bright_cyan: Color,
    pub light_grey: Color,
    pub grey: Color,
}

/// The colours of each banner's upper and lower half.
#[derive(Clone)]
pub struct BannerInks {
    pub title: [Color; 2],
    pub victory: [Color; 2],
    pub defeat: [Color; 2],
    pub draw: [Color; 2],
}

#[derive(Clone)]
pub struct BarStyles {
    /// The health of the player's side.
    pub friend: Style,
    pub foe: Style,
    /// What is about to be lost, or has just been.
    pub losing: Style,
    pub empty: (char, Style),
}

impl Theme {
    /// A player who names a painted theme gets it, unless there is to be no colour at all.
    pub fn chosen(name: ThemeName, terminal: Look) -> Self {
        match (name, terminal.colours) {
            (ThemeName::Terminal, _) | (_, Colours::None) => Self::TERMINAL,
            (ThemeName::Auto, Colours::Sixteen) => Self::TERMINAL,
            (ThemeName::Auto | ThemeName::Night, _) => Self::night(),
            (ThemeName::Day, _) => Self::day(),
        }
    }

    /// A whole row of a menu. It hides what lies under it, so that it is of one colour.
    pub fn selected_row(&self) -> Style {
        match self.surface {
            Some(surface) => self.accent.patch(self.selected).bg(surface.paper),
            None => self.selected,
        }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Heading => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.harm,
            Tone::Plain => self.plain,
        }
    }

    pub fn polarity(&self, polarity: Polarity) -> Style {
        if polarity == Polarity::Buff {
            self.good
        } else {
            self.debuff
        }
    }

    /// The style of an intent, by the name that content gives its kind.
    pub fn intent(&self, kind: &str) -> Style {
        let style = match kind {
            "attack" => self.harm,
            "defend" | "block" => self.block,
            "buff" | "heal" => self.good,
            "debuff" => self.debuff,
            _ => self.special,
        };
        style.patch(self.strong)
    }

    pub fn card(&self, kind: CardType) -> Style {
        match kind {
            CardType::Attack => self.harm,
            CardType::Skill => self.block,
            CardType::Power => self.special,
            CardType::Status | CardType::Curse => self.debuff,
        }
    }

    /// `None` for a rarity that has no mark.
    pub fn rarity(&self, rarity: Rarity) -> Option<Style> {
        match rarity {
            Rarity::Uncommon => Some(self.special),
            Rarity::Rare => Some(self.accent),
            _ => None,
        }
    }

    pub fn stance(&self, stance: Stance) -> Style {
        match stance {
            Stance::Strike => self.harm,
            Stance::Guard => self.block,
            Stance::Trick => self.debuff,
        }
    }

    /// For a duel's blow that no guard stops. It beats a guard, as a trick does.
    pub fn breaker(&self) -> Style {
        self.stance(Stance::Trick)
    }

    pub fn room(&self, kind: RoomKind) -> Style {
        match kind {
            RoomKind::Fight => self.plain,
            RoomKind::Elite | RoomKind::Boss => self.harm,
            RoomKind::Skirmish => self.block,
            RoomKind::Story => self.debuff,
            RoomKind::Shop => self.special,
            RoomKind::Treasure => self.energy,
            RoomKind::Rest => self.good,
        }
    }

    pub fn ink(&self, ink: Ink) -> Color {
        let inks = &self.sprites.inks;
        match ink {
            Ink::Red => inks.red,
            Ink::Green => inks.green,
            Ink::Yellow => inks.yellow,
            Ink::Blue => inks.blue,
            Ink::Magenta => inks.magenta,
            Ink::Cyan => inks.cyan,
            Ink::BrightRed => inks.bright_red,
            Ink::BrightGreen => inks.bright_green,
            Ink::BrightYellow => inks.bright_yellow,
            Ink::BrightBlue => inks.bright_blue,
            Ink::BrightMagenta => inks.bright_magenta,
            Ink::BrightCyan => inks.bright_cyan,
            Ink::LightGrey => inks.light_grey,
            Ink::Grey => inks.grey,
        }
    }
}
