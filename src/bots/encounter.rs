//! How bots play an encounter.

use super::{Advised, Simulated, best_within, fight, question, search, trial};
use crate::combat::Budget;
use crate::modes::fight::with_combat;
use crate::modes::{Encounter, HeroCommand};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

impl Advised for Encounter {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        let first_reward = self.reward().map(|_| HeroCommand::Choose { option: 0 });
        question::answer_or_play(self, seed, false).or(first_reward)
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        if let Some(command) = question::answer_or_play(self, seed, true) {
            return Some(command);
        }
        let pieces = self.reward()?;
        if let Some(healing) = fight::healing_worth_having(self.combat(), seed) {
            return Some(healing);
        }
        let ahead = self.fights_ahead();
        let budget = Budget::for_a_choice();
        let score = |option: &usize| {
            let mut hero = self.combat().clone();
            hero.charge_to(&budget);
            // The last option takes none.
            hero.owned_mut().extend(pieces.get(*option));
            -with_combat!(&hero, combat => trial::health_lost(self.content(), combat, ahead, seed))
        };
        let option = best_within(&budget, 0..=pieces.len(), score)?;
        Some(HeroCommand::Choose { option })
    }

    fn search_ahead(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Vec<HeroCommand> {
        search::rest_of_the_turn(self.combat(), seed)
            .unwrap_or_else(|| self.search(context, seat, seed).into_iter().collect())
    }
}

impl Simulated for Encounter {
    fn restart(&mut self, seed: Seed) {
        self.combat_mut().set_recording(false);
        self.begin_again(seed);
    }

    fn turns(&self) -> u32 {
        self.totals().turns
    }

    fn fight_turn(&self) -> u32 {
        self.combat().turn()
    }

    fn health_lost(&self) -> u32 {
        self.full_health().saturating_sub(self.combat().hero().hp())
    }
}
