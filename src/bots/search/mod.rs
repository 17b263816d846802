//! The search bot in a hero's fight. It lists the ways to play the turn, scores each once, and
//! races the most promising.

#[cfg(test)]
mod heedless;
mod race;

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use self::race::{Wanted, race};
use super::fight::{blind_clone, distinct_choices, enemy_health, evaluate, greedy, impatience};
use super::policy::RolloutPolicy;
use super::rollout::{finish_turn, play, play_out};
use crate::combat::{Budget, Combat};
use crate::modes::HeroCommand;
use crate::modes::fight::{self, HeroCombat, Revealed, with_combat};
use crate::rng::Seed;

// The limits are counts, not times, so that a choice repeats.
const MOST_STATES_EXPANDED: usize = 150;
const MOST_PLANS: usize = 300;
const PLANS_RACED: usize = 20;
const TURNS_AHEAD: u32 = 6;

/// A way to play the turn, up to its end or to the first play whose outcome is hidden.
struct Plan<K: RolloutPolicy> {
    /// The plays that lead to `before_last`.
    opening: Vec<HeroCommand>,
    before_last: Rc<Combat<K>>,
    last: HeroCommand,
    /// How things stand once it is played, in one future.
    score: f64,
}

impl<K: RolloutPolicy> Plan<K> {
    fn first(&self) -> HeroCommand {
        self.opening.first().copied().unwrap_or(self.last)
    }

    fn into_commands(mut self) -> Vec<HeroCommand> {
        self.opening.push(self.last);
        self.opening
    }

    /// The fight once this turn is over, in one imagined future.
    fn played(&self, future: Seed) -> Combat<K> {
        let mut state = blind_clone(&self.before_last, future);
        play(&mut state, self.last);
        if state.turn() == self.before_last.turn() {
            finish_turn(&mut state);
        }
        state
    }

    fn rollout(&self, future: Seed, impatience: f64) -> f64 {
        let mut state = self.played(future);
        // The policy plays worse than search, so putting things off always looks safe.
        // Progress now must count.
        let progress = impatience * -enemy_health(&state);
        progress + play_out(&mut state, TURNS_AHEAD)
    }
}

pub(super) fn search<K: RolloutPolicy>(combat: &Combat<K>, seed: Seed) -> Option<HeroCommand> {
    best_plan(combat, seed, Wanted::FirstPlay).first().copied()
}

/// `None` unless the hero is in a fight and free to play.
pub(super) fn rest_of_the_turn(combat: &HeroCombat, seed: Seed) -> Option<Vec<HeroCommand>> {
    let is_free = combat.active() && combat.question().is_none();
    is_free.then(|| with_combat!(combat, combat => best_plan(combat, seed, Wanted::WholePlan)))
}

fn best_plan<K: RolloutPolicy>(combat: &Combat<K>, seed: Seed, wanted: Wanted) -> Vec<HeroCommand> {
    let mut root = blind_clone(combat, seed);
    let budget = Budget::for_a_choice();
    root.charge_to(&budget);
    let mut plans = list_plans(root);
    // Where all else is equal, the plan that does more comes first.
    plans.reverse();
    for plan in &mut plans {
        plan.score = evaluate(&plan.played(seed));
    }
    if budget.is_spent() {
        return greedy(combat, seed).into_iter().collect();
    }
    let winner = race(shortlist(plans), wanted, impatience(combat), seed, &budget);
    winner.map_or_else(Vec::new, Plan::into_commands)
}

/// Breadth first, so that every first play is among them however large the hand.
fn list_plans<K: RolloutPolicy>(root: Combat<K>) -> Vec<Plan<K>> {
    let mut plans = Vec::new();
    let mut seen = HashSet::from([fingerprint(&root)]);
    let mut open = VecDeque::from([(Vec::new(), root)]);
    while let Some((opening, state)) = open.pop_front() {
        let state = Rc::new(state);
        for command in distinct_choices(&state) {
            if let Some(after) = known_result(&state, command)
                && plans.len() + open.len() < MOST_STATES_EXPANDED
            {
                if seen.insert(fingerprint(&after)) {
                    open.push_back(([&opening[..], &[command]].concat(), after));
                }
            } else if plans.len() < MOST_PLANS {
                plans.push(Plan {
                    opening: opening.clone(),
                    before_last: state.clone(),
                    last: command,
                    score: 0.0,
                });
            }
        }
    }
    plans
}

/// The state after a command, if the turn goes on from it and nothing hidden has shown.
fn known_result<K: RolloutPolicy>(state: &Combat<K>, command: HeroCommand) -> Option<Combat<K>> {
    if command == HeroCommand::EndTurn {
        return None;
    }
    let mut after = state.clone();
    let _ = fight::apply(&mut after, command);
    let is_known = Revealed::so_far(&after) == Revealed::so_far(state);
    (is_known && after.turn() == state.turn()).then_some(after)
}

/// Equal for states that two orders of the same plays both reach.
fn fingerprint<K: RolloutPolicy>(combat: &Combat<K>) -> u64 {
    let mut hasher = DefaultHasher::new();
    combat.kit().hash_into(&mut hasher);
    combat.energy().hash(&mut hasher);
    combat.scene().hash_plans(&mut hasher);
    for fighter in combat.combatants() {
        let mut statuses: Vec<_> = fighter
            .signed_statuses()
            .map(|(status, stacks)| (status.0, stacks))
            .collect();
        statuses.sort_unstable();
        (fighter.hp(), fighter.block(), statuses).hash(&mut hasher);
    }
    hasher.finish()
}

/// Every first play keeps its best plan, since one turn's score misses what pays off slowly.
/// The best of the others fill the list.
fn shortlist<K: RolloutPolicy>(mut plans: Vec<Plan<K>>) -> Vec<Plan<K>> {
    plans.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut firsts = HashSet::new();
    let (mut chosen, others): (Vec<_>, Vec<_>) = plans
        .into_iter()
        .partition(|plan| firsts.insert(plan.first()));
    let room = PLANS_RACED.saturating_sub(chosen.len());
    chosen.extend(others.into_iter().take(room));
    chosen
}
