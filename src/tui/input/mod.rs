//! Telling what the player meant from what the terminal sent.

#[cfg(unix)]
mod decoder;
mod guard;
mod repeat;

#[cfg(unix)]
pub(super) use decoder::Decoder;
pub(super) use guard::Guard;
pub(super) use repeat::{Press, RepeatFilter, Stake};
