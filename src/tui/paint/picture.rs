//! A sprite as it is shown: the drawing that fits, in a pose, and enlarged where there is room.

use std::sync::Arc;

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::pixels::{Pixels, noise};
use super::{Canvas, centred, creature, prefix, styled, width};
use crate::content::{Content, Drawing, Grid, Paint, Sprite, Tiles};
use crate::tui::theme::{Theme, mix};

/// The cells that a layout leaves for a small sprite.
pub const SPRITE_COLUMNS: u16 = 12;
const SPRITE_ROWS: u16 = 5;

/// A tint leaves this much of the colours under it, so that the shading still shows.
const UNTINTED: f32 = 0.25;
/// In pixels: of a picture drawn in coloured spaces, and of one drawn in `#`.
const LEAST_COARSE_HEIGHT: u16 = 15;
const LEAST_ASCII_HEIGHT: u16 = 28;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Still,
    WindUp,
    Hurt,
}

#[derive(Clone)]
pub struct Picture {
    sprite: Arc<Sprite>,
    /// A sprite with no frame for it stands still.
    pub pose: Pose,
    is_mirrored: bool,
    /// Drawn in shades of one colour, as for the flash of a hit.
    pub tint: Option<Color>,
    /// The share of its pixels that are gone, from 0 to 1. They go from the top first.
    pub dissolved: f32,
    /// The columns to the right of its place at which it is drawn.
    pub shift: i16,
    /// It darkens the ground at its feet.
    pub has_shadow: bool,
}

impl Picture {
    /// The sprite with this id. If there is none, a creature is made up from the id, so that every
    /// enemy has a face of its own.
    pub fn of(content: &Content, id: &str) -> Self {
        Self::find(content, id).unwrap_or_else(|| Self::new(creature::generate(id).into()))
    }

    pub fn find(content: &Content, id: &str) -> Option<Self> {
        content.sprite(id).cloned().map(Self::new)
    }

    pub fn of_cover(content: &Content, tiles: &Tiles) -> Option<Self> {
        content.cover_of(tiles).cloned().map(Self::new)
    }

    pub(super) fn new(sprite: Arc<Sprite>) -> Self {
        Self {
            sprite,
            pose: Pose::Still,
            is_mirrored: false,
            tint: None,
            dissolved: 0.0,
            shift: 0,
            has_shadow: false,
        }
    }

    /// An enemy's sprite, when it is on the hero's side, must face the other way.
    pub fn of_a_friend(content: &Content, id: &str) -> Self {
        let picture = Self::of(content, id);
        match content.definitions().find_enemy(id) {
            Ok(_) => picture.mirrored(),
            Err(_) => picture,
        }
    }

    /// Facing the other way. Text can't be turned round, so its art stays.
    pub fn mirrored(mut self) -> Self {
        self.is_mirrored = !self.is_mirrored;
        self
    }

    /// One that has only a single drawing must be enlarged to keep up with those that have several.
    pub fn has_one_size(&self) -> bool {
        self.sprite.drawings.len() <= 1
    }

    /// The scale at which it is about as large as a full-sized drawing.
    pub fn portrait_scale(&self) -> u16 {
        if self.has_one_size() { 2 } else { 1 }
    }

    /// The largest drawing that fits so many pixels, or else the smallest.
    fn drawing_for(&self, width: u16, height: u16) -> Option<&Drawing> {
        let drawings = &self.sprite.drawings;
        let fits = |it: &&Drawing| it.still.width <= width && it.still.height <= height;
        drawings.iter().find(fits).or(drawings.last())
    }

    /// Whether it has a drawing that need not be shrunk for so many cells.
    pub fn fits(&self, columns: u16, rows: u16) -> bool {
        let drawing = self.drawing_for(columns, rows * 2);
        drawing.is_some_and(|it| it.still.width <= columns && it.still.height <= rows * 2)
    }

    /// The cells that it takes in an area of so many, at most.
    pub fn size_within(&self, columns: u16, rows: u16, max_scale: u16) -> Size {
        let Some(Drawing { still, .. }) = self.drawing_for(columns, rows * 2) else {
            return Size::new(SPRITE_COLUMNS.min(columns), SPRITE_ROWS.min(rows));
        };
        let scale = (columns / still.width).min(rows * 2 / still.height);
        let scale = scale.min(max_scale).max(1);
        let height = (still.height * scale).div_ceil(2);
        Size::new((still.width * scale).min(columns), height.min(rows))
    }

    /// As large as fits so many pixels, up to `max_scale`.
    pub fn pixels(&self, width: u16, height: u16, max_scale: u16, theme: &Theme) -> Option<Pixels> {
        let drawing = self.drawing_for(width, height)?;
        let still = &drawing.still;
        let scale = (width / still.width).min(height / still.height);
        let colour_of = |paint| {
            let colour = theme.paint(paint)?;
            Some(self.tint.map_or(colour, |tint| mix(tint, colour, UNTINTED)))
        };
        let pixels = self.coloured(self.frame_of(drawing), colour_of);
        let enlarged = pixels.enlarged(scale.min(max_scale));
        Some(enlarged.shrunk_to(width, height))
    }

    /// As a layer of a backdrop with so many pixels of sky. It is cropped, not shrunk.
    pub(super) fn as_layer(&self, sky: u16, scale: u16, theme: &Theme) -> Option<Pixels> {
        let drawing = self.drawing_for(u16::MAX, sky * 4 / 3 / scale)?;
        let pixels = self.coloured(&drawing.still, |paint| theme.scenery_paint(paint));
        Some(pixels.enlarged(scale))
    }

    fn frame_of<'a>(&self, drawing: &'a Drawing) -> &'a Grid {
        let frame = match self.pose {
            Pose::Still => &None,
            Pose::WindUp => &drawing.wind_up,
            Pose::Hurt => &drawing.hurt,
        };
        frame.as_ref().unwrap_or(&drawing.still)
    }

    fn coloured(&self, grid: &Grid, colour_of: impl Fn(Paint) -> Option<Color>) -> Pixels {
        let palette: Vec<_> = self.sprite.palette.iter().copied().map(colour_of).collect();
        Pixels::from_fn(grid.width, grid.height, |x, y| {
            let column = if self.is_mirrored {
                grid.width - 1 - x
            } else {
                x
            };
            let entry = grid.pixels[usize::from(y * grid.width + column)]?;
            let lasts_until = (noise(x, y) + f32::from(y) / f32::from(grid.height)) / 2.0;
            palette[usize::from(entry)].filter(|_| lasts_until >= self.dissolved)
        })
    }
}

impl Canvas<'_> {
    /// Stands a picture on an area's bottom row, as large as fits up to `max_scale`.
    /// Gives the part that it covers before it is shifted.
    pub fn picture(&mut self, area: Rect, picture: &Picture, max_scale: u16) -> Rect {
        let pixels = picture.pixels(area.width, area.height * 2, max_scale, self.theme);
        let reads_well = |pixels: &Pixels| !self.prefers_art(picture, pixels);
        let Some(pixels) = pixels.filter(reads_well) else {
            return self.art(area, picture);
        };
        let rows = (pixels.height() - pixels.blank_top_rows()).div_ceil(2);
        let covered = bottom_centre(area, pixels.width(), rows);
        let shifted = self.shifted(covered, picture.shift);
        if picture.has_shadow && picture.dissolved == 0.0 {
            self.shadow_under(shifted);
        }
        self.stand(shifted, &pixels);
        covered
    }

    /// In ASCII a cell is one pixel at best, which serves only a large picture.
    fn prefers_art(&self, picture: &Picture, pixels: &Pixels) -> bool {
        let least_height = if self.theme.is_painted() {
            LEAST_COARSE_HEIGHT
        } else {
            LEAST_ASCII_HEIGHT
        };
        self.look.is_ascii() && !picture.sprite.art.is_empty() && pixels.height() < least_height
    }

    fn shifted(&self, area: Rect, columns: i16) -> Rect {
        let rightmost = self.area().right().saturating_sub(area.width);
        Rect {
            x: area.x.saturating_add_signed(columns).min(rightmost),
            ..area
        }
    }

    fn shadow_under(&mut self, body: Rect) {
        let Some(shadow) = self.theme.sprites.shadow.filter(|_| !body.is_empty()) else {
            return;
        };
        let y = body.bottom() - 1;
        for x in body.x.saturating_sub(1)..=body.right() {
            let [_, ground] = self.pixels_at(x, y);
            self.half_blocks(x, y, None, ground.map(|it| mix(it, shadow, 0.3)));
        }
    }

    fn art(&mut self, area: Rect, picture: &Picture) -> Rect {
        let theme = self.theme;
        let art = &picture.sprite.art;
        let widths = art.iter().map(|line| width(line));
        let covered = bottom_centre(area, widths.max().unwrap_or(0), art.len() as u16);
        let own_colour = picture.sprite.color.map(|ink| theme.ink(ink));
        let style = match picture.tint.or(own_colour) {
            Some(colour) => theme.plain.fg(theme.legible(colour)),
            None => theme.plain,
        };
        let gone = (picture.dissolved * art.len() as f32) as usize;
        let rows = self.shifted(covered, picture.shift).rows().zip(art);
        for (row, line) in rows.skip(gone) {
            self.left(row, styled(prefix(line, covered.width), style));
        }
        covered
    }
}

/// The middle of an area's bottom edge, no larger than the area.
pub(super) fn bottom_centre(area: Rect, columns: u16, rows: u16) -> Rect {
    let mut part = centred(area, columns, rows);
    part.y = area.bottom() - part.height;
    part
}
