//! What content defines for the core. Each file has a raw form, its checks, and the checked form.

mod builder;
mod condition;
mod counted;
mod definitions;
mod detail;
mod effect;
mod effect_type;
mod enemy;
mod hook;
mod linker;
mod matcher;
mod pattern;
mod reading;
mod record;
mod record_type;
mod script;
mod settings;
mod signals;
mod site;
mod status;
mod target;
mod trigger;
mod value;
mod vocabulary;

pub use builder::FighterBuilder;
pub(crate) use condition::{Condition, RawCondition, Test};
pub(crate) use counted::{Counted, CountedEvent, CountedField};
pub use definitions::Definitions;
pub(crate) use definitions::{ENEMIES, HOOKS, ITEMS, OMENS, READY_MADE, RELICS, STATUSES, TIERS};
pub(crate) use detail::{Detail, DetailReader};
pub use effect::Effects;
pub(crate) use effect::{
    Action, Adjustment, Argument, Boost, Effect, KnownNumbers, Later, OwnText, Part, Plain,
    RawEffects, Redirection, effect_schema,
};
pub use effect_type::{AmountUse, EffectType, Phrase};
pub use enemy::{Enemy, Move};
pub(crate) use enemy::{RawEnemy, RawHero, RawStart, StartStatuses, link_start};
pub(crate) use hook::{Change, Hook, Operation, RawHook};
pub(crate) use linker::{Edition, Linker};
pub(crate) use matcher::{Asker, Expected, Matcher};
pub(crate) use pattern::{Mode, Pattern, PatternSpec, RawPattern};
pub(crate) use reading::{EventCount, FighterStat, Reading, Since, Subject};
pub use record::{FieldValue, Record};
pub use record_type::{FieldType, RecordType};
pub use script::Verb;
pub(crate) use script::{RawFight, RawVerb};
pub(crate) use settings::{RawSettings, Settings};
pub use signals::{FieldKind, Signal};
pub(crate) use signals::{field, signal};
pub(crate) use site::{Answers, Site, Uses};
pub(crate) use status::{Modifier, Moment, RawKeepsake, RawStatus, Roles, StatusKind};
pub use status::{Polarity, Status};
pub use target::Target;
pub(crate) use trigger::{RawTrigger, Trigger};
pub(crate) use value::{RawValue, Roll, Value};
pub(crate) use vocabulary::EntryType;
pub use vocabulary::Vocabulary;
