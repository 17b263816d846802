//! Hits, block, healing and falling.

use super::Scope;
use super::events::Audience;
use super::harm::Harm;
use super::triggers::status_context;
use crate::combat::defs::{Roles, field, signal};
use crate::combat::{
    Breakdown, CombatError, Context, Event, FighterId, Kit, Payload, Side, payload, saturate,
};
use crate::data::Named;

impl<K: Kit> Scope<'_, K> {
    /// Heals, up to maximum health.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn heal(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.change_fighter(target, |scope| {
            scope.gain_health(target, amount, &Context::default())
        })
    }

    /// Takes health without a hit: no block, modifiers or thorns.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn lose_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.change_fighter(target, |scope| {
            scope.lose_health(target, amount, &Context::default())
        })
    }

    /// Raises maximum and current health alike.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn add_max_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.change_fighter(target, |scope| {
            scope.raise_max_health(target, amount, &Context::default())
        })
    }

    /// Makes a change that no effect asked for, if the fighter stands, and resolves its triggers.
    pub(super) fn change_fighter(
        &mut self,
        target: FighterId,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), CombatError> {
        self.require_fighter(target)?;
        if self.state.stands(target) {
            change(self);
            self.resolve_triggers();
        }
        Ok(())
    }

    /// Deals damage, through block, and gives the size of the hit after hooks: 0 if one cancelled
    /// it. `breakdown` is `Some` while events are recorded.
    #[inline(always)]
    pub(super) fn hit(
        &mut self,
        target: FighterId,
        mut amount: u32,
        context: &Context<'_>,
        mut breakdown: Option<&mut Breakdown>,
    ) -> u32 {
        let source = context.source;
        let attack = context.direct;
        if self.scene().is_watched(signal::HIT) {
            let Some(hooked) =
                self.run_hit_hook(source, target, amount, attack, breakdown.as_deref_mut())
            else {
                return 0;
            };
            amount = hooked;
        }
        let body = &mut self.state.bodies[target];
        let blocked = amount.min(body.block);
        body.block -= blocked;
        let unblocked = amount - blocked;
        let harm = self.harm_after_hooks(target, unblocked, attack, context);
        let body = &mut self.state.bodies[target];
        let lost = harm.amount.min(body.hp);
        let overkill = harm.amount - lost;
        let block = body.block;
        body.hp -= lost;
        let hp = body.hp;
        let roles = body.roles;
        if let Some(breakdown) = breakdown {
            self.emit(|| Event::Damaged {
                source,
                target,
                amount,
                blocked,
                hp,
                attack,
                cause: context.logged_cause().cloned(),
                averted: i64::from(unblocked) - i64::from(harm.amount),
                averted_by: harm.changed_by,
                why: std::mem::take(breakdown),
            });
        }
        self.raise(signal::DAMAGED, move || {
            payload! {
                field::SOURCE => source,
                field::TARGET => target,
                field::AMOUNT => amount,
                field::ATTACK => attack,
                field::BLOCKED => blocked,
                field::LOST => lost,
                field::HP => hp,
                field::BLOCK => block,
                field::OVERKILL => overkill,
            }
        });
        self.after_harm(target, lost, blocked, context);
        if roles.any(Roles::REFLECT) && attack && source != target {
            self.reflect(target, source);
        }
        amount
    }

    /// Runs the taps of `turns.hit`, and gives the amount that they leave; `None` if one cancels.
    #[inline(never)]
    fn run_hit_hook(
        &mut self,
        source: FighterId,
        target: FighterId,
        amount: u32,
        attack: bool,
        breakdown: Option<&mut Breakdown>,
    ) -> Option<u32> {
        let mut payload = Payload::of_hit(source, target, amount, attack);
        self.run_taps(signal::HIT, &mut payload, breakdown);
        if let Some(cause) = payload.canceller.take() {
            self.emit(|| Event::Prevented {
                target,
                what: "a hit".into(),
                cause,
            });
            return None;
        }
        payload.number(field::AMOUNT).map(saturate)
    }

    /// Hits an attacker back, once, for all of the bearer's thorns-like statuses together.
    #[cold]
    fn reflect(&mut self, bearer: FighterId, attacker: FighterId) {
        let defs = &*self.rules.defs;
        let mut amount = 0_i64;
        let mut cause = None;
        for stack in &self.state.bodies[bearer].statuses {
            let status = defs.status(stack.status);
            if status.reflect > 0 {
                amount = amount.saturating_add(status.reflect * i64::from(stack.stacks));
                cause = cause.or(Some(status));
            }
        }
        if let Some(status) = cause
            && amount > 0
            && self.state.bodies[attacker].stands()
        {
            let amount = saturate(amount);
            let mut breakdown = self.work.recording.then(|| Breakdown::from_base(amount));
            let context = status_context(bearer, status, 0);
            self.hit(attacker, amount, &context, breakdown.as_mut());
        }
    }

    pub(super) fn gain_block(
        &mut self,
        target: FighterId,
        amount: u32,
        cause: Option<&Named>,
        breakdown: Option<&mut Breakdown>,
    ) {
        if self.state.fight.is_none() {
            return;
        }
        let body = &mut self.state.bodies[target];
        let before = body.block;
        body.block = saturate(i64::from(before) + i64::from(amount));
        let block = body.block;
        let change = i64::from(body.block - before);
        // A gain that statuses reduced to nothing is still worth a line in the log.
        if let Some(breakdown) = breakdown
            && (change > 0 || !breakdown.is_plain())
        {
            self.emit(|| Event::BlockChanged {
                target,
                change,
                block,
                cause: cause.cloned(),
                why: std::mem::take(breakdown),
            });
        }
        if change > 0 {
            self.raise_own(signal::BLOCK_GAINED, move || {
                payload! {
                    field::TARGET => target,
                    field::AMOUNT => change,
                }
            });
        }
    }

    pub(super) fn gain_health(&mut self, target: FighterId, amount: u32, context: &Context<'_>) {
        let body = &mut self.state.bodies[target];
        let healed = amount.min(body.max_hp - body.hp);
        body.hp += healed;
        let hp = body.hp;
        if healed > 0 {
            self.emit(|| Event::HpChanged {
                target,
                change: healed.into(),
                hp,
                cause: context.logged_cause().cloned(),
            });
            self.raise_hp_changed(target, healed.into(), context);
        }
    }

    pub(super) fn lose_health(&mut self, target: FighterId, amount: u32, context: &Context<'_>) {
        let Harm { amount, changed_by } = self.harm_after_hooks(target, amount, false, context);
        if let Some(cause) = changed_by.filter(|_| amount == 0) {
            self.emit(|| Event::Prevented {
                target,
                what: "a loss of health".into(),
                cause,
            });
        }
        self.take_health(target, amount, context);
    }

    /// Like [`Scope::lose_health`], with no hook.
    pub(super) fn take_health(&mut self, target: FighterId, amount: u32, context: &Context<'_>) {
        let body = &mut self.state.bodies[target];
        let lost = if self.work.spares(target) {
            amount
        } else {
            amount.min(body.hp)
        };
        body.hp = body.hp.saturating_sub(lost);
        let hp = body.hp;
        if lost > 0 {
            self.emit(|| Event::HpChanged {
                target,
                change: -i64::from(lost),
                hp,
                cause: context.logged_cause().cloned(),
            });
            self.after_harm(target, lost, 0, context);
        }
    }

    pub(super) fn raise_max_health(
        &mut self,
        target: FighterId,
        amount: u32,
        context: &Context<'_>,
    ) {
        let body = &mut self.state.bodies[target];
        let raised = |number: u32| saturate(i64::from(number) + i64::from(amount));
        let hp = raised(body.hp);
        let max_hp = raised(body.max_hp);
        let healed = hp - body.hp;
        let change = i64::from(max_hp - body.max_hp);
        body.hp = hp;
        body.max_hp = max_hp;
        if healed > 0 {
            self.emit(|| Event::MaxHpChanged {
                target,
                change,
                hp,
                max_hp,
                cause: context.logged_cause().cloned(),
            });
            self.raise_hp_changed(target, healed.into(), context);
        }
    }

    #[inline(always)]
    pub(super) fn raise_hp_changed(
        &mut self,
        target: FighterId,
        change: i64,
        context: &Context<'_>,
    ) {
        let hp = self.state.bodies[target].hp;
        self.raise(signal::HP_CHANGED, move || {
            payload! {
                field::TARGET => target,
                field::HP => hp,
                field::CHANGE => change,
                field::ORIGIN => context.origin,
            }
        });
    }

    /// Updates the fight's totals, raises the change of health, and fells a fighter who has none
    /// left.
    #[inline(always)]
    fn after_harm(&mut self, target: FighterId, lost: u32, blocked: u32, context: &Context<'_>) {
        if self.state.fight.is_some() {
            let stats = &mut self.state.stats;
            if target.side() == Side::Enemy {
                stats.damage_dealt = stats.damage_dealt.saturating_add(lost);
            } else {
                stats.damage_taken = stats.damage_taken.saturating_add(lost);
                stats.damage_blocked = stats.damage_blocked.saturating_add(blocked);
            }
        }
        if lost == 0 {
            return;
        }
        self.raise_hp_changed(target, -i64::from(lost), context);
        if !self.state.bodies[target].stands() {
            self.fall(target);
        }
    }

    #[cold]
    fn fall(&mut self, id: FighterId) {
        if self.work.spares(id) {
            self.state.bodies[id].hp = 1;
            return;
        }
        if self.state.fight.is_none() {
            self.emit(|| Event::HeroDied);
            return;
        }
        if self.work.recording || self.scene().is_watched(signal::KILLED) {
            let def = self.scene().known(id).def.named.clone();
            let side = id.side();
            let payload = payload! {
                field::ID => id,
                field::SIDE => side.key(),
                field::DEF => &def,
            };
            self.raise_to(Audience::WithTheFallen(id), signal::KILLED, &payload);
            self.emit(|| Event::Killed {
                id,
                side,
                def: def.clone(),
            });
        }
        if id.side() == Side::Enemy {
            self.state.stats.kills = self.state.stats.kills.saturating_add(1);
        }
        self.take_out(id);
    }
}
