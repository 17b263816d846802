//! The search bot in a hero's fight: it lists the ways to play the turn, and races them over
//! redrawn futures.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::fight::{blind_clone, distinct_choices, enemy_health, greedy, impatience, standing};
use super::rollout::{RolloutPolicy, play_out};
use crate::combat::{Budget, Combat};
use crate::modes::{HeroCommand, fight};
use crate::rng::Seed;

/// How wide it looks: counts, not times, so that a choice repeats.
const MOST_PLANS: usize = 150;
const PLANS_RACED: usize = 20;
const FUTURES_A_ROUND: usize = 72;
const TURNS_AHEAD: u32 = 12;

/// A way to play the turn, up to its end or to the first play whose outcome is hidden.
struct Plan<K: RolloutPolicy> {
    first: HeroCommand,
    before_last: Combat<K>,
    last: HeroCommand,
    total: f64,
}

/// Equal for states that two orders of the same plays both reach.
fn fingerprint<K: RolloutPolicy>(combat: &Combat<K>) -> u64 {
    let mut hasher = DefaultHasher::new();
    combat.kit().hash_into(&mut hasher);
    combat.energy().hash(&mut hasher);
    for fighter in combat.combatants() {
        let mut statuses: Vec<_> = fighter
            .statuses()
            .map(|(status, stacks)| (status.0, stacks))
            .collect();
        statuses.sort_unstable();
        (fighter.hp(), fighter.block(), statuses).hash(&mut hasher);
    }
    hasher.finish()
}

/// Shortest first, so that every first play is among them however large the hand.
fn plans<K: RolloutPolicy>(root: Combat<K>) -> Vec<Plan<K>> {
    let mut plans = Vec::new();
    let mut seen = HashSet::from([fingerprint(&root)]);
    let mut open = VecDeque::from([(None, root)]);
    while let Some((first, state)) = open.pop_front() {
        for last in distinct_choices(&state) {
            let first = first.unwrap_or(last);
            if last != HeroCommand::EndTurn {
                let mut after = state.clone();
                let _ = fight::apply(&mut after, last);
                let hidden = K::seen(&after) != K::seen(&state);
                if !hidden && after.active() && plans.len() + open.len() < MOST_PLANS {
                    open.extend(
                        seen.insert(fingerprint(&after))
                            .then_some((Some(first), after)),
                    );
                    continue;
                }
            }
            if plans.len() < 2 * MOST_PLANS {
                plans.push(Plan {
                    first,
                    before_last: state.clone(),
                    last,
                    total: 0.0,
                });
            }
        }
    }
    plans
}

impl<K: RolloutPolicy> Plan<K> {
    /// The fight once this turn is over, in one imagined future.
    fn played(&self, future: Seed) -> Combat<K> {
        let mut state = blind_clone(&self.before_last, future);
        let _ = fight::apply(&mut state, self.last);
        play_out(&mut state, (self.last != HeroCommand::EndTurn).into());
        state
    }
}

/// A glance at each plan picks the few that are raced.
/// Each round tries them against the same new futures, and drops the worse half.
pub(super) fn search<K: RolloutPolicy>(combat: &Combat<K>, seed: Seed) -> Option<HeroCommand> {
    let mut root = blind_clone(combat, seed);
    let budget = Budget::for_a_choice();
    root.charge_to(&budget);
    let mut plans = plans(root);
    let mut futures = 0;
    // Where all else is equal, the plan that does more comes first.
    plans.reverse();
    plans
        .iter_mut()
        .for_each(|plan| plan.total = standing(&plan.played(seed)));
    if budget.is_spent() {
        return greedy(combat, seed);
    }
    plans.sort_by(|a, b| b.total.total_cmp(&a.total));
    // Every first play keeps its best plan in the race, since a glance misses what pays off slowly.
    let mut firsts = HashSet::new();
    let (mut plans, rest): (Vec<_>, Vec<_>) = plans
        .into_iter()
        .partition(|plan| firsts.insert(plan.first));
    plans.extend(
        rest.into_iter()
            .take(PLANS_RACED.saturating_sub(plans.len())),
    );
    plans.iter_mut().for_each(|plan| plan.total = 0.0);
    while plans.iter().any(|plan| plan.first != plans[0].first) {
        let more = (FUTURES_A_ROUND / plans.len()).clamp(2, 16) as u64;
        for plan in &mut plans {
            for future in futures..futures + more {
                let mut state = plan.played(seed.child(future));
                // Habit plays worse than search, so putting things off always looks safe.
                // Progress now must count.
                plan.total +=
                    impatience(combat) * -enemy_health(&state) + play_out(&mut state, TURNS_AHEAD);
            }
        }
        if budget.is_spent() {
            break;
        }
        futures += more;
        plans.sort_by(|a, b| b.total.total_cmp(&a.total));
        plans.truncate(plans.len().div_ceil(2));
    }
    plans.first().map(|plan| plan.first)
}
