//! The campaign's phases, and which may follow which.

use super::task::Task;
use crate::turns::{MayActivate, Phase};

/// A room with one exit leads straight into the next, and a boss into the next act, so nearly any
/// phase can follow any other.
const ANY: &[&str] = &[
    "map",
    "fight",
    "duel",
    "skirmish",
    "reward",
    "rest",
    "shop",
    "story",
    "pick_card",
    "omen",
    "over",
];

const fn phase(name: &'static str) -> Phase {
    Phase::new(name, ANY, MayActivate::Anyone)
}

pub(super) const MAP: Phase = phase("map");
const FIGHT: Phase = phase("fight");
const REWARD: Phase = phase("reward");
const REST: Phase = phase("rest");
const SHOP: Phase = phase("shop");
const STORY: Phase = phase("story");
pub(super) const PICK_CARD: Phase = phase("pick_card");
const DUEL: Phase = phase("duel");
const SKIRMISH: Phase = phase("skirmish");
const OMEN: Phase = phase("omen");
pub(super) const OVER: Phase = Phase::last("over");

pub(super) const ALL: &[Phase] = &[
    MAP, FIGHT, REWARD, REST, SHOP, STORY, PICK_CARD, DUEL, SKIRMISH, OVER, OMEN,
];

pub(super) fn of_task(task: &Task) -> Phase {
    match task {
        Task::Fight { .. } => FIGHT,
        Task::Cards(_) | Task::Relics(_) | Task::Item(_) | Task::Treasure { .. } => REWARD,
        Task::Omens(_) | Task::Banes { .. } => OMEN,
        Task::Duel { .. } => DUEL,
        Task::Skirmish => SKIRMISH,
        Task::Rest => REST,
        Task::Shop { .. } => SHOP,
        Task::Alter(_) | Task::Errand => PICK_CARD,
        Task::Story(_) | Task::Script { .. } | Task::Outcome { .. } => STORY,
    }
}
