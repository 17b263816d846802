//! Triggers: effects that answer an event.

use super::value::RawCondition;
use super::{Condition, Effects, Linker, Matcher, RawEffects, Signal};
use crate::combat::saturate;
use crate::data::{Id, Map, Node, Slot, Word, record};

record! {
    /// Effects that answer an event, with the bearer as source and its stacks as `x`.
    pub(crate) struct RawTrigger as "Trigger" {
        /// The event.
        required on = "on": Id,
        /// Each named field of the event must equal the value, or one of a list.
        /// `self` is the bearer.
        optional matching = "match": Map<Node>,
        /// It runs only if this holds when its time comes.
        optional condition = "if": Box<RawCondition>,
        /// It answers only every so many matching events. Default: 1.
        optional every = "every": i64,
        /// What it does.
        required effects = "effects": RawEffects,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub on: Word<'static>,
    /// How its description begins, if its event says.
    pub introduction: Option<&'static str>,
    pub matcher: Matcher,
    pub condition: Option<Box<Condition>>,
    pub every: u32,
    pub effects: Effects,
}

impl Trigger {
    pub fn link_all(raw: &Slot<Vec<Slot<RawTrigger>>>, linker: &mut Linker<'_>) -> Box<[Self]> {
        raw.items()
            .filter_map(|(trigger, _)| Self::link(trigger, linker))
            .collect()
    }

    fn link(raw: &RawTrigger, linker: &mut Linker<'_>) -> Option<Self> {
        let effects = Effects::link(&raw.effects, linker);
        let condition = Condition::link(&raw.condition, linker);
        let every = raw.every.at_least(1, linker.faults).map_or(1, saturate);
        let name = raw.on.text()?;
        let Some(event) = linker.event(name) else {
            let known = Signal::names(&linker.vocabulary.events);
            linker.faults.not_one_of(raw.on.at, "event", name, &known);
            return None;
        };
        Some(Self {
            on: event.name,
            introduction: event.when,
            matcher: Matcher::link(&raw.matching, Some(event), true, linker),
            condition,
            every,
            effects,
        })
    }
}
