//! Quick guesses at what effects will do, made without running them.

use crate::combat::defs::{Action, Value};
use crate::combat::{Combat, Effects, FighterId, Kit, Target};

/// Stand-ins for numbers that are read from the fight.
const USUAL_AMOUNT: u32 = 6;
const USUAL_TIMES: u32 = 2;
const LARGEST_GUESS: u32 = 1000;

/// In points of damage.
const BLOCK_WORTH: f32 = 1.5;
const OTHER_EFFECT_WORTH: f32 = 6.0;
/// The fight may be over first.
const DELAY_DISCOUNT: f32 = 0.8;
/// More than anything else, so that what lasts is played first.
pub(super) const POWER_WORTH: f32 = 50.0;

#[derive(Default)]
struct Totals {
    damage: u32,
    block: u32,
    other_effects: u32,
    /// The worth of its `later` lists.
    delayed: f32,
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
            _ => totals.other_effects += 1,
        }
    }
    totals
}

/// The damage that the enemies' intents seem to hold for the hero.
pub(super) fn incoming_damage<K: Kit>(combat: &Combat<K>) -> u32 {
    let scene = combat.scene();
    let mut total: u32 = 0;
    for enemy in combat.enemies() {
        let is_harmless = enemy.sits_out() || enemy.intent_marks().redirection.is_some();
        let Some(intent) = enemy.intent().filter(|_| !is_harmless) else {
            continue;
        };
        let hit = |amount| {
            scene
                .damage_of(amount, enemy.id(), FighterId::HERO)
                .unwrap_or(0)
        };
        total = total.saturating_add(estimate(intent.effects(), 0, hit).damage);
    }
    total
}

/// What a play seems to be worth, in points of damage. Block beyond what is coming is worthless.
pub(super) fn worth(effects: &Effects, x: u32, unblocked: u32) -> f32 {
    let totals = estimate(effects, x, |amount| amount);
    totals.damage as f32
        + BLOCK_WORTH * totals.block.min(unblocked) as f32
        + OTHER_EFFECT_WORTH * totals.other_effects as f32
        + totals.delayed
}

/// What a list seems to be worth that runs in a later turn, whose blows are not known yet.
pub(super) fn delayed_worth(effects: &Effects, x: u32) -> f32 {
    DELAY_DISCOUNT * worth(effects, x, USUAL_AMOUNT)
}

/// The weakest enemy who stands, for a play that needs a target.
pub(super) fn likely_target<K: Kit>(combat: &Combat<K>, needs_target: bool) -> Option<FighterId> {
    if !needs_target {
        return None;
    }
    let standing = combat.enemies().filter(|enemy| enemy.stands());
    let weakest = standing.min_by_key(|enemy| enemy.hp())?;
    Some(weakest.id())
}
