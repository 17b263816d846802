//! A grid of coloured pixels, to be composed and then put on the canvas.

use std::iter::repeat_n;
use std::ops::Range;

use ratatui::style::Color;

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

    /// Empty if there is no such row.
    pub fn row(&self, y: i32) -> &[Option<Color>] {
        let width = usize::from(self.width);
        self.index(0, y)
            .map_or(&[], |start| &self.colours[start..start + width])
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

    pub fn recoloured(mut self, change: impl Fn(Color) -> Color) -> Self {
        // Most pixels are like the one before.
        for run in self.colours.chunk_by_mut(|left, right| left == right) {
            run.fill(run[0].map(&change));
        }
        self
    }

    /// Enlarged, with each pixel a square.
    pub fn in_blocks(&self, scale: u16) -> Self {
        let mut colours = Vec::with_capacity(self.colours.len() * usize::from(scale).pow(2));
        for row in self.colours.chunks(self.width.max(1).into()) {
            let start = colours.len();
            for colour in row {
                colours.extend(repeat_n(*colour, scale.into()));
            }
            let first_row = start..colours.len();
            for _ in 1..scale {
                colours.extend_from_within(first_row.clone());
            }
        }
        Self {
            width: self.width * scale,
            height: self.height * scale,
            colours,
        }
    }

    /// Each corner where two like neighbours meet is filled in, so that slopes stay slopes.
    pub fn enlarged(self, scale: u16) -> Self {
        if scale <= 1 {
            return self;
        }
        let mut large = self.in_blocks(scale);
        let scale = i32::from(scale);
        for y in 0..i32::from(self.height) {
            let [above, row, below] = [y - 1, y, y + 1].map(|y| self.row(y));
            for x in 0..i32::from(self.width) {
                // Between like neighbours it is part of a line or a surface, not of a slope.
                let sides = [(-1, at(row, x - 1)), (1, at(row, x + 1))];
                if sides[0].1 == sides[1].1 {
                    continue;
                }
                let ends = [(-1, at(above, x)), (1, at(below, x))];
                if ends[0].1 == ends[1].1 {
                    continue;
                }
                for (dx, beside) in sides {
                    for (dy, _) in ends.into_iter().filter(|(_, end)| *end == beside) {
                        large.fill_corner(x * scale, y * scale, scale, (dx, dy), beside);
                    }
                }
            }
        }
        large
    }

    /// The triangle in one corner of a square.
    fn fill_corner(
        &mut self,
        left: i32,
        top: i32,
        side: i32,
        (dx, dy): (i32, i32),
        colour: Option<Color>,
    ) {
        let inwards = |start: i32, direction: i32, steps: i32| match direction {
            -1 => start + steps,
            _ => start + side - 1 - steps,
        };
        for down in 0..side / 2 {
            for across in 0..side / 2 - down {
                if let Some(index) = self.index(inwards(left, dx, across), inwards(top, dy, down)) {
                    self.colours[index] = colour;
                }
            }
        }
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
}

fn at(row: &[Option<Color>], x: i32) -> Option<Color> {
    *row.get(usize::try_from(x).ok()?)?
}

/// A hash of a place, from 0 to 1. It is the same in every frame, so nothing is sent twice.
pub fn noise(x: u16, y: u16) -> f32 {
    let place = (u32::from(x) << 16) | u32::from(y);
    let mixed = place.wrapping_mul(0x9e37_79b1);
    let folded = mixed ^ (mixed >> 15);
    (folded.wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65536.0
}
