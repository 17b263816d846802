//! Changing a fighter's stacks of a status.

use super::Scope;
use super::harm::HARM_HOOKS;
use crate::combat::defs::{field, signal};
use crate::combat::state::StatusStack;
use crate::combat::{
    CombatError, Context, Event, FighterId, Kit, StatusId, payload, saturate, saturate_signed,
};
use crate::data::Named;

/// Why a fighter's stacks change.
#[derive(Clone, Copy)]
pub(super) enum StackChange<'a> {
    /// By an effect or a call, with the content that the log names as its cause.
    Applied(Option<&'a Named>),
    Decayed,
}

impl<K: Kit> Scope<'_, K> {
    /// Adds stacks, or with a negative number takes them away. It passes `turns.status.apply`.
    /// A relic has no stacks, so it does nothing for one; [`Scope::grant`] gives those.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], [`CombatError::UnknownFighter`].
    pub fn add_status(
        &mut self,
        target: FighterId,
        status: StatusId,
        stacks: i64,
    ) -> Result<(), CombatError> {
        self.require_fight()?;
        self.change_fighter(target, |scope| {
            if !scope.rules.defs.status(status).is_lasting() {
                scope.apply_stacks(target, status, saturate_signed(stacks), &Context::default());
            }
        })
    }

    /// Like [`Scope::request_stacks`], and it tells the triggers if the status was applied.
    #[inline]
    pub(super) fn apply_stacks(
        &mut self,
        target: FighterId,
        status: StatusId,
        stacks: i64,
        context: &Context<'_>,
    ) -> i64 {
        let stacks = self.request_stacks(target, status, stacks, context.logged_cause());
        if self.scene().is_watched(signal::STATUS_APPLIED) {
            self.raise_status_applied(context.source, target, status, stacks);
        }
        stacks
    }

    /// Taking stacks away is not applying a status, unless that is signed.
    #[cold]
    fn raise_status_applied(
        &mut self,
        source: FighterId,
        target: FighterId,
        status: StatusId,
        stacks: i64,
    ) {
        let def = self.rules.defs.status(status);
        if stacks > 0 || (stacks < 0 && def.is_signed) {
            self.raise_own(signal::STATUS_APPLIED, || {
                payload! {
                    field::SOURCE => source,
                    field::TARGET => target,
                    field::STATUS => &def.named,
                    field::POLARITY => def.polarity.key(),
                    field::STACKS => stacks,
                }
            });
        }
    }

    /// Changes stacks by way of `turns.status.apply`, and gives the change as that hook left it: 0
    /// if it cancelled.
    #[inline]
    pub(super) fn request_stacks(
        &mut self,
        target: FighterId,
        status: StatusId,
        mut stacks: i64,
        cause: Option<&Named>,
    ) -> i64 {
        if stacks == 0 || self.state.fight.is_none() {
            return 0;
        }
        if self.scene().is_watched(signal::STATUS_APPLY) {
            stacks = self.run_status_hook(target, status, stacks);
        }
        self.change_stacks(target, status, stacks, StackChange::Applied(cause));
        stacks
    }

    #[cold]
    fn run_status_hook(&mut self, target: FighterId, status: StatusId, stacks: i64) -> i64 {
        let def = self.rules.defs.status(status);
        let named = &def.named;
        let mut payload = payload! {
            field::TARGET => target,
            field::STATUS => named,
            field::POLARITY => def.polarity.key(),
            field::STACKS => stacks,
        };
        self.run_taps(signal::STATUS_APPLY, &mut payload, None);
        if let Some(cause) = payload.canceller.take() {
            self.emit(|| Event::Prevented {
                target,
                what: def.as_cause.to_string(),
                cause,
            });
            return 0;
        }
        payload.number(field::STACKS).map_or(0, saturate_signed)
    }

    /// Changes stacks with no hook, adding or removing the status as needed.
    #[inline]
    pub(super) fn change_stacks(
        &mut self,
        target: FighterId,
        status: StatusId,
        change: i64,
        reason: StackChange<'_>,
    ) {
        let defs = &*self.rules.defs;
        let body = &mut self.state.bodies[target];
        let place = body
            .statuses
            .iter()
            .position(|stack| stack.status == status);
        let before = place.map_or(0, |place| i64::from(body.statuses[place].stacks));
        let def = defs.status(status);
        let stacks = match def.is_signed {
            true => saturate_signed(before + change) as i32,
            false => saturate(before + change) as i32,
        };
        match (place, stacks) {
            (None, 0) => {}
            (None, _) => {
                body.add_status(defs, StatusStack { status, stacks });
                self.state.watch_status(self.rules, status);
            }
            (Some(place), 0) => {
                body.remove_status(defs, place);
                // A hook that has just spent it may have urgent effects waiting.
                self.state.unwatch(self.rules, def.wakes & !HARM_HOOKS);
            }
            (Some(place), _) => body.statuses[place].stacks = stacks,
        }
        let change = i64::from(stacks) - before;
        if self.work.recording && change != 0 && !def.is_hidden {
            let (decayed, cause) = match reason {
                StackChange::Applied(cause) => (false, cause),
                StackChange::Decayed => (true, None),
            };
            self.emit(move || Event::StatusChanged {
                target,
                status: def.named.clone(),
                change,
                stacks: stacks.max(0) as u32,
                signed_stacks: stacks,
                decayed,
                cause: cause.cloned(),
            });
        }
    }
}
