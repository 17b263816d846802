//! Changing a fighter's stacks of a status.

use super::Scope;
use crate::combat::defs::{field, signal};
use crate::combat::state::StatusStack;
use crate::combat::{
    CombatError, Event, FighterId, Kit, Payload, StatusId, saturate, saturate_signed,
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
            if !scope.rules.defs.status(status).lasting {
                scope.request_stacks(target, status, saturate_signed(stacks), None);
            }
        })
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
        let named = &self.rules.defs.status(status).named;
        let mut payload = Payload::new()
            .with(field::TARGET, target)
            .with(field::STATUS, named)
            .with(field::STACKS, stacks);
        self.work.count_scan(self.rules.taps.len());
        let canceller = self
            .scene()
            .run_taps(signal::STATUS_APPLY, &mut payload, None);
        if let Some(cause) = canceller.cloned() {
            self.emit(|| Event::Prevented {
                target,
                what: named.to_string(),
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
        let stacks = saturate(before + change);
        match (place, stacks) {
            (None, 0) => {}
            (None, _) => {
                body.add_status(defs, StatusStack { status, stacks });
                self.state.watched |= defs.status(status).wakes;
            }
            (Some(place), 0) => body.remove_status(defs, place),
            (Some(place), _) => body.statuses[place].stacks = stacks,
        }
        let change = i64::from(stacks) - before;
        if change != 0 {
            let (decayed, cause) = match reason {
                StackChange::Applied(cause) => (false, cause),
                StackChange::Decayed => (true, None),
            };
            self.emit(move || Event::StatusChanged {
                target,
                status: defs.status(status).named.clone(),
                change,
                stacks,
                decayed,
                cause: cause.cloned(),
            });
        }
    }
}
