//! A made-up sprite, for a creature that has none.

use crate::content::{Grid, Sprite};
use crate::data::Word;
use crate::rng::{Seed, Stream, Streams};

const SHAPE: Stream = Stream::new("shape");
/// The inks begin with this many dark ones, followed by their bright forms.
const HUES: usize = 6;
/// The least half-width of each row, from the top.
const OUTLINE: [u32; 8] = [2, 3, 4, 4, 4, 3, 3, 3];
const HALF_COLUMNS: u32 = 6;

/// It is symmetrical, and always the same for the same id.
pub(super) fn generate(id: &str) -> Sprite {
    let mut streams = Streams::new(Seed(Word::new(id).digest()));
    let hue = streams.index(SHAPE, HUES);
    let mut pixels = Vec::new();
    for y in 0..OUTLINE.len() {
        let right = half_row(y, hue, &mut streams);
        pixels.extend(right.iter().rev().chain(&right));
    }
    Sprite::of_inks(Grid {
        width: 2 * HALF_COLUMNS as u16,
        height: OUTLINE.len() as u16,
        pixels,
    })
}

/// From the creature's middle outwards.
fn half_row(y: usize, hue: usize, streams: &mut Streams) -> Vec<Option<u8>> {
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
        Some(ink as u8)
    };
    (0..HALF_COLUMNS).map(&mut pixel).collect()
}
