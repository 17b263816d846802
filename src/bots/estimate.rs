//! Quick guesses at what effects will do, made without running them.

use super::policy::{Plans, Played};
use crate::combat::defs::{Action, Value};
use crate::combat::{Combat, Effects, Fighter, FighterId, Kit, Target};

/// Stand-ins for numbers that are read from the fight.
const USUAL_AMOUNT: u32 = 6;
const USUAL_TIMES: u32 = 2;
const LARGEST_GUESS: u32 = 1000;

/// In points of damage.
const BLOCK_WORTH: f32 = 1.5;
const OTHER_EFFECT_WORTH: f32 = 6.0;
/// The fight may be over first.
const DELAY_DISCOUNT: f32 = 0.8;
/// Shares of the coming damage. A move that is turned aside hurts an enemy too.
const AVERTED_BY_STALLING: f32 = 1.0;
const AVERTED_BY_REDIRECTING: f32 = 1.5;
/// Most of a move that is put off comes all the same.
const AVERTED_BY_POSTPONING: f32 = 0.5;
/// What a move is taken to cost, if it has not been looked at.
const UNKNOWN_MOVE_COST: f32 = BLOCK_WORTH * USUAL_AMOUNT as f32;
/// More than anything else, so that what lasts is played first.
pub(super) const POWER_WORTH: f32 = 50.0;

#[derive(Default)]
struct Totals {
    damage: u32,
    block: u32,
    other_effects: u32,
    /// The worth of its `later` lists.
    delayed: f32,
    /// The share of the coming damage that its effects on plans do away with.
    averted: f32,
    /// How many other moves they let in.
    new_moves: f32,
}

fn guess(value: &Value, x: u32, if_unknown: u32) -> u32 {
    match value {
        Value::Fixed(number) => (*number).clamp(0, LARGEST_GUESS.into()) as u32,
        Value::X => x.min(LARGEST_GUESS),
        Value::Roll(roll) => guess(&Value::Fixed(roll.least.midpoint(roll.most)), x, 0),
        Value::Read(_) => if_unknown,
    }
}

/// `hit` turns a printed amount into the damage of one hit.
fn estimate(effects: &Effects, x: u32, hit: impl Fn(u32) -> u32) -> Totals {
    let mut totals = Totals::default();
    for effect in effects.0.iter() {
        let amount = match &effect.number {
            Some(value) => guess(value, x, USUAL_AMOUNT),
            None => 0,
        };
        let times = guess(&effect.times, x, USUAL_TIMES);
        match effect.action {
            Action::Damage if effect.target == Target::Source => {}
            Action::Damage => totals.damage = totals.damage.saturating_add(hit(amount) * times),
            Action::Block => totals.block = totals.block.saturating_add(amount * times),
            Action::Later(ref later) => totals.delayed += delayed_worth(&later.effects, x),
            Action::Stall => totals.averted += AVERTED_BY_STALLING,
            Action::Postpone => {
                totals.averted += AVERTED_BY_POSTPONING;
                totals.new_moves += AVERTED_BY_POSTPONING;
            }
            Action::Replan => {
                totals.averted += AVERTED_BY_STALLING;
                totals.new_moves += 1.0;
            }
            Action::Redirect(_) => totals.averted += AVERTED_BY_REDIRECTING,
            Action::Hurry { instead: false } => totals.new_moves += 1.0,
            _ => totals.other_effects += 1,
        }
    }
    totals
}

/// The damage that the enemies' coming turn seems to hold for the hero, waiting lists included.
pub(super) fn incoming_damage<K: Kit>(combat: &Combat<K>) -> u32 {
    let intents = combat.enemies().map(|enemy| intent_damage(combat, enemy));
    let due = combat.scene().due_from_enemies();
    let lists = due.map(|(source, effects)| damage_to_hero(combat, source, effects));
    intents.chain(lists).fold(0, u32::saturating_add)
}

fn intent_damage<K: Kit>(combat: &Combat<K>, enemy: Fighter<'_>) -> u32 {
    let is_harmless = enemy.sits_out() || enemy.intent_marks().redirection.is_some();
    let intent = enemy.intent().filter(|_| !is_harmless);
    intent.map_or(0, |it| damage_to_hero(combat, enemy.id(), it.effects()))
}

fn damage_to_hero<K: Kit>(combat: &Combat<K>, source: FighterId, effects: &Effects) -> u32 {
    let hit = |amount| {
        let damage = combat.scene().damage_of(amount, source, FighterId::HERO);
        damage.unwrap_or(0)
    };
    estimate(effects, 0, hit).damage
}

/// What a play seems to be worth, in points of damage. Block beyond what is coming is worthless.
/// It is below 0 only for a change of plans that does more harm than good.
pub(super) fn worth(effects: &Effects, x: u32, unblocked: u32) -> f32 {
    let totals = estimate(effects, x, |amount| amount);
    totals.damage as f32
        + BLOCK_WORTH * totals.block.min(unblocked) as f32
        + OTHER_EFFECT_WORTH * totals.other_effects as f32
        + totals.delayed
        + BLOCK_WORTH * totals.averted * unblocked as f32
        - UNKNOWN_MOVE_COST * totals.new_moves
}

/// What a list seems to be worth that runs in a later turn, whose blows are not known yet.
pub(super) fn delayed_worth(effects: &Effects, x: u32) -> f32 {
    DELAY_DISCOUNT * worth(effects, x, USUAL_AMOUNT)
}

/// What playing these effects amounts to.
pub(super) fn played(effects: &Effects) -> Played {
    let changes_a_plan = effects.0.iter().any(|effect| {
        matches!(
            effect.action,
            Action::Stall
                | Action::Postpone
                | Action::Replan
                | Action::Redirect(_)
                | Action::Hurry { .. }
        )
    });
    match changes_a_plan {
        true => Played::PlanChange,
        false => Played::Other,
    }
}

/// Whether a rollout may make a play that seems to be worth so much.
pub(super) fn is_allowed(effects: &Effects, worth: f32, plans: Plans) -> bool {
    match plans {
        Plans::Change => worth >= 0.0,
        Plans::LeaveAlone => matches!(played(effects), Played::Other),
    }
}

/// For a play that needs a target: the enemy with the worst intent if it changes plans, or else the
/// weakest.
pub(super) fn likely_target<K: Kit>(
    combat: &Combat<K>,
    needs_target: bool,
    played: Played,
) -> Option<FighterId> {
    if !needs_target {
        return None;
    }
    let standing = combat.enemies().filter(|enemy| enemy.stands());
    let target = match played {
        Played::PlanChange => standing.max_by_key(|enemy| intent_damage(combat, *enemy)),
        Played::Other => standing.min_by_key(|enemy| enemy.hp()),
    };
    Some(target?.id())
}
