//! How bots play a skirmish. They score each order by how things will stand once the enemies have
//! carried out their threats.

use super::bot::Advised;
use super::scoring::{best_by, score_within};
use super::simulate::Simulated;
use crate::combat::{Budget, FightResult, FighterId, Side};
use crate::kits::tactics::{Battle, DistanceMap, Goal, Order, Placed};
use crate::modes::{HeroCommand, Skirmish};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

/// How many of the best openings the search bot plays the whole party's turn out from.
const BEAM_WIDTH: usize = 5;

// The evaluation, in points of the hero's health.
/// For a fight that is won or lost.
const DECISIVE: f64 = 1e4;
const ENEMY_STANDING: f64 = -8.0;
const ENEMY_HP: f64 = -0.7;
const LEADER_HP: f64 = -1.6;
const ALLY_STANDING: f64 = 14.0;
const ALLY_HP: f64 = 0.6;
/// The hero's last points of health count this much more.
const LOW_HP_BONUS: f64 = 0.6;
const LOW_HP: f64 = 15.0;
/// When the goal is to survive, this replaces the hero's other terms.
const SURVIVOR_HP: f64 = 1.5;
/// The cost of each step from the enemies, for each turn that has passed. Closing in counts for
/// more as time goes on, so that no bot hangs back for ever.
const DISTANCE_COST: f64 = 0.1;
const MAX_TURNS_COUNTED: u32 = 40;
/// Only the steps between these two count.
const NEAR: u32 = 2;
const FAR: u32 = 12;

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
    battle.set_recording(false);
    if battle.result().is_some() {
        return None;
    }
    battle.charge_to(&budget);

    let planner = Planner {
        budget: &budget,
        to_targets: distances_to_targets(&battle),
        thorough,
    };
    let score_if_idle = planner.evaluate(&battle);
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

    let order = match best_by(plans, |plan| plan.score) {
        Some(best) if best.score > score_if_idle => best.first,
        _ => Order::EndTurn,
    };
    Some(order.into())
}

/// The distances to the leader if there is one, and otherwise to any enemy who stands.
fn distances_to_targets(battle: &Battle) -> DistanceMap {
    let board = battle.board();
    let is_target = |placed: &&Placed| match board.goal {
        Goal::Leader(leader) => placed.id == leader,
        _ => placed.id.side() == Side::Enemy && battle.hp(placed.id) > 0,
    };
    let targets = board.placed.iter().filter(is_target);
    board.ground.distances(targets.map(|placed| placed.at))
}

/// The orders that are open to one unit: its strikes, and then its walks.
fn orders_for(battle: &Battle, id: FighterId) -> Vec<Order> {
    match battle.party().find(|placed| placed.id == id) {
        Some(placed) => battle.strikes(placed).chain(battle.walks(placed)).collect(),
        None => Vec::new(),
    }
}

/// Some orders, of which only the first need be remembered, and where they lead.
struct Plan {
    first: Order,
    after: Battle,
    score: f64,
}

struct Planner<'a> {
    budget: &'a Budget,
    to_targets: DistanceMap,
    thorough: bool,
}

impl Planner<'_> {
    /// One plan for each order that any unit has.
    fn plans(&self, battle: &Battle) -> Vec<Plan> {
        let mut plans = Vec::new();
        for placed in battle.party() {
            for order in orders_for(battle, placed.id) {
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
        let longer = orders_for(&plan.after, id)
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
        let mut after = battle.clone();
        after.execute(order);
        let score = score_within(self.budget, || self.evaluate(&after));
        Plan {
            first,
            after,
            score,
        }
    }

    /// How things will stand once the enemies have struck.
    fn evaluate(&self, battle: &Battle) -> f64 {
        let turn = battle.combat().turn();
        let mut after = battle.clone();
        after.resolve_threats();

        let units = after.board().placed.iter();
        let total: f64 = units.map(|unit| self.unit_value(&after, unit, turn)).sum();
        match after.result() {
            Some(FightResult::Lost) => total - DECISIVE,
            Some(FightResult::Won) => DECISIVE + f64::from(after.hp(FighterId::HERO)),
            None => total,
        }
    }

    fn unit_value(&self, battle: &Battle, unit: &Placed, turn: u32) -> f64 {
        let hp = f64::from(battle.hp(unit.id));
        if hp == 0.0 {
            return 0.0;
        }
        let goal = battle.board().goal;
        if unit.id.side() == Side::Enemy {
            let is_leader = goal == Goal::Leader(unit.id);
            let per_hp = if is_leader { LEADER_HP } else { ENEMY_HP };
            return per_hp * hp + ENEMY_STANDING;
        }

        let is_hero = unit.id == FighterId::HERO;
        if is_hero && matches!(goal, Goal::Survive(_)) {
            return SURVIVOR_HP * hp;
        }
        let health_value = if is_hero {
            hp + LOW_HP_BONUS * hp.min(LOW_HP)
        } else {
            ALLY_HP * hp + ALLY_STANDING
        };
        let turns = f64::from(turn.min(MAX_TURNS_COUNTED));
        let steps = f64::from(self.to_targets.at(unit.at).clamp(NEAR, FAR) - NEAR);
        health_value - DISTANCE_COST * turns * steps
    }
}
