//! Pressure's part in a turn: it is set as the player's turn starts, and paid as that ends.

use super::Scope;
use crate::combat::{Context, Event, FighterId, Kit, Pressure, Side};
use crate::data::Named;

impl<K: Kit> Scope<'_, K> {
    #[inline]
    pub(super) fn has_pressure(&self) -> bool {
        let fight = self.state.fight.as_ref();
        fight.is_some_and(|fight| fight.pressure.is_some())
    }

    /// The fight's pressure, told of the enemies' health as it now stands.
    fn measured_pressure(&mut self) -> Option<&mut Pressure> {
        let total = self.state.total_health(Side::Enemy);
        let pressure = self.state.fight.as_mut()?.pressure.as_mut()?;
        pressure.note_health(total);
        Some(pressure)
    }

    #[cold]
    pub(super) fn build_pressure(&mut self, turn: u32) {
        if let Some(pressure) = self.measured_pressure()
            && pressure.start_turn(turn)
        {
            let amount = pressure.amount;
            self.emit(|| Event::Pressure { amount });
        }
    }

    /// No hook sees it, or some content could make a fight endless after all.
    #[cold]
    pub(super) fn pay_pressure(&mut self) {
        let amount = self.measured_pressure().map_or(0, |it| it.amount);
        if amount == 0 || !self.state.stands(FighterId::HERO) {
            return;
        }
        if let Some(doubt) = &mut self.work.doubt {
            doubt.begin_list(self.state);
            if doubt.may_be_over {
                doubt.add([FighterId::HERO]);
            }
        }
        let cause = Named::new("pressure", Some("Pressure"));
        let context = Context::default().with_origin("pressure").caused_by(&cause);
        self.take_health(FighterId::HERO, amount, &context);
        self.resolve_triggers();
    }
}
