//! One fighter, to look at.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::defs::Mode;
use super::state::Body;
use super::{Definitions, Enemy, FighterId, Move, StatusId};
use crate::data::text;

/// A fighter as it is now. It serialises as the wire spells one.
#[derive(Clone, Copy, Debug)]
pub struct Fighter<'a> {
    pub(super) id: FighterId,
    pub(super) body: &'a Body,
    pub(super) def: &'a Enemy,
    pub(super) name: &'a str,
    pub(super) defs: &'a Definitions,
}

impl<'a> Fighter<'a> {
    /// Its id in this fight.
    pub fn id(self) -> FighterId {
        self.id
    }

    /// Its definition. The hero's has the id `hero`.
    pub fn def(self) -> &'a Enemy {
        self.def
    }

    /// What players see.
    pub fn name(self) -> &'a str {
        self.name
    }

    /// Its number on screen, from 1, which it keeps for life.
    /// A summoned fighter takes the lowest that is free.
    pub fn number(self) -> u8 {
        self.body.number
    }

    /// Its health; 0 once it has fallen.
    pub fn hp(self) -> u32 {
        self.body.hp
    }

    /// Its maximum health.
    pub fn max_hp(self) -> u32 {
        self.body.max_hp
    }

    /// Its block.
    pub fn block(self) -> u32 {
        self.body.block
    }

    /// Whether it has not fallen.
    pub fn stands(self) -> bool {
        self.body.stands()
    }

    /// Its stacks of a status; 0 if it lacks it.
    pub fn stacks(self, status: StatusId) -> u32 {
        self.body.stacks(status)
    }

    /// Its statuses with their stacks, oldest first.
    pub fn statuses(self) -> impl Iterator<Item = (StatusId, u32)> + 'a {
        self.body
            .statuses
            .iter()
            .map(|borne| (borne.status, borne.stacks))
    }

    /// For a status with a trigger that answers every so many events: how many it has seen, and how
    /// many it takes.
    pub fn counter(self, status: StatusId) -> Option<(u32, u32)> {
        counted(&self.body.counters, status, self.defs)
    }

    /// The move that it will play next.
    pub fn intent(self) -> Option<&'a Move> {
        self.def.moves.get(self.body.plan.intent?)
    }

    /// Its pattern as it now stands, in a sentence or two.
    pub fn describe_pattern(self) -> String {
        let pattern = self
            .body
            .plan
            .pattern
            .as_deref()
            .unwrap_or(&self.def.pattern);
        let name = |play: usize| self.def.moves[play].named.to_string();
        let opening: Vec<String> = pattern.opening.iter().map(|play| name(*play)).collect();
        let total: u64 = pattern
            .steps
            .iter()
            .map(|step| u64::from(step.weight))
            .sum();
        let rest = match (pattern.mode, pattern.steps.as_slice()) {
            (_, []) => return String::new(),
            (_, [only]) => format!("always {}", name(only.play)),
            (Mode::Cycle, steps) => {
                format!(
                    "{}, over and over",
                    steps
                        .iter()
                        .map(|step| name(step.play))
                        .collect::<Vec<_>>()
                        .join(", ")
                )
            }
            (Mode::Random, steps) => {
                let chances = steps.iter().filter(|step| step.weight > 0).map(|step| {
                    let limit = step
                        .max_repeat
                        .map_or_else(String::new, |most| format!(", at most {most} in a row"));
                    format!(
                        "{} ({}%{limit})",
                        name(step.play),
                        (u64::from(step.weight) * 100 + total / 2) / total
                    )
                });
                format!(
                    "at random {}",
                    text::listed(&chances.collect::<Vec<_>>(), "or")
                )
            }
        };
        if opening.is_empty() {
            format!("{}.", text::capitalised(&rest))
        } else {
            format!("First {}; then {rest}.", opening.join(", "))
        }
    }
}

pub(super) fn counted(
    counters: &[super::state::Counter],
    status: StatusId,
    defs: &Definitions,
) -> Option<(u32, u32)> {
    let (index, trigger) = defs
        .status(status)
        .triggers
        .iter()
        .enumerate()
        .find(|(_, trigger)| trigger.every > 1)?;
    let counter = counters
        .iter()
        .find(|counter| counter.status == status && counter.trigger == index);
    Some((counter.map_or(0, |counter| counter.count), trigger.every))
}

impl Serialize for Fighter<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stacks = |(status, stacks): (StatusId, u32)| {
            (
                self.defs.status(status).named.id().to_owned(),
                stacks.into(),
            )
        };
        let intent = self.intent().map(|intent| {
            serde_json::json!({ "move": intent.named, "name": intent.named.name(), "intent": intent.intent() })
        });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("def", &self.def.named)?;
        map.serialize_entry("name", self.name)?;
        map.serialize_entry("side", &self.id.side())?;
        map.serialize_entry("hp", &self.hp())?;
        map.serialize_entry("max_hp", &self.max_hp())?;
        map.serialize_entry("block", &self.block())?;
        map.serialize_entry(
            "statuses",
            &self
                .statuses()
                .map(stacks)
                .collect::<serde_json::Map<_, _>>(),
        )?;
        map.serialize_entry("intent", &intent)?;
        map.end()
    }
}
