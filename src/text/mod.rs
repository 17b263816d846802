//! The front ends that speak in lines (`engine`, `json` and `plain`), and the sentences that they
//! share with the screen.

pub(crate) mod duel;
pub(crate) mod engine;
pub(crate) mod forecast;
pub(crate) mod history;
pub(crate) mod json;
pub(crate) mod kits;
pub(crate) mod last_turn;
pub(crate) mod plain;
pub(crate) mod run;
pub(crate) mod skirmish;
pub(crate) mod tour;
pub(crate) mod versus;
mod wire;
pub(crate) mod words;

pub(crate) const NOTHING_TO_UNDO: &str =
    "Nothing to undo: undo stops at a draw, a roll, a new offer, a load and the end of a turn.";
