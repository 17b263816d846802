//! Choices between fights for the card report's paired runs, of which there are thousands.
//! An option is judged by the hero's belongings after it, and no deck is tried in imagined fights.

use super::route::best_room;
use super::worth::{Appraiser, DEATH, DUEL};
use crate::bots::{best_by, fight};
use crate::combat::Budget;
use crate::modes::campaign::{Pick, Task};
use crate::modes::duel::HasDuel;
use crate::modes::{Campaign, HeroCommand};
use crate::rng::Seed;

/// No fight with the hero's kit may be running.
pub(in crate::bots) fn choose(game: &Campaign, seed: Seed) -> Option<HeroCommand> {
    if game.skirmish().is_some() || game.duel().is_some() {
        return super::choose(game, seed, false);
    }
    if let Some(healing) = fight::healing_worth_having(game.combat(), seed) {
        return Some(healing);
    }
    let mut blind = game.clone();
    blind.combat_mut().blind(seed);
    blind.combat_mut().charge_to(&Budget::for_a_choice());
    let (option, _) = match game.task() {
        Some(_) => best_option(&blind, &Appraiser::for_choice_of(game))?,
        None => best_room(&blind, seed, false)?,
    };
    Some(HeroCommand::Choose { option })
}

fn best_option(game: &Campaign, appraiser: &Appraiser) -> Option<(usize, f64)> {
    let picks = game.open_picks().filter(|(_, pick)| *pick != Pick::Back);
    let scored = picks.map(|(option, _)| (option, score(game, option, appraiser)));
    best_by(scored, |(_, score)| *score)
}

fn score(game: &Campaign, option: usize, appraiser: &Appraiser) -> f64 {
    let after = game.after_choosing(option);
    if !after.combat().hero().stands() {
        return DEATH;
    }
    if after.duel().is_some() {
        return DUEL;
    }
    // A service is worth the best piece to pick for it.
    let is_a_pick = |game: &Campaign| matches!(game.task(), Some(Task::Alter(_) | Task::Cards(_)));
    if is_a_pick(&after)
        && !is_a_pick(game)
        && let Some((_, score)) = best_option(&after, appraiser)
    {
        return score;
    }
    appraiser.belongings(&after)
}
