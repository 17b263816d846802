//! Applying one effect to one target.

use super::{MAX_APPLICATIONS, Scope};
use crate::combat::defs::{Action, Effect};
use crate::combat::{Breakdown, Call, Context, FighterId, Kit, Target, arithmetic, saturate};

impl<K: Kit> Scope<'_, K> {
    /// Applies an effect's action, and gives its final number; `None` if the command has run away.
    /// `breakdown` is `Some` while events are recorded.
    #[inline(always)]
    pub(super) fn apply_action(
        &mut self,
        effect: &Effect,
        target: FighterId,
        number: Option<i64>,
        mut breakdown: Option<&mut Breakdown>,
        context: &Context<'_>,
    ) -> Option<i64> {
        if self.work.applications >= MAX_APPLICATIONS {
            self.abort_runaway(context);
            return None;
        }
        self.work.applications += 1;

        let defs = &*self.rules.defs;
        let source = context.source;
        let cause = context.logged_cause();
        let mut amount = saturate(number.unwrap_or(0));
        match &effect.action {
            Action::Damage => {
                if context.direct {
                    let attacker = &self.state.bodies[source];
                    let defender = &self.state.bodies[target];
                    amount = arithmetic::damage(
                        defs,
                        amount,
                        attacker,
                        defender,
                        breakdown.as_deref_mut(),
                    );
                }
                amount = self.hit(target, amount, context, breakdown);
            }
            Action::Block => {
                if context.direct {
                    let body = &self.state.bodies[target];
                    amount = arithmetic::block(defs, amount, body, breakdown.as_deref_mut());
                }
                self.gain_block(target, amount, cause, breakdown);
            }
            Action::ApplyStatus(status) => {
                return Some(self.apply_stacks(target, *status, number.unwrap_or(0), context));
            }
            _ => return Some(self.apply_other_action(effect, target, number, context)),
        }
        Some(amount.into())
    }

    /// Any action but the three that most effects are.
    fn apply_other_action(
        &mut self,
        effect: &Effect,
        target: FighterId,
        number: Option<i64>,
        context: &Context<'_>,
    ) -> i64 {
        let source = context.source;
        let cause = context.logged_cause();
        let mut amount = saturate(number.unwrap_or(0));
        match &effect.action {
            Action::Damage | Action::Block | Action::ApplyStatus(_) => {}
            Action::RemoveStatus(status) => {
                let held = self.state.bodies[target].stacks(*status);
                // Only a signed status stays on the way past 0, so it must be stopped there.
                let is_signed = self.rules.defs.status(*status).is_signed;
                if number.is_none() || held == 0 || (is_signed && amount > held.unsigned_abs()) {
                    amount = held.unsigned_abs();
                }
                let toward_zero = -i64::from(held.signum()) * i64::from(amount);
                let change = self.request_stacks(target, *status, toward_zero, cause);
                return -change * i64::from(held.signum());
            }
            action if !self.rules.allows(action) => {}
            Action::Postpone | Action::Replan | Action::Stall | Action::Hurry { .. }
                if self.rules.threats.is_some() =>
            {
                self.change_threat(target, &effect.action);
            }
            Action::Heal => self.gain_health(target, amount, context),
            Action::LoseHp => self.lose_health(target, amount, context),
            Action::GainEnergy => self.change_energy(amount.into(), cause),
            Action::GainMaxHp => self.raise_max_health(target, amount, context),
            Action::Summon(enemy) => self.summon(source, *enemy, number.map(saturate)),
            Action::SetPattern(spec) => self.set_pattern(source, spec),
            Action::Flee => self.flee(source),
            Action::EndTurn => self.cut_turn_short(context),
            Action::GainItem(items) => self.gain_one_of(items),
            Action::Foresee => self.foresee(target, amount),
            Action::Postpone => self.postpone(target),
            Action::Hurry { instead } => self.hurry(target, *instead),
            Action::Redirect(to) => self.redirect(target, *to),
            Action::Later(list) => self.schedule(list, amount, context),
            Action::Advance => self.advance(source, amount),
            Action::Replan => self.replan(target),
            Action::Stall => self.stall(target),
            // The log tells these two from a turn's clearing and a card's cost by their cause.
            Action::LoseBlock => {
                amount = self.lose_block(target, number.map(saturate), context.cause)
            }
            Action::LoseEnergy => self.change_energy(-i64::from(amount), context.cause),
            Action::LoseMaxHp => self.lower_max_health(target, amount, context),
            Action::RemoveStatuses(polarity) => self.remove_statuses(target, *polarity, cause),
            Action::Each(effects) => {
                let context = Context {
                    targets: None,
                    last: None,
                    direct: false,
                    ..context.at(target)
                };
                self.run_nested(effects, context);
            }
            Action::Registered { .. } | Action::Detailed { .. } => {
                self.call_handler(effect, target, amount, context);
            }
        }
        amount.into()
    }

    fn call_handler(
        &mut self,
        effect: &Effect,
        target: FighterId,
        amount: u32,
        context: &Context<'_>,
    ) {
        let (handler, arguments, detail) = match &effect.action {
            Action::Registered { handler, arguments } => (handler, &**arguments, None),
            Action::Detailed { handler, detail } => (handler, &[][..], Some(&**detail)),
            _ => return,
        };
        if let Some(Some(handler)) = self.rules.handlers.get(*handler) {
            let call = Call {
                context,
                target,
                amount,
                arguments,
                detail,
                is_aimed: effect.target != Target::Source,
            };
            handler(self, &call);
        }
    }
}
