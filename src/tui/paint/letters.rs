//! Large letters, for the title and the end.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::picture::bottom_centre;
use super::pixels::Pixels;
use super::{Canvas, row, styled};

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
    /// `colours` are those of its upper and lower half.
    pub fn banner(&mut self, area: Rect, word: &str, colours: [Color; 2]) {
        // ASCII has no half blocks, so each pixel takes a whole cell.
        let stretch = if self.look.is_ascii() { 2 } else { 1 };
        let letters = word_pixels(word, colours, stretch);
        let across = area.width / letters.width().max(1);
        let scale = across.min(area.height * 2 / letters.height());
        if scale == 0 {
            self.spaced_word(area, word, colours[0]);
            return;
        }
        let letters = letters.in_blocks(scale);
        let covered = bottom_centre(area, letters.width(), letters.height() / 2);
        self.stand(covered, &letters);
    }

    /// `V  I  C  T  O  R  Y`, where there is no room for large letters.
    fn spaced_word(&mut self, area: Rect, word: &str, colour: Color) {
        let letters: Vec<String> = word.chars().map(String::from).collect();
        let text = styled(
            letters.join("  "),
            self.theme.strong.fg(self.theme.legible(colour)),
        );
        self.centre(row(area, area.height / 2), text);
    }
}

/// With each row of the letters `stretch` pixels high.
fn word_pixels(word: &str, [upper, lower]: [Color; 2], stretch: u16) -> Pixels {
    let shapes: Vec<&str> = word.chars().filter_map(shape_of).collect();
    let dots_in_row = |y: usize| {
        let slices = shapes.iter().filter_map(|shape| shape.split(' ').nth(y));
        slices.collect::<Vec<_>>().join(".").into_bytes()
    };
    let rows: Vec<Vec<u8>> = (0..LETTER_ROWS).map(dots_in_row).collect();
    Pixels::from_fn(
        rows[0].len() as u16,
        LETTER_ROWS as u16 * stretch,
        |x, y| {
            let y = usize::from(y / stretch);
            let colour = if y < LETTER_ROWS / 2 { upper } else { lower };
            (rows[y][usize::from(x)] == b'#').then_some(colour)
        },
    )
}

fn shape_of(letter: char) -> Option<&'static str> {
    let (_, shape) = LETTERS.iter().find(|(known, _)| *known == letter)?;
    Some(shape)
}
