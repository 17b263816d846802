//! Playing one move: whether it can be played, what it costs, and when it gets its edge.

use std::cmp::Reverse;

use super::command::VersusReason;
use super::event::VersusEvent;
use super::kit::VersusKit;
use super::state::Versus;
use crate::combat::{Context, Effects, FighterId, Scope};
use crate::content::{ChampionMove, Stance};
use crate::turns::{Seat, TurnContext};

/// A move with all that is decided before it is played.
#[derive(Clone, Copy)]
pub(super) struct AimedMove<'a> {
    pub seat: Seat,
    pub target: Seat,
    /// The fighters of those two seats.
    pub actor_id: FighterId,
    pub target_id: FighterId,
    pub def: &'a ChampionMove,
    /// It beats its target's stance.
    pub has_edge: bool,
}

impl AimedMove<'_> {
    /// Plays the move without its edge, and says whether the edge can follow.
    pub fn play_base(&self, scope: &mut Scope<'_, VersusKit>) -> bool {
        let acted = scope.act(self.actor_id, self.def.named.key(), Some(self.target_id));
        acted.is_ok() && scope.scene().active()
    }

    pub fn play_edge(&self, scope: &mut Scope<'_, VersusKit>) {
        scope.report(|| VersusEvent::edge(self.seat, self.target, self.def.stance));
        let context = Context::from(self.actor_id)
            .at(self.target_id)
            .with_origin("move")
            .caused_by(&self.def.named);
        scope.apply(&self.def.edge, context).ok();
    }

    /// Plays the whole move, and says whether it got its edge.
    pub fn play(&self, scope: &mut Scope<'_, VersusKit>) -> bool {
        let edge_can_follow = self.play_base(scope);
        let gets_edge = edge_can_follow && self.has_edge;
        if gets_edge {
            self.play_edge(scope);
        }
        gets_edge
    }
}

/// The key that simultaneous moves are sorted by: guards first, then the faster, and then round the
/// table from the current player.
pub(super) fn initiative(
    context: &TurnContext,
    seat: Seat,
    def: &ChampionMove,
) -> impl Ord + use<> {
    let players = context.players.len();
    let seats_after_current = (seat.index() + players - context.index) % players;
    let is_guard = def.stance == Stance::Guard;
    (Reverse(is_guard), Reverse(def.speed), seats_after_current)
}

impl Versus {
    /// Whether the seat has this move, it is ready, and the seat can pay for it.
    pub(super) fn check_move(&self, seat: Seat, index: usize) -> Result<(), VersusReason> {
        let def = self
            .champion(seat)
            .and_then(|champion| champion.moves.get(index))
            .ok_or(VersusReason::NoSuchMove)?;
        let state = self.seat_state(seat);
        if self.fighter_effects(seat, def).is_none() {
            Err(VersusReason::NoSuchMove)
        } else if state.cooldowns[index] > 0 {
            Err(VersusReason::CoolingDown)
        } else if def.cost > state.energy {
            Err(VersusReason::NotEnoughEnergy)
        } else {
            Ok(())
        }
    }

    /// A move's effects as the seat's fighter has them, if it stands and has the move.
    /// A loaded fighter keeps the moves that it was saved with, whatever its pack has gained since.
    pub(super) fn fighter_effects(&self, seat: Seat, def: &ChampionMove) -> Option<&Effects> {
        let fighter = self.fighter(seat).filter(|fighter| fighter.stands())?;
        let moves = fighter.def().moves();
        let found = moves.iter().find(|it| *it.named() == def.named)?;
        Some(found.effects())
    }

    pub(super) fn aim<'a>(
        &self,
        seat: Seat,
        def: &'a ChampionMove,
        target: Seat,
        target_stance: Option<Stance>,
    ) -> AimedMove<'a> {
        AimedMove {
            seat,
            target,
            actor_id: self.fighter_id(seat),
            target_id: self.fighter_id(target),
            def,
            has_edge: target_stance == Some(def.stance.prey()),
        }
    }

    /// Spends a move's energy, starts its cooldown and takes its stance.
    pub(super) fn commit_to_move(&mut self, seat: Seat, index: usize, def: &ChampionMove) {
        let state = self.seat_state_mut(seat);
        state.energy = state.energy.saturating_sub(def.cost);
        // One more, since the end of this turn counts it down too.
        state.cooldowns[index] = def.cooldown + 1;
        state.stance = Some(def.stance);
    }

    /// Plays a move that has been paid for, and says whether it got its edge.
    pub(super) fn resolve_move(&mut self, seat: Seat, def: &ChampionMove, target: Seat) -> bool {
        let aimed = self.aim(seat, def, target, self.seat_state(target).stance);
        let got_edge = self.combat.command(|scope| aimed.play(scope));
        let state = self.seat_state_mut(seat);
        state.edges = state.edges.saturating_add(got_edge.into());
        state.got_edge = got_edge;
        self.end_if_decided();
        got_edge
    }
}
