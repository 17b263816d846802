//! Large letters, for the title and the end.

use ratatui::layout::Rect;

use super::pixels::{Pixels, Scaling};
use super::{Canvas, Picture, row, styled};
use crate::content::Ink;

/// Only the letters that are needed: six rows each.
const LETTERS: [(char, &str); 14] = [
    ('A', ".####. ##..## ##..## ###### ##..## ##..##"),
    ('C', ".##### ##.... ##.... ##.... ##.... .#####"),
    ('D', "#####. ##..## ##..## ##..## ##..## #####."),
    ('E', "###### ##.... #####. ##.... ##.... ######"),
    ('F', "###### ##.... #####. ##.... ##.... ##...."),
    ('I', "#### .##. .##. .##. .##. ####"),
    ('L', "##.... ##.... ##.... ##.... ##.... ######"),
    ('N', "##..## ###.## ###### ##.### ##..## ##..##"),
    ('O', ".####. ##..## ##..## ##..## ##..## .####."),
    ('R', "#####. ##..## ##..## #####. ##.##. ##..##"),
    ('T', "###### ..##.. ..##.. ..##.. ..##.. ..##.."),
    ('V', "##..## ##..## ##..## ##..## .####. ..##.."),
    ('W', "##...## ##...## ##.#.## ####### ###.### ##...##"),
    ('Y', "##..## ##..## .####. ..##.. ..##.. ..##.."),
];

const LETTER_ROWS: usize = 6;

impl Canvas<'_> {
    /// Stands a word on an area's bottom row, as large as fits.
    /// `inks` colour its upper and lower half.
    pub fn banner(&mut self, area: Rect, word: &str, inks: [Ink; 2]) {
        let mut pixels = word_pixels(word, inks);
        if self.look.is_ascii() {
            if usize::from(area.height) < LETTER_ROWS {
                self.spaced_word(area, word, inks[0]);
                return;
            }
            // ASCII has no half blocks, so each pixel takes a whole cell.
            let doubled = pixels.into_iter().flat_map(|row| [row.clone(), row]);
            pixels = doubled.collect();
        }
        let picture = Picture::from_pixels(pixels);
        let scale = picture.scale_to_fit(area).max(1);
        self.pixels(area, &picture, scale, Scaling::Blocky);
    }

    /// `V  I  C  T  O  R  Y`, where there is no room for large letters.
    fn spaced_word(&mut self, area: Rect, word: &str, ink: Ink) {
        let letters: Vec<String> = word.chars().map(String::from).collect();
        let style = self.theme.strong.fg(self.theme.ink(ink));
        self.centre(
            row(area, area.height / 2),
            styled(letters.join("  "), style),
        );
    }
}

fn word_pixels(word: &str, [upper, lower]: [Ink; 2]) -> Pixels {
    let shapes: Vec<&str> = word.chars().filter_map(shape_of).collect();
    let mut pixels = Vec::new();
    for y in 0..LETTER_ROWS {
        let ink = if y < LETTER_ROWS / 2 { upper } else { lower };
        let slices: Vec<&str> = shapes
            .iter()
            .filter_map(|shape| shape.split(' ').nth(y))
            .collect();
        let dots = slices.join(".");
        pixels.push(
            dots.chars()
                .map(|dot| (dot == '#').then_some(ink))
                .collect(),
        );
    }
    pixels
}

fn shape_of(letter: char) -> Option<&'static str> {
    let (_, shape) = LETTERS.iter().find(|(known, _)| *known == letter)?;
    Some(shape)
}
