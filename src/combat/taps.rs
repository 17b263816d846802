//! Firing a hook: its taps, from code and from content, look at a payload and may change it.

use super::defs::{Hook, field};
use super::rules::TapBody;
use super::{Breakdown, Kit, Payload, Scene, StatusId};
use crate::data::{Named, Word};

impl<'a, K: Kit> Scene<'a, K> {
    /// False if no tap of this hook, or trigger on this event, can run now: its payload need not be
    /// built.
    #[inline]
    pub fn is_watched(self, name: Word<'_>) -> bool {
        self.state.watched & name.bit() != 0
    }

    /// Runs a hook's taps on a payload, and gives it back as they left it.
    pub fn fire<'p, 'n>(self, hook: impl Into<Word<'n>>, mut payload: Payload<'p>) -> Payload<'p> {
        payload.canceller = self.run_taps(hook.into(), &mut payload, None).cloned();
        payload
    }

    /// Runs a hook's taps in order, and gives the name of the one that cancelled, if any did.
    /// Changes to `amount` go into the breakdown.
    pub(super) fn run_taps(
        self,
        hook: Word<'_>,
        payload: &mut Payload<'_>,
        mut breakdown: Option<&mut Breakdown>,
    ) -> Option<&'a Named> {
        for tap in &self.rules.taps {
            if tap.hook != hook.digest() {
                continue;
            }
            let before = if breakdown.is_some() {
                payload.number(field::AMOUNT)
            } else {
                None
            };
            match &tap.body {
                TapBody::Code(code) => code(self, payload),
                TapBody::Content(index) => {
                    let content = &self.rules.defs.hooks[*index];
                    if !self.hook_applies(content, payload) {
                        continue;
                    }
                    content.alter(payload);
                }
            }
            if payload.is_cancelled() {
                return Some(&tap.named);
            }
            if let Some(breakdown) = &mut breakdown
                && let Some(before) = before
                && let Some(after) = payload.number(field::AMOUNT)
            {
                breakdown.add(&tap.named, after.saturating_sub(before));
            }
        }
        None
    }

    /// Whether a hook from content has its relic and its statuses, and matches the payload.
    fn hook_applies(self, hook: &Hook, payload: &Payload<'_>) -> bool {
        let has_status = |(field, status): &(Named, StatusId)| {
            let body = payload
                .fighter(field.key())
                .and_then(|id| self.state.body(id));
            body.is_some_and(|body| body.stacks(*status) > 0)
        };
        let has_relic = hook
            .relic
            .is_none_or(|relic| self.state.relics.contains(&relic));
        has_relic && hook.has.iter().all(has_status) && hook.matcher.accepts(payload, None)
    }
}
