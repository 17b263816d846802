//! How bots play versus. They look ahead on a copy that holds nobody's plan.

mod evaluate;
mod lookahead;
mod planner;
mod regret;

use self::planner::{Effort, Planner};
use super::bot::Advised;
use super::simulate::Simulated;
use crate::melee::Level;
use crate::modes::{Versus, VersusCommand};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

impl Advised for Versus {
    fn greedy(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<VersusCommand> {
        Planner::new(self, context, seat, seed, Effort::GREEDY).choose()
    }

    fn search(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<VersusCommand> {
        Planner::new(self, context, seat, seed, Effort::SEARCH).choose()
    }

    fn opponent(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Option<VersusCommand> {
        choose(self, context, seat, seed, self.bot_level())
    }
}

pub(super) fn choose(
    game: &Versus,
    context: &TurnContext,
    seat: Seat,
    seed: Seed,
    level: Level,
) -> Option<VersusCommand> {
    Planner::new(game, context, seat, seed, Effort::of(level, game)).choose()
}

impl Simulated for Versus {
    fn restart(&mut self, seed: Seed) {
        self.restart_mirrored(seed);
    }

    fn turns(&self) -> u32 {
        self.round()
    }

    fn fight_turn(&self) -> u32 {
        self.round()
    }

    fn health_lost(&self) -> u32 {
        let (hp, max_hp) = self.health(Seat::FIRST);
        max_hp - hp
    }
}
