//! Tactics: units on a grid in a driven fight, where enemies show the tiles that they will strike.
//!
//! It is played through [`Skirmish`](crate::modes::Skirmish). `docs/skirmish.md` has the rules.

mod battle;
mod board;
mod foes;
mod ground;
mod map;
mod saved;
mod strike;
mod unit;

pub use battle::TacticsError;
pub(crate) use battle::{Battle, Order};
pub use board::TacticsEvent;
pub(crate) use board::{Board, Placed, TacticsTables};
pub use ground::Tile;
pub(crate) use ground::{Ground, Terrain};
pub use map::Goal;
pub(crate) use map::{MAPS, MapDef, RawMap};
pub(crate) use saved::SavedBattle;
pub(crate) use strike::{COLLISION, COVER, HAZARD, declare, rules};
pub use unit::{Gait, Shape};
pub(crate) use unit::{RawUnit, UNITS, UnitDef};
