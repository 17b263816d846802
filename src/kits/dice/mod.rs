//! Dice: each turn rolls some, the player puts them into gear, and energy buys rerolls.
//!
//! [`Tray`] is the kit's state, so a dice fight is a `Combat<Tray>`.
//! [`DiceFight`] adds its commands.

mod effects;
mod gear;
mod play;
mod set;
mod tray;

pub(crate) use effects::{declare, rules};
pub(crate) use gear::{GEAR, GearDef, RawGear};
pub use gear::{Gear, GearFace, Gears};
pub use play::{DiceError, DiceFight};
pub(crate) use play::{reroll_unchecked, use_unchecked};
pub use set::DiceSet;
pub use tray::{DiceEvent, SavedTray, Tray};
pub(crate) use tray::{MOST_DICE, MOST_GEAR};
