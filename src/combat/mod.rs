//! The turn-based combat core: a hero whose health lasts, against enemies that are data.
//!
//! [`Rules`] are immutable and shared. A [`Combat`] is the state that goes with them: cheap to
//! clone, and saved exactly. Cards, dice and boards are [`Kit`]s on top. `docs/rules.md` has the
//! rules in full.

/// The hidden first lines of an example: `content` with a rat that has 10 health and bites for 4,
/// and a `combat` outside any fight.
macro_rules! example_setup {
    () => {
        r##"# use forewarned::combat::*;
# use forewarned::content::{Content, Pack};
# let pack = r#"{ "turn_enemies": [{ "id": "rat", "hp": 10,
#     "moves": [{ "id": "bite", "effects": [{ "type": "damage", "amount": 4 }] }] }] }"#;
# let content = Content::load([Pack::from_text("rats", pack)])?;
# let rules = std::sync::Arc::new(Rules::new(content.definitions().clone(), ()));
# let mut combat = Combat::new(rules.clone(), (), forewarned::rng::Seed(1));"##
    };
}

mod aim;
mod arithmetic;
mod belongings;
mod budget;
mod charges;
mod context;
pub(crate) mod defs;
mod delayed;
pub(crate) mod describe;
mod error;
mod estimate;
mod evaluate;
mod event;
mod fields;
mod fighter;
mod forecast;
mod foresee;
mod history;
mod ids;
mod loan;
mod log;
mod occasion;
mod outlook;
mod payload;
mod phases;
mod plan;
mod pressure;
mod profile;
mod question;
mod rules;
mod run;
mod saved;
mod scene;
mod service;
mod setup;
mod state;
mod taps;
mod watch;

pub use aim::{Aim, Among};
pub use arithmetic::Breakdown;
pub(crate) use budget::Budget;
pub use context::Context;
pub use defs::{
    AmountUse, Definitions, EffectType, Effects, Enemy, FieldKind, FighterBuilder, Move, Phrase,
    Polarity, Signal, Status, Target, Verb, Vocabulary,
};
pub(crate) use describe::Naming;
pub use describe::Voice;
pub use error::CombatError;
pub use estimate::{Chance, Estimate};
pub(crate) use evaluate::{Evaluator, TARGETS};
pub use event::{Event, PlanChange};
pub use fighter::Fighter;
pub use forecast::{FighterForecast, Figure, Forecast, MoveForecast};
pub(crate) use foresee::Spared;
pub use ids::{EnemyId, FightResult, FighterId, Rank, Side, StatusId};
pub(crate) use loan::Loan;
pub use log::{Line, Tone};
pub(crate) use occasion::{EffectResult, Occasion, Token};
pub(crate) use outlook::{SeenList, SeenMove};
pub(crate) use payload::payload;
pub use payload::{Datum, Payload};
pub(crate) use plan::{Delay, MAX_SIGHT, Marks};
pub(crate) use pressure::{Pressure, RELENTLESS_TURN};
pub(crate) use profile::Profile;
pub(crate) use question::{Answer, Candidate, Question};
pub use rules::{Call, Kit, Rules};
pub(crate) use rules::{PieceRules, Threat, ThreatRules};
pub(crate) use run::Raised;
pub use run::Scope;
pub use saved::SavedCombat;
pub use scene::Scene;
pub use service::Combat;
pub use setup::{Entrant, Hero, HeroInFight, Start};
pub use state::Stats;

// The first release's names.
pub use arithmetic::Breakdown as Reckoning;
pub use defs::FighterBuilder as Sheet;
pub use estimate::Estimate as Span;
pub use forecast::FighterForecast as Fate;

/// Health, block, stacks, energy and amounts saturate here.
pub const MAX_AMOUNT: u32 = 1_000_000;
/// `times` saturates here.
pub(crate) const MAX_TIMES: u32 = 1000;
/// The most fighters that stand in one fight.
pub(crate) const MAX_LIVING: usize = 64;
/// The most fighters that one side has in one fight, the fallen included.
pub(crate) const MAX_APPEARED: usize = 999;
/// The most items that a hero carries.
pub(crate) const MAX_ITEMS: usize = 3;
/// The most `later` lists that wait in one fight.
pub(crate) const MAX_WAITING: usize = 100;
/// The most `action` effects that wait for a fight to end.
pub(crate) const MAX_ERRANDS: usize = 100;

/// Brings any number into the range of an amount.
pub(crate) fn saturate(number: i64) -> u32 {
    number.clamp(0, MAX_AMOUNT.into()) as u32
}

/// Brings any number into the range of a change of stacks.
pub(crate) fn saturate_signed(number: i64) -> i64 {
    number.clamp(-i64::from(MAX_AMOUNT), MAX_AMOUNT.into())
}
