//! How bots play a skirmish: a unit's walk and strike together, judged by what the enemies' threats
//! then do.

use super::{Advised, Simulated, best_by, score_within};
use crate::combat::{Budget, FightResult, FighterId, Side};
use crate::kits::tactics::{Battle, Goal, Order, Placed, Tile};
use crate::modes::{HeroCommand, Skirmish};
use crate::rng::Seed;
use crate::turns::{Seat, TurnContext};

/// How wide the search bot looks: how many of one unit's turns it plays the whole party's turn out
/// from.
const TURNS_FINISHED: usize = 5;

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

/// The rest of one unit's turn.
struct Turn {
    first: Order,
    after: Battle,
    worth: f64,
}

/// How things will stand once the enemies have struck, in points of the hero's health.
fn standing(battle: &Battle, to_foes: &impl Fn(Tile) -> u32) -> f64 {
    let goal = battle.board().goal;
    let turn = battle.combat().turn();
    let mut then = battle.clone();
    then.face_threats();
    let worth = |one: &Placed| match (f64::from(then.health(one.id).0), one.id.side(), goal) {
        (0.0, ..) => 0.0,
        (hp, Side::Enemy, Goal::Leader(leader)) if leader == one.id => -1.6 * hp - 8.0,
        (hp, Side::Enemy, _) => -0.7 * hp - 8.0,
        (hp, _, Goal::Survive(_)) if one.id == FighterId::HERO => 1.5 * hp,
        // Closing in counts for more as time goes on, so that no bot hangs back for ever.
        (hp, ..) => {
            let means = if one.id == FighterId::HERO {
                hp + 0.6 * hp.min(15.0)
            } else {
                0.6 * hp + 14.0
            };
            means - 0.1 * f64::from(turn.min(40)) * f64::from(to_foes(one.at).clamp(2, 12) - 2)
        }
    };
    let sum = then.board().placed.iter().map(worth).sum::<f64>();
    match then.result() {
        Some(FightResult::Lost) => sum - 1e4,
        Some(FightResult::Won) => 1e4 + f64::from(then.health(FighterId::HERO).0),
        None => sum,
    }
}

/// Each unit's walks and strikes: alone, and if `paired`, one after the other.
fn turns(
    battle: &Battle,
    paired: bool,
    budget: &Budget,
    to_foes: &impl Fn(Tile) -> u32,
) -> Vec<Turn> {
    let own_orders = |battle: &Battle, id| -> Vec<Order> {
        battle
            .party()
            .filter(|one| one.id == id)
            .flat_map(|one| battle.strikes(one).chain(battle.walks(one)))
            .collect()
    };
    let played = |battle: &Battle, first, order| {
        let mut after = battle.clone();
        after.obey(order);
        Turn {
            first,
            worth: score_within(budget, || standing(&after, to_foes)),
            after,
        }
    };
    let mut turns = Vec::new();
    for id in battle.party().map(|one| one.id) {
        for first in own_orders(battle, id) {
            let alone = played(battle, first, first);
            let seconds = if paired && !budget.is_spent() {
                own_orders(&alone.after, id)
            } else {
                Vec::new()
            };
            let best = best_by(
                seconds
                    .into_iter()
                    .map(|second| played(&alone.after, first, second)),
                |turn| turn.worth,
            );
            turns.push(
                best.filter(|best| best.worth > alone.worth)
                    .unwrap_or(alone),
            );
        }
    }
    turns
}

/// Greedy takes the best next order.
/// A `thorough` bot pairs them, and finishes the turn from each of the best few.
pub(super) fn choose(battle: &Battle, seed: Seed, thorough: bool) -> Option<HeroCommand> {
    let board = battle.board();
    let budget = &Budget::for_a_choice();
    let mut battle =
        Some(battle.blind_clone(seed, false)).filter(|battle| battle.result().is_none())?;
    battle.charge_to(budget);
    let is_sought = |one: &&Placed| match board.goal {
        Goal::Leader(leader) => one.id == leader,
        _ => one.id.side() == Side::Enemy && battle.health(one.id).0 > 0,
    };
    let to_foes = board
        .ground
        .distances(board.placed.iter().filter(is_sought).map(|one| one.at));
    let idle = standing(&battle, &to_foes);
    let mut options = turns(&battle, thorough, budget, &to_foes);
    options.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    options.truncate(if thorough { TURNS_FINISHED } else { 1 });
    for option in options.iter_mut().filter(|_| thorough) {
        while let Some(next) = best_by(turns(&option.after, true, budget, &to_foes), |turn| {
            turn.worth
        })
        .filter(|next| next.worth > option.worth)
        {
            option.after = next.after;
            option.worth = next.worth;
        }
    }
    let best = best_by(options, |option| option.worth).filter(|best| best.worth > idle);
    Some(best.map_or(Order::EndTurn, |best| best.first).into())
}
