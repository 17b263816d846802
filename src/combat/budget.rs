//! A limit on the work of looking ahead.
//! It is a count and not a time, so that what comes of it repeats.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// An amount of effort that a fight and all its clones share.
/// Both sizes are far above what shipped content needs.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    limit: u64,
    spent: Arc<AtomicU64>,
}

impl Budget {
    /// For all the looking ahead behind one of a bot's choices.
    pub fn for_a_choice() -> Self {
        Self {
            limit: 8_000_000,
            spent: Arc::default(),
        }
    }

    /// For all the forecasts of one view.
    pub(super) fn for_a_view() -> Self {
        Self {
            limit: 2_000_000,
            spent: Arc::default(),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.spent.load(Ordering::Relaxed) > self.limit
    }

    pub(super) fn spend(&self, effort: u64) {
        self.spent.fetch_add(effort, Ordering::Relaxed);
    }
}
