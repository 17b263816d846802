//! Sprites on screen: two pixels a cell, enlarged smoothly where there is room.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::pixels::{Pixels, Scaling, generate_creature, sample};
use super::{Canvas, centred, prefix, styled, width};
use crate::content::{Content, Ink};

/// The cells that a layout leaves for a sprite, at a scale of 1.
pub const SPRITE_COLUMNS: u16 = 12;
pub const SPRITE_ROWS: u16 = 5;

#[derive(Clone)]
pub struct Picture {
    pixels: Pixels,
    /// A drawing in text, for a sprite with no pixels or a terminal with no blocks.
    art: Vec<String>,
    art_ink: Option<Ink>,
    /// Drawn in one colour, as for the flash of a hit.
    pub tint: Option<Color>,
}

impl Picture {
    /// The sprite with this id. If there is none, a creature is made up from the id, so that every
    /// enemy has a face of its own.
    pub fn of(content: &Content, id: &str) -> Self {
        let Some(sprite) = content.sprite(id) else {
            return Self::from_pixels(generate_creature(id));
        };
        Self {
            pixels: sprite.pixels.clone(),
            art: sprite.art.clone(),
            art_ink: sprite.color,
            tint: None,
        }
    }

    pub fn from_pixels(pixels: Pixels) -> Self {
        Self {
            pixels,
            art: Vec::new(),
            art_ink: None,
            tint: None,
        }
    }

    /// Facing the other way. Text can't be turned round, so its art stays.
    pub fn mirrored(mut self) -> Self {
        for row in &mut self.pixels {
            row.reverse();
        }
        self
    }

    /// In pixels.
    fn width(&self) -> u16 {
        self.pixels.first().map_or(0, Vec::len) as u16
    }

    /// In pixels.
    fn height(&self) -> u16 {
        self.pixels.len() as u16
    }

    fn blank_top_rows(&self) -> u16 {
        let is_blank = |row: &&Vec<Option<Ink>>| row.iter().all(Option::is_none);
        self.pixels.iter().take_while(is_blank).count() as u16
    }

    /// The largest scale at which it fits; 0 if it doesn't.
    pub(super) fn scale_to_fit(&self, area: Rect) -> u16 {
        let across = area.width / self.width().max(1);
        let down = area.height * 2 / self.height().max(1);
        across.min(down)
    }
}

impl Canvas<'_> {
    /// Stands a picture on an area's bottom row, as large as fits up to `max_scale`.
    /// Gives the part that it covers.
    pub fn picture(&mut self, area: Rect, picture: &Picture, max_scale: u16) -> Rect {
        let scale = picture.scale_to_fit(area).min(max_scale).max(1);
        let pixels_would_not_read =
            picture.pixels.is_empty() || (self.look.is_ascii() && scale == 1);
        if pixels_would_not_read && !picture.art.is_empty() {
            return self.art(area, picture);
        }
        self.pixels(area, picture, scale, Scaling::Smooth)
    }

    pub(super) fn pixels(
        &mut self,
        area: Rect,
        picture: &Picture,
        scale: u16,
        scaling: Scaling,
    ) -> Rect {
        let theme = self.theme;
        let width = picture.width() * scale;
        let height = picture.height() * scale;
        let blank = picture.blank_top_rows() * scale;
        let covered = bottom_centre(area, width, (height - blank).div_ceil(2));

        // The first pixel that is shown. A picture that is too tall loses its feet, not its face.
        let left = (width - covered.width) / 2;
        let hidden = i32::from(height) - i32::from(covered.height) * 2;
        let top = hidden.min(blank.into());
        let colour_at = |x: u16, y: i32| {
            let y = u16::try_from(y).ok()?;
            let ink = sample(&picture.pixels, scale, scaling, x, y)?;
            Some(picture.tint.unwrap_or(theme.ink(ink)))
        };
        for cell in covered.positions() {
            let x = left + (cell.x - covered.x);
            let y = top + i32::from(cell.y - covered.y) * 2;
            self.half_blocks(cell.x, cell.y, colour_at(x, y), colour_at(x, y + 1));
        }
        covered
    }

    /// Draws the two pixels of a cell. If both are transparent, the cell stays as it is.
    pub fn half_blocks(&mut self, x: u16, y: u16, upper: Option<Color>, lower: Option<Color>) {
        let (symbol, style) = match (upper, lower) {
            (None, None) => return,
            (Some(upper), None) => ('▀', Style::new().fg(upper)),
            (None, Some(lower)) => ('▄', Style::new().fg(lower)),
            (Some(upper), Some(_)) if self.look.has_one_colour_a_cell() => {
                ('█', Style::new().fg(upper))
            }
            // A background fills the whole cell, where a block may leave a seam between rows.
            (Some(upper), Some(lower)) => ('▀', Style::new().fg(upper).bg(lower)),
        };
        self.cell(x, y, symbol, style);
    }

    fn art(&mut self, area: Rect, picture: &Picture) -> Rect {
        let theme = self.theme;
        let widths = picture.art.iter().map(|line| width(line));
        let covered = bottom_centre(area, widths.max().unwrap_or(0), picture.art.len() as u16);
        let own_colour = picture.art_ink.map(|ink| theme.ink(ink));
        let style = match picture.tint.or(own_colour) {
            Some(colour) => theme.plain.fg(colour),
            None => theme.plain,
        };
        for (row, line) in covered.rows().zip(&picture.art) {
            self.left(row, styled(prefix(line, covered.width), style));
        }
        covered
    }
}

/// The middle of an area's bottom edge, no larger than the area.
fn bottom_centre(area: Rect, columns: u16, rows: u16) -> Rect {
    let mut part = centred(area, columns, rows);
    part.y = area.bottom() - part.height;
    part
}
