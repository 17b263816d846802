//! The combat core and the cards kit, through the library and through `forewarned engine`.
#![cfg(feature = "cli")]

mod aim;
mod arithmetic;
mod cards;
mod driven;
mod hooks;
mod kit;
mod limits;
mod own_words;
mod random;
mod reactions;
mod support;
mod transcripts;
mod wire;
mod words;
