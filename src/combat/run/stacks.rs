//! Stacks and energy.

use super::Scope;
use crate::combat::defs::{field, signal};
use crate::combat::state::StatusStack;
use crate::combat::{
    CombatError, Event, FighterId, Kit, Payload, StatusId, saturate, saturate_signed,
};
use crate::data::Named;

impl<K: Kit> Scope<'_, K> {
    /// Adds stacks, or with a negative number takes them away. It passes `turns.status.apply`.
    /// A charm has no stacks, so it does nothing for one; [`Scope::grant`] gives those.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], [`CombatError::UnknownFighter`].
    pub fn add_status(
        &mut self,
        target: FighterId,
        status: StatusId,
        stacks: i64,
    ) -> Result<(), CombatError> {
        self.in_fight()?;
        self.touch_directly(target, |scope| {
            if !scope.rules.defs.status(status).lasting {
                scope.ask_stacks(target, status, saturate_signed(stacks), None);
            }
        })
    }

    /// Spends the player side's energy.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], [`CombatError::NotEnoughEnergy`].
    #[inline]
    pub fn spend_energy(&mut self, amount: u32) -> Result<(), CombatError> {
        self.in_fight()?;
        if amount > self.state.energy {
            return Err(CombatError::NotEnoughEnergy {
                need: amount,
                have: self.state.energy,
            });
        }
        let energy = self.state.energy - amount;
        self.state.energy = energy;
        if self.work.recording && amount > 0 {
            self.emit(move || Event::EnergyChanged {
                change: -i64::from(amount),
                energy,
                refill: false,
                cause: None,
            });
        }
        Ok(())
    }

    /// Adds to the player side's energy.
    ///
    /// # Errors
    /// [`CombatError::NoFight`].
    pub fn gain_energy(&mut self, amount: u32) -> Result<(), CombatError> {
        self.in_fight()?;
        self.change_energy(amount.into(), None);
        Ok(())
    }

    #[inline]
    pub(super) fn change_energy(&mut self, change: i64, cause: Option<&Named>) {
        let before = i64::from(self.state.energy);
        let energy = saturate(before + change);
        let change = i64::from(energy) - before;
        if self.state.fight.is_some() && change != 0 {
            self.state.energy = energy;
            self.emit(move || Event::EnergyChanged {
                change,
                energy,
                refill: false,
                cause: cause.cloned(),
            });
        }
    }

    /// Gives the number as the hook left it: 0 if it cancelled.
    pub(super) fn ask_stacks(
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
            stacks = self.pass_status_hook(target, status, stacks);
        }
        self.change_stacks(target, status, stacks, false, cause);
        stacks
    }

    fn pass_status_hook(&mut self, target: FighterId, status: StatusId, stacks: i64) -> i64 {
        let named = &self.rules.defs.status(status).named;
        let mut payload = Payload::new()
            .with(field::TARGET, target)
            .with(field::STATUS, named)
            .with(field::STACKS, stacks);
        self.work.glance_at(self.rules.taps.len());
        if let Some(cause) = self
            .scene()
            .run_taps(signal::STATUS_APPLY, &mut payload, None)
            .cloned()
        {
            self.emit(|| Event::Prevented {
                target,
                what: named.to_string(),
                cause,
            });
            return 0;
        }
        payload.number(field::STACKS).map_or(0, saturate_signed)
    }

    pub(super) fn change_stacks(
        &mut self,
        target: FighterId,
        status: StatusId,
        change: i64,
        decayed: bool,
        cause: Option<&Named>,
    ) {
        let defs = &*self.rules.defs;
        let body = &mut self.state.bodies[target];
        let place = body
            .statuses
            .iter()
            .position(|borne| borne.status == status);
        let before = place.map_or(0, |place| i64::from(body.statuses[place].stacks));
        let stacks = saturate(before + change);
        match (place, stacks) {
            (None, 0) => {}
            (None, _) => {
                body.add_status(defs, StatusStack { status, stacks });
                self.state.awake |= defs.status(status).wakes;
            }
            (Some(place), 0) => body.remove_status(defs, place),
            (Some(place), _) => body.statuses[place].stacks = stacks,
        }
        let change = i64::from(stacks) - before;
        if self.work.recording && change != 0 {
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
