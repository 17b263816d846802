//! Rollouts: playing a fight on by its kit's policy, fast enough to do it thousands of times.

use super::estimate::incoming_damage;
use super::fight::{ENEMY_HEALTH_WORTH, enemy_health, flight_cost, items_worth};
use super::policy::{Plans, Played, RolloutPolicy};
use crate::combat::{Combat, Kit};
use crate::modes::{HeroCommand, fight};

/// A deck that plays for ever must not hold up the thinking.
const MOST_PLAYS_A_TURN: usize = 15;

/// In points of the hero's health.
pub(super) const MAX_HEALTH_WORTH: f64 = 0.2;
const TURN_COST: f64 = 0.2;
const UNFINISHED_COST: f64 = 4.0;

pub(super) fn finish_turn<K: RolloutPolicy>(combat: &mut Combat<K>) {
    finish_turn_with(combat, Plans::Change);
}

pub(super) fn finish_turn_with<K: RolloutPolicy>(combat: &mut Combat<K>, plans: Plans) {
    let mut threat = incoming_damage(combat);
    let turn = combat.turn();
    for _ in 0..MOST_PLAYS_A_TURN {
        let unblocked = threat.saturating_sub(combat.hero().block());
        match K::play_quickly(combat, unblocked, plans) {
            Some(Played::PlanChange) => threat = incoming_damage(combat),
            Some(Played::Other) => {}
            None => break,
        }
        // An effect has ended the turn, or the fight.
        if combat.turn() != turn {
            return;
        }
    }
    end_turn(combat);
}

/// Plays a choice in an imagined future.
pub(super) fn play<K: RolloutPolicy>(combat: &mut Combat<K>, command: HeroCommand) {
    match command {
        HeroCommand::EndTurn => end_turn(combat),
        _ => drop(fight::apply(combat, command)),
    }
}

/// Starts every stream afresh, so that two ways to play a turn meet the same luck after it,
/// however many draws each has made.
pub(super) fn end_turn<K: Kit>(combat: &mut Combat<K>) {
    let (_, streams) = combat.kit_and_streams();
    streams.reseed(streams.seed().child(0));
    combat.end_turn().ok();
}

/// Plays on for at most so many turns, and says how well that went, in points of the hero's health.
pub(super) fn play_out<K: RolloutPolicy>(combat: &mut Combat<K>, turns: u32) -> f64 {
    let mut health_to_beat = enemy_health(combat);
    for _ in 0..turns {
        if !combat.active() {
            break;
        }
        health_to_beat = enemy_health(combat);
        finish_turn(combat);
    }
    let hero = combat.hero();
    if !hero.stands() {
        // Of two lost fights, the one that came nearer is the one that better play might save.
        return -ENEMY_HEALTH_WORTH * health_to_beat;
    }
    let health =
        f64::from(hero.hp()) + MAX_HEALTH_WORTH * f64::from(hero.max_hp()) + items_worth(combat)
            - flight_cost(combat);
    if combat.active() {
        health
            - ENEMY_HEALTH_WORTH * enemy_health(combat)
            - UNFINISHED_COST
            - TURN_COST * f64::from(combat.turn())
    } else {
        health - TURN_COST * f64::from(combat.stats().turns)
    }
}
