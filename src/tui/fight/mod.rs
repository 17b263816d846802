//! The fight screen, for any kit.

mod animation;
mod badges;
mod choosing;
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
mod plan;
mod scenery;
mod stage;
mod waiting;

pub(super) use animation::FightAnimation;
pub(super) use badges::condition;
pub(super) use frame::Frame;
pub(super) use inspect::{deck_reader, inspect_reader};
