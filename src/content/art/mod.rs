//! What packs say of how the game looks. None of it changes a rule.

mod backdrop;
mod colour;
mod lookup;
mod palette;
mod sprite;

pub(crate) use backdrop::{Anchor, BACKDROPS, Backdrop, Layer, Tiles};
pub(crate) use colour::{Ink, Paint, Rgb};
pub(crate) use lookup::Scenery;
pub(crate) use sprite::{Drawing, Grid, SPRITES, Sprite};

pub(super) use backdrop::RawBackdrop;
pub(super) use sprite::{RawSprite, warn_if_missing};
