//! Pools: which heroes a card, a piece of gear or a relic is offered to.

use std::sync::Arc;

use crate::data::{Id, Slot};

const SHARED: &str = "shared";

/// A word of the content's own, which needs no entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pool(Arc<str>);

impl Pool {
    pub fn link(raw: &Slot<Id>) -> Self {
        Self(raw.text().unwrap_or(SHARED).into())
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

/// Those that a hero is offered. `None` is all of them.
#[derive(Clone, Debug)]
pub(crate) struct Pools(Option<Vec<Pool>>);

impl Pools {
    pub fn link(raw: &Slot<Vec<Slot<Id>>>) -> Self {
        Self(raw.get().map(|ids| ids.iter().map(Pool::link).collect()))
    }

    pub fn contains(&self, pool: &Pool) -> bool {
        self.0.as_ref().is_none_or(|pools| pools.contains(pool))
    }
}
