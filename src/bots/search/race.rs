//! Finding the best of some plans by successive halving: rollouts over redrawn futures, with the
//! worse half dropped each round. A plan that can't catch up goes at once.

use super::Plan;
use crate::bots::policy::RolloutPolicy;
use crate::combat::Budget;
use crate::rng::Seed;

const ROLLOUTS_A_ROUND: usize = 60;
const FEWEST_FUTURES: usize = 2;
const MOST_FUTURES: usize = 12;
/// In points of health: a plan that is this far behind in one future leaves the race. Luck evens
/// out, so over more futures the mean lag may be less.
const HOPELESS_LAG: f64 = 24.0;
/// A plan stays only if so many standard errors of luck would put it ahead by a margin that
/// matters, in points of health.
const STANDARD_ERRORS: f64 = 2.0;
const SMALLEST_MARGIN: f64 = 0.25;
/// A few futures say little about one plan's variance, so the mean of all counts as so many more.
const POOLED_FUTURES: f64 = 2.0;

/// How much of the winner the caller will use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    FirstPlay,
    WholePlan,
}

struct Runner<K: RolloutPolicy> {
    plan: Plan<K>,
    /// One for each future so far.
    scores: Vec<f64>,
}

/// How far one runner is behind another in the same futures.
struct Lag {
    mean: f64,
    /// The sum of the squared deviations from the mean.
    spread: f64,
}

impl<K: RolloutPolicy> Runner<K> {
    fn total(&self) -> f64 {
        self.scores.iter().sum()
    }

    fn lag_behind(&self, leader: &Self) -> Lag {
        let mean = (leader.total() - self.total()) / self.scores.len() as f64;
        let pairs = leader.scores.iter().zip(&self.scores);
        let squares = pairs.map(|(ahead, behind)| (ahead - behind - mean).powi(2));
        Lag {
            mean,
            spread: squares.sum(),
        }
    }
}

/// Each round tries the plans against the same new futures.
pub(super) fn race<K: RolloutPolicy>(
    plans: Vec<Plan<K>>,
    wanted: Wanted,
    impatience: f64,
    seed: Seed,
    budget: &Budget,
) -> Option<Plan<K>> {
    let enter = |plan| Runner {
        plan,
        scores: Vec::new(),
    };
    let mut runners: Vec<Runner<K>> = plans.into_iter().map(enter).collect();
    while !is_decided(&runners, wanted) {
        let futures = (ROLLOUTS_A_ROUND / runners.len()).clamp(FEWEST_FUTURES, MOST_FUTURES);
        for Runner { plan, scores } in &mut runners {
            for future in scores.len()..scores.len() + futures {
                scores.push(plan.rollout(seed.child(future as u64), impatience));
            }
        }
        if budget.is_spent() {
            break;
        }
        runners.sort_by(|a, b| b.total().total_cmp(&a.total()));
        runners = survivors(runners);
    }
    runners.into_iter().next().map(|runner| runner.plan)
}

fn is_decided<K: RolloutPolicy>(runners: &[Runner<K>], wanted: Wanted) -> bool {
    let agree = |pair: &[Runner<K>]| pair[0].plan.first() == pair[1].plan.first();
    runners.len() <= 1 || (wanted == Wanted::FirstPlay && runners.windows(2).all(agree))
}

/// Of two or more runners, best first: the leader, and those of the better half that may yet win.
fn survivors<K: RolloutPolicy>(runners: Vec<Runner<K>>) -> Vec<Runner<K>> {
    let leader = &runners[0];
    let futures = leader.scores.len() as f64;
    let lags: Vec<Lag> = runners.iter().map(|it| it.lag_behind(leader)).collect();
    let spread_of_all: f64 = lags.iter().map(|lag| lag.spread).sum();
    let pooled_variance = spread_of_all / (futures - 1.0) / (lags.len() - 1) as f64;
    let may_win = |lag: &Lag| {
        let spread = lag.spread + POOLED_FUTURES * pooled_variance;
        let variance = spread / (futures - 1.0 + POOLED_FUTURES);
        let luck = STANDARD_ERRORS * (variance / futures).sqrt();
        lag.mean <= HOPELESS_LAG / futures.sqrt() && luck - lag.mean > SMALLEST_MARGIN
    };
    let better_half = runners.len().div_ceil(2);
    let placed = runners.into_iter().take(better_half).enumerate();
    let staying = placed.filter(|(place, _)| *place == 0 || may_win(&lags[*place]));
    staying.map(|(_, runner)| runner).collect()
}
