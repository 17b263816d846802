//! Which events content counts, and how much of them it looks at. A fight's history keeps only
//! that.

use std::ops::RangeInclusive;

use super::{Matcher, Signal};
use crate::data::{Owner, Word};

#[derive(Clone, Debug, Default)]
pub(crate) struct Counted(Vec<CountedEvent>);

#[derive(Clone, Debug)]
pub(crate) struct CountedEvent {
    pub name: Word<'static>,
    pub owner: Owner,
    /// In the order in which the event declares them.
    pub fields: Vec<CountedField>,
    /// A count asks which very copy of a card the event was about.
    pub by_copy: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CountedField {
    pub name: Word<'static>,
    /// Every number that a count compares it with is in here.
    compared_with: RangeInclusive<i64>,
}

impl CountedField {
    /// No count can tell apart the numbers that lie beyond all it names, so they are kept as one.
    pub fn as_kept(&self, number: i64) -> i64 {
        let below_all = self.compared_with.start().saturating_sub(1);
        let above_all = self.compared_with.end().saturating_add(1);
        number.clamp(below_all, above_all)
    }

    fn covers(&self, other: &Self) -> bool {
        let (least, most) = other.compared_with.clone().into_inner();
        self.name == other.name
            && self.compared_with.contains(&least)
            && self.compared_with.contains(&most)
    }
}

impl Counted {
    pub fn add(&mut self, event: &Signal, matcher: &Matcher) {
        let earlier = self.0.iter().position(|known| known.name == event.name);
        let earlier = earlier.map(|index| self.0.remove(index));
        let keep = |name| {
            let mut kept = earlier.iter().flat_map(|known| &known.fields);
            let kept = kept.find(|field| field.name == name);
            let span = kept.map_or(0..=0, |field| field.compared_with.clone());
            let numbers = matcher.numbers_for(name).into_iter();
            let compared_with = numbers.fold(span, |span, number| {
                number.min(*span.start())..=number.max(*span.end())
            });
            (kept.is_some() || matcher.looks_at(name)).then_some(CountedField {
                name,
                compared_with,
            })
        };
        let fields = event.fields.iter().filter_map(|(name, _)| keep(*name));
        self.0.push(CountedEvent {
            name: event.name,
            owner: event.owner,
            fields: fields.collect(),
            by_copy: matcher.names_this() || earlier.iter().any(|known| known.by_copy),
        });
    }

    pub fn get(&self, event: Word<'_>) -> Option<&CountedEvent> {
        self.0.iter().find(|known| known.name == event)
    }

    /// The filter bits of the events.
    pub fn bits(&self) -> u64 {
        self.0.iter().fold(0, |bits, event| bits | event.name.bit())
    }

    /// An event that `other` counts in a way for which this keeps too little.
    pub fn lacks(&self, other: &Self) -> Option<Word<'static>> {
        let is_kept = |wanted: &CountedEvent| {
            self.get(wanted.name).is_some_and(|kept| {
                let is_covered = |field| kept.fields.iter().any(|it| it.covers(field));
                wanted.fields.iter().all(is_covered)
            })
        };
        let lacking = other.0.iter().find(|wanted| !is_kept(wanted))?;
        Some(lacking.name)
    }
}
