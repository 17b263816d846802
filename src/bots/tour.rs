//! How bots play a tour: with any squad, and any upgrade unless the squad is badly hurt.

use super::{Advised, Simulated, skirmish};
use crate::modes::{HeroCommand, Tour, TourPick};
use crate::rng::{Seed, Stream, Streams};
use crate::turns::{Seat, TurnContext};

const PICKS: Stream = Stream::new("picks");
/// A unit is hurt below this percentage of its health. A hurt leader, or any two, rest.
const REST_BELOW: u32 = 70;

impl Advised for Tour {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        choose(self, seed, false)
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        choose(self, seed, true)
    }
}

impl Simulated for Tour {
    fn restart(&mut self, seed: Seed) {
        self.begin_again(seed);
    }

    fn turns(&self) -> u32 {
        self.totals().turns
    }

    fn fight_turn(&self) -> u32 {
        self.skirmish().map_or(0, |battle| battle.combat().turn())
    }

    fn health_lost(&self) -> u32 {
        self.totals().damage_taken
    }
}

fn choose(tour: &Tour, seed: Seed, thorough: bool) -> Option<HeroCommand> {
    if let Some(battle) = tour.skirmish() {
        return skirmish::choose(battle, seed, thorough);
    }
    let health = tour.health();
    let is_hurt = |&(hp, max_hp): &(u32, u32)| {
        u64::from(hp) * 100 < u64::from(max_hp) * u64::from(REST_BELOW)
    };
    let hurt = health.iter().filter(|it| is_hurt(it)).count();
    let needs_rest = hurt > 1 || health.first().is_some_and(is_hurt);

    let mut options: Vec<_> = tour.picks().into_iter().enumerate().collect();
    Streams::new(seed).shuffle(PICKS, &mut options);
    let (option, _) = options.into_iter().max_by_key(|(_, pick)| match pick {
        TourPick::Rest if needs_rest => 2,
        TourPick::Rest => 0,
        _ => 1,
    })?;
    Some(HeroCommand::Choose { option })
}
