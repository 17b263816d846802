//! Sprites: pictures, as coloured pixels and as plain text.

use super::colour::{Ink, Paint};
use super::palette::{Palette, RawPalette};
use crate::combat::defs::Linker;
use crate::data::text::{self, quoted};
use crate::data::{Collection, Faults, Id, Place, Slot, record};

pub(crate) const SPRITES: Collection = Collection::shipped("sprites", "sprite");

const MOST_COLUMNS: usize = 120;
const MOST_ROWS: usize = 48;
const MOST_SMALLER: usize = 4;

type RawRows = Vec<Slot<String>>;

record! {
    /// A smaller drawing of a sprite, with the same palette.
    pub(crate) struct RawDrawing as "Drawing" {
        /// Rows of pixels.
        required pixels = "pixels": RawRows,
        /// The same, about to strike.
        optional wind_up = "wind_up": RawRows,
        /// The same, just hit.
        optional hurt = "hurt": RawRows,
    }
}

record! {
    /// A picture. An enemy uses the one named by its `variant` or its id; one with no sprite gets a
    /// made-up picture.
    pub(crate) struct RawSprite as "Sprite" {
        /// The id of an enemy, a hero or a story; or what a `variant`, an `art` or a layer names.
        required id = "id": Id,
        /// A colour for each letter or digit of the pixels. In 16 colours `rgybmcRGYBMCwk` keep
        /// their own, and any other gets the nearest, or none if that is black.
        optional palette = "palette": RawPalette,
        /// Rows of pixels, at most 120 by 48: `.` is clear, `rgybmc` are colours, `RGYBMC` bright
        /// ones, `w` and `k` greys.
        optional pixels = "pixels": RawRows,
        /// The same, about to strike.
        optional wind_up = "wind_up": RawRows,
        /// The same, just hit.
        optional hurt = "hurt": RawRows,
        /// Up to four drawings for where there is less room. The largest that fits is shown.
        optional smaller = "smaller": Vec<Slot<RawDrawing>>,
        /// Rows of text, best 12 by 5, for `--ascii` or in place of pixels.
        optional art = "art": RawRows,
        /// The colour of `art`.
        optional color = "color": Ink,
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sprite {
    /// What the numbers in its grids stand for.
    pub palette: Vec<Paint>,
    /// The largest first. There may be none, if there is art.
    pub drawings: Vec<Drawing>,
    pub art: Vec<String>,
    pub color: Option<Ink>,
}

/// A sprite at one size. Its frames are all of that size.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub still: Grid,
    pub wind_up: Option<Grid>,
    pub hurt: Option<Grid>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    pub width: u16,
    pub height: u16,
    /// Row by row, as indices into the palette. `None` is clear.
    pub pixels: Vec<Option<u8>>,
}

impl Sprite {
    pub fn link(raw: &RawSprite, faults: &mut Faults) -> Self {
        let has_pixels = !raw.pixels.slots().is_empty();
        if !has_pixels && raw.art.slots().is_empty() {
            faults.error(raw.id.at, "a sprite needs rows of \"pixels\" or of \"art\"");
        } else if !has_pixels && (raw.wind_up.given || raw.hurt.given || raw.smaller.given) {
            faults.error(
                raw.id.at,
                "frames and smaller drawings need \"pixels\" beside them",
            );
        }
        if raw.smaller.slots().len() > MOST_SMALLER {
            let message = format!("a sprite has at most {MOST_SMALLER} smaller drawings");
            faults.error(raw.smaller.at, message);
        }
        let palette = Palette::link(&raw.palette, faults);
        let mut drawings = Vec::new();
        drawings.extend(palette.drawing([&raw.pixels, &raw.wind_up, &raw.hurt], faults));
        for (small, _) in raw.smaller.items().take(MOST_SMALLER) {
            drawings.extend(palette.drawing([&small.pixels, &small.wind_up, &small.hurt], faults));
        }
        drawings.sort_by_key(|drawing| std::cmp::Reverse(drawing.still.pixels.len()));
        size_of(&raw.art, faults);
        Self {
            palette: palette.paints,
            drawings,
            art: raw.art.items().map(|(row, _)| row.clone()).collect(),
            color: raw.color.value,
        }
    }

    /// With the 14 inks as its palette, in their order.
    pub fn of_inks(still: Grid) -> Self {
        Self {
            palette: Palette::default().paints,
            drawings: vec![Drawing {
                still,
                ..Drawing::default()
            }],
            ..Self::default()
        }
    }
}

/// A missing picture spoils no game, so it is only warned of. `instead` says what is shown.
pub(in crate::content) fn warn_if_missing(id: &Slot<Id>, instead: &str, linker: &mut Linker<'_>) {
    const MOST_SEARCHED: usize = 400;
    if let Some(wanted) = id.text()
        && linker.catalog.get(SPRITES, wanted).is_none()
    {
        let known = linker.catalog.ids(SPRITES).take(MOST_SEARCHED);
        let missing = text::unknown(SPRITES.noun, wanted, known);
        linker
            .faults
            .warning(id.at, format!("{instead}: {missing}"));
    }
}

impl Palette {
    /// Each frame is padded to the size of the largest: on the right, and on top.
    fn drawing(&self, frames: [&Slot<RawRows>; 3], faults: &mut Faults) -> Option<Drawing> {
        let mut width = 0;
        let mut height = 0;
        for rows in frames {
            let (columns, rows) = size_of(rows, faults)?;
            width = width.max(columns);
            height = height.max(rows);
        }
        let [still, wind_up, hurt] = frames.map(|rows| {
            let is_drawn = width > 0 && !rows.slots().is_empty();
            is_drawn.then(|| self.grid(rows, width, height, faults))
        });
        Some(Drawing {
            still: still?,
            wind_up,
            hurt,
        })
    }

    fn grid(&self, rows: &Slot<RawRows>, width: usize, height: usize, faults: &mut Faults) -> Grid {
        let blank_rows = height - rows.items().count();
        let mut pixels = Vec::with_capacity(height * width);
        pixels.resize(blank_rows * width, None);
        for (row, at) in rows.items() {
            let end = pixels.len() + width;
            self.add_row(&mut pixels, row, at, faults);
            pixels.resize(end, None);
        }
        Grid {
            width: width as u16,
            height: height as u16,
            pixels,
        }
    }

    fn add_row(&self, pixels: &mut Vec<Option<u8>>, row: &str, at: Place, faults: &mut Faults) {
        for letter in row.chars() {
            if matches!(letter, '.' | ' ') {
                pixels.push(None);
            } else if let Some(index) = self.index_of(letter) {
                pixels.push(Some(index));
            } else {
                let letter = quoted(&letter.to_string());
                let known = &self.letters;
                faults.error(
                    at,
                    format!("{letter} is not a pixel; use . or one of {known}"),
                );
                return;
            }
        }
    }
}

/// Columns and rows; `None`, with a fault, if there are too many.
fn size_of(rows: &Slot<RawRows>, faults: &mut Faults) -> Option<(usize, usize)> {
    let widths = rows.items().map(|(row, _)| row.chars().count());
    let width = widths.max().unwrap_or(0);
    let height = rows.slots().len();
    if width > MOST_COLUMNS || height > MOST_ROWS {
        let message = format!("a picture is at most {MOST_COLUMNS} by {MOST_ROWS}");
        faults.error(rows.at, message);
        return None;
    }
    Some((width, height))
}
