//! Sprites on screen: two pixels a cell, enlarged smoothly where there is room.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Canvas, styled, width};
use crate::content::{Content, Ink};
use crate::data::Word;
use crate::rng::{Seed, Stream, Streams};

type Pixels = Vec<Vec<Option<Ink>>>;

#[derive(Clone)]
pub struct Picture {
    pixels: Pixels,
    art: Vec<String>,
    color: Option<Ink>,
    /// Drawn in one colour, as for the flash of a hit.
    pub tint: Option<Color>,
}

impl Picture {
    /// The sprite with this id, or a creature made up from the id, so that every enemy has a face
    /// of its own.
    pub fn of(content: &Content, id: &str) -> Self {
        content.sprite(id).map_or_else(
            || Self::from_pixels(made_up(id)),
            |sprite| Self {
                pixels: sprite.pixels.clone(),
                art: sprite.art.clone(),
                color: sprite.color,
                tint: None,
            },
        )
    }

    pub fn from_pixels(pixels: Pixels) -> Self {
        Self {
            pixels,
            art: Vec::new(),
            color: None,
            tint: None,
        }
    }

    /// Facing the other way. Text can't be turned round, so its art stays.
    pub fn mirrored(mut self) -> Self {
        self.pixels.iter_mut().for_each(|row| row.reverse());
        self
    }

    fn size(&self) -> (u16, u16) {
        (
            self.pixels.first().map_or(0, Vec::len) as u16,
            self.pixels.len() as u16,
        )
    }
}

fn made_up(id: &str) -> Pixels {
    const SHAPE: Stream = Stream::new("shape");
    let mut streams = Streams::new(Seed(Word::new(id).digest()));
    let body = streams.index(SHAPE, 6);
    let half_row = |y: u32| {
        let reach = [2, 3, 4, 4, 4, 3, 3, 3][y as usize] + streams.below(SHAPE, 3);
        let pixel = |x: u32| match (x, y) {
            (1, 2 | 3) | (0, 5 | 7) => None,
            (_, 0 | 7) if streams.below(SHAPE, 3) == 0 && x != 1 => None,
            _ if x >= reach => None,
            _ => Some(
                Ink::ALL[if y < 5 && x + 1 < reach {
                    body + 6
                } else {
                    body
                }],
            ),
        };
        let half: Vec<_> = (0..6).map(pixel).collect();
        half.iter().rev().chain(&half).copied().collect()
    };
    (0..8).map(half_row).collect()
}

/// Enlarges by a whole factor, filling in each corner where two like neighbours meet, so that
/// slopes stay slopes.
fn pixel_at(pixels: &Pixels, scale: u16, smooth: bool, x: u16, y: u16) -> Option<Ink> {
    let source = |dx: i32, dy: i32| {
        let x = usize::try_from(i32::from(x / scale) + dx).ok()?;
        let y = usize::try_from(i32::from(y / scale) + dy).ok()?;
        *pixels.get(y)?.get(x)?
    };
    // Twice the distance from the big pixel's middle.
    let [across, down] = [x, y].map(|at| 2 * i32::from(at % scale) + 1 - i32::from(scale));
    let dx = across.signum();
    let dy = down.signum();
    let in_corner = smooth && across.abs() + down.abs() >= i32::from(scale) && dx * dy != 0;
    let meets = || {
        source(dx, 0) == source(0, dy)
            && source(dx, 0) != source(0, -dy)
            && source(0, dy) != source(-dx, 0)
    };
    if in_corner && meets() {
        source(dx, 0)
    } else {
        source(0, 0)
    }
}

impl Canvas<'_> {
    /// Stands a picture on an area's bottom row, as large as fits up to `most_scale`.
    /// Gives the part that it covers.
    pub fn picture(&mut self, area: Rect, picture: &Picture, most_scale: u16) -> Rect {
        let (columns, rows) = picture.size();
        let scale = (area.width / columns.max(1))
            .min(area.height * 2 / rows.max(1))
            .min(most_scale)
            .max(1);
        if !picture.art.is_empty() && (rows == 0 || (self.look.is_ascii() && scale == 1)) {
            return self.art(area, picture);
        }
        self.pixels(area, picture, scale, true)
    }

    pub(super) fn pixels(
        &mut self,
        area: Rect,
        picture: &Picture,
        scale: u16,
        smooth: bool,
    ) -> Rect {
        let theme = self.theme;
        let blank = picture
            .pixels
            .iter()
            .take_while(|row| row.iter().all(Option::is_none))
            .count() as u16;
        let columns = picture.size().0 * scale;
        let rows = picture.size().1 * scale;
        let width = columns.min(area.width);
        let height = (rows - blank * scale).div_ceil(2).min(area.height);
        let covered = Rect {
            x: area.x + (area.width - width) / 2,
            y: area.bottom() - height,
            width,
            height,
        };
        // If it is too tall, its feet are cut off and not its face.
        let top = (i32::from(rows) - i32::from(height) * 2).min((blank * scale).into());
        for at in covered.positions() {
            let colour = |half: i32| {
                let y = u16::try_from(top + i32::from(at.y - covered.y) * 2 + half).ok()?;
                let ink = pixel_at(
                    &picture.pixels,
                    scale,
                    smooth,
                    at.x - covered.x + (columns - width) / 2,
                    y,
                )?;
                Some(picture.tint.unwrap_or(theme.ink(ink)))
            };
            let (symbol, style) = match (colour(0), colour(1)) {
                (None, None) => continue,
                (Some(upper), None) => ('▀', Style::new().fg(upper)),
                (None, Some(lower)) => ('▄', Style::new().fg(lower)),
                (Some(upper), Some(_)) if self.look.monochrome || self.look.is_ascii() => {
                    ('█', Style::new().fg(upper))
                }
                // A background fills the whole cell, where a block may leave a seam between rows.
                (Some(upper), Some(lower)) => ('▀', Style::new().fg(upper).bg(lower)),
            };
            self.cell(at.x, at.y, symbol, style);
        }
        covered
    }

    fn art(&mut self, area: Rect, picture: &Picture) -> Rect {
        let theme = self.theme;
        let columns = picture
            .art
            .iter()
            .map(|line| width(line))
            .max()
            .unwrap_or(0)
            .min(area.width);
        let height = area.height.min(picture.art.len() as u16);
        let covered = Rect {
            x: area.x + (area.width - columns) / 2,
            y: area.bottom() - height,
            width: columns,
            height,
        };
        let style = picture
            .tint
            .or(picture.color.map(|ink| theme.ink(ink)))
            .map_or(theme.plain, |colour| theme.plain.fg(colour));
        for (row, line) in covered.rows().zip(&picture.art) {
            self.left(row, styled(super::words::prefix(line, columns), style));
        }
        covered
    }
}
