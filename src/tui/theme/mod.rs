//! Styles and colours, named by role. This is the only module that names a colour.
//!
//! The app holds one [`Theme`], in its `Ui`, and lends it to the canvas for each frame.

#[cfg(test)]
mod recolour;
mod terminal;

use ratatui::style::{Color, Style};

use crate::combat::{Polarity, Tone};
use crate::content::{Ink, Stance};
use crate::kits::CardType;
use crate::melee::Duellist;
use crate::modes::map::RoomKind;

#[derive(Clone)]
pub struct Theme {
    pub plain: Style,
    /// Emphasis. Like `quiet`, `selected` and `changed`, it is laid over other styles, so a colour
    /// of its own would hide theirs.
    pub strong: Style,
    pub quiet: Style,
    pub selected: Style,
    /// A number that differs from the one printed on its card.
    pub changed: Style,
    /// Borders, and whatever is faded or out of use.
    pub frame: Style,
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
    pub sprites: SpriteColours,
    pub banners: BannerInks,
    pub scenery: SceneryStyles,
    pub skirmish: SkirmishStyles,
    pub duel: DuelColours,
}

#[derive(Clone)]
pub struct SpriteColours {
    pub inks: InkColours,
    /// The tint of a sprite that has just been hit.
    pub hit: Color,
    /// The tint of a sprite that has fallen.
    pub fallen: Color,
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

/// The inks of each banner's upper and lower half. Banners are drawn as sprites.
#[derive(Clone)]
pub struct BannerInks {
    pub title: [Ink; 2],
    pub victory: [Ink; 2],
    pub defeat: [Ink; 2],
    pub draw: [Ink; 2],
}

/// The backdrop of a fight.
#[derive(Clone)]
pub struct SceneryStyles {
    pub stars: Style,
    pub reeds: Style,
    pub water: Style,
}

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
}

impl Theme {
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

    pub fn stance(&self, stance: Stance) -> Style {
        match stance {
            Stance::Strike => self.harm,
            Stance::Guard => self.block,
            Stance::Trick => self.debuff,
        }
    }

    pub fn room(&self, kind: RoomKind) -> Style {
        match kind {
            RoomKind::Fight => self.plain,
            RoomKind::Elite | RoomKind::Boss => self.harm,
            RoomKind::Skirmish => self.block,
            RoomKind::Story => self.debuff,
            RoomKind::Shop => self.special,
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
