//! What content defines for the core. Each file has a raw form, its checks, and the checked form.

mod builder;
mod definitions;
mod effect;
mod enemy;
mod hook;
mod linker;
mod matcher;
mod pattern;
mod script;
mod status;
mod trigger;
mod value;
mod vocabulary;

pub use builder::FighterBuilder;
pub use definitions::Definitions;
pub(crate) use definitions::{ENEMIES, HOOKS, READY_MADE, RawSettings, STATUSES, Settings};
pub use effect::Effects;
pub(crate) use effect::{Action, Argument, Effect, RawEffects, effect_schema};
pub use enemy::{Enemy, Move};
pub(crate) use enemy::{RawEnemy, RawHero, RawStart, link_start};
pub(crate) use hook::{Hook, RawHook};
pub(crate) use linker::Linker;
pub(crate) use matcher::Matcher;
pub(crate) use pattern::{Mode, Pattern, PatternSpec, RawPattern};
pub use script::Verb;
pub(crate) use script::{RawFight, RawVerb};
pub(crate) use status::{Moment, RawStatus, Roles};
pub use status::{Polarity, Status};
pub(crate) use trigger::{RawTrigger, Trigger};
pub use value::Target;
pub(crate) use value::{Condition, Reading, Stat, Value};
pub use vocabulary::{AmountUse, EffectType, FieldKind, Phrase, Signal, Vocabulary};
pub(crate) use vocabulary::{field, signal};
