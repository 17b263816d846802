//! Drawing: a canvas that clips, text that wraps, and pictures.

mod areas;
mod canvas;
mod footer;
mod glyphs;
mod letters;
mod look;
mod picture;
mod pixels;
mod widgets;
mod words;
mod wrap;

pub(super) use areas::{centred, row, split_footer};
pub(super) use canvas::{Border, Canvas};
pub(super) use footer::Hint;
#[cfg(test)]
pub(super) use look::Glyphs;
pub(crate) use look::Look;
pub(super) use picture::{Picture, SPRITE_COLUMNS, SPRITE_ROWS};
pub(crate) use words::width;
pub(super) use words::{line_width, padded, plain, prefix, styled};
pub(super) use wrap::wrap;
