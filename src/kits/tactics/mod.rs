//! Tactics: units on a grid in a driven fight, where enemies show the tiles that they will strike.
//!
//! It is played through [`Skirmish`](crate::modes::Skirmish). `docs/skirmish.md` has the rules.

mod aiming;
mod appraiser;
mod battle;
mod board;
mod bonus;
mod enemies;
mod event;
mod field;
mod ground;
mod layout;
mod lineup;
mod map;
mod movement;
mod order;
mod party;
mod push;
mod recipe;
mod reinforcements;
mod rules;
mod saved;
mod solver;
mod start;
mod strike;
mod threat;
mod tile;
mod unit;
mod upgrade;

pub use event::TacticsEvent;
pub use field::Goal;
pub use order::TacticsError;
pub use tile::Tile;
pub use unit::{Gait, Shape};

pub(crate) use appraiser::Appraiser;
pub(crate) use battle::Battle;
pub(crate) use board::{Board, Placed, TacticsTables};
pub(crate) use bonus::{BonusAim, BonusState};
pub(crate) use field::Field;
pub(crate) use ground::{Ground, Terrain};
pub(crate) use map::{MAPS, MapDef};
pub(crate) use movement::HAZARD;
pub(crate) use order::Order;
pub(crate) use party::{CampaignHero, Member, Party, SQUAD_SIZE, goes_along};
pub(crate) use push::COLLISION;
pub(crate) use reinforcements::{BARRING, Reinforcement};
pub(crate) use rules::{COVER, declare, rules};
pub(crate) use saved::SavedBattle;
pub(crate) use unit::{UNITS, UnitDef, UnitMove};
pub(crate) use upgrade::Upgrades;

#[cfg(test)]
pub(crate) use solver::winning_line;
