//! Running a list of effects.

use smallvec::smallvec;

use super::harm::HARM_HOOKS;
use super::{Ids, MAX_DEPTH, MAX_STEPS, Scope};
use crate::combat::defs::{Action, Effect, Plain, Value, field, signal};
use crate::combat::forecast::Note;
use crate::combat::{
    Breakdown, CombatError, Context, Datum, Definitions, Effects, Event, FighterId, Kit, MAX_TIMES,
    Target, payload, saturate, saturate_signed,
};

/// An amount that `turns.effect` changed, which then stands for every repetition.
struct HookedAmount {
    amount: u32,
    breakdown: Breakdown,
    /// The amount that the taps saw. Of a roll, that is its least.
    seen: u32,
}

/// A tap of `turns.effect` cancelled the effect.
struct Cancelled;

impl<K: Kit> Scope<'_, K> {
    /// Runs a list of effects.
    /// Unless another list is running, queued triggers follow, and the end is checked.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`], for the context's source or target.
    #[inline]
    pub fn apply(&mut self, effects: &Effects, context: Context<'_>) -> Result<(), CombatError> {
        self.apply_then(effects, context, |_| {})
    }

    /// Like [`Scope::apply`], but calls `then` after the list, before its triggers run and the end
    /// is checked. That is the place to put a played card away.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`], for the context's source or target.
    #[inline(always)]
    pub fn apply_then(
        &mut self,
        effects: &Effects,
        context: Context<'_>,
        then: impl FnOnce(&mut Self),
    ) -> Result<(), CombatError> {
        self.require_fighter(context.source)?;
        if let Some(target) = context.target {
            self.require_fighter(target)?;
        }
        self.run(effects, context);
        then(self);
        self.resolve_triggers();
        Ok(())
    }

    /// Runs a list, and leaves its triggers queued.
    #[inline(always)]
    pub(super) fn run(&mut self, effects: &Effects, mut context: Context<'_>) {
        if context.target.is_none() && context.targets.is_none() {
            context.target = self.state.first_foe(context.source);
        }
        self.work.depth += 1;
        // Most effects are plain: a fixed number, once, with no condition. With one target, no
        // hook to run and nothing to report, they can skip the general path.
        let allows_fast_path =
            !self.work.recording && self.work.notes.is_none() && context.targets.is_none();
        for (index, effect) in effects.0.iter().enumerate() {
            self.work.steps += 1;
            if self.work.depth > MAX_DEPTH || self.work.steps > MAX_STEPS {
                self.abort_runaway(&context);
            }
            if self.must_stop(&context) {
                break;
            }
            if let Some(number) = effect.plain
                && allows_fast_path
                && (self.state.watched & (signal::EFFECT.bit() | HARM_HOOKS) == 0
                    || self.escapes_the_hooks(effect))
            {
                let number = match number {
                    Plain::Fixed(number) => number.into(),
                    Plain::X => context.x.into(),
                };
                if let Some(target) = self.plain_target(effect, &context) {
                    self.apply_action(effect, target, Some(number), None, &context);
                }
            } else {
                self.run_general(effect, index, context);
            }
        }
        self.work.depth -= 1;
    }

    /// [`Scope::run`], from inside an effect. That one is always inlined, so it can't call itself.
    #[inline(never)]
    pub(super) fn run_nested(&mut self, effects: &Effects, context: Context<'_>) {
        self.run(effects, context);
    }

    fn has_a_tap_on(&self, effect: &Effect) -> bool {
        self.state.tapped_effects & effect.kind.bit() != 0
    }

    /// Whether no hook that the fast path leaves out can touch it.
    fn escapes_the_hooks(&self, effect: &Effect) -> bool {
        let is_harmless = matches!(effect.action, Action::Block | Action::ApplyStatus(_));
        !self.has_a_tap_on(effect) && (is_harmless || self.state.watched & HARM_HOOKS == 0)
    }

    fn run_general(&mut self, effect: &Effect, index: usize, context: Context<'_>) {
        let run = |scope: &mut Self, context: &Context<'_>| {
            if scope.work.doubt.is_some() {
                scope.run_in_doubt(effect, index, context);
            } else {
                scope.run_effect(effect, index, context);
            }
        };
        if effect.keeps_result {
            self.keeping_result(index, context, run);
        } else {
            run(self, &context);
        }
    }

    /// The one target of a plain effect, if it stands.
    fn plain_target(&self, effect: &Effect, context: &Context<'_>) -> Option<FighterId> {
        let target = match effect.target {
            Target::Source => context.source,
            _ => context.target?,
        };
        self.state.bodies[target].stands().then_some(target)
    }

    /// Whether a forecast wants the running effect's numbers. It shows only a move's or an action's
    /// own, since a trigger's are not part of its text.
    #[inline]
    pub(super) fn is_shown(&self, context: &Context<'_>) -> bool {
        self.work.notes.is_some() && self.work.depth == 1 && context.is_previewed
    }

    /// Runs any effect at all: its condition, its hook, its repetitions and its targets.
    /// `index` is its place in its list.
    pub(super) fn run_effect(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        if let Some(targets) = context.targets
            && targets.len() > 1
            && effect.target == Target::Chosen
            && effect.reads_target()
        {
            self.run_per_target(effect, index, targets, context);
        } else if self.holds(effect.condition.as_deref(), context) {
            self.run_repetitions(effect, index, context);
        }
    }

    /// Lets each of a move's targets be judged by its own numbers, not by the sum of them all.
    fn run_per_target(
        &mut self,
        effect: &Effect,
        index: usize,
        targets: &[FighterId],
        context: &Context<'_>,
    ) {
        for target in targets {
            let context = Context {
                target: Some(*target),
                targets: None,
                ..*context
            };
            if !self.must_stop(&context) && self.holds(effect.condition.as_deref(), &context) {
                self.run_repetitions(effect, index, &context);
            }
        }
    }

    /// Whether the rest of a list is skipped: the command ran away, or the source has fallen.
    fn must_stop(&self, context: &Context<'_>) -> bool {
        let source_can_act = self.state.bodies[context.source].stands() || context.posthumous;
        self.work.runaway || !source_can_act
    }

    /// Runs the effect's hook, then the effect as many times as it says.
    fn run_repetitions(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        let hooked = if self.has_a_tap_on(effect) {
            self.run_effect_hook(effect, context)
        } else {
            Ok(None)
        };
        let times = saturate(self.value(&effect.times, context)).min(MAX_TIMES);
        let is_shown = self.is_shown(context);
        if is_shown {
            self.note(|| Note::Effect {
                source: context.source,
                index,
                times,
            });
        }
        let Ok(hooked) = hooked else {
            if is_shown {
                self.note(|| Note::Cancelled);
            }
            return;
        };
        for done in 0..times {
            if is_shown && done > 0 && self.must_stop(context) {
                self.note(|| Note::Stopped { after: done });
                break;
            }
            if !self.run_repetition(effect, hooked.as_ref(), context) {
                break;
            }
        }
    }

    /// Applies the effect once to each of its targets, and says whether it may repeat.
    fn run_repetition(
        &mut self,
        effect: &Effect,
        hooked: Option<&HookedAmount>,
        context: &Context<'_>,
    ) -> bool {
        let number = match (hooked, &effect.number) {
            // The change moves the whole range of a roll.
            (Some(hooked), Some(roll @ Value::Roll(_))) => {
                let above_least = self.value(roll, context) - i64::from(hooked.seen);
                Some(saturate_signed(i64::from(hooked.amount) + above_least))
            }
            (Some(hooked), _) => Some(hooked.amount.into()),
            (None, Some(value)) => Some(saturate_signed(self.value(value, context))),
            (None, None) => None,
        };
        let is_untargeted = effect.action.is_untargeted();
        let targets: Ids = if is_untargeted {
            smallvec![context.source]
        } else {
            self.targets(effect.target, context)
        };
        for &target in &targets {
            // It may have fallen since the list was made.
            if !is_untargeted && !self.state.bodies[target].stands() {
                continue;
            }
            if self.must_stop(context) {
                return false;
            }
            let mut breakdown = self.work.recording.then(|| match hooked {
                Some(hooked) => hooked.breakdown.clone(),
                None => Breakdown::from_base(saturate(number.unwrap_or(0))),
            });
            let before = effect.keeps_result.then(|| self.gauge(effect, target));
            let Some(amount) =
                self.apply_action(effect, target, number, breakdown.as_mut(), context)
            else {
                return false;
            };
            if let Some(before) = before {
                self.work.result.number += (self.gauge(effect, target) - before).abs();
            }
            if self.is_shown(context) {
                self.note(|| Note::Amount { target, amount });
            }
            if self.state.watched & HARM_HOOKS != 0 {
                self.run_urgent();
            }
        }
        !targets.is_empty()
    }

    /// Runs the taps of `turns.effect`, and gives the amount if they changed it.
    fn run_effect_hook(
        &mut self,
        effect: &Effect,
        context: &Context<'_>,
    ) -> Result<Option<HookedAmount>, Cancelled> {
        let target = match effect.target {
            Target::Chosen => context.target,
            Target::Source => Some(context.source),
            Target::Hero => Some(FighterId::HERO),
            Target::EventSource => context.event.and_then(|event| event.source),
            Target::EventTarget => context.event.and_then(|event| event.target),
            _ => None,
        };
        // A glance draws nothing: whether anything taps this hook must not change what is drawn.
        let written = match &effect.number {
            Some(value) if effect.takes_amount() => {
                Some(saturate(self.glance(|it| it.value(value, context))))
            }
            _ => None,
        };
        let mut payload = payload! {
            field::TYPE => effect.kind,
            field::SOURCE => context.source,
            field::TARGET => target,
            field::ORIGIN => context.origin,
            field::AMOUNT => written.map_or_else(|| Datum::Null, Datum::from),
            field::FIGHT => self.state.fight.is_some(),
            field::CAUSE => context.cause.map_or_else(|| Datum::Null, Datum::from),
        };
        payload.add(
            field::TAG,
            Datum::of_each(context.tags.map_or(&[], |it| it)),
        );
        let mut breakdown = Breakdown::from_base(written.unwrap_or(0));
        let recorded = self.work.recording.then_some(&mut breakdown);
        self.run_taps(signal::EFFECT, &mut payload, recorded);
        if let Some(cause) = payload.canceller.take() {
            self.emit(|| Event::Prevented {
                target: target.unwrap_or(context.source),
                what: effect_name(&self.rules.defs, effect),
                cause,
            });
            return Err(Cancelled);
        }
        let amount = payload.number(field::AMOUNT).map(saturate);
        if amount == written {
            return Ok(None);
        }
        Ok(amount.map(|amount| HookedAmount {
            amount,
            breakdown,
            seen: written.unwrap_or(0),
        }))
    }
}

/// What the log calls an effect that was prevented.
fn effect_name(defs: &Definitions, effect: &Effect) -> String {
    match effect.action {
        Action::ApplyStatus(status) => defs.status(status).as_cause.to_string(),
        _ => effect.kind.as_str().replace('_', " "),
    }
}
