//! The end of a fight.

use super::Scope;
use super::events::Audience;
use crate::combat::defs::{field, signal};
use crate::combat::forecast::Note;
use crate::combat::state::Body;
use crate::combat::{CombatError, Event, FightResult, FighterId, Kit, Payload, Rank, Side};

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
    fn finish(&mut self, mut result: FightResult) {
        if (self.rules.is_lost)(self.scene()) {
            result = FightResult::Lost;
        }
        if result == FightResult::Won && self.scene().is_watched(signal::COMBAT_WON) {
            result = self.celebrate();
        }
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
        self.state.waiting.clear();
        self.work.queue.clear();
        self.state.kit.fight_ended();
    }

    /// Tells the statuses and the cards of the win while they are still there. What they do may
    /// fell the hero after all. Relics and items hear of it from the mode, once the fight is over.
    fn celebrate(&mut self) -> FightResult {
        let hero = &self.state.bodies[FighterId::HERO];
        let stood = hero.stands();
        if let Some(kind) = self.scene().kind().filter(|_| !hero.has_fled) {
            let payload = Payload::new().with(field::KIND, kind.key());
            self.raise_to(Audience::ShippedInTheFight, signal::COMBAT_WON, &payload);
            self.run_queue();
        }
        let has_fallen = stood && !self.state.stands(FighterId::HERO) && !self.scene().driven();
        if has_fallen || (self.rules.is_lost)(self.scene()) {
            FightResult::Lost
        } else {
            FightResult::Won
        }
    }

    /// The fighter leaves unkilled. If it is the hero, the enemies are left behind; no boss can be.
    pub(super) fn flee(&mut self, id: FighterId) {
        let can_leave = id != FighterId::HERO || self.scene().kind() != Some(Rank::Boss);
        if self.state.fight.is_none() || !self.state.stands(id) || !can_leave {
            return;
        }
        self.emit(|| Event::Fled { id });
        let leavers = match id {
            FighterId::HERO => self.state.living(Side::Enemy).collect(),
            _ => vec![id],
        };
        self.state.bodies[id].has_fled = true;
        for leaver in leavers {
            self.state.bodies[leaver].hp = 0;
            self.state.bodies[leaver].has_fled = true;
            self.take_out(leaver);
        }
    }

    /// Drops all that a fighter who is out of the fight had in it.
    pub(super) fn take_out(&mut self, id: FighterId) {
        self.state.bodies[id].clear_fight_state();
        self.state.waiting.retain(|waiting| waiting.source != id);
    }
}
