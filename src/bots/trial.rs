//! Weighing a deck or some gear: how much health it loses, played by habit, in the fights that may
//! lie ahead.

use super::rollout::{RolloutPolicy, play_out};
use crate::combat::Combat;
use crate::content::EncounterDef;
use crate::rng::Seed;

const FIGHTS: u64 = 24;
const MOST_TURNS: u32 = 14;
/// Enough that the hero seldom falls, so that a weak deck and a hopeless one are told apart.
const HEALTH: u32 = 200;

/// The mean over imagined fights. Equal seeds give equal luck, so two decks can be compared.
pub(super) fn health_lost<'a, K: RolloutPolicy>(
    hero: &Combat<K>,
    ahead: impl IntoIterator<Item = &'a EncounterDef, IntoIter: Clone>,
    seed: Seed,
) -> f64 {
    let mut combat = hero.clone();
    combat.set_recording(false);
    let lost = |(fight, encounter): (u64, &EncounterDef)| {
        combat.restart(seed.child(fight), HEALTH);
        combat.start(&encounter.start).ok();
        1.2 * f64::from(HEALTH) - play_out(&mut combat, MOST_TURNS)
    };
    (0..FIGHTS)
        .zip(ahead.into_iter().cycle())
        .map(lost)
        .sum::<f64>()
        / FIGHTS as f64
}
