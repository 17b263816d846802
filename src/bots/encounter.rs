//! How bots play an encounter.

use super::{Advised, Simulated, fight, search};
use crate::combat::Budget;
use crate::modes::fight::with_combat;
use crate::modes::{Encounter, HeroCommand};
use crate::rng::Seed;
use crate::turns::{Game, Seat, TurnContext};

impl Advised for Encounter {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        if self.combat().active() {
            with_combat!(self.combat(), combat => fight::greedy(combat, seed))
        } else {
            self.result()
                .is_none()
                .then_some(HeroCommand::Choose { option: 0 })
        }
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        if self.combat().active() {
            return with_combat!(self.combat(), combat => search::search(combat, seed));
        }
        let (cards, ahead) = self.reward()?;
        let budget = Budget::for_a_choice();
        let rate = |option: &usize| {
            let mut with = self.combat().clone();
            with.charge_to(&budget);
            with.owned_mut().extend(cards.get(*option));
            -with_combat!(&with, combat => super::trial::health_lost(combat, ahead, seed))
        };
        super::best_within(&budget, 0..=cards.len(), rate)
            .map(|option| HeroCommand::Choose { option })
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

    #[inline]
    fn fight_turn(&self) -> u32 {
        self.combat().turn()
    }

    fn health_lost(&self) -> u32 {
        self.full_health().saturating_sub(self.combat().hero().hp())
    }
}
