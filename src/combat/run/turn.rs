//! The turn: each side starts, acts and ends.

use std::cmp::Reverse;

use super::{Ids, Scope, record};
use crate::combat::defs::{Moment, Roles, field, signal};
use crate::combat::{Breakdown, CombatError, Event, FighterId, Kit, Payload, Side};

impl<K: Kit> Scope<'_, K> {
    /// Ends the player's turn and plays the enemy's; in a driven fight, ends one side and starts
    /// the other.
    ///
    /// # Errors
    /// [`CombatError::NoFight`], also from inside an effect, where no turn can end.
    #[inline(always)]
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
        for side in [Side::Player, Side::Enemy] {
            for body in self.state.bodies.side_mut(side) {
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

    /// Does nothing once the fight is over, so that a turn can simply run to its end.
    #[inline(always)]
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
        self.upkeep(side, Moment::TurnStart);
    }

    #[inline(always)]
    fn end_side(&mut self, side: Side) {
        self.upkeep(side, Moment::TurnEnd);
        if self.state.fight.is_some() {
            K::side_ended(self, side);
            self.resolve_queued_triggers();
        }
    }

    fn clear_block(&mut self, side: Side) {
        for (index, body) in self.state.bodies.side_mut(side).iter_mut().enumerate() {
            if body.roles.any(Roles::KEEP_BLOCK) {
                continue;
            }
            let lost = std::mem::take(&mut body.block);
            if self.work.recording && lost > 0 {
                record(&mut self.work.events, || Event::BlockChanged {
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
    #[inline(always)]
    pub(super) fn in_acting_order(&mut self, side: Side, visit: impl Fn(&mut Self, FighterId)) {
        let first = FighterId::at(side, 0);
        // Most sides are one fighter, and this runs several times a turn, so skip the sorting.
        if self.state.bodies.side(side).len() > 1 {
            self.by_initiative(side, visit);
        } else if self.is_fighting(first) {
            visit(self, first);
        }
    }

    #[cold]
    fn by_initiative(&mut self, side: Side, visit: impl Fn(&mut Self, FighterId)) {
        let mut order: Ids = self.state.living(side).collect();
        order.sort_by_key(|id| Reverse(self.scene().known(*id).def.initiative));
        for id in order {
            if self.is_fighting(id) {
                visit(self, id);
            }
        }
    }

    fn is_fighting(&self, id: FighterId) -> bool {
        self.state.fight.is_some() && self.state.stands(id)
    }
}
