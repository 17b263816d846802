//! The search bot in a card fight: it lists the ways to play the turn, and races them over redrawn futures.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::fight::{distinct_choices, imagine};
use super::habit::play_out;
use crate::combat::Combat;
use crate::kits::cards::Deck;
use crate::modes::{HeroCommand, fight};
use crate::rng::Seed;

/// The budget: counts, not times, so that a choice repeats.
const MOST_PLANS: usize = 240;
const FUTURES_A_ROUND: usize = 160;
const TURNS_AHEAD: u32 = 12;

/// A way to play the turn, up to its end or to the first play whose outcome is hidden.
struct Plan {
    first: HeroCommand,
    before_last: Combat<Deck>,
    last: HeroCommand,
    total: f64,
}

/// Equal for states that two orders of the same plays both reach.
fn fingerprint(combat: &Combat<Deck>) -> u64 {
    let mut hasher = DefaultHasher::new();
    let (mut hand, deck) = (combat.kit().hand().to_vec(), combat.kit());
    hand.sort_unstable();
    (hand, combat.energy(), deck.discard_pile().len(), deck.exhausted().len()).hash(&mut hasher);
    for fighter in combat.combatants() {
        let mut statuses: Vec<_> = fighter.statuses().map(|(status, stacks)| (status.0, stacks)).collect();
        statuses.sort_unstable();
        (fighter.hp(), fighter.block(), statuses).hash(&mut hasher);
    }
    hasher.finish()
}

/// Shortest first, so that every first play is among them however large the hand.
fn plans(root: Combat<Deck>) -> Vec<Plan> {
    let (mut plans, mut seen) = (Vec::new(), HashSet::from([fingerprint(&root)]));
    let mut open = VecDeque::from([(None, root)]);
    while let Some((first, state)) = open.pop_front() {
        for last in distinct_choices(&state) {
            let first = first.unwrap_or(last);
            if last != HeroCommand::EndTurn {
                let mut after = state.clone();
                let _ = fight::apply(&mut after, last);
                let hidden = (after.streams().drawn(), after.kit().reveals())
                    != (state.streams().drawn(), state.kit().reveals());
                if !hidden && after.active() && plans.len() + open.len() < MOST_PLANS {
                    open.extend(seen.insert(fingerprint(&after)).then_some((Some(first), after)));
                    continue;
                }
            }
            if plans.len() < 2 * MOST_PLANS {
                plans.push(Plan { first, before_last: state.clone(), last, total: 0.0 });
            }
        }
    }
    plans
}

/// Each round tries every plan against the same new futures, and drops the worse half.
pub(super) fn search(combat: &Combat<Deck>, seed: Seed) -> Option<HeroCommand> {
    let (mut plans, mut futures) = (plans(imagine(combat, seed)), 0);
    // Where all else is equal, the plan that does more comes first.
    plans.reverse();
    while plans.iter().any(|plan| plan.first != plans[0].first) {
        let more = (FUTURES_A_ROUND / plans.len()).clamp(2, 32) as u64;
        for plan in &mut plans {
            for future in futures..futures + more {
                let mut state = imagine(&plan.before_last, seed.child(future));
                let _ = fight::apply(&mut state, plan.last);
                let turns_left = TURNS_AHEAD + u32::from(plan.last != HeroCommand::EndTurn);
                plan.total += play_out(&mut state, turns_left);
            }
        }
        futures += more;
        plans.sort_by(|a, b| b.total.total_cmp(&a.total));
        plans.truncate(plans.len().div_ceil(2));
    }
    plans.first().map(|plan| plan.first)
}
