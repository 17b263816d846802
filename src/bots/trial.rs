//! Weighing a deck or some gear: how much health it loses in rollouts of the fights that may lie
//! ahead.

use super::policy::RolloutPolicy;
use super::rollout::{MAX_HEALTH_WORTH, play_out};
use crate::combat::Combat;
use crate::content::{Content, EncounterDef};
use crate::modes::fight::assess;
use crate::rng::Seed;

pub(super) const FIGHTS: u64 = 16;
const MOST_TURNS: u32 = 14;
/// Enough that the hero seldom falls, so that a weak deck and a hopeless one are told apart.
const HEALTH: u32 = 200;

/// The mean over imagined fights. Equal seeds give equal luck, so two decks can be compared.
pub(super) fn health_lost<'a, K: RolloutPolicy>(
    content: &Content,
    hero: &Combat<K>,
    ahead: impl IntoIterator<Item = &'a EncounterDef, IntoIter: Clone>,
    seed: Seed,
) -> f64 {
    health_lost_over(FIGHTS, content, hero, ahead, seed)
}

/// The same, over so many fights.
pub(super) fn health_lost_over<'a, K: RolloutPolicy>(
    fights: u64,
    content: &Content,
    hero: &Combat<K>,
    ahead: impl IntoIterator<Item = &'a EncounterDef, IntoIter: Clone>,
    seed: Seed,
) -> f64 {
    let perfect_score = (1.0 + MAX_HEALTH_WORTH) * f64::from(HEALTH);
    let mut combat = hero.clone();
    combat.set_recording(false);
    let mut lost = 0.0;
    for (fight, encounter) in (0..fights).zip(ahead.into_iter().cycle()) {
        // A fight may use up items, or change the deck for good.
        let is_as_it_was = combat.scene().items() == hero.scene().items()
            && combat.kit().every_piece().eq(hero.kit().every_piece());
        if !is_as_it_was {
            combat = hero.clone();
            combat.set_recording(false);
        }
        combat.restart(seed.child(fight), HEALTH);
        assess(&mut combat, content, Some(&encounter.start));
        combat.count_less();
        combat.start(&encounter.start).ok();
        lost += perfect_score - play_out(&mut combat, MOST_TURNS);
    }
    lost / fights as f64
}
