//! How bots play a skirmish. They score each order by how things will stand once the enemies have
//! carried out their threats.

use super::bot::Advised;
use super::scoring::{best_by, score_within};
use super::simulate::Simulated;
use crate::combat::{Budget, FighterId};
use crate::kits::tactics::{Appraiser, Battle, Order};
use crate::modes::{HeroCommand, Skirmish};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

/// How many of the best openings the search bot plays the whole party's turn out from.
const BEAM_WIDTH: usize = 5;

impl Advised for Skirmish {
    fn greedy(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        choose(self.battle(), seed, false)
    }

    fn search(&self, _: &TurnContext, _: Seat, seed: Seed) -> Option<HeroCommand> {
        choose(self.battle(), seed, true)
    }
}

impl Simulated for Skirmish {
    fn restart(&mut self, seed: Seed) {
        self.begin_again(seed);
    }

    fn turns(&self) -> u32 {
        self.battle().combat().stats().turns
    }

    fn fight_turn(&self) -> u32 {
        self.battle().combat().turn()
    }

    fn health_lost(&self) -> u32 {
        let (hp, max_hp) = self.battle().health(FighterId::HERO);
        max_hp - hp
    }
}

/// The greedy bot takes the best next order. A `thorough` one takes a unit's walk and strike
/// together, and finishes the party's turn from each of the best few.
pub(super) fn choose(battle: &Battle, seed: Seed, thorough: bool) -> Option<HeroCommand> {
    let budget = Budget::for_a_choice();
    let mut battle = battle.blind_clone(seed);
    if battle.result().is_some() {
        return None;
    }
    battle.use_for_planning(&budget);

    let planner = Planner {
        budget: &budget,
        appraiser: Appraiser::of(&battle),
        thorough,
    };
    let score_if_idle = planner.appraiser.score(&battle);
    let mut plans = planner.plans(&battle);
    plans.sort_by(|a, b| b.score.total_cmp(&a.score));
    if thorough {
        plans.truncate(BEAM_WIDTH);
        for plan in &mut plans {
            planner.finish_turn(plan);
        }
    } else {
        plans.truncate(1);
    }

    let (mut order, score) = match best_by(plans, |plan| plan.score) {
        Some(best) if best.score > score_if_idle => (best.first, best.score),
        _ => (Order::EndTurn, score_if_idle),
    };
    // Items are kept for harder fights, unless this one would be lost.
    if Appraiser::is_a_loss(score) {
        let uses = battle
            .item_uses()
            .map(|it| planner.try_order(&battle, it, it));
        let best = best_by(uses, |plan| plan.score).filter(|best| best.score > score_if_idle);
        order = best.map_or(order, |best| best.first);
    }
    Some(order.into())
}

/// Some orders, of which only the first need be remembered, and where they lead.
struct Plan {
    first: Order,
    after: Battle,
    score: f64,
}

struct Planner<'a> {
    budget: &'a Budget,
    appraiser: Appraiser,
    thorough: bool,
}

impl Planner<'_> {
    /// One plan for each order that any unit has.
    fn plans(&self, battle: &Battle) -> Vec<Plan> {
        let mut plans = Vec::new();
        for placed in battle.party() {
            for order in battle.orders_for(placed.id) {
                let mut plan = self.try_order(battle, order, order);
                if self.thorough && !self.budget.is_spent() {
                    plan = self.with_second_order(plan, placed.id);
                }
                plans.push(plan);
            }
        }
        plans
    }

    /// Adds the same unit's best next order, if that improves the plan.
    fn with_second_order(&self, plan: Plan, id: FighterId) -> Plan {
        let longer = plan
            .after
            .orders_for(id)
            .into_iter()
            .map(|second| self.try_order(&plan.after, second, plan.first));
        match best_by(longer, |longer| longer.score) {
            Some(best) if best.score > plan.score => best,
            _ => plan,
        }
    }

    /// Adds the best of what the party can still do, for as long as that improves the plan.
    fn finish_turn(&self, plan: &mut Plan) {
        while let Some(next) = best_by(self.plans(&plan.after), |next| next.score)
            && next.score > plan.score
        {
            plan.after = next.after;
            plan.score = next.score;
        }
    }

    /// Plays `order` on a copy, as part of a plan that began with `first`.
    fn try_order(&self, battle: &Battle, order: Order, first: Order) -> Plan {
        let after = battle.after(order);
        let score = score_within(self.budget, || self.appraiser.score(&after));
        Plan {
            first,
            after,
            score,
        }
    }
}
