//! How bots answer a question that a command has stopped at.

use super::fight::evaluate;
use super::policy::RolloutPolicy;
use super::rollout::{finish_turn, play_out};
use super::{best_within, fight, search};
use crate::combat::{Budget, Combat, Question};
use crate::modes::HeroCommand;
use crate::modes::fight::{HeroCombat, with_combat};
use crate::modes::interruption::{Interruptible, after_answering};
use crate::rng::Seed;

/// Shared among the options, as each tries the same futures.
const ROLLOUTS: usize = 60;
const MOST_FUTURES: usize = 12;
const TURNS_AHEAD: u32 = 6;

/// `None` if no question is open. A `thorough` bot plays the fight on, and not just the turn.
pub(super) fn answer<G: Interruptible>(
    game: &G,
    seed: Seed,
    thorough: bool,
) -> Option<HeroCommand> {
    let question = game.combat().question()?;
    let options = worth_trying(question);
    // What a lasting change is worth can't be seen from within one fight.
    if !game.combat().active() || question.candidates.iter().any(|it| it.token.is_owned) {
        let option = question.suggestion;
        return Some(HeroCommand::Choose { option });
    }
    let futures = match thorough {
        true => (ROLLOUTS / options.len()).clamp(1, MOST_FUTURES),
        false => 1,
    };
    let budget = Budget::for_a_choice();
    let prepare = |combat: &mut HeroCombat| {
        combat.set_recording(false);
        combat.charge_to(&budget);
    };
    let score = |option: &usize| {
        let futures = (0..futures as u64).map(|future| seed.child(future));
        let outcomes = futures.filter_map(|future| after_answering(game, *option, future, prepare));
        let worth = |mut after| with_combat!(&mut after, combat => worth(combat, thorough));
        outcomes.map(worth).sum()
    };
    let option = best_within(&budget, options, score)?;
    Some(HeroCommand::Choose { option })
}

/// The suggestion first, so that it wins a tie, and then one of each other card.
fn worth_trying(question: &Question) -> Vec<usize> {
    let face = |option: usize| question.candidates.get(option).map(|it| it.token.face);
    let mut options = vec![question.suggestion];
    for option in 0..question.options() {
        if options.iter().all(|tried| face(*tried) != face(option)) {
            options.push(option);
        }
    }
    options
}

fn worth<K: RolloutPolicy>(combat: &mut Combat<K>, thorough: bool) -> f64 {
    if thorough {
        return play_out(combat, TURNS_AHEAD);
    }
    finish_turn(combat);
    evaluate(combat)
}

/// The answer to an open question, or else a play in the fight that is running.
pub(super) fn answer_or_play<G: Interruptible>(
    game: &G,
    seed: Seed,
    thorough: bool,
) -> Option<HeroCommand> {
    if let Some(answer) = answer(game, seed, thorough) {
        return Some(answer);
    }
    if !game.combat().active() {
        return None;
    }
    with_combat!(game.combat(), combat => match thorough {
        true => search::search(combat, seed),
        false => fight::greedy(combat, seed),
    })
}
