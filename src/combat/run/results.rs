//! `last`: what the previous effect came to.

use super::Scope;
use crate::combat::defs::{Action, Effect};
use crate::combat::{Call, Context, EffectResult, FighterId, Kit, Token};

impl<K: Kit> Scope<'_, K> {
    /// Runs an effect of a list that refers to `last`, and keeps its result for the next.
    pub(super) fn keeping_result(
        &mut self,
        index: usize,
        context: Context<'_>,
        run: impl FnOnce(&mut Self, &Context<'_>),
    ) {
        let last = match index {
            0 => EffectResult::default(),
            _ => std::mem::take(&mut self.work.last),
        };
        // This list may be running inside an effect whose own result is being kept.
        let outer = std::mem::take(&mut self.work.result);
        let context = Context {
            last: Some(&last),
            ..context
        };
        run(self, &context);
        self.work.last = std::mem::replace(&mut self.work.result, outer);
    }

    /// The number whose change is an effect's result.
    pub(super) fn gauge(&self, effect: &Effect, target: FighterId) -> i64 {
        let body = &self.state.bodies[target];
        match effect.action {
            Action::Damage | Action::LoseHp | Action::Heal => body.hp.into(),
            Action::GainMaxHp | Action::LoseMaxHp => body.max_hp.into(),
            Action::Block | Action::LoseBlock => body.block.into(),
            Action::ApplyStatus(status) | Action::RemoveStatus(status) => {
                body.stacks(status).into()
            }
            Action::GainEnergy | Action::LoseEnergy => self.state.energy.into(),
            Action::RemoveStatuses(_) => body.statuses.len() as i64,
            _ => 0,
        }
    }

    /// Adds to the running effect's result, for a kit's effect that comes to a number.
    pub(crate) fn add_to_result(&mut self, call: &Call<'_>, number: i64) {
        if call.list().last.is_some() {
            self.work.result.number += number;
        }
    }

    /// Adds the pieces that a kit's effect has touched to its result.
    pub(crate) fn add_touched(&mut self, call: &Call<'_>, pieces: impl Iterator<Item = Token>) {
        if call.list().last.is_none() {
            return;
        }
        for piece in pieces {
            self.work.count_scan(self.work.result.touched.len());
            let result = &mut self.work.result;
            result.number += 1;
            result.touched.retain(|known| known.serial != piece.serial);
            result.touched.push(piece);
        }
    }
}
