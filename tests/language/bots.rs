//! Every bot has a command in every state, and it is accepted.

use forewarned::bots::Skill;

use crate::cases::{Case, check, check_wild};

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
    check(200, |case| advises(Skill::Random, case));
}

#[test]
fn play_goes_on_with_huge_numbers_and_triggers_that_set_themselves_off() {
    check_wild(10, |case| advises(Skill::Random, case));
}

#[test]
fn the_greedy_bot_always_has_a_command() {
    check(40, |case| advises(Skill::Greedy, case));
}

#[test]
fn the_search_bot_always_has_a_command() {
    check(4, |case| advises(Skill::Search, case));
}
