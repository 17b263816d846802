//! Drawing: a canvas that clips, text that wraps, and pictures.

mod areas;
mod canvas;
mod letters;
mod look;
mod picture;
mod widgets;
mod words;

pub(super) use areas::{centred, row, split_footer};
pub(super) use canvas::{Border, Canvas};
#[cfg(test)]
pub(super) use look::Glyphs;
pub(crate) use look::Look;
pub(super) use picture::Picture;
pub(super) use widgets::Hint;
pub(crate) use words::width;
pub(super) use words::{line_width, padded, plain, prefix, styled, wrap};
