//! One fighter, to look at.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use super::state::{Body, Counter, Def};
use super::{Definitions, Enemy, FighterId, Marks, Move, StatusId};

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
    /// Whether it was given a definition with a name for this fight alone.
    pub(super) fn has_own_name(self) -> bool {
        matches!(&self.body.def, Def::Own(own) if own.is_named())
    }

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

    /// Whether it has left the fight unkilled. It then has no health, like the fallen.
    pub fn has_fled(self) -> bool {
        self.body.has_fled
    }

    /// Its stacks of a status; 0 if it lacks it, or if they are below 0.
    pub fn stacks(self, status: StatusId) -> u32 {
        self.body.stacks(status).max(0) as u32
    }

    /// Its statuses whose stacks are above 0, oldest first.
    pub fn statuses(self) -> impl Iterator<Item = (StatusId, u32)> + 'a {
        self.signed_statuses()
            .filter_map(|(status, stacks)| Some((status, stacks.try_into().ok()?)))
    }

    /// All its statuses with their stacks, oldest first. A signed status's may be below 0.
    pub fn signed_statuses(self) -> impl Iterator<Item = (StatusId, i32)> + 'a {
        let statuses = self.body.statuses.iter();
        statuses.map(|stack| (stack.status, stack.stacks))
    }

    /// What has been done to its intent.
    pub(crate) fn intent_marks(self) -> Marks {
        self.body.plan.marks()
    }

    /// Whether it does nothing in its coming turn, having been hurried.
    pub(crate) fn sits_out(self) -> bool {
        self.body.plan.sits_out()
    }

    /// For a status with a trigger that answers every so many events: how many it has seen, and how
    /// many it takes.
    pub fn counter(self, status: StatusId) -> Option<(u32, u32)> {
        trigger_progress(&self.body.counters, status, self.defs)
    }

    /// The move that it will play next.
    pub fn intent(self) -> Option<&'a Move> {
        self.def.moves.get(self.body.plan.intent?)
    }
}

/// For a status's first trigger with `every`: the events counted so far, and the number needed.
pub(super) fn trigger_progress(
    counters: &[Counter],
    status: StatusId,
    defs: &Definitions,
) -> Option<(u32, u32)> {
    let triggers = &defs.status(status).triggers;
    let index = triggers.iter().position(|trigger| trigger.every > 1)?;
    let counter = counters
        .iter()
        .find(|counter| counter.status == status && counter.trigger == index);
    let count = counter.map_or(0, |counter| counter.count);
    Some((count, triggers[index].every))
}

impl Serialize for Fighter<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut statuses = Map::new();
        for (status, stacks) in self.signed_statuses() {
            let id = self.defs.status(status).named.id();
            statuses.insert(id.to_owned(), Value::from(stacks));
        }
        let intent = self.intent().map(|intent| {
            json!({ "move": intent.named, "name": intent.named.name(), "intent": intent.intent() })
        });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("def", &self.def.named)?;
        map.serialize_entry("name", self.name)?;
        map.serialize_entry("side", &self.id.side())?;
        map.serialize_entry("hp", &self.hp())?;
        map.serialize_entry("max_hp", &self.max_hp())?;
        map.serialize_entry("block", &self.block())?;
        map.serialize_entry("statuses", &statuses)?;
        map.serialize_entry("intent", &intent)?;
        if self.has_fled() {
            map.serialize_entry("fled", &true)?;
        }
        map.end()
    }
}
