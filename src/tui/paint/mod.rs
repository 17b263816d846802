//! Drawing: a canvas that clips, text that wraps, pictures, and styles named by their role.

mod canvas;
mod letters;
mod look;
mod picture;
pub(super) mod theme;
mod widgets;
mod words;

pub(super) use canvas::{Border, Canvas, centred, row};
#[cfg(test)]
pub(super) use look::Glyphs;
pub(crate) use look::Look;
pub(super) use picture::Picture;
pub(super) use widgets::Hint;
pub(crate) use words::width;
pub(super) use words::{entry, line_width, padded, plain, prefix, styled, wrap};
