//! Drawing: a canvas that clips, text that wraps, and pictures.

mod areas;
mod backdrop;
mod blocks;
mod canvas;
mod creature;
mod die;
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
pub(super) use backdrop::{Lights, PaintedBackdrops};
pub(super) use canvas::{Border, Canvas, is_wide};
pub(super) use die::{DIE_ROWS, DieSize};
pub(super) use footer::Hint;
pub(crate) use look::Look;
pub(super) use look::{Colours, Glyphs};
pub(super) use picture::{Picture, Pose, SPRITE_COLUMNS};
pub(super) use pixels::{Pixels, noise};
pub(super) use words::{line_width, padded, plain, styled};
pub(crate) use words::{prefix, width};
pub(super) use wrap::{extend_if_it_fits, wrap};
