//! The duel's AI in the player's seat, as a bot.

use super::Advised;
use crate::melee::{Bout, Command, Duellist, FighterAi, Level};
use crate::modes::duel::BEAT;
use crate::modes::{DuelCommand, DuelGame};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

/// What the AI would do in the first fighter's place, within the next beat.
/// It keeps no memory, so it decides its answer to a swing afresh at each beat.
pub(super) fn advise(game: &DuelGame, level: Level, seed: Seed) -> DuelCommand {
    let bout = game.bout();
    let mut ai = bout.ai().opposite(level, seed);
    let command = (0..BEAT).find_map(|_| think_as_first(&mut ai, bout));
    DuelCommand::Step {
        input: command.into(),
        steps: BEAT,
    }
}

pub(super) fn think_as_first(ai: &mut FighterAi, bout: &Bout) -> Option<Command> {
    ai.think(
        bout.duel().fighter(Duellist::First),
        bout.duel().fighter(Duellist::Second),
        bout.safe_radius(),
    )
}

impl Advised for DuelGame {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<DuelCommand> {
        Some(advise(self, Level::Normal, seed))
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<DuelCommand> {
        Some(advise(self, Level::Hard, seed))
    }
}
