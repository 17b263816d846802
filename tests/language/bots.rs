//! Every bot has a command in every state, and it is accepted.

use forewarned::bots::Skill;

use crate::cases::{Case, check};

/// The bot is asked at each state of a random game, which goes where no bot would.
fn advises(skill: Skill, mut case: Case<'_>) {
    while let Some(command) = case.next_command() {
        let advice = case.table.advice(skill, case.seed);
        case.table
            .clone()
            .send(advice.expect("the bot has no command"));
        case.table.send(command);
    }
}

#[test]
fn the_random_bot_always_has_a_command() {
    check(0..200, |case| advises(Skill::Random, case));
}

#[test]
fn the_greedy_bot_always_has_a_command() {
    check(0..40, |case| advises(Skill::Greedy, case));
}

#[test]
fn the_search_bot_always_has_a_command() {
    check(2..6, |case| advises(Skill::Search, case));
}
