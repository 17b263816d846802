//! Bots, and the simulator that plays them in bulk.
//! They know no content ids, and see nothing that a player can't.

pub(crate) mod balance;
mod bot;
mod campaign;
mod campaign_tally;
mod careful;
mod duel;
mod duel_tally;
mod encounter;
mod estimate;
mod fight;
pub(crate) mod hindsight;
mod kits;
mod policy;
mod question;
mod report;
mod rollout;
mod scoring;
mod scripts;
mod search;
#[cfg(test)]
mod shipped;
mod simulate;
mod skirmish;
mod tally;
mod tour;
mod trial;
mod versus;

pub use bot::{Advised, Bot, Skill, hint, next_bot_entry};
pub(crate) use campaign_tally::{CampaignTally, Offers};
pub use duel_tally::DuelTally;
pub(crate) use report::{CardReport, Row, Unit};
pub use simulate::{Simulated, Simulation, TURN_CAP};
pub use tally::Tally;

use scoring::{best_by, best_within, score_within};
