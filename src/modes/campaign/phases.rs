//! The campaign's phases, and which may follow which.

use super::task::Task;
use crate::turns::{MayActivate, Phase};

const fn phase(name: &'static str, next: &'static [&'static str]) -> Phase {
    Phase::new(name, next, MayActivate::Anyone)
}

pub(super) const MAP: Phase = phase(
    "map",
    &[
        "fight",
        "skirmish",
        "rest",
        "shop",
        "story",
        "reward",
        "pick_card",
        "over",
    ],
);
const FIGHT: Phase = phase(
    "fight",
    &["duel", "reward", "pick_card", "story", "map", "over"],
);
const REWARD: Phase = phase(
    "reward",
    &[
        "map",
        "duel",
        "fight",
        "pick_card",
        "story",
        "rest",
        "shop",
        "over",
    ],
);
const REST: Phase = phase("rest", &["pick_card", "reward", "map", "over"]);
const SHOP: Phase = phase("shop", &["pick_card", "reward", "map", "over"]);
const STORY: Phase = phase(
    "story",
    &["map", "duel", "fight", "reward", "pick_card", "over"],
);
pub(super) const PICK_CARD: Phase = phase(
    "pick_card",
    &[
        "map",
        "fight",
        "duel",
        "skirmish",
        "reward",
        "rest",
        "shop",
        "story",
        "pick_card",
        "over",
    ],
);
const DUEL: Phase = phase("duel", &["story", "fight", "reward", "pick_card", "over"]);
const SKIRMISH: Phase = phase("skirmish", &["reward", "pick_card", "map", "over"]);
pub(super) const OVER: Phase = Phase::last("over");

pub(super) const ALL: &[Phase] = &[
    MAP, FIGHT, REWARD, REST, SHOP, STORY, PICK_CARD, DUEL, SKIRMISH, OVER,
];

pub(super) fn of_task(task: &Task) -> Phase {
    match task {
        Task::Fight { .. } => FIGHT,
        Task::Cards(_) | Task::Relics(_) => REWARD,
        Task::Duel { .. } => DUEL,
        Task::Skirmish => SKIRMISH,
        Task::Rest => REST,
        Task::Shop { .. } => SHOP,
        Task::Alter(_) | Task::Errand => PICK_CARD,
        Task::Story(_) | Task::Script { .. } | Task::Outcome { .. } => STORY,
    }
}
