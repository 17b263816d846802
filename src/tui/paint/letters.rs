//! Large letters, for the title and the end.

use ratatui::layout::Rect;

use super::{Canvas, Picture};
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

impl Canvas<'_> {
    /// Stands a word on an area's bottom row, as large as fits, shading from the first ink down to
    /// the second.
    pub fn banner(&mut self, area: Rect, word: &str, inks: [Ink; 2]) {
        let letters: Vec<&str> = word
            .chars()
            .filter_map(|letter| LETTERS.iter().find(|(known, _)| *known == letter))
            .map(|(_, rows)| *rows)
            .collect();
        let pixel_row = |y: usize| {
            let dots = letters
                .iter()
                .filter_map(|rows| rows.split(' ').nth(y))
                .collect::<Vec<_>>()
                .join(".");
            dots.chars()
                .map(|dot| (dot == '#').then_some(inks[y / 3]))
                .collect::<Vec<_>>()
        };
        let mut pixels: Vec<_> = (0..6).map(pixel_row).collect();
        // Half blocks have no ASCII likeness, so there each pixel takes a whole cell.
        if self.look.is_ascii() && area.height >= 6 {
            pixels = pixels
                .into_iter()
                .flat_map(|row| [row.clone(), row])
                .collect();
        } else if self.look.is_ascii() {
            let spaced = word
                .chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join("  ");
            self.centre(
                super::row(area, area.height / 2),
                super::styled(spaced, self.theme.strong.fg(self.theme.ink(inks[0]))),
            );
            return;
        }
        let scale = (area.width / pixels[0].len().max(1) as u16)
            .min(area.height * 2 / pixels.len() as u16)
            .max(1);
        self.pixels(area, &Picture::from_pixels(pixels), scale, false);
    }
}
