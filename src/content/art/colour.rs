//! Colours, as packs write them.

use serde_json::{Value, json};

use crate::data::{Faults, Kind, Node, Read, Schemas, keywords, text};

keywords! {
    /// The terminal's colours that read on both a dark and a light background.
    pub(crate) enum Ink as "colour" {
        Red = "red",
        Green = "green",
        Yellow = "yellow",
        Blue = "blue",
        Magenta = "magenta",
        Cyan = "cyan",
        BrightRed = "bright_red",
        BrightGreen = "bright_green",
        BrightYellow = "bright_yellow",
        BrightBlue = "bright_blue",
        BrightMagenta = "bright_magenta",
        BrightCyan = "bright_cyan",
        LightGrey = "light_grey",
        Grey = "grey",
    }
}

impl Ink {
    /// The letter for each, indexed like [`Ink::ALL`].
    pub const LETTERS: &str = "rgybmcRGYBMCwk";

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::LETTERS.find(letter).map(|index| Self::ALL[index])
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    /// `#rrggbb`, or `#rgb` as a style sheet has it.
    fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().strip_prefix('#')?.chars();
        let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
        match digits?[..] {
            [red, green, blue] => Some(Self([red, green, blue].map(|digit| digit * 0x11))),
            [r1, r0, g1, g0, b1, b0] => Some(Self([r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0])),
            _ => None,
        }
    }
}

impl Read for Rgb {
    fn expected() -> String {
        "a colour such as \"#3f6b45\"".into()
    }

    fn fits(node: &Node) -> bool {
        matches!(node.kind, Kind::Text(_))
    }

    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        let written = String::read(node, faults)?;
        let colour = Self::parse(&written);
        if colour.is_none() {
            let found = text::quoted(&written);
            faults.error(
                node.at,
                format!("expected {}, found {found}", Self::expected()),
            );
        }
        colour
    }

    fn schema(_: &mut Schemas) -> Value {
        json!({ "type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$" })
    }
}

/// What a letter of a sprite stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    /// One of the 14 letters, in whatever colour the theme has for it.
    Ink(Ink),
    /// One of those, with a colour of its own wherever more than 16 can be shown.
    Tinted(Ink, Rgb),
    /// A letter that only the sprite's palette has.
    Own(Rgb),
}
