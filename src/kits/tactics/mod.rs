//! Tactics: units on a grid in a driven fight, where enemies show the tiles that they will strike.
//!
//! It is played through [`Skirmish`](crate::modes::Skirmish). `docs/skirmish.md` has the rules.

mod aiming;
mod battle;
mod board;
mod enemies;
mod event;
mod ground;
mod map;
mod movement;
mod order;
mod push;
mod rules;
mod saved;
mod strike;
mod tile;
mod unit;

pub use event::TacticsEvent;
pub use map::Goal;
pub use order::TacticsError;
pub use tile::Tile;
pub use unit::{Gait, Shape};

pub(crate) use battle::Battle;
pub(crate) use board::{Board, Placed, TacticsTables};
pub(crate) use ground::{DistanceMap, Ground, Terrain};
pub(crate) use map::{MAPS, MapDef};
pub(crate) use movement::HAZARD;
pub(crate) use order::Order;
pub(crate) use push::COLLISION;
pub(crate) use rules::{COVER, declare, rules};
pub(crate) use saved::SavedBattle;
pub(crate) use unit::{UNITS, UnitDef};
