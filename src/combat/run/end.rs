//! The end of a fight.

use super::Scope;
use crate::combat::forecast::Note;
use crate::combat::state::Body;
use crate::combat::{CombatError, Event, FightResult, FighterId, Kit, Side};

impl<K: Kit> Scope<'_, K> {
    /// Closes the fight, and takes no health.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], also from inside an effect: end it when the command's list is
    /// done.
    pub fn end(&mut self, result: FightResult) -> Result<(), CombatError> {
        if self.state.fight.is_none() || self.work.depth > 0 {
            return Err(CombatError::NoFight);
        }
        self.finish(result);
        Ok(())
    }

    /// Ends the fight if a side is beaten. If both are, it is lost.
    pub(super) fn check_fight_end(&mut self) {
        let Some(fight) = &self.state.fight else {
            return;
        };
        let any_stand = |side| self.state.bodies.any(side, Body::stands);
        let player_side_stands = self.state.bodies[FighterId::HERO].stands()
            || (fight.driven && any_stand(Side::Player));
        if !player_side_stands {
            self.finish(FightResult::Lost);
        } else if !any_stand(Side::Enemy) {
            self.finish(FightResult::Won);
        }
    }

    #[cold]
    fn finish(&mut self, result: FightResult) {
        K::fight_ending(self);
        let Some(fight) = self.state.fight.take() else {
            return;
        };
        self.emit(move || Event::Ended {
            result,
            turns: fight.turn,
            kind: fight.kind,
        });
        self.note(|| Note::Ended(result));
        let hero = &mut self.state.bodies[FighterId::HERO];
        hero.clear_fight_state();
        if result == FightResult::Won {
            hero.hp = hero.hp.max(1);
        }
        self.state.energy = 0;
        self.state.aim = None;
        self.work.queue.clear();
        self.state.kit.fight_ended();
    }
}
