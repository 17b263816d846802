//! What each of a seat's moves would do, against each reply that its target has.

use super::kit::VersusKit;
use super::moves::{AimedMove, initiative};
use super::state::Versus;
use super::view::{ExchangeView, MovePreview};
use crate::combat::{Chance, Estimate, Scope, Voice};
use crate::content::ChampionMove;
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

const WAITING: &str = "Play no move, and save your energy. No move has an edge over waiting.";

impl Versus {
    /// One for each move that the seat can play, against each foe.
    pub(super) fn previews(&self, context: &TurnContext, seat: Seat) -> Vec<MovePreview> {
        let previewer = Previewer::new(self, context, seat);
        let mut previews = Vec::new();
        for r#move in self.playable_moves(seat) {
            for target in self.foes(seat) {
                previews.push(previewer.preview(r#move, target));
            }
        }
        previews
    }

    /// Whether a move fells the seat that plays it, whatever the target replies.
    pub(super) fn is_fatal_move(
        &self,
        context: &TurnContext,
        seat: Seat,
        index: usize,
        target: Seat,
    ) -> bool {
        if self.check_move(seat, index).is_err() {
            return false;
        }
        let def = self.move_def(seat, index);
        let outcomes = Previewer::new(self, context, seat).exchanges(Some(def), target);
        outcomes.iter().all(|outcome| outcome.your_hp.is_zero())
    }

    /// The indices of the moves that a seat can play now.
    /// In a simultaneous game they end with `None`, for waiting.
    fn playable_moves(&self, seat: Seat) -> Vec<Option<usize>> {
        let count = self.champion(seat).map_or(0, |it| it.moves.len());
        let mut moves: Vec<_> = (0..count)
            .filter(|index| self.check_move(seat, *index).is_ok())
            .map(Some)
            .collect();
        if self.is_simultaneous() {
            moves.push(None);
        }
        moves
    }

    fn move_def(&self, seat: Seat, index: usize) -> &ChampionMove {
        self.seat_state(seat).champion_move(&self.content, index)
    }
}

/// Forecasts one seat's moves.
struct Previewer<'a> {
    /// A copy whose forecasts share one budget.
    game: Versus,
    context: &'a TurnContext,
    seat: Seat,
}

impl<'a> Previewer<'a> {
    fn new(game: &Versus, context: &'a TurnContext, seat: Seat) -> Self {
        let game = Versus {
            combat: game.combat.for_previews(),
            ..game.clone()
        };
        Self {
            game,
            context,
            seat,
        }
    }

    fn preview(&self, r#move: Option<usize>, target: Seat) -> MovePreview {
        let def = r#move.map(|index| self.game.move_def(self.seat, index));
        let (text, edge) = match def {
            Some(def) => {
                let aimed = self.game.aim(self.seat, def, target, None);
                let text = self.base_text(&aimed);
                let edge = self.edge_text(&aimed);
                (text, (!def.edge.is_empty()).then_some(edge))
            }
            None => (WAITING.into(), None),
        };
        MovePreview {
            r#move,
            target,
            text,
            edge,
            outcomes: self.exchanges(def, target),
        }
    }

    /// The move without its edge, with the numbers that it would have now.
    fn base_text(&self, aimed: &AimedMove<'_>) -> String {
        let combat = &self.game.combat;
        let effects = self.game.fighter_effects(self.seat, aimed.def);
        let forecast = combat.forecast(|scope| {
            aimed.play_base(scope);
        });
        combat.scene().describe_numbers(
            effects.unwrap_or(&aimed.def.effects),
            aimed.actor_id,
            Some(aimed.target_id),
            forecast.numbers(),
        )
    }

    /// The edge, with the numbers that it would have once the rest of the move is played.
    fn edge_text(&self, aimed: &AimedMove<'_>) -> String {
        let mut after = self.game.blind_clone(Seed(0)).combat;
        let draws_before = after.streams().drawn();
        after.command(|scope| aimed.play_base(scope));
        if after.streams().drawn() != draws_before {
            // The copy is only one of the ways that things may stand, so give the printed text.
            return after.rules().describe(&aimed.def.edge, Voice::You);
        }
        let forecast = after.forecast(|scope| aimed.play_edge(scope));
        after.scene().describe_numbers(
            &aimed.def.edge,
            aimed.actor_id,
            Some(aimed.target_id),
            forecast.numbers(),
        )
    }

    /// One for each reply that the target has. When seats take turns there is no reply.
    fn exchanges(&self, own: Option<&ChampionMove>, target: Seat) -> Vec<ExchangeView> {
        let replies = if self.game.is_simultaneous() {
            self.game.playable_moves(target)
        } else {
            vec![None]
        };
        replies
            .into_iter()
            .map(|reply| self.exchange(own, target, reply))
            .collect()
    }

    fn exchange(
        &self,
        own: Option<&ChampionMove>,
        target: Seat,
        reply: Option<usize>,
    ) -> ExchangeView {
        let game = &self.game;
        let theirs = reply.map(|index| game.move_def(target, index));
        let moves = self.moves_in_order(own, target, theirs);
        let play_all = |scope: &mut Scope<'_, VersusKit>| {
            for aimed in &moves {
                aimed.play(scope);
            }
        };
        let forecast = game.combat.forecast(play_all);

        // The core gives a fallen hero 1 health when its side wins, but versus keeps what was left.
        // So a certain win is played out on a copy, and the health is read from that.
        let mut ended = None;
        if forecast.wins == Chance::Certain && forecast.lines.is_some() {
            let mut copy = game.blind_clone(Seed(0));
            copy.combat.command(play_all);
            ended = Some(copy);
        }
        let hp_after = |seat| match &ended {
            Some(ended) => {
                let (hp, _) = ended.health(seat);
                Estimate::from(hp)
            }
            None => forecast
                .fate(game.fighter_id(seat))
                .map_or(Estimate::Unknown, |fighter| fighter.hp),
        };

        let with_edge = moves.iter().find(|aimed| aimed.has_edge);
        ExchangeView {
            reply,
            edge: with_edge.map(|aimed| aimed.seat),
            your_hp: hp_after(self.seat),
            their_hp: hp_after(target),
        }
    }

    /// The seat's move and the target's reply, each aimed at the other, as they would be played.
    fn moves_in_order<'m>(
        &self,
        own: Option<&'m ChampionMove>,
        target: Seat,
        theirs: Option<&'m ChampionMove>,
    ) -> Vec<AimedMove<'m>> {
        let own_stance = own.map(|def| def.stance);
        let their_stance = match theirs {
            Some(def) => Some(def.stance),
            None => self.game.seat_state(target).stance,
        };
        let mut moves = Vec::new();
        if let Some(def) = own {
            moves.push(self.game.aim(self.seat, def, target, their_stance));
        }
        if let Some(def) = theirs {
            moves.push(self.game.aim(target, def, self.seat, own_stance));
        }
        moves.sort_by_key(|aimed| initiative(self.context, aimed.seat, aimed.def));
        moves
    }
}
