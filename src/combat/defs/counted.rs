//! Which events content counts, and which of their fields it looks at. A fight's history keeps
//! only those.

use super::{Matcher, Signal};
use crate::data::{Owner, Word};

#[derive(Clone, Debug, Default)]
pub(crate) struct Counted(Vec<CountedEvent>);

#[derive(Clone, Debug)]
pub(crate) struct CountedEvent {
    pub name: Word<'static>,
    pub owner: Owner,
    /// In the order in which the event declares them.
    pub fields: Vec<Word<'static>>,
    /// A count asks which very copy of a card the event was about.
    pub by_copy: bool,
}

impl Counted {
    pub fn add(&mut self, event: &Signal, matcher: &Matcher) {
        let earlier = self.0.iter().position(|known| known.name == event.name);
        let earlier = earlier.map(|index| self.0.remove(index));
        let was_kept = |field| earlier.iter().any(|known| known.fields.contains(&field));
        let declared = event.fields.iter().map(|(field, _)| *field);
        let fields = declared.filter(|field| matcher.looks_at(*field) || was_kept(*field));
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
            self.get(wanted.name)
                .is_some_and(|kept| wanted.fields.iter().all(|it| kept.fields.contains(it)))
        };
        let lacking = other.0.iter().find(|wanted| !is_kept(wanted))?;
        Some(lacking.name)
    }
}
