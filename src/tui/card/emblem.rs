//! The small picture of a card's type, above its text.

use ratatui::layout::Rect;

use super::face::CardFace;
use crate::content::Ink;
use crate::kits::CardType;
use crate::tui::paint::{Canvas, Picture};

/// An emblem's height at scale 1, with two pixels to a row.
const ROWS: u16 = 3;
/// The text gets this many rows, however short it is.
const LEAST_TEXT_ROWS: u16 = 3;
/// With this many rows left over, a blank one goes above the emblem.
const ROOMY_SPARE_ROWS: u16 = 2;
const LEAST_COLUMNS_TO_DOUBLE: u16 = 26;

type Bitmap = [&'static str; 2 * ROWS as usize];

#[rustfmt::skip]
const SWORD: Bitmap = [
    ".............",
    "...#.........",
    "#..#########.",
    "#############",
    "...#.........",
    ".............",
];
#[rustfmt::skip]
const SHIELD: Bitmap = [
    ".......",
    "#######",
    "###.###",
    "##...##",
    ".##.##.",
    "..###..",
];
#[rustfmt::skip]
const STAR: Bitmap = [
    ".......",
    "...#...",
    "..###..",
    "#######",
    "..###..",
    "...#...",
];
#[rustfmt::skip]
const SKULL: Bitmap = [
    ".......",
    ".#####.",
    "#..#..#",
    "#######",
    ".##.##.",
    ".#.#.#.",
];

/// Draws the emblem at the top of the area, if the text still fits. Gives the text's area.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    face: &CardFace<'_>,
    text_rows: u16,
) -> Rect {
    let free_rows = area.height.saturating_sub(text_rows.max(LEAST_TEXT_ROWS));
    if canvas.look.is_ascii() || free_rows < ROWS {
        return area;
    }
    let is_roomy_at = |scale: u16| free_rows >= ROWS * scale + ROOMY_SPARE_ROWS;
    let can_double = is_roomy_at(2) && area.width >= LEAST_COLUMNS_TO_DOUBLE;
    let scale = if can_double { 2 } else { 1 };
    let top_margin = if is_roomy_at(scale) { 1 } else { 0 };
    let height = top_margin + ROWS * scale;

    let mut emblem = picture(face.card.kind);
    emblem.tint = face.tint(canvas.theme).fg;
    canvas.picture(Rect { height, ..area }, &emblem, scale);
    Rect {
        y: area.y + height,
        height: area.height - height,
        ..area
    }
}

fn picture(kind: CardType) -> Picture {
    let bitmap = match kind {
        CardType::Attack => SWORD,
        CardType::Skill => SHIELD,
        CardType::Power => STAR,
        CardType::Status | CardType::Curse => SKULL,
    };
    let pixel = |dot: char| (dot == '#').then_some(Ink::Grey);
    let rows = bitmap.iter().map(|row| row.chars().map(pixel).collect());
    Picture::from_pixels(rows.collect())
}
