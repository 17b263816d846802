//! The fight screen, for any kit.

mod animation;
mod badges;
mod choosing;
mod desk;
mod draw;
mod end_turn;
mod explanation;
mod fighter;
mod frame;
mod hand;
mod health_bar;
mod input;
mod inspect;
mod intent;
mod log;
mod replaying;
mod stage;
mod timeline;

pub(super) use animation::FightAnimation;
pub(super) use badges::{Badges, Legend};
pub(super) use frame::Frame;
pub(super) use hand::{HandChange, HandKeys};
pub(super) use inspect::{deck_reader, inspect_reader};
