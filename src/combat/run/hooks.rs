//! Firing a hook for real, so that its taps spend stacks, use up items and queue effects.

use super::Scope;
use super::stacks::StackChange;
use super::triggers::Reaction;
use crate::combat::defs::StatusKind;
use crate::combat::taps::Applied;
use crate::combat::{Breakdown, Kit, Payload};
use crate::data::Word;

impl<K: Kit> Scope<'_, K> {
    /// Like [`Scene::fire`](crate::combat::Scene::fire), for a thing that is really about to
    /// happen: each tap that applies also spends, and queues its effects.
    pub fn fire<'p, 'n>(
        &mut self,
        hook: impl Into<Word<'n>>,
        mut payload: Payload<'p>,
    ) -> Payload<'p> {
        self.run_taps(hook.into(), &mut payload, None);
        payload
    }

    /// Changes to `amount` go into the breakdown.
    pub(crate) fn run_taps(
        &mut self,
        hook: Word<'_>,
        payload: &mut Payload<'_>,
        breakdown: Option<&mut Breakdown>,
    ) {
        if self.state.tapped_hooks & hook.bit() == 0 {
            return;
        }
        for applied in self.evaluate(|evaluator| evaluator.run_taps(hook, payload, breakdown)) {
            self.follow_up(applied);
        }
    }

    fn follow_up(&mut self, applied: Applied) {
        let defs = &*self.rules.defs;
        let hook = &defs.hooks[applied.hook];
        match hook.carrier {
            Some(item) if defs.status(item).kind == StatusKind::Item => self.use_up(item),
            Some(relic) if defs.status(relic).kind == StatusKind::Relic => self.use_charge(relic),
            Some(status) if applied.spent > 0 => {
                let change = -i64::from(applied.stacks.signum()) * i64::from(applied.spent);
                self.change_stacks(applied.bearer, status, change, StackChange::Applied(None));
            }
            _ => {}
        }
        if !hook.effects.is_empty() {
            let reaction = Reaction::Hook {
                hook: applied.hook,
                stacks: applied.stacks,
            };
            self.enqueue(applied.bearer, reaction, Some(Box::new(applied.occasion)));
        }
    }
}
