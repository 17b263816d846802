//! Grids of pixels: enlarging them, and making one up for a creature that has no sprite.

use crate::content::Ink;
use crate::data::Word;
use crate::rng::{Seed, Stream, Streams};

/// Rows from the top. `None` is transparent.
pub(super) type Pixels = Vec<Vec<Option<Ink>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scaling {
    Blocky,
    /// Fills in each corner where two like neighbours meet, so that slopes stay slopes.
    Smooth,
}

/// The pixel at `x` and `y`, once the grid is enlarged by a whole factor.
pub(super) fn sample(pixels: &Pixels, scale: u16, scaling: Scaling, x: u16, y: u16) -> Option<Ink> {
    let neighbour = |dx: i32, dy: i32| {
        let x = usize::try_from(i32::from(x / scale) + dx).ok()?;
        let y = usize::try_from(i32::from(y / scale) + dy).ok()?;
        *pixels.get(y)?.get(x)?
    };
    let own = neighbour(0, 0);
    if scaling == Scaling::Blocky {
        return own;
    }
    // The offset from the enlarged pixel's middle, doubled to keep it whole.
    let offset = |at: u16| 2 * i32::from(at % scale) + 1 - i32::from(scale);
    let across = offset(x);
    let down = offset(y);
    let is_in_a_corner = across != 0 && down != 0 && across.abs() + down.abs() >= i32::from(scale);
    if !is_in_a_corner {
        return own;
    }
    let dx = across.signum();
    let dy = down.signum();
    let beside = neighbour(dx, 0);
    let is_a_slope =
        beside == neighbour(0, dy) && beside != neighbour(0, -dy) && beside != neighbour(-dx, 0);
    if is_a_slope { beside } else { own }
}

const SHAPE: Stream = Stream::new("shape");
/// [`Ink::ALL`] begins with this many dark inks, followed by their bright forms.
const HUES: usize = 6;
/// The least half-width of each row of a generated creature, from the top.
const OUTLINE: [u32; 8] = [2, 3, 4, 4, 4, 3, 3, 3];
const HALF_COLUMNS: u32 = 6;

/// A symmetrical creature, always the same for the same id.
pub(super) fn generate_creature(id: &str) -> Pixels {
    let mut streams = Streams::new(Seed(Word::new(id).digest()));
    let hue = streams.index(SHAPE, HUES);
    let mut pixels = Vec::new();
    for y in 0..OUTLINE.len() {
        let right = generate_half_row(y, hue, &mut streams);
        let left = right.iter().rev();
        pixels.push(left.chain(&right).copied().collect());
    }
    pixels
}

/// From the creature's middle outwards.
fn generate_half_row(y: usize, hue: usize, streams: &mut Streams) -> Vec<Option<Ink>> {
    let half_width = OUTLINE[y] + streams.below(SHAPE, 3);
    let is_ragged_row = y == 0 || y == OUTLINE.len() - 1;
    let mut pixel = |x: u32| {
        let is_eye = x == 1 && matches!(y, 2 | 3);
        let is_mouth_or_between_legs = x == 0 && matches!(y, 5 | 7);
        if is_eye || is_mouth_or_between_legs {
            return None;
        }
        let is_notch = is_ragged_row && streams.below(SHAPE, 3) == 0 && x != 1;
        if is_notch || x >= half_width {
            return None;
        }
        let is_lit = y < 5 && x + 1 < half_width;
        let ink = if is_lit { hue + HUES } else { hue };
        Some(Ink::ALL[ink])
    };
    (0..HALF_COLUMNS).map(&mut pixel).collect()
}
