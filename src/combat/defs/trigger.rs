//! Triggers: effects that answer an event.

use super::condition::RawCondition;
use super::{Answers, Condition, Effects, Linker, Matcher, RawEffects, Site};
use crate::combat::saturate;
use crate::data::{Id, Map, Node, Owner, Place, Slot, Word, record};

record! {
    /// Effects that answer an event, with the bearer as source and its stacks as `x`.
    pub(crate) struct RawTrigger as "Trigger" {
        /// The event.
        required on = "on": Id,
        /// Each named field of the event must equal the value, or one of a list, or lie in a range.
        /// `self` is the bearer.
        optional matching = "match": Map<Node>,
        /// It runs only if this holds when its time comes.
        optional condition = "if": RawCondition,
        /// It answers only every so many matching events. Default: 1.
        optional every = "every": i64 where 1..,
        /// What it does.
        required effects = "effects": RawEffects,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Trigger {
    pub on: Word<'static>,
    /// Who declared its event.
    pub owner: Owner,
    pub matcher: Matcher,
    pub condition: Option<Box<Condition>>,
    pub every: u32,
    pub effects: Effects,
    /// Its condition or its effects refer to the event.
    pub uses_event: bool,
    /// Where its event was written.
    pub at: Place,
}

impl Trigger {
    pub fn link_all(raw: &Slot<Vec<Slot<RawTrigger>>>, linker: &mut Linker<'_>) -> Box<[Self]> {
        raw.items()
            .filter_map(|(trigger, _)| Self::link(trigger, linker))
            .collect()
    }

    pub fn link(raw: &RawTrigger, linker: &mut Linker<'_>) -> Option<Self> {
        let event = linker.known_event(&raw.on);
        let site = Site {
            answers: event.map_or(Answers::Undeclared, Answers::Declared),
            ..linker.site
        };
        let ((effects, condition), uses) = linker.noting_uses(|linker| {
            linker.at_site(site, |linker| {
                let effects = Effects::link(&raw.effects, linker);
                (effects, Condition::link(&raw.condition, linker))
            })
        });
        let every = raw.every.at_least(1, linker.faults).map_or(1, saturate);
        let event = event?;
        Some(Self {
            on: event.name,
            owner: event.owner,
            matcher: Matcher::link(&raw.matching, Some(event), true, linker),
            condition,
            every,
            effects,
            uses_event: uses.event,
            at: raw.on.at,
        })
    }

    /// Whether it matters to it what an event was about, and not just that there was one.
    pub fn minds_particulars(&self) -> bool {
        self.uses_event || !self.matcher.clauses().is_empty()
    }
}
