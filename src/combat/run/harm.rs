//! The hooks on health that is about to go.

use super::Scope;
use crate::combat::defs::{field, signal};
use crate::combat::{Breakdown, Context, FighterId, Kit, Payload, payload, saturate};
use crate::data::Named;

/// Their bits in the filter of what is watched.
pub(super) const HARM_HOOKS: u64 = signal::LOSE_HP.bit() | signal::FALL.bit();

/// Health that is to go. It may be more than there is.
pub(super) struct Harm {
    pub amount: u32,
    /// The hook that changed it last.
    pub changed_by: Option<Named>,
}

impl<K: Kit> Scope<'_, K> {
    #[inline]
    pub(super) fn harm_after_hooks(
        &mut self,
        target: FighterId,
        amount: u32,
        attack: bool,
        context: &Context<'_>,
    ) -> Harm {
        if self.state.watched & HARM_HOOKS == 0 || amount == 0 {
            let changed_by = None;
            return Harm { amount, changed_by };
        }
        self.run_harm_hooks(target, amount, attack, context)
    }

    #[cold]
    fn run_harm_hooks(
        &mut self,
        target: FighterId,
        unhooked: u32,
        attack: bool,
        context: &Context<'_>,
    ) -> Harm {
        let mut loss = payload! {
            field::TARGET => target,
            field::ORIGIN => context.origin,
            field::ATTACK => attack,
            field::AMOUNT => unhooked,
        };
        let mut breakdown = Breakdown::from_base(unhooked);
        self.run_taps(signal::LOSE_HP, &mut loss, Some(&mut breakdown));
        let mut amount = loss.unless_cancelled(field::AMOUNT).map_or(0, saturate);
        let mut changed_by = loss.canceller.or_else(|| breakdown.last_cause().cloned());

        let hp = self.state.bodies[target].hp;
        if amount >= hp {
            let fall = self.fire(signal::FALL, Payload::new().with(field::TARGET, target));
            if fall.is_cancelled() {
                amount = hp.saturating_sub(1);
                changed_by = fall.canceller;
            }
        }
        let changed_by = changed_by.filter(|_| amount != unhooked);
        Harm { amount, changed_by }
    }
}
