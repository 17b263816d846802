//! Dice: each turn rolls some, the player puts them into gear, and energy buys rerolls.
//!
//! [`Tray`] is the kit's state, so a dice fight is a `Combat<Tray>`.
//! [`DiceFight`] adds its commands.

mod effects;
mod event;
mod gear;
mod link;
mod name;
mod play;
mod saved;
mod set;
mod socket;
mod tray;
mod turn;
mod vocabulary;

pub(crate) use effects::rules;
pub use event::DiceEvent;
pub(crate) use event::listed;
pub(crate) use gear::{GEAR, GearDef};
pub use gear::{Gear, GearFace, Gears};
pub(crate) use link::RawGear;
pub(crate) use name::EVENTS;
pub use play::{DiceError, DiceFight};
pub(crate) use play::{needs_target, reroll_unchecked, use_unchecked};
pub use saved::SavedTray;
pub use set::DiceSet;
pub(crate) use set::MOST_DICE;
use set::SIDES;
pub(crate) use tray::MOST_GEAR;
pub use tray::Tray;
pub(crate) use vocabulary::declare;
