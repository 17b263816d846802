//! The turn: each side starts, acts and ends.

use std::cmp::Reverse;

use super::{Ids, MAX_DEPTH, Scope};
use crate::combat::defs::{Moment, Roles, field, signal};
use crate::combat::state::Body;
use crate::combat::{
    Breakdown, CombatError, Context, Event, FighterId, Kit, Payload, Side, payload, saturate,
};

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

    /// `end_turn` as an effect: the turn ends when the command's lists and triggers are done.
    pub(super) fn cut_turn_short(&mut self, context: &Context<'_>) {
        let scene = self.scene();
        if scene.side() == Some(Side::Player) && !scene.driven() && !self.work.ends_turn {
            self.work.ends_turn = true;
            self.emit(|| Event::CutShort {
                cause: context.cause.cloned(),
            });
        }
    }

    /// What every command ends with.
    #[inline(always)]
    pub(in crate::combat) fn finish_command(&mut self) {
        self.resolve_queued_triggers();
        if self.work.ends_turn {
            self.end_turns_cut_short();
        }
    }

    /// The next turn may be cut short as it starts, and the next, so they count as nested lists.
    #[cold]
    fn end_turns_cut_short(&mut self) {
        let mut ended = 0;
        while std::mem::take(&mut self.work.ends_turn) && !self.work.runaway {
            ended += 1;
            if ended == MAX_DEPTH {
                self.abort_runaway(&Context::default().with_origin("the start of the turn"));
            }
            self.end_turn().ok();
        }
    }

    /// For a forecast: lets turns go by in which the player plays nothing.
    pub(super) fn skip_turns(&mut self, turns: usize) {
        self.work.is_skipping_turns = true;
        for _ in 0..turns {
            self.end_turn().ok();
        }
        self.work.is_skipping_turns = false;
    }

    /// For a forecast: skips so many turns, and ends the next with its numbers noted.
    pub(in crate::combat) fn end_a_later_turn(&mut self, skipped: usize) {
        let notes = self.work.notes.take();
        self.skip_turns(skipped);
        self.work.notes = notes;
        self.end_turn().ok();
        self.work.ends_turn = false;
    }

    /// For a forecast: ends the turn and plays the enemy's, but does not start the next.
    pub(in crate::combat) fn end_turn_up_to_the_deal(&mut self) {
        self.work.stops_before_the_deal = true;
        self.end_turn().ok();
    }

    /// Plays the allies' intents, then the enemy's whole turn, and starts the player's next.
    fn play_until_players_turn(&mut self) {
        // The player has now seen every intent, so all may be played.
        for side in [Side::Player, Side::Enemy] {
            for body in self.state.bodies.side_mut(side) {
                body.plan.just_summoned = false;
            }
        }
        // It is ending anyway, so an effect that ends it has nothing to say.
        self.work.ends_turn = true;
        let has_allies = self.state.bodies.side(Side::Player).len() > 1;
        if has_allies {
            self.in_acting_order(Side::Player, Self::play_intent);
        }
        self.end_side(Side::Player);
        self.work.ends_turn = false;
        self.start_side(Side::Enemy);
        self.in_acting_order(Side::Enemy, Self::play_intent);
        self.end_side(Side::Enemy);
        if !self.work.stops_before_the_deal {
            self.start_side(Side::Player);
        }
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
            self.state.history.begin_turn();
        }
        let turn = fight.turn;
        let kind = fight.kind;
        self.state.stats.turns = turn;
        self.emit(move || Event::Turn { side, turn });
        if !self.state.waiting.is_empty() {
            self.count_down(side);
        }
        if self.state.bodies.any(side, |body| body.block > 0) {
            self.clear_block(side);
        }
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
        if !self.state.waiting.is_empty() {
            self.run_due(|source| source.side() == side);
        }
        if side == Side::Player && self.has_pressure() {
            self.build_pressure(turn);
        }
    }

    #[inline(always)]
    fn end_side(&mut self, side: Side) {
        self.upkeep(side, Moment::TurnEnd);
        if side == Side::Player && self.has_pressure() {
            self.pay_pressure();
        }
        if self.state.fight.is_some() {
            K::side_ended(self, side);
            self.resolve_queued_triggers();
        }
    }

    #[inline]
    fn clear_block(&mut self, side: Side) {
        for index in 0..self.state.bodies.side(side).len() {
            let id = FighterId::at(side, index);
            let body = &self.state.bodies[id];
            if body.block == 0 || body.roles.any(Roles::KEEP_BLOCK) {
                continue;
            }
            let mut lost = body.block;
            if self.scene().is_watched(signal::BLOCK_CLEAR) {
                lost = self.run_clear_hook(id, lost);
            }
            self.state.bodies[id].block -= lost;
            let block = self.state.bodies[id].block;
            if lost > 0 {
                self.emit(|| Event::BlockChanged {
                    target: id,
                    change: -i64::from(lost),
                    block,
                    cause: None,
                    why: Breakdown::default(),
                });
            }
        }
    }

    /// Gives how much of the block goes.
    #[cold]
    fn run_clear_hook(&mut self, target: FighterId, block: u32) -> u32 {
        let payload = payload! {
            field::TARGET => target,
            field::AMOUNT => block,
        };
        let hooked = self.fire(signal::BLOCK_CLEAR, payload);
        let lost = hooked.unless_cancelled(field::AMOUNT);
        lost.map_or(0, saturate).min(block)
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

    #[inline(never)]
    fn by_initiative(&mut self, side: Side, visit: impl Fn(&mut Self, FighterId)) {
        let defs = &*self.rules.defs;
        let place_in_line = |body: &Body| Reverse(self.state.def(defs, &body.def).initiative);
        let bodies = self.state.present(side);
        if bodies.is_sorted_by_key(place_in_line) {
            let order = (0..bodies.len()).map(|index| FighterId::at(side, index));
            return self.visit_fighting(order, visit);
        }
        let mut order: Ids = self.state.living(side).collect();
        order.sort_by_key(|id| place_in_line(&self.state.bodies[*id]));
        self.visit_fighting(order.into_iter(), visit);
    }

    fn visit_fighting(
        &mut self,
        order: impl Iterator<Item = FighterId>,
        visit: impl Fn(&mut Self, FighterId),
    ) {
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
