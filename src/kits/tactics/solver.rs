//! Showing that a battle can be won, by winning it.
//!
//! It plays the real battle, and so learns how each draw falls. When it loses, it goes back to an
//! earlier turn and plays on differently. A change to its search changes which layout a seed gives.

use super::appraiser::Appraiser;
use super::battle::Battle;
use super::order::Order;
use crate::combat::{Budget, FightResult, FighterId};
use crate::rng::{Stream, Streams};

const WHIMS: Stream = Stream::new("solver");
/// Over all its tries.
const MAX_TURNS_PLAYED: usize = 60;
/// A longer line is given up.
const LONGEST_LINE: usize = 16;
/// The most that chance adds to a score, in points of health.
const NOISE: u32 = 4;

/// Orders that win; `None` if none were found with a fixed effort.
pub(crate) fn winning_line(start: &Battle) -> Option<Vec<Order>> {
    let budget = Budget::for_a_choice();
    let mut streams = Streams::new(start.combat().streams().seed());
    let mut first = Line {
        battle: start.clone(),
        orders: Vec::new(),
    };
    first.battle.use_for_planning(&budget);

    // The line as each of its turns began.
    let mut turns = vec![first];
    for _ in 0..MAX_TURNS_PLAYED {
        let mut line = turns.last()?.clone();
        line.play_turn(&mut streams, &budget);
        match line.battle.result() {
            // With no effort left, effects are skipped, so the result is not to be trusted.
            _ if budget.is_spent() => break,
            Some(FightResult::Won) => return Some(line.orders),
            None if turns.len() < LONGEST_LINE => turns.push(line),
            _ => turns.truncate(1 + streams.index(WHIMS, turns.len())),
        }
    }
    None
}

/// Some orders, and where they have led.
#[derive(Clone)]
struct Line {
    battle: Battle,
    orders: Vec<Order>,
}

impl Line {
    fn give(&mut self, order: Order) {
        self.battle.execute(order);
        self.orders.push(order);
    }

    /// The units take their turns in a random order.
    fn play_turn(&mut self, streams: &mut Streams, budget: &Budget) {
        let appraiser = Appraiser::of(&self.battle);
        let mut units: Vec<FighterId> = self.battle.party().map(|it| it.id).collect();
        streams.shuffle(WHIMS, &mut units);
        for unit in units {
            let mut score = |battle: Battle| match budget.is_spent() {
                true => f64::MIN,
                false => {
                    appraiser.score_and_drop(battle) + f64::from(streams.below(WHIMS, NOISE + 1))
                }
            };
            for order in best_orders(&self.battle, unit, &mut score) {
                self.give(order);
            }
        }
        if self.battle.result().is_none() {
            self.give(Order::EndTurn);
        }
    }
}

/// A unit's best turn: no order, one, or a walk and a strike either way round.
/// Only the best of the strikes from where it stands is tried with a walk after it.
fn best_orders(
    battle: &Battle,
    unit: FighterId,
    score: &mut impl FnMut(Battle) -> f64,
) -> Vec<Order> {
    let mut best = (score(battle.clone()), Vec::new());
    let mut consider = |after: Battle, orders: &[Order]| {
        let score = score(after);
        if score > best.0 {
            best = (score, orders.to_vec());
        }
        score
    };
    let mut best_strike: Option<(f64, Order)> = None;
    for first in battle.orders_for(unit) {
        let after = battle.after(first);
        if matches!(first, Order::Strike { .. }) {
            let score = consider(after, &[first]);
            if best_strike.is_none_or(|(best, _)| score > best) {
                best_strike = Some((score, first));
            }
            continue;
        }
        for strike in after.orders_for(unit) {
            consider(after.after(strike), &[first, strike]);
        }
        consider(after, &[first]);
    }
    if let Some((_, strike)) = best_strike {
        let after = battle.after(strike);
        for walk in after.orders_for(unit) {
            consider(after.after(walk), &[strike, walk]);
        }
    }
    best.1
}
