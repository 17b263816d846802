//! The turn: sides starting and ending, upkeep, and the end of the fight.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::stacks::StackChange;
use super::triggers::status_context;
use super::{Ids, Scope};
use crate::combat::defs::{Moment, Roles, field, signal};
use crate::combat::forecast::Note;
use crate::combat::state::Body;
use crate::combat::{
    Breakdown, CombatError, Event, FightResult, FighterId, Kit, Payload, Side, StatusId,
};
use crate::data::Word;

impl<K: Kit> Scope<'_, K> {
    /// Ends the player's turn and plays the enemy's; in a driven fight, ends one side and starts
    /// the other.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], also from inside an effect, where no turn can end.
    pub fn end_turn(&mut self) -> Result<(), CombatError> {
        let Some(fight) = &self.state.fight else {
            return Err(CombatError::NoFight);
        };
        if self.work.depth > 0 {
            return Err(CombatError::NoFight);
        }
        let side = fight.side;
        self.state.aim = None;
        if fight.driven {
            self.end_side(side);
            self.start_side(side.other());
        } else {
            self.play_until_players_turn();
        }
        Ok(())
    }

    /// Plays the allies' intents, then the enemy's whole turn, and starts the player's next.
    fn play_until_players_turn(&mut self) {
        // The player has now seen every intent, so all may be played.
        for side in &mut self.state.bodies.0 {
            for body in side {
                body.plan.just_summoned = false;
            }
        }
        let has_allies = self.state.bodies.side(Side::Player).len() > 1;
        if has_allies {
            self.in_acting_order(Side::Player, Self::play_intent);
        }
        self.end_side(Side::Player);
        self.start_side(Side::Enemy);
        self.in_acting_order(Side::Enemy, Self::play_intent);
        self.end_side(Side::Enemy);
        self.start_side(Side::Player);
    }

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

    /// Does nothing once the fight is over, so that a turn can simply run to its end.
    pub(super) fn start_side(&mut self, side: Side) {
        let Some(fight) = &mut self.state.fight else {
            return;
        };
        fight.side = side;
        if side == Side::Player {
            fight.turn = fight.turn.saturating_add(1);
        }
        let turn = fight.turn;
        let kind = fight.kind;
        self.state.stats.turns = turn;
        self.emit(move || Event::Turn { side, turn });
        self.clear_block(side);
        if side == Side::Player {
            self.refill_energy();
        }
        K::side_started(self, side);
        // Only now, so that the block, energy and cards that these give are not swept away.
        if side == Side::Player && turn == 1 {
            self.raise(signal::COMBAT_START, move || {
                Payload::new().with(field::KIND, kind.key())
            });
        }
        self.upkeep(side, signal::TURN_START, Moment::TurnStart);
    }

    fn end_side(&mut self, side: Side) {
        self.upkeep(side, signal::TURN_END, Moment::TurnEnd);
        if self.state.fight.is_some() {
            K::side_ended(self, side);
            self.resolve_queued_triggers();
        }
    }

    fn refill_energy(&mut self) {
        let energy = self.state.energy_per_turn;
        let change = i64::from(energy) - i64::from(self.state.energy);
        self.state.energy = energy;
        self.emit(move || Event::EnergyChanged {
            change,
            energy,
            refill: true,
            cause: None,
        });
    }

    fn clear_block(&mut self, side: Side) {
        for (index, body) in self.state.bodies.side_mut(side).iter_mut().enumerate() {
            if body.roles.any(Roles::KEEP_BLOCK) {
                continue;
            }
            let lost = std::mem::take(&mut body.block);
            if self.work.recording && lost > 0 {
                self.work.events.push(Event::BlockChanged {
                    target: FighterId::at(side, index),
                    change: -i64::from(lost),
                    block: 0,
                    cause: None,
                    why: Breakdown::default(),
                });
            }
        }
    }

    /// Visits those who stand now, in acting order, as long as they and the fight last.
    fn in_acting_order(&mut self, side: Side, visit: impl Fn(&mut Self, FighterId)) {
        let visit_if_fighting = |scope: &mut Self, id: FighterId| {
            if scope.state.fight.is_some() && scope.state.bodies[id].stands() {
                visit(scope, id);
            }
        };
        // Most sides are one fighter, and this runs several times a turn, so skip the sorting.
        if self.state.bodies.side(side).len() == 1 {
            visit_if_fighting(self, FighterId::at(side, 0));
            return;
        }
        let mut order: Ids = self.state.living(side).collect();
        order.sort_by_key(|id| Reverse(self.scene().known(*id).def.initiative));
        for id in order {
            visit_if_fighting(self, id);
        }
    }

    /// Raises the start or end of a side's turn, then ticks and decays its statuses.
    fn upkeep(&mut self, side: Side, event: Word<'static>, moment: Moment) {
        let Some(turn) = self.state.fight.as_ref().map(|fight| fight.turn) else {
            return;
        };
        self.raise(event, move || {
            Payload::new()
                .with(field::SIDE, side.key())
                .with(field::TURN, turn)
        });
        self.resolve_queued_triggers();
        let has_upkeep = |body: &Body| body.roles.any(Roles::upkeep(moment));
        if self.state.bodies.side(side).iter().any(has_upkeep) {
            self.in_acting_order(side, move |scope, id| scope.tick_and_decay(id, moment));
        }
    }

    fn tick(&mut self, id: FighterId, moment: Moment) {
        let defs = &*self.rules.defs;
        // A copy, since a tick may add or remove statuses.
        let statuses: SmallVec<[StatusId; 8]> = self.state.bodies[id]
            .statuses
            .iter()
            .map(|stack| stack.status)
            .collect();
        for status in statuses {
            let def = defs.status(status);
            let Some((ticks_at, effects)) = &def.tick else {
                continue;
            };
            let stacks = self.state.bodies[id].stacks(status);
            if *ticks_at != moment || stacks == 0 {
                continue;
            }
            self.run(effects, status_context(id, &def.named, stacks).at(id));
            self.resolve_triggers();
            if self.state.fight.is_none() {
                return;
            }
        }
    }

    fn tick_and_decay(&mut self, id: FighterId, moment: Moment) {
        if self.state.bodies[id].roles.any(Roles::TICK) {
            self.tick(id, moment);
            if self.state.fight.is_none() {
                return;
            }
        }
        let defs = &*self.rules.defs;
        let mut place = 0;
        while let Some(&stack) = self.state.bodies[id].statuses.get(place) {
            let decays = defs.status(stack.status).decay == Some(moment);
            if decays {
                self.change_stacks(id, stack.status, -1, StackChange::Decayed);
            }
            // If it was removed, the next status has moved into its place.
            let was_removed = decays && stack.stacks == 1;
            if !was_removed {
                place += 1;
            }
        }
    }

    pub(super) fn check_fight_end(&mut self) {
        let Some(fight) = &self.state.fight else {
            return;
        };
        let any_stand = |side| self.state.bodies.side(side).iter().any(Body::stands);
        let player_side_stands = self.state.bodies[FighterId::HERO].stands()
            || (fight.driven && any_stand(Side::Player));
        if !player_side_stands {
            self.finish(FightResult::Lost);
        } else if !any_stand(Side::Enemy) {
            self.finish(FightResult::Won);
        }
    }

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
