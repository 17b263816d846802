//! A status or a relic in a save.

use serde::{Deserialize, Serialize};

use crate::combat::defs::Modifier;
use crate::combat::state::{Counter, StatusStack};
use crate::combat::{Definitions, StatusId};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedStatus {
    pub status: String,
    /// With this, `status` is the id of an omen or a tier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<Modifier>,
    pub stacks: i32,
    /// Indexed like its triggers; empty if none has counted an event.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    counters: Vec<u32>,
    /// Of a relic's charges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub used: Option<u32>,
}

impl SavedStatus {
    /// `all` has the counters of all its bearer's statuses.
    pub fn new(stack: StatusStack, all: &[Counter], defs: &Definitions) -> Self {
        let status = defs.status(stack.status);
        let mut counters = Vec::new();
        for counter in all.iter().filter(|counter| counter.status == stack.status) {
            counters.resize(status.triggers.len(), 0);
            counters[counter.trigger] = counter.count;
        }
        Self {
            status: status.named.id().into(),
            part: status.modifier,
            stacks: stack.stacks,
            counters,
            used: None,
        }
    }

    /// Content may have changed since the save, so each count is kept below its trigger's `every`.
    pub fn restore_counters(&self, status: StatusId, defs: &Definitions) -> Vec<Counter> {
        let triggers = &defs.status(status).triggers;
        let mut counters = Vec::new();
        for (index, (saved, trigger)) in self.counters.iter().zip(triggers).enumerate() {
            let count = (*saved).min(trigger.every - 1);
            if count > 0 {
                counters.push(Counter {
                    status,
                    trigger: index,
                    count,
                });
            }
        }
        counters
    }
}
