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
        self.touch_directly(target, |scope| scope.restore(target, amount, None))
    }

    /// Takes health without a hit: no block, modifiers or thorns.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn lose_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.touch_directly(target, |scope| scope.drain(target, amount, None))
    }

    /// Raises maximum and current health alike.
    ///
    /// # Errors
    /// [`CombatError::UnknownFighter`].
    pub fn add_max_hp(&mut self, target: FighterId, amount: u32) -> Result<(), CombatError> {
        self.touch_directly(target, |scope| scope.grow(target, amount, None))
    }

    pub(super) fn touch_directly(
        &mut self,
        target: FighterId,
        touch: impl FnOnce(&mut Self),
    ) -> Result<(), CombatError> {
        self.require(target)?;
        if self.state.stands(target) {
            touch(self);
            self.settle();
        }
        Ok(())
    }

    /// Gives the size of the hit after hooks: 0 if one cancelled it.
    /// `why` is there while events are recorded.
    pub(super) fn hit(
        &mut self,
        source: FighterId,
        target: FighterId,
        mut amount: u32,
        attack: bool,
        cause: Option<&Named>,
        mut why: Option<&mut Breakdown>,
    ) -> u32 {
        if self.scene().is_watched(signal::HIT) {
            let Some(hooked) =
                self.pass_hit_hook(source, target, amount, attack, why.as_deref_mut())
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
        if let Some(why) = why {
            let cause = cause.cloned();
            let why = std::mem::take(why);
            self.emit(|| Event::Damaged {
                source,
                target,
                amount,
                blocked,
                hp,
                attack,
                cause,
                why,
            });
        }
        // Asked here as well, or the closure's many captures are stored for every hit.
        if self.scene().is_watched(signal::DAMAGED) {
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
        }
        self.after_harm(target, lost, blocked, hp);
        if roles.any(Roles::REFLECT) && attack && source != target {
            self.reflect(target, source);
        }
        amount
    }

    fn pass_hit_hook(
        &mut self,
        source: FighterId,
        target: FighterId,
        amount: u32,
        attack: bool,
        why: Option<&mut Breakdown>,
    ) -> Option<u32> {
        let mut payload = Payload::new()
            .with(field::SOURCE, source)
            .with(field::TARGET, target)
            .with(field::AMOUNT, amount)
            .with(field::ATTACK, attack);
        self.work.glance_at(self.rules.taps.len());
        if let Some(cause) = self
            .scene()
            .run_taps(signal::HIT, &mut payload, why)
            .cloned()
        {
            self.emit(|| Event::Prevented {
                target,
                what: "a hit".into(),
                cause,
            });
            return None;
        }
        payload.number(field::AMOUNT).map(saturate)
    }

    fn reflect(&mut self, bearer: FighterId, attacker: FighterId) {
        let defs = &*self.rules.defs;
        let mut amount = 0_i64;
        let mut cause = None;
        for borne in &self.state.bodies[bearer].statuses {
            let status = defs.status(borne.status);
            if status.reflect > 0 {
                amount = amount.saturating_add(status.reflect * i64::from(borne.stacks));
                cause = cause.or(Some(&status.named));
            }
        }
        if amount > 0 && self.state.bodies[attacker].stands() {
            let mut why = self
                .work
                .recording
                .then(|| Breakdown::from_base(saturate(amount)));
            self.hit(
                bearer,
                attacker,
                saturate(amount),
                false,
                cause,
                why.as_mut(),
            );
        }
    }

    pub(super) fn gain_block(
        &mut self,
        target: FighterId,
        amount: u32,
        cause: Option<&Named>,
        why: Option<&mut Breakdown>,
    ) {
        if self.state.fight.is_none() {
            return;
        }
        let body = &mut self.state.bodies[target];
        let before = body.block;
        body.block = saturate(i64::from(before) + i64::from(amount));
        let block = body.block;
        let change = i64::from(body.block - before);
        if let Some(why) = why.filter(|why| change > 0 || !why.is_plain()) {
            let cause = cause.cloned();
            let why = std::mem::take(why);
            self.emit(|| Event::BlockChanged {
                target,
                change,
                block,
                cause,
                why,
            });
        }
    }

    pub(super) fn restore(&mut self, target: FighterId, amount: u32, cause: Option<&Named>) {
        let body = &mut self.state.bodies[target];
        let healed = amount.min(body.max_hp - body.hp);
        body.hp += healed;
        if let (1.., hp) = (healed, body.hp) {
            self.emit(|| Event::HpChanged {
                target,
                change: healed.into(),
                hp,
                cause: cause.cloned(),
            });
            self.raise_hp_changed(target, healed.into(), hp);
        }
    }

    pub(super) fn drain(&mut self, target: FighterId, amount: u32, cause: Option<&Named>) {
        let body = &mut self.state.bodies[target];
        let lost = if self.work.spares(target) {
            amount
        } else {
            amount.min(body.hp)
        };
        body.hp = body.hp.saturating_sub(lost);
        if let (1.., hp) = (lost, body.hp) {
            self.emit(|| Event::HpChanged {
                target,
                change: -i64::from(lost),
                hp,
                cause: cause.cloned(),
            });
            self.after_harm(target, lost, 0, hp);
        }
    }

    pub(super) fn grow(&mut self, target: FighterId, amount: u32, cause: Option<&Named>) {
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
        if self.scene().is_watched(signal::HP_CHANGED) && lost > 0 {
            self.raise_hp_changed(target, -i64::from(lost), hp);
        }
        if hp == 0 && lost > 0 {
            self.fall(target);
        }
    }

    fn fall(&mut self, id: FighterId) {
        if self.work.spares(id) {
            self.state.bodies[id].hp = 1;
            return;
        }
        if self.state.fight.is_none() {
            return self.emit(|| Event::HeroDied);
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
        self.state.stats.kills = self
            .state
            .stats
            .kills
            .saturating_add((id.side() == Side::Enemy).into());
        self.state.bodies[id].strip();
    }
}
