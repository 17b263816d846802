//! Games built on the combat core's public API.

pub mod cards;
pub(crate) mod relics;
