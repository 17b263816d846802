//! The fight screen, for any kit.

mod animation;
mod badges;
mod draw;
mod end_turn;
mod explanation;
mod fighter;
mod frame;
mod hand;
mod health_bar;
mod hero_pane;
mod input;
mod inspect;
mod intent;
mod log;
mod marks;
mod scenery;
mod stage;

pub(super) use animation::FightAnimation;
pub(super) use badges::condition;
pub(super) use frame::Frame;
pub(super) use inspect::{deck_reader, inspect_reader};
