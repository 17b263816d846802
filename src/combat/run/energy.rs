//! The player side's energy.

use super::Scope;
use crate::combat::{CombatError, Event, Kit, saturate};
use crate::data::Named;

impl<K: Kit> Scope<'_, K> {
    /// Spends the player side's energy.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], [`CombatError::NotEnoughEnergy`].
    #[inline]
    pub fn spend_energy(&mut self, amount: u32) -> Result<(), CombatError> {
        self.require_fight()?;
        if amount > self.state.energy {
            return Err(CombatError::NotEnoughEnergy {
                need: amount,
                have: self.state.energy,
            });
        }
        let energy = self.state.energy - amount;
        self.state.energy = energy;
        if amount > 0 {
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
        self.require_fight()?;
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

    pub(super) fn refill_energy(&mut self) {
        let next = self.state.next_energy.take();
        let energy = next.unwrap_or(self.state.energy_per_turn);
        let change = i64::from(energy) - i64::from(self.state.energy);
        self.state.energy = energy;
        self.emit(move || Event::EnergyChanged {
            change,
            energy,
            refill: true,
            cause: None,
        });
    }
}
