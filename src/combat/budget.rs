//! A limit on the work of looking ahead. It is a count and not a time, so that a bot's choice repeats.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Far above what any shipped fight needs, and a fraction of a second's work.
const MOST_EFFORT: u64 = 8_000_000;

/// Shared by a fight and all its clones. Once it is spent their effects are skipped, so what they come to means nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Budget {
    spent: Arc<AtomicU64>,
}

impl Budget {
    pub fn is_spent(&self) -> bool {
        self.spent.load(Ordering::Relaxed) > MOST_EFFORT
    }

    pub(super) fn spend(&self, effort: u64) {
        self.spent.fetch_add(effort, Ordering::Relaxed);
    }
}
