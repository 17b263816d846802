//! The turn: sides starting and ending, upkeep, and the end of the fight.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::triggers::status_context;
use super::{Ids, Scope, record};
use crate::combat::defs::{Moment, Roles, field, signal};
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
        let fight = self
            .state
            .fight
            .as_ref()
            .filter(|_| self.work.depth == 0)
            .ok_or(CombatError::NoFight)?;
        let side = fight.side;
        let driven = fight.driven;
        self.state.aim = None;
        if driven {
            self.change_sides(side);
            return Ok(());
        }
        for side in [Side::Player, Side::Enemy] {
            if self.state.bodies.any(side, |body| body.plan.just_summoned) {
                self.state
                    .bodies
                    .side_mut(side)
                    .iter_mut()
                    .for_each(|body| body.plan.just_summoned = false);
            }
        }
        if self.state.bodies.side(Side::Player).len() > 1 {
            self.by_initiative(Side::Player, Self::play_intent);
        }
        self.end_side(Side::Player);
        self.start_side(Side::Enemy);
        self.play_intents(Side::Enemy);
        self.end_side(Side::Enemy);
        self.start_side(Side::Player);
        Ok(())
    }

    fn change_sides(&mut self, ending: Side) {
        self.end_side(ending);
        self.start_side(ending.other());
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
            let energy = self.state.energy_per_turn;
            let change =
                i64::from(energy) - i64::from(std::mem::replace(&mut self.state.energy, energy));
            self.emit(move || Event::EnergyChanged {
                change,
                energy,
                refill: true,
                cause: None,
            });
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
            self.settle_if_queued();
        }
    }

    fn clear_block(&mut self, side: Side) {
        for (index, body) in self.state.bodies.side_mut(side).iter_mut().enumerate() {
            if !body.roles.any(Roles::KEEP_BLOCK) {
                let change = -i64::from(std::mem::take(&mut body.block));
                if self.work.recording && change != 0 {
                    let target = FighterId::at(side, index);
                    record(&mut self.work.events, move || Event::BlockChanged {
                        target,
                        change,
                        block: 0,
                        cause: None,
                        why: Breakdown::default(),
                    });
                }
            }
        }
    }

    /// Visits those who stand now, in acting order, as long as they and the fight last.
    fn in_acting_order(&mut self, side: Side, visit: impl Fn(&mut Self, FighterId)) {
        match self.state.bodies.side(side) {
            [only] if only.stands() && self.state.fight.is_some() => {
                visit(self, FighterId::at(side, 0))
            }
            [_] => {}
            _ => self.by_initiative(side, visit),
        }
    }

    pub(super) fn by_initiative(&mut self, side: Side, visit: impl Fn(&mut Self, FighterId)) {
        let mut order: Ids = self.state.living(side).collect();
        order.sort_by_key(|id| Reverse(self.scene().known(*id).def.initiative));
        for id in order {
            if self.state.fight.is_some() && self.state.bodies[id].stands() {
                visit(self, id);
            }
        }
    }

    fn upkeep(&mut self, side: Side, event: Word<'static>, moment: Moment) {
        let Some(turn) = self.state.fight.as_ref().map(|fight| fight.turn) else {
            return;
        };
        self.raise(event, move || {
            Payload::new()
                .with(field::SIDE, side.key())
                .with(field::TURN, turn)
        });
        self.settle_if_queued();
        if self
            .state
            .bodies
            .any(side, |body| body.roles.any(Roles::upkeep(moment)))
        {
            self.in_acting_order(side, move |scope, id| scope.tick_and_decay(id, moment));
        }
    }

    fn tick(&mut self, id: FighterId, moment: Moment) {
        let defs = &*self.rules.defs;
        let borne: SmallVec<[StatusId; 8]> = self.state.bodies[id]
            .statuses
            .iter()
            .map(|borne| borne.status)
            .collect();
        for status in borne {
            let tick = defs
                .status(status)
                .tick
                .as_ref()
                .filter(|(on, _)| *on == moment);
            if let (Some((_, effects)), stacks @ 1..) = (tick, self.state.bodies[id].stacks(status))
            {
                self.run(
                    effects,
                    status_context(id, &defs.status(status).named, stacks).at(id),
                );
                self.settle();
                if self.state.fight.is_none() {
                    return;
                }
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
        while let Some(&borne) = self.state.bodies[id].statuses.get(place) {
            let decays = defs.status(borne.status).decay == Some(moment);
            if decays {
                self.change_stacks(id, borne.status, -1, true, None);
            }
            place += usize::from(!decays || borne.stacks > 1);
        }
    }

    pub(super) fn check_end(&mut self) {
        let Some(fight) = &self.state.fight else {
            return;
        };
        let any_stand = |side| self.state.bodies.any(side, Body::stands);
        let holds_out = self.state.bodies[FighterId::HERO].stands()
            || (fight.driven && any_stand(Side::Player));
        if !holds_out {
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
        self.note(|| crate::combat::forecast::Note::Ended(result));
        let hero = &mut self.state.bodies[FighterId::HERO];
        hero.strip();
        if result == FightResult::Won {
            hero.hp = hero.hp.max(1);
        }
        self.state.energy = 0;
        self.state.aim = None;
        self.work.queue.clear();
        self.state.kit.fight_ended();
    }
}
