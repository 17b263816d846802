#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod combat;
pub mod content;
mod data;
pub mod kits;
pub mod modes;
pub mod rng;
#[cfg(feature = "cli")]
mod save;
#[cfg(feature = "cli")]
mod text;
mod trail;
#[cfg(feature = "cli")]
mod tui;
pub mod turns;

pub use data::{Named, Word};
