//! What the bots share in a hero's fight, and the greedy bot's play.

use super::best_within;
use super::rollout::RolloutPolicy;
use crate::combat::{Budget, Combat, Fighter, Polarity};
use crate::modes::{HeroCommand, fight};
use crate::rng::Seed;

/// A copy to think on: it records nothing, and knows nothing that the player doesn't.
pub(super) fn blind_clone<K: RolloutPolicy>(combat: &Combat<K>, seed: Seed) -> Combat<K> {
    let mut copy = combat.clone();
    copy.set_recording(false);
    copy.blind(seed);
    copy
}

/// The choices, less those that differ only in which of two equal cards or dice is played.
/// Ending the turn is last.
pub(super) fn distinct_choices<K: RolloutPolicy>(combat: &Combat<K>) -> Vec<HeroCommand> {
    let mut choices = Vec::new();
    K::choices(combat, &mut choices);
    choices.retain(|choice| !combat.kit().has_twin(*choice));
    choices
}

pub(super) fn enemy_health<K: RolloutPolicy>(combat: &Combat<K>) -> f64 {
    combat.enemies().map(|enemy| f64::from(enemy.hp())).sum()
}

/// What a point of damage dealt now is worth beyond the obvious.
/// It grows, so that no bot hides behind block for ever.
pub(super) fn impatience<K: RolloutPolicy>(combat: &Combat<K>) -> f64 {
    0.1 + 0.003 * f64::from(combat.turn().min(30).pow(2))
}

/// How things stand, in points of the hero's health.
pub(super) fn standing<K: RolloutPolicy>(combat: &Combat<K>) -> f64 {
    let hero = combat.hero();
    let defs = combat.scene().definitions();
    let boons = |fighter: Fighter<'_>| -> f64 {
        let worth = |(status, stacks): (_, u32)| {
            f64::from(stacks.min(12))
                * if defs.status(status).polarity() == Polarity::Buff {
                    1.0
                } else {
                    -1.0
                }
        };
        fighter.statuses().map(worth).sum()
    };
    match (hero.stands(), combat.active()) {
        (false, _) => -1e7,
        (true, false) => 1e7 + f64::from(hero.hp()),
        (true, true) => {
            let foes = combat
                .enemies()
                .filter(|enemy| enemy.stands())
                .map(|enemy| boons(enemy) + 5.0)
                .sum::<f64>();
            f64::from(hero.hp()) - (0.6 + impatience(combat)) * enemy_health(combat)
                + 2.0 * boons(hero)
                - foes
        }
    }
}

/// The play after which ending the turn leaves things best.
pub(super) fn greedy<K: RolloutPolicy>(combat: &Combat<K>, seed: Seed) -> Option<HeroCommand> {
    let mut now = blind_clone(combat, seed);
    let budget = Budget::for_a_choice();
    now.charge_to(&budget);
    best_within(&budget, distinct_choices(&now), |choice| {
        let mut after = now.clone();
        let _ = fight::apply(&mut after, *choice);
        if *choice != HeroCommand::EndTurn {
            after.end_turn().ok();
        }
        standing(&after)
    })
}
