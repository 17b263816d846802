//! Running a list of effects.

use super::{MOST_DEPTH, MOST_STEPS, MOST_TOUCHES, Scope};
use crate::combat::defs::{Action, Effect, field, signal};
use crate::combat::forecast::Note;
use crate::combat::{
    Breakdown, Call, CombatError, Context, Datum, Effects, Event, FighterId, Kit, MAX_TIMES,
    Payload, Target, arithmetic, saturate, saturate_signed,
};

/// An amount that `turns.effect` changed, which then stands for every repetition.
struct Hooked {
    amount: u32,
    why: Breakdown,
}

struct Cancelled;

impl<K: Kit> Scope<'_, K> {
    /// Runs a list of effects.
    /// Unless another list is running, queued triggers follow, and the end is checked.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`], for the context's source or target.
    #[inline]
    pub fn apply(&mut self, effects: &Effects, context: Context<'_>) -> Result<(), CombatError> {
        self.require(context.source)?;
        context
            .target
            .map_or(Ok(()), |target| self.require(target))?;
        self.run(effects, context);
        self.settle();
        Ok(())
    }

    /// Like [`Scope::apply`], with a step of the kit's own after the list and before its triggers
    /// and the end:
    /// the place to put a played card away.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`], for the context's source or target.
    pub fn apply_then(
        &mut self,
        effects: &Effects,
        context: Context<'_>,
        then: impl FnOnce(&mut Self),
    ) -> Result<(), CombatError> {
        self.require(context.source)?;
        context
            .target
            .map_or(Ok(()), |target| self.require(target))?;
        self.run_inline(effects, context);
        then(self);
        self.settle();
        Ok(())
    }

    pub(super) fn run(&mut self, effects: &Effects, context: Context<'_>) {
        self.run_inline(effects, context);
    }

    /// [`Scope::run`] for cards and intents, whose contexts are mostly constants that the compiler
    /// can fold.
    pub(super) fn run_inline(&mut self, effects: &Effects, mut context: Context<'_>) {
        if context.target.is_none() && context.targets.is_none() {
            context.target = self.state.first_living(context.source.side().other());
        }
        self.work.depth += 1;
        // With nothing to show and one target, a plain effect has nothing to work out before its
        // touch.
        let bare = !self.work.recording && self.work.notes.is_none() && context.targets.is_none();
        // Calls out of line get a copy of the context, so that it can otherwise stay in registers.
        for (index, effect) in effects.0.iter().enumerate() {
            self.work.steps += 1;
            if self.work.depth > MOST_DEPTH || self.work.steps > MOST_STEPS {
                self.give_up(&{ context });
            }
            if self.is_cut_short(&context) {
                break;
            }
            match effect.plain {
                Some(number) if bare && !self.scene().is_watched(signal::EFFECT) => {
                    let target = if effect.target == Target::Source {
                        Some(context.source)
                    } else {
                        context.target
                    };
                    if let Some(target) =
                        target.filter(|target| self.state.bodies[*target].stands())
                    {
                        self.touch(effect, target, Some(number.into()), None, context);
                    }
                }
                _ => self.work_out(effect, index, &{ context }),
            }
        }
        self.work.depth -= 1;
    }

    /// Runs any effect at all: its condition, its hook, its repetitions and its targets.
    fn work_out(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        if self.work.doubt.is_some() {
            self.run_in_doubt(effect, index, context);
        } else {
            self.run_as_written(effect, index, context);
        }
    }

    /// Only a move's or an action's own numbers are shown; a trigger's are not part of its text.
    #[inline]
    pub(super) fn is_shown(&self, context: &Context<'_>) -> bool {
        self.work.notes.is_some() && self.work.depth == 1 && context.direct
    }

    pub(super) fn run_as_written(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        if let Some(targets @ [_, _, ..]) = context.targets
            && effect.target == Target::Chosen
            && effect.reads_target()
        {
            self.run_on_each(effect, index, targets, context);
        } else if self.holds(effect.condition.as_deref(), context) {
            self.run_one(effect, index, context);
        }
    }

    /// Lets each of a move's targets be judged by its own numbers, not by the sum of them all.
    fn run_on_each(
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
            if !self.is_cut_short(&context) && self.holds(effect.condition.as_deref(), &context) {
                self.run_one(effect, index, &context);
            }
        }
    }

    fn is_cut_short(&self, context: &Context<'_>) -> bool {
        self.work.runaway || !(self.state.bodies[context.source].stands() || context.posthumous)
    }

    #[inline]
    fn run_one(&mut self, effect: &Effect, index: usize, context: &Context<'_>) {
        let hooked = if self.scene().is_watched(signal::EFFECT) {
            self.pass_effect_hook(effect, context)
        } else {
            Ok(None)
        };
        let times = saturate(self.value(&effect.times, context)).min(MAX_TIMES);
        let shown = self.is_shown(context);
        if shown {
            self.note(|| Note::Effect {
                source: context.source,
                index,
                times,
            });
        }
        let Ok(hooked) = hooked else {
            if shown {
                self.note(|| Note::Cancelled);
            }
            return;
        };
        for done in 0..times {
            if shown && done > 0 && self.is_cut_short(context) {
                return self.note(|| Note::Stopped { after: done });
            }
            let number = match (&hooked, &effect.number) {
                (Some(hooked), _) => Some(hooked.amount.into()),
                (None, Some(value)) => Some(saturate_signed(self.value(value, context))),
                (None, None) => None,
            };
            let touch = |scope: &mut Self, target| {
                if scope.is_cut_short(context) {
                    return None;
                }
                let mut why = scope.work.recording.then(|| match &hooked {
                    Some(hooked) => hooked.why.clone(),
                    None => Breakdown::from_base(saturate(number.unwrap_or(0))),
                });
                scope
                    .touch(effect, target, number, why.as_mut(), *context)
                    .inspect(|amount| {
                        if shown {
                            scope.note(|| Note::Amount {
                                target,
                                amount: *amount,
                            });
                        }
                    })
            };
            let untargeted = effect.action.is_untargeted();
            // One known target is nearly every effect, and needs no list.
            let only = match effect.target {
                _ if untargeted => Some(context.source),
                Target::Chosen if context.targets.is_none() => context.target,
                Target::Source => Some(context.source),
                _ => None,
            };
            let touched = match only {
                Some(target) => {
                    (untargeted || self.state.bodies[target].stands())
                        && touch(self, target).is_some()
                }
                None => {
                    let targets = self.targets(effect.target, context);
                    let mut standing = targets.iter();
                    standing.all(|target| {
                        !self.state.bodies[*target].stands() || touch(self, *target).is_some()
                    }) && !targets.is_empty()
                }
            };
            if !touched {
                break;
            }
        }
    }

    /// Does the effect to one target, and gives its final number; `None` if the list is to stop.
    /// `why` is there while events are recorded.
    fn touch(
        &mut self,
        effect: &Effect,
        target: FighterId,
        number: Option<i64>,
        mut why: Option<&mut Breakdown>,
        context: Context<'_>,
    ) -> Option<i64> {
        let giver = &self.state.bodies[context.source];
        let taker = &self.state.bodies[target];
        if self.work.touches >= MOST_TOUCHES {
            self.give_up(&{ context });
            return None;
        }
        self.work.touches += 1;
        let defs = &*self.rules.defs;
        let amount = saturate(number.unwrap_or(0));
        let cause = context.cause.filter(|_| !context.direct);
        match &effect.action {
            Action::Damage => {
                let amount = match context.direct {
                    true => arithmetic::damage(defs, amount, giver, taker, why.as_deref_mut()),
                    false => amount,
                };
                Some(
                    self.hit(context.source, target, amount, context.direct, cause, why)
                        .into(),
                )
            }
            Action::Block => {
                let amount = if context.direct {
                    arithmetic::block(defs, amount, taker, why.as_deref_mut())
                } else {
                    amount
                };
                self.gain_block(target, amount, cause, why);
                Some(amount.into())
            }
            Action::ApplyStatus(status) => {
                Some(self.ask_stacks(target, *status, number.unwrap_or(0), cause))
            }
            _ => Some(self.touch_otherwise(effect, target, number, &{ context })),
        }
    }

    /// The rarer actions, out of line so that the common three stay small.
    fn touch_otherwise(
        &mut self,
        effect: &Effect,
        target: FighterId,
        number: Option<i64>,
        context: &Context<'_>,
    ) -> i64 {
        let amount = saturate(number.unwrap_or(0));
        let cause = context.cause.filter(|_| !context.direct);
        match &effect.action {
            action if !self.rules.allows(action) => {}
            // `touch` does these itself.
            Action::Damage | Action::Block | Action::ApplyStatus(_) => {}
            Action::RemoveStatus(status) => {
                let borne = self.state.bodies[target].stacks(*status);
                let asked = if number.is_none() || borne == 0 {
                    borne
                } else {
                    amount
                };
                return -self.ask_stacks(target, *status, -i64::from(asked), cause);
            }
            Action::Heal => self.restore(target, amount, cause),
            Action::LoseHp => self.drain(target, amount, cause),
            Action::GainEnergy => self.change_energy(amount.into(), cause),
            Action::GainMaxHp => self.grow(target, amount, cause),
            Action::Summon(enemy) => self.summon(context.source, *enemy, number.map(|_| amount)),
            Action::SetPattern(spec) => self.set_pattern(context.source, spec),
            Action::Registered { handler, arguments } => {
                if let Some(Some(handler)) = self.rules.handlers.get(*handler) {
                    handler(
                        self,
                        &Call {
                            context,
                            target,
                            amount,
                            arguments,
                        },
                    );
                }
            }
        }
        amount.into()
    }

    fn pass_effect_hook(
        &mut self,
        effect: &Effect,
        context: &Context<'_>,
    ) -> Result<Option<Hooked>, Cancelled> {
        let target = match effect.target {
            Target::Chosen => context.target,
            Target::Source => Some(context.source),
            Target::Hero => Some(FighterId::HERO),
            _ => None,
        };
        // Whether anything taps this hook must not change what is drawn.
        let asked = effect
            .number
            .as_ref()
            .filter(|_| effect.takes_amount())
            .map(|value| saturate(self.scene().peek(value, context)));
        let mut payload = Payload::new()
            .with(field::TYPE, effect.kind)
            .with(field::SOURCE, context.source)
            .with(field::TARGET, target)
            .with(field::ORIGIN, context.origin)
            .with(field::AMOUNT, asked.map_or(Datum::Null, Datum::from))
            .with(field::FIGHT, self.state.fight.is_some());
        let mut why = Breakdown::from_base(asked.unwrap_or(0));
        let kept = self.work.recording.then_some(&mut why);
        self.work.glance_at(self.rules.taps.len());
        if let Some(cause) = self
            .scene()
            .run_taps(signal::EFFECT, &mut payload, kept)
            .cloned()
        {
            let target = target.unwrap_or(context.source);
            self.emit(|| Event::Prevented {
                target,
                what: what_is_stopped(self.rules.defs.as_ref(), effect),
                cause,
            });
            return Err(Cancelled);
        }
        let amount = payload.number(field::AMOUNT).map(saturate);
        Ok(amount
            .filter(|_| amount != asked)
            .map(|amount| Hooked { amount, why }))
    }
}

fn what_is_stopped(defs: &crate::combat::Definitions, effect: &Effect) -> String {
    match effect.action {
        Action::ApplyStatus(status) => defs.status(status).named.to_string(),
        _ => effect.kind.as_str().replace('_', " "),
    }
}
