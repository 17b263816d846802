//! Firing a hook: its taps, from code and from content, look at a payload and may change it.

use smallvec::{SmallVec, smallvec};

use super::defs::{Asker, Hook, StatusKind, field, signal};
use super::rules::{TapBody, taps_of};
use super::{
    Breakdown, Context, Evaluator, FighterId, Kit, Occasion, Payload, Scene, StatusId, saturate,
};
use crate::data::{Named, Word};

/// A hook from content that has applied, and has yet to spend, be used up or queue its effects.
pub(super) struct Applied {
    /// An index into the definitions' hooks.
    pub hook: usize,
    pub bearer: FighterId,
    /// Before spending.
    pub stacks: i32,
    pub spent: u32,
    /// The payload as the hook found it.
    pub occasion: Occasion,
}

impl<K: Kit> Scene<'_, K> {
    /// False if no tap of this hook, or trigger on this event, can run now: its payload need not be
    /// built.
    #[inline]
    pub fn is_watched(self, name: Word<'_>) -> bool {
        self.state.watched & name.bit() != 0
    }

    /// Like [`Scene::is_watched`], for a hook whose filter bit is set for other reasons too.
    pub(crate) fn is_tapped(self, hook: Word<'_>) -> bool {
        self.state.watched & self.state.tapped_hooks & hook.bit() != 0
            && !taps_of(hook, &self.state.live_taps).is_empty()
    }

    /// Runs a hook's taps on a payload, and gives it back as they left it. This only looks: when
    /// the thing really happens, use [`Scope::fire`](super::Scope::fire).
    pub fn fire<'p, 'n>(self, hook: impl Into<Word<'n>>, payload: Payload<'p>) -> Payload<'p> {
        self.look().fire(hook.into(), payload)
    }

    /// Whether a tap of `turns.effect` can make more of an effect than the effect itself does.
    pub(crate) fn any_effect_may_set_off_more(self) -> bool {
        self.definitions().hooks.iter().any(|hook| {
            let is_on_effects = hook.taps.key() == signal::EFFECT;
            is_on_effects && hook.has_consequences && !self.bearers_of(hook).is_empty()
        })
    }

    /// Each who has a hook, with its stacks. One that nobody carries runs once, as the hero's.
    pub(super) fn bearers_of(self, hook: &Hook) -> SmallVec<[(FighterId, i32); 4]> {
        let state = self.state;
        let Some(carrier) = hook.carrier else {
            return smallvec![(FighterId::HERO, 0)];
        };
        let copies_in = |kept: &[StatusId]| {
            let copies = kept.iter().filter(|id| **id == carrier);
            copies.map(|_| (FighterId::HERO, 1)).collect()
        };
        match self.definitions().status(carrier).kind {
            StatusKind::Relic if !self.is_charged(carrier) => SmallVec::new(),
            StatusKind::Relic => copies_in(&state.relics),
            StatusKind::Item => copies_in(&state.items),
            StatusKind::Ordinary => state
                .all_ids()
                .map(|id| (id, state.bodies[id].stacks(carrier)))
                .filter(|(_, stacks)| *stacks != 0)
                .collect(),
        }
    }

    /// Whether the payload's fighters have the hook's statuses, and its fields match.
    fn hook_matches(self, hook: &Hook, payload: &Payload<'_>, bearer: FighterId) -> bool {
        let has_status = |(field, status): &(Named, StatusId)| {
            let body = payload
                .fighter(field.key())
                .and_then(|id| self.state.body(id));
            body.is_some_and(|body| body.stacks(*status) != 0)
        };
        let asker = Asker {
            bearer: Some(bearer),
            card: None,
        };
        hook.has.iter().all(has_status) && hook.matcher.accepts(payload, asker)
    }
}

impl<K: Kit> Evaluator<'_, K> {
    /// The payload as a hook's taps leave it. Nothing is spent or queued.
    pub(crate) fn fire<'p>(&mut self, hook: Word<'_>, mut payload: Payload<'p>) -> Payload<'p> {
        self.run_taps(hook, &mut payload, None);
        payload
    }

    /// The same, without copying the payload, which is large.
    pub(crate) fn fire_in_place(&mut self, hook: Word<'_>, payload: &mut Payload<'_>) {
        self.run_taps(hook, payload, None);
    }

    /// Runs a hook's taps in order. Changes to `amount` go into the breakdown.
    pub(super) fn run_taps(
        &mut self,
        hook: Word<'_>,
        payload: &mut Payload<'_>,
        mut breakdown: Option<&mut Breakdown>,
    ) -> Vec<Applied> {
        let rules = self.scene.rules;
        let taps = taps_of(hook, &self.scene.state.live_taps);
        let mut applied = Vec::new();
        self.scanned += taps.len();
        for tap in taps.iter().map(|tap| &rules.taps[tap.index]) {
            let before = breakdown
                .as_ref()
                .and_then(|_| payload.number(field::AMOUNT));
            match &tap.body {
                TapBody::Code(code) => code(self.scene, payload),
                TapBody::Content(index) => self.run_content_tap(*index, payload, &mut applied),
            }
            if payload.is_cancelled() {
                payload.canceller = Some(tap.named.clone());
                break;
            }
            if let Some(breakdown) = &mut breakdown
                && let Some(before) = before
                && let Some(after) = payload.number(field::AMOUNT)
            {
                breakdown.add(&tap.named, after.saturating_sub(before));
            }
        }
        applied
    }

    fn run_content_tap(
        &mut self,
        index: usize,
        payload: &mut Payload<'_>,
        applied: &mut Vec<Applied>,
    ) {
        let hook = &self.scene.definitions().hooks[index];
        for (bearer, held) in self.scene.bearers_of(hook) {
            self.scanned += 1;
            let stacks = self.unspent(hook, bearer, held, applied);
            let is_spent = stacks == 0 && hook.carrier.is_some();
            if is_spent || !self.scene.hook_matches(hook, payload, bearer) {
                continue;
            }
            let occasion = match hook.uses.event {
                true => Occasion::of(payload),
                false => Occasion::default(),
            };
            let context = Context {
                x: stacks,
                event: Some(&occasion),
                ..Context::from(bearer).at(self.scene.state.first_foe(bearer))
            };
            if !self.holds(hook.condition.as_deref(), &context) {
                continue;
            }
            self.alter(hook, payload, &context);
            if hook.has_consequences {
                let spent = hook.spend.as_ref().map(|it| self.value(it, &context));
                applied.push(Applied {
                    hook: index,
                    bearer,
                    stacks,
                    spent: spent.map_or(0, saturate).min(stacks.unsigned_abs()),
                    occasion,
                });
            }
            if payload.is_cancelled() {
                return;
            }
        }
    }

    /// The stacks that the earlier taps of this firing have left.
    fn unspent(&self, hook: &Hook, bearer: FighterId, held: i32, applied: &[Applied]) -> i32 {
        let hooks = &self.scene.definitions().hooks;
        let spent: u32 = applied
            .iter()
            .filter(|it| it.bearer == bearer && hooks[it.hook].carrier == hook.carrier)
            .map(|it| it.spent)
            .sum();
        held - held.signum() * spent as i32
    }

    fn alter(&mut self, hook: &Hook, payload: &mut Payload<'_>, context: &Context<'_>) {
        for change in &hook.changes {
            let operand = self.value(&change.operand, context);
            payload.change(change.field.key(), |number| change.apply(number, operand));
        }
        if hook.cancel {
            payload.cancel();
        }
    }
}
