//! What the bots share in a hero's fight, and the greedy bot's play.

use super::best_within;
use super::estimate::delayed_worth;
use super::policy::RolloutPolicy;
use super::rollout::{end_turn, finish_turn, play};
use crate::combat::{Budget, Combat, Fighter, FighterId, Kit, Polarity, Rank, Side};
use crate::modes::HeroCommand;
use crate::modes::fight::{self, HeroCombat};
use crate::rng::Seed;

/// In points of the hero's health.
pub(super) const ENEMY_HEALTH_WORTH: f64 = 0.6;
const STANDING_ENEMY_COST: f64 = 5.0;
const HERO_STACK_WORTH: f64 = 2.0;
const ITEM_WORTH: f64 = 7.0;
const ITEM_WORTH_AT_A_BOSS: f64 = 0.5;
/// What a hero who flees goes without.
const REWARD_WORTH: f64 = 20.0;
const VICTORY: f64 = 1e7;

const MOST_STACKS_COUNTED: i32 = 12;
const MOST_IMPATIENT_TURN: u32 = 30;

/// A copy to think on: it records nothing, and knows nothing that the player doesn't.
pub(super) fn blind_clone<K: Kit>(combat: &Combat<K>, seed: Seed) -> Combat<K> {
    let mut copy = combat.clone();
    copy.set_recording(false);
    copy.blind(seed);
    copy.count_less();
    copy
}

/// The choices, less those that differ only in which of two equal cards or dice is played.
/// Ending the turn is last.
pub(super) fn distinct_choices<K: RolloutPolicy>(combat: &Combat<K>) -> Vec<HeroCommand> {
    let mut choices = Vec::new();
    fight::choices(combat, &mut choices);
    choices.retain(|choice| !combat.kit().is_duplicate(*choice));
    choices
}

pub(super) fn enemy_health<K: Kit>(combat: &Combat<K>) -> f64 {
    combat.enemies().map(|enemy| f64::from(enemy.hp())).sum()
}

/// The extra worth of a point of damage dealt now.
/// It grows, so that no bot hides behind block for ever.
pub(super) fn impatience<K: Kit>(combat: &Combat<K>) -> f64 {
    let turn = combat.turn().min(MOST_IMPATIENT_TURN);
    0.1 + 0.003 * f64::from(turn.pow(2))
}

/// Stacks of buffs, less stacks of anything else.
fn net_stacks<K: Kit>(combat: &Combat<K>, fighter: Fighter<'_>) -> f64 {
    let definitions = combat.scene().definitions();
    let mut net = 0.0;
    for (status, stacks) in fighter.signed_statuses() {
        let stacks = f64::from(stacks.clamp(-MOST_STACKS_COUNTED, MOST_STACKS_COUNTED));
        match definitions.status(status).polarity() {
            Polarity::Buff => net += stacks,
            _ => net -= stacks,
        }
    }
    net
}

pub(super) fn hero_statuses_worth<K: Kit>(combat: &Combat<K>) -> f64 {
    HERO_STACK_WORTH * net_stacks(combat, combat.hero())
}

/// How well the fight stands, in points of the hero's health.
pub(super) fn evaluate<K: Kit>(combat: &Combat<K>) -> f64 {
    let hero = combat.hero();
    let health = f64::from(hero.hp());
    if !hero.stands() {
        return -VICTORY;
    }
    if !combat.active() {
        return VICTORY + health + items_worth(combat) - flight_cost(combat);
    }
    let health_to_beat = (ENEMY_HEALTH_WORTH + impatience(combat)) * enemy_health(combat);
    let enemy_presence: f64 = combat
        .enemies()
        .filter(|enemy| enemy.stands())
        .map(|enemy| net_stacks(combat, enemy) + STANDING_ENEMY_COST)
        .sum();
    health - health_to_beat + hero_statuses_worth(combat) - enemy_presence
        + items_worth(combat)
        + waiting_worth(combat)
}

/// What the hero's items will save in later fights. Against a boss it is time to use them.
pub(super) fn items_worth<K: Kit>(combat: &Combat<K>) -> f64 {
    let scene = combat.scene();
    let is_boss = |id| {
        scene
            .lingering(id)
            .is_some_and(|it| it.def().rank() == Rank::Boss)
    };
    let ids = (1..).map(FighterId::enemy);
    let mut enemies = ids.take_while(|id| scene.lingering(*id).is_some());
    match scene.items().len() {
        0 => 0.0,
        count if enemies.any(is_boss) => ITEM_WORTH_AT_A_BOSS * count as f64,
        count => ITEM_WORTH * count as f64,
    }
}

pub(super) fn flight_cost<K: Kit>(combat: &Combat<K>) -> f64 {
    if combat.hero().has_fled() {
        REWARD_WORTH
    } else {
        0.0
    }
}

/// The lists that wait count for a little less than the same effects now.
fn waiting_worth<K: Kit>(combat: &Combat<K>) -> f64 {
    let mut net = 0.0;
    for (source, effects) in combat.scene().waiting() {
        let worth = ENEMY_HEALTH_WORTH * f64::from(delayed_worth(effects, 0));
        match source.side() {
            Side::Player => net += worth,
            Side::Enemy => net -= worth,
        }
    }
    net
}

/// Between fights: the use of an item that heals, if the hero is badly hurt, or it heals for good.
pub(super) fn healing_worth_having(hero: &HeroCombat, seed: Seed) -> Option<HeroCommand> {
    let is_hurt = hero.hero().hp() * 2 <= hero.hero().max_hp();
    hero.item_uses().into_iter().find(|command| {
        let mut after = hero.clone();
        after.blind(seed);
        let _ = after.play(*command);
        let has_grown = after.hero().max_hp() > hero.hero().max_hp();
        has_grown || (is_hurt && after.hero().hp() > hero.hero().hp())
    })
}

/// The play that leaves things best once the turn is over, be it ended there or played on by the
/// rollout policy.
pub(super) fn greedy<K: RolloutPolicy>(combat: &Combat<K>, seed: Seed) -> Option<HeroCommand> {
    let mut now = blind_clone(combat, seed);
    let budget = Budget::for_a_choice();
    now.charge_to(&budget);
    best_within(&budget, distinct_choices(&now), |choice| {
        let mut after = now.clone();
        play(&mut after, *choice);
        if after.turn() != now.turn() {
            return evaluate(&after);
        }
        let mut played_on = after.clone();
        finish_turn(&mut played_on);
        end_turn(&mut after);
        evaluate(&after).max(evaluate(&played_on))
    })
}
