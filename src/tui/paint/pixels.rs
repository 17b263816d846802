//! A grid of coloured pixels, to be composed and then put on the canvas.

use std::ops::Range;

use ratatui::style::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scaling {
    Blocky,
    /// Fills in each corner where two like neighbours meet, so that slopes stay slopes.
    Smooth,
}

/// Two of its rows go to a row of cells. Whatever lies outside it is clear, and can't be set.
#[derive(Clone)]
pub struct Pixels {
    width: u16,
    height: u16,
    /// Row by row. `None` is clear.
    colours: Vec<Option<Color>>,
}

impl Pixels {
    pub fn clear(width: u16, height: u16) -> Self {
        Self {
            width,
            height,
            colours: vec![None; usize::from(width) * usize::from(height)],
        }
    }

    pub fn from_fn(
        width: u16,
        height: u16,
        mut colour_at: impl FnMut(u16, u16) -> Option<Color>,
    ) -> Self {
        let mut colours = Vec::with_capacity(usize::from(width) * usize::from(height));
        for y in 0..height {
            colours.extend((0..width).map(|x| colour_at(x, y)));
        }
        Self {
            width,
            height,
            colours,
        }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let width = i32::from(self.width);
        let is_inside = (0..width).contains(&x) && (0..self.height.into()).contains(&y);
        is_inside.then(|| y as usize * width as usize + x as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Color> {
        self.colours[self.index(x, y)?]
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Color) {
        if let Some(index) = self.index(x, y) {
            self.colours[index] = Some(colour);
        }
    }

    /// Lays another grid on it, with that one's top left corner at `left` and `top`.
    pub fn lay(&mut self, other: &Self, left: i32, top: i32) {
        let rows = other.colours.chunks(other.width.max(1).into());
        for (y, row) in (top..).zip(rows) {
            for (x, colour) in (left..).zip(row) {
                if let Some(colour) = colour {
                    self.set(x, y, *colour);
                }
            }
        }
    }

    pub fn blank_top_rows(&self) -> u16 {
        let rows = self.colours.chunks(self.width.max(1).into());
        rows.take_while(|row| row.iter().all(Option::is_none))
            .count() as u16
    }

    /// The colour that there is most of in a band of rows, given as shares of the height.
    pub fn commonest(&self, band: Range<f32>, counts: impl Fn(Color) -> bool) -> Option<Color> {
        let start_of =
            |share: f32| (share * f32::from(self.height)) as usize * usize::from(self.width);
        let in_the_band = self.colours[start_of(band.start)..start_of(band.end)].iter();
        let mut tally: Vec<(Color, u32)> = Vec::new();
        for colour in in_the_band.flatten().filter(|colour| counts(**colour)) {
            match tally.iter_mut().find(|(known, _)| known == colour) {
                Some((_, count)) => *count += 1,
                None => tally.push((*colour, 1)),
            }
        }
        let (colour, _) = tally.into_iter().max_by_key(|(_, count)| *count)?;
        Some(colour)
    }

    pub fn enlarged(self, scale: u16, scaling: Scaling) -> Self {
        if scale <= 1 {
            return self;
        }
        Self::from_fn(self.width * scale, self.height * scale, |x, y| {
            self.sample(scale, scaling, x, y)
        })
    }

    /// In proportion, and no larger than this.
    pub fn shrunk_to(self, width: u16, height: u16) -> Self {
        let across = f32::from(self.width) / f32::from(width.max(1));
        let down = f32::from(self.height) / f32::from(height.max(1));
        let step = across.max(down);
        if step <= 1.0 {
            return self;
        }
        let fewer = |pixels: u16| (f32::from(pixels) / step).round() as u16;
        let source = |at: u16| ((f32::from(at) + 0.5) * step) as i32;
        Self::from_fn(fewer(self.width), fewer(self.height), |x, y| {
            self.get(source(x), source(y))
        })
    }

    /// The pixel at `x` and `y`, once the grid is enlarged by a whole factor.
    fn sample(&self, scale: u16, scaling: Scaling, x: u16, y: u16) -> Option<Color> {
        let neighbour =
            |dx: i32, dy: i32| self.get(i32::from(x / scale) + dx, i32::from(y / scale) + dy);
        let own = neighbour(0, 0);
        if scaling == Scaling::Blocky {
            return own;
        }
        // The offset from the enlarged pixel's middle, doubled to keep it whole.
        let offset = |at: u16| 2 * i32::from(at % scale) + 1 - i32::from(scale);
        let across = offset(x);
        let down = offset(y);
        let is_in_a_corner =
            across != 0 && down != 0 && across.abs() + down.abs() >= i32::from(scale);
        if !is_in_a_corner {
            return own;
        }
        let dx = across.signum();
        let dy = down.signum();
        let beside = neighbour(dx, 0);
        let is_a_slope = beside == neighbour(0, dy)
            && beside != neighbour(0, -dy)
            && beside != neighbour(-dx, 0);
        if is_a_slope { beside } else { own }
    }
}

/// A hash of a place, from 0 to 1. It is the same in every frame, so nothing is sent twice.
pub fn noise(x: u16, y: u16) -> f32 {
    let place = (u32::from(x) << 16) | u32::from(y);
    let mixed = place.wrapping_mul(0x9e37_79b1);
    let folded = mixed ^ (mixed >> 15);
    (folded.wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65536.0
}
