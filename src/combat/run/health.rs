//! Hits, block, healing and falling.

use super::Scope;
use crate::combat::defs::{Roles, field, signal};
use crate::combat::{Breakdown, CombatError, Event, FighterId, Kit, Payload, Side, saturate};
use crate::data::Named;

impl<K: Kit> Scope<'_, K> {
    /// Heals, up to maximum health.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn heal(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.change_fighter(target, |scope| scope.gain_health(target, amount, None))
    }

    /// Takes health without a hit: no block, modifiers or thorns.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn lose_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.change_fighter(target, |scope| scope.lose_health(target, amount, None))
    }

    /// Raises maximum and current health alike.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn add_max_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.change_fighter(target, |scope| scope.raise_max_health(target, amount, None))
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
        source: FighterId,
        target: FighterId,
        mut amount: u32,
        attack: bool,
        cause: Option<&Named>,
        mut breakdown: Option<&mut Breakdown>,
    ) -> u32 {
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
        let lost = (amount - blocked).min(body.hp);
        body.block -= blocked;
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
                cause: cause.cloned(),
                why: std::mem::take(breakdown),
            });
        }
        self.raise(signal::DAMAGED, move || {
            Payload::new()
                .with(field::SOURCE, source)
                .with(field::TARGET, target)
                .with(field::AMOUNT, amount)
                .with(field::BLOCKED, blocked)
                .with(field::LOST, lost)
                .with(field::HP, hp)
                .with(field::ATTACK, attack)
        });
        self.after_harm(target, lost, blocked, hp);
        if roles.any(Roles::REFLECT) && attack && source != target {
            self.reflect(target, source);
        }
        amount
    }

    /// Runs the taps of `turns.hit`, and gives the amount that they leave; `None` if one cancels.
    #[cold]
    fn run_hit_hook(
        &mut self,
        source: FighterId,
        target: FighterId,
        amount: u32,
        attack: bool,
        breakdown: Option<&mut Breakdown>,
    ) -> Option<u32> {
        let mut payload = Payload::new()
            .with(field::SOURCE, source)
            .with(field::TARGET, target)
            .with(field::AMOUNT, amount)
            .with(field::ATTACK, attack);
        self.work.count_scan(self.rules.taps.len());
        let canceller = self.scene().run_taps(signal::HIT, &mut payload, breakdown);
        if let Some(cause) = canceller.cloned() {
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
                cause = cause.or(Some(&status.named));
            }
        }
        if amount > 0 && self.state.bodies[attacker].stands() {
            let amount = saturate(amount);
            let mut breakdown = self.work.recording.then(|| Breakdown::from_base(amount));
            self.hit(bearer, attacker, amount, false, cause, breakdown.as_mut());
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
    }

    pub(super) fn gain_health(&mut self, target: FighterId, amount: u32, cause: Option<&Named>) {
        let body = &mut self.state.bodies[target];
        let healed = amount.min(body.max_hp - body.hp);
        body.hp += healed;
        let hp = body.hp;
        if healed > 0 {
            self.emit(|| Event::HpChanged {
                target,
                change: healed.into(),
                hp,
                cause: cause.cloned(),
            });
            self.raise_hp_changed(target, healed.into(), hp);
        }
    }

    pub(super) fn lose_health(&mut self, target: FighterId, amount: u32, cause: Option<&Named>) {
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
                cause: cause.cloned(),
            });
            self.after_harm(target, lost, 0, hp);
        }
    }

    pub(super) fn raise_max_health(
        &mut self,
        target: FighterId,
        amount: u32,
        cause: Option<&Named>,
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
                cause: cause.cloned(),
            });
            self.raise_hp_changed(target, healed.into(), hp);
        }
    }

    fn raise_hp_changed(&mut self, target: FighterId, change: i64, hp: u32) {
        self.raise(signal::HP_CHANGED, move || {
            Payload::new()
                .with(field::TARGET, target)
                .with(field::HP, hp)
                .with(field::CHANGE, change)
        });
    }

    /// Updates the fight's totals, raises the change of health, and fells a fighter who has none
    /// left.
    #[inline]
    fn after_harm(&mut self, target: FighterId, lost: u32, blocked: u32, hp: u32) {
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
        self.raise_hp_changed(target, -i64::from(lost), hp);
        if hp == 0 {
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
            let payload = Payload::new()
                .with(field::ID, id)
                .with(field::SIDE, side.key())
                .with(field::DEF, &def);
            self.queue_triggers(signal::KILLED, &payload, Some(id));
            self.emit(|| Event::Killed {
                id,
                side,
                def: def.clone(),
            });
        }
        if id.side() == Side::Enemy {
            self.state.stats.kills = self.state.stats.kills.saturating_add(1);
        }
        self.state.bodies[id].clear_fight_state();
    }
}
