//! How bots play a campaign: omens, paths, rewards, purchases and stories.

mod judge;
mod outlook;
pub(super) mod quick;
mod route;
mod worth;

use self::judge::Judge;
use super::{Advised, Simulated, duel, fight, question, search, skirmish};
use crate::combat::Budget;
use crate::melee::Level;
use crate::modes::duel::HasDuel;
use crate::modes::{Campaign, HeroCommand};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

impl Advised for Campaign {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        question::answer_or_play(self, seed, false).or_else(|| choose(self, seed, false))
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        question::answer_or_play(self, seed, true).or_else(|| choose(self, seed, true))
    }

    fn search_ahead(&self, context: &TurnContext, seat: Seat, seed: Seed) -> Vec<HeroCommand> {
        search::rest_of_the_turn(self.combat(), seed)
            .unwrap_or_else(|| self.search(context, seat, seed).into_iter().collect())
    }
}

impl Simulated for Campaign {
    fn restart(&mut self, seed: Seed) {
        self.begin_again(seed);
    }

    fn turns(&self) -> u32 {
        self.totals().turns
    }

    fn fight_turn(&self) -> u32 {
        match self.skirmish() {
            Some(battle) => battle.combat().turn(),
            None => self.combat().turn(),
        }
    }

    fn health_lost(&self) -> u32 {
        self.totals().damage_taken
    }

    fn ending(&self) -> Option<String> {
        let room = self.map().room_reached(self.trail())?;
        Some(format!(
            "{} (act {} {})",
            self.site(),
            self.act(),
            room.kind
        ))
    }
}

/// A `thorough` bot looks to the end of the map, and not just at the next room.
fn choose(game: &Campaign, seed: Seed, thorough: bool) -> Option<HeroCommand> {
    if let Some(battle) = game.skirmish() {
        return skirmish::choose(battle, seed, thorough);
    }
    if let Some(duel) = game.duel() {
        return Some(Campaign::duel_command(duel::advise(
            duel,
            Level::Hard,
            seed,
        )));
    }
    if let Some(healing) = fight::healing_worth_having(game.combat(), seed) {
        return Some(healing);
    }
    let budget = Budget::for_a_choice();
    let mut blind = game.clone();
    blind.combat_mut().set_recording(false);
    blind.combat_mut().blind(seed);
    blind.combat_mut().charge_to(&budget);
    let (option, _) = Judge::new(seed, thorough, &budget).best_option(&blind)?;
    Some(HeroCommand::Choose { option })
}
