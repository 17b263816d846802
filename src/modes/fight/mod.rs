//! A hero's fight as a part of a mode: its commands, its view and its save.
//!
//! A kit plugs in by implementing [`HeroKit`] and [`PieceTables`], as `cards` and `dice` do.
//! Only `dispatch` lists the kits. Modes hold a [`HeroCombat`], and never ask which kit is in it.

mod belongings;
mod brief;
mod build_view;
mod cards;
mod choosing;
mod dice;
mod dispatch;
mod hero_combat;
pub(super) mod items;
mod kit;
mod pieces;
pub(super) mod plans;
mod previews;
mod profile;
mod reach;
mod saved;
mod saving;

pub(crate) use dispatch::{
    HeroCombat, Plugin, kit_of_item, offered_to, piece_tables, plugin, terms, with_combat, with_kit,
};
pub(crate) use hero_combat::find_hero;
pub(crate) use kit::{HeroKit, Revealed, apply, choices};
pub(crate) use pieces::PieceTables;
pub(crate) use reach::assess;
pub(crate) use saved::SavedFight;
