//! Sprites: pictures of fighters, as coloured pixels and as plain text.

use crate::data::text::quoted;
use crate::data::{Collection, Faults, Id, Place, Slot, keywords, record};

pub(crate) const SPRITES: Collection = Collection::shipped("sprites", "sprite");

const MOST_ROWS: usize = 48;
const MOST_COLUMNS: usize = 48;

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

/// The letter for each colour, indexed like [`Ink::ALL`].
const LETTERS: &str = "rgybmcRGYBMCwk";

record! {
    /// A picture. An enemy uses the one named by its `variant` or its id; one with no sprite gets a
    /// made-up picture.
    pub(crate) struct RawSprite as "Sprite" {
        /// An enemy's or hero's id, or a `variant`.
        required id = "id": Id,
        /// Rows of pixels, best 12 by 10: `.` is clear, `rgybmc` are colours, `RGYBMC` bright ones,
        /// `w` and `k` greys.
        optional pixels = "pixels": Vec<Slot<String>>,
        /// Rows of text, best 12 by 5, for `--ascii` or in place of pixels.
        optional art = "art": Vec<Slot<String>>,
        /// The colour of `art`.
        optional color = "color": Ink,
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sprite {
    /// Rows of equal length; it may be empty if there is art.
    pub pixels: Vec<Vec<Option<Ink>>>,
    pub art: Vec<String>,
    pub color: Option<Ink>,
}

impl Sprite {
    pub fn link(raw: &RawSprite, faults: &mut Faults) -> Self {
        if raw.pixels.slots().is_empty() && raw.art.slots().is_empty() {
            faults.error(raw.id.at, "a sprite needs rows of \"pixels\" or of \"art\"");
        }
        for rows in [&raw.pixels, &raw.art] {
            if rows.slots().len() > MOST_ROWS || widest(rows) > MOST_COLUMNS {
                let message = format!("a picture is at most {MOST_COLUMNS} by {MOST_ROWS}");
                faults.error(rows.at, message);
                return Self::default();
            }
        }
        let width = widest(&raw.pixels);
        let pixels = raw
            .pixels
            .items()
            .map(|(row, at)| link_row(row, width, at, faults));
        Self {
            pixels: pixels.collect(),
            art: raw.art.items().map(|(row, _)| row.clone()).collect(),
            color: raw.color.value,
        }
    }
}

fn widest(rows: &Slot<Vec<Slot<String>>>) -> usize {
    let widths = rows.items().map(|(row, _)| row.chars().count());
    widths.max().unwrap_or(0)
}

/// A row of pixels, padded to `width`.
fn link_row(row: &str, width: usize, at: Place, faults: &mut Faults) -> Vec<Option<Ink>> {
    let is_pixel = |letter: char| LETTERS.contains(letter) || matches!(letter, '.' | ' ');
    if let Some(letter) = row.chars().find(|letter| !is_pixel(*letter)) {
        let letter = quoted(&letter.to_string());
        faults.error(
            at,
            format!("{letter} is not a pixel; use . or one of {LETTERS}"),
        );
    }
    let mut inks: Vec<Option<Ink>> = row
        .chars()
        .map(|letter| LETTERS.find(letter).map(|index| Ink::ALL[index]))
        .collect();
    inks.resize(width, None);
    inks
}
