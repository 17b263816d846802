//! A real-time sword fight between two bodies, seen from the side.
//!
//! The rules are plain numbers at [`STEPS_A_SECOND`], with no clock: the same seed and commands
//! give the same fight on every platform. Lengths are in centimetres, `x` to the right of the
//! arena's middle and `y` up from its floor.
//! `docs/duel.md` has the rules in full.

mod ai;
mod body;
mod bout;
mod clip;
mod duel;
mod event;
mod fighter;
mod geometry;
mod moves;
mod pose;
mod raw_moves;
mod reach;
mod shape;

pub use ai::{FighterAi, Level};
pub(crate) use ai::{Habits, Ploy, RawHabits};
pub use body::BodySpec;
pub(crate) use body::{BODIES, Joint, RawBody};
pub(crate) use bout::{Bout, ROUNDS_TO_WIN, SavedBout};
pub(crate) use clip::{CLIPS, Clip, RawClip};
pub use duel::Duel;
pub use event::{DuelEvent, Duellist};
pub use fighter::{Command, Direction, Fighter, State};
pub use geometry::{BodyGeometry, Posed, Shapes};
pub(crate) use moves::Swing;
pub use moves::{Attack, MoveSet, Technique};
pub(crate) use pose::{POSES, Pose, RawPose};
pub(crate) use raw_moves::{MOVE_SETS, MoveSetParts, RawMoveSet};
pub(crate) use reach::Reach;
pub use reach::attack_reach;
pub use shape::{Capsule, Point};

/// How many steps make a second.
pub const STEPS_A_SECOND: u32 = 60;
/// A block that is this many steps old or younger is a parry: 150 ms.
pub const PARRY_STEPS: u32 = 9;
/// How far the arena reaches to either side of its middle.
pub const ARENA: i32 = 300;
/// A fighter's position is kept in whole millimetres, so that it stays exact.
const MM_PER_CM: i32 = 10;
