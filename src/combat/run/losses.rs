//! The effects that take away block, maximum health or a whole kind of status.

use super::Scope;
use crate::combat::{Breakdown, Context, Event, FighterId, Kit, Polarity};
use crate::data::Named;

impl<K: Kit> Scope<'_, K> {
    /// With no amount it takes it all. Gives how much went.
    pub(super) fn lose_block(
        &mut self,
        target: FighterId,
        amount: Option<u32>,
        cause: Option<&Named>,
    ) -> u32 {
        let body = &mut self.state.bodies[target];
        let lost = amount.map_or(body.block, |amount| amount.min(body.block));
        body.block -= lost;
        let block = body.block;
        if lost > 0 {
            self.emit(|| Event::BlockChanged {
                target,
                change: -i64::from(lost),
                block,
                cause: cause.cloned(),
                why: Breakdown::default(),
            });
        }
        lost
    }

    /// It leaves at least 1, so nobody falls by it. Health above the new maximum goes too.
    pub(super) fn lower_max_health(
        &mut self,
        target: FighterId,
        amount: u32,
        context: &Context<'_>,
    ) {
        let body = &mut self.state.bodies[target];
        let max_hp = body.max_hp.saturating_sub(amount).max(1);
        let hp = body.hp.min(max_hp);
        let max_change = i64::from(max_hp) - i64::from(body.max_hp);
        let change = i64::from(hp) - i64::from(body.hp);
        (body.hp, body.max_hp) = (hp, max_hp);
        let cause = || context.logged_cause().cloned();
        if change < 0 {
            self.emit(|| Event::HpChanged {
                target,
                change,
                hp,
                cause: cause(),
            });
            self.raise_hp_changed(target, change, context);
        }
        if max_change < 0 {
            self.emit(|| Event::MaxHpChanged {
                target,
                change: max_change,
                hp,
                max_hp,
                cause: cause(),
            });
        }
    }

    /// A signed status below 0 counts as its opposite. Hidden ones are only counters, and stay.
    pub(super) fn remove_statuses(
        &mut self,
        target: FighterId,
        polarity: Polarity,
        cause: Option<&Named>,
    ) {
        let held = self.state.bodies[target].statuses.clone();
        self.work.count_scan(held.len());
        for stack in held {
            if stack.is_removed_as(polarity, &self.rules.defs) {
                self.request_stacks(target, stack.status, -i64::from(stack.stacks), cause);
            }
        }
    }
}
