//! The screens. They show views and send commands, and never work out a rule.

mod app;
mod card;
mod choice;
mod config;
mod duel;
mod end;
mod fight;
mod hero;
mod keys;
mod map;
mod overlays;
mod paint;
mod playing;
mod present;
mod presenter;
mod replay;
mod screen;
mod skirmish;
mod terminal;
mod title;
mod versus;

#[cfg(test)]
mod tests;

pub(crate) use app::{App, Options};
pub(crate) use config::Config;
pub(crate) use paint::Look;
pub(crate) use terminal::run;
