//! A fighter as the player sees it, with its statuses and its next move.

use serde::Serialize;

use crate::combat::{
    Chance, Combat, Fighter, FighterId, Kit, Polarity, Rank, StatusId, Target, Voice,
};
use crate::data::Named;

/// The hero, an ally or an enemy.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FighterView {
    /// How commands name it.
    pub id: FighterId,
    /// The content that it is made from.
    pub def: Named,
    /// What it is called.
    pub name: String,
    /// What tells it from others on its side, on the screen.
    pub number: u8,
    /// Normal, elite or boss.
    pub kind: Rank,
    /// Health; 0 once it has fallen.
    pub hp: u32,
    /// Maximum health.
    pub max_hp: u32,
    /// Block.
    pub block: u32,
    /// Its statuses.
    pub statuses: Vec<StatusView>,
    /// Its next move, if it has one.
    pub intent: Option<IntentView>,
    /// The moves that are seen after that one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub plan: Vec<PlannedView>,
    /// It has left the fight unkilled, and has no health.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fled: bool,
    /// Each health below its own at or under which its plan changes, highest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub thresholds: Vec<u32>,
    /// The id of its picture.
    pub sprite: String,
    /// How large it is drawn; 1 is usual.
    pub size: f64,
}

/// A status or a relic.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StatusView {
    /// Which one it is.
    #[serde(rename = "id")]
    pub status: Named,
    /// What it is called.
    pub name: String,
    /// What stands for it where its name does not fit.
    #[serde(skip)]
    pub(crate) mark: Option<char>,
    /// 1 for a relic; 0 if they are below 0.
    #[serde(skip)]
    pub stacks: u32,
    /// The same, and below 0 where a signed status's are.
    #[serde(rename = "stacks")]
    pub signed_stacks: i32,
    /// Whether it helps or harms.
    pub polarity: Polarity,
    /// If it counts events: how many it has counted, and how many it takes. For a relic with
    /// charges: how many it has used, and how many it had.
    pub counter: Option<(u32, u32)>,
    /// What it does, with these stacks.
    pub text: String,
}

/// A fighter's next move.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct IntentView {
    /// Which move it is.
    #[serde(rename = "move")]
    pub played: Named,
    /// What it is called; `?` if a draw may yet change it.
    pub name: String,
    /// The sort of move, such as `attack`.
    pub intent: String,
    /// Each effect in brief, such as `Attack 4×2`.
    pub parts: Vec<String>,
    /// What it does, with the numbers that will happen.
    pub text: String,
    /// Whether the fighter will get to play it, if the turn ends now.
    pub plays: Chance,
    /// Like `plays`, but as if the hero could not fall first. That is what a player must answer.
    #[serde(skip)]
    pub(crate) is_coming: Chance,
    /// It has been put off past a turn, and can't be postponed again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub overdue: bool,
    /// Its aimed effects go to the fighter's own side: `self`, `random_ally` or `weakest_ally`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redirected: Option<Target>,
    /// The fighter was hurried or stalled, and keeps this move for the turn after the coming one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sits_out: bool,
}

/// A move that is seen beyond a fighter's intent.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlannedView {
    /// Which move it is; `None` if a draw will yet decide that.
    #[serde(rename = "move")]
    pub played: Option<Named>,
    /// What it is called, or `?`.
    pub name: String,
    /// The sort of move, such as `attack`.
    pub intent: String,
    /// Each effect in brief, with the numbers that it will have if the player plays nothing more;
    /// empty where those can't be known.
    pub parts: Vec<String>,
    /// What it does, with those numbers.
    pub text: Option<String>,
    /// It has been put off.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub postponed: bool,
    /// It has been turned on the fighter's own side.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub redirected: bool,
}

impl StatusView {
    /// Every status that a fighter has, but for the hidden ones.
    pub(crate) fn all<K: Kit>(combat: &Combat<K>, fighter: Fighter<'_>) -> Vec<Self> {
        let voice = match K::is_played(fighter.id()) {
            true => Voice::You,
            false => Voice::It,
        };
        let view = |(status, stacks)| Self {
            counter: fighter.counter(status),
            text: combat
                .rules()
                .describe_stacks(status, Some(stacks), Some(voice)),
            ..Self::of(combat, status, stacks)
        };
        let definitions = combat.scene().definitions();
        let is_shown = |(status, _): &(StatusId, i32)| !definitions.status(*status).is_hidden;
        fighter
            .signed_statuses()
            .filter(is_shown)
            .map(view)
            .collect()
    }

    /// Every relic that the hero has.
    pub(crate) fn relics<K: Kit>(combat: &Combat<K>) -> Vec<Self> {
        let scene = combat.scene();
        let view = |&relic: &StatusId| Self {
            counter: scene.charges(relic).or(scene.relic_counter(relic)),
            ..Self::of(combat, relic, 1)
        };
        scene.relics().iter().map(view).collect()
    }

    pub(crate) fn of<K: Kit>(combat: &Combat<K>, id: StatusId, stacks: i32) -> Self {
        let status = combat.scene().definitions().status(id);
        Self {
            status: status.named().clone(),
            name: status.named().to_string(),
            mark: status.mark,
            stacks: stacks.max(0) as u32,
            signed_stacks: stacks,
            polarity: status.polarity().at_stacks(stacks),
            counter: None,
            text: combat.rules().describe_stacks(id, Some(stacks), None),
        }
    }
}
