//! Playing by habit, with no look ahead: fast enough to play out thousands of imagined fights.

use super::fight::enemy_health;
use crate::combat::defs::{Action, Value};
use crate::combat::{Combat, Effects, FighterId, Target};
use crate::kits::cards::{CardFight, CardType, Cost, Deck, Face, play_unchecked};

/// A deck that plays for ever must not hold up the thinking.
const MOST_PLAYS_A_TURN: usize = 15;

/// The damage and block that some effects seem to be worth. A number read from the fight counts as a middling one.
fn heft(effects: &Effects, x: u32, hit: impl Fn(u32) -> u32) -> (u32, u32) {
    let guess = |value: &Value, unknown: u32| match value {
        Value::Fixed(number) => (*number).clamp(0, 1000) as u32,
        Value::X => x.min(1000),
        Value::Read(_) => unknown,
    };
    effects.0.iter().fold((0, 0), |(damage, block): (u32, u32), effect| {
        let (amount, times) = (effect.number.as_ref().map_or(0, |value| guess(value, 6)), guess(&effect.times, 2));
        match effect.action {
            Action::Damage if effect.target != Target::Source => (damage.saturating_add(hit(amount) * times), block),
            Action::Block => (damage, block.saturating_add(amount * times)),
            _ => (damage, block),
        }
    })
}

fn incoming(combat: &Combat<Deck>) -> u32 {
    let threats = combat.enemies().filter_map(|enemy| {
        let hit = |amount| combat.scene().damage_of(amount, enemy.id(), FighterId::HERO).unwrap_or(0);
        Some(heft(enemy.intent()?.effects(), 0, hit).0)
    });
    threats.fold(0, u32::saturating_add)
}

/// Lasting cards first, then whatever does the most for its energy.
fn appeal(face: &Face, energy: u32, unblocked: u32) -> f32 {
    let (damage, block) = heft(&face.effects, energy, |amount| amount);
    let others =
        face.effects.0.iter().filter(|effect| !matches!(effect.action, Action::Damage | Action::Block)).count();
    let worth = damage as f32 + 1.5 * block.min(unblocked) as f32 + 6.0 * others as f32;
    match face.cost {
        _ if face.kind == CardType::Power => 50.0,
        Cost::Energy(0) => 20.0,
        Cost::Energy(cost) => worth / cost as f32,
        Cost::X => worth / energy.max(1) as f32 - 1.0,
    }
}

fn finish_turn(combat: &mut Combat<Deck>) {
    let threat = incoming(combat);
    for _ in 0..MOST_PLAYS_A_TURN {
        let (energy, unblocked) = (combat.energy(), threat.saturating_sub(combat.hero().block()));
        let playable = (0..combat.kit().hand().len()).filter_map(|card| Some((card, combat.playable(card).ok()?)));
        let rated = playable.map(|(card, face)| (appeal(face, energy, unblocked), card, face.needs_target));
        let Some((_, card, needs_target)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        let weakest =
            || combat.enemies().filter(|enemy| enemy.stands()).min_by_key(|enemy| enemy.hp()).map(|enemy| enemy.id());
        let target = if needs_target { weakest() } else { None };
        combat.command(|scope| play_unchecked(scope, card, target));
    }
    combat.end_turn().ok();
}

/// Plays on for at most so many turns, and says how well that went, in points of the hero's health.
pub(super) fn play_out(combat: &mut Combat<Deck>, turns: u32) -> f64 {
    let mut left = enemy_health(combat);
    for _ in 0..turns {
        if !combat.active() {
            break;
        }
        left = enemy_health(combat);
        finish_turn(combat);
    }
    let hero = combat.hero();
    let worth = f64::from(hero.hp()) + 0.2 * f64::from(hero.max_hp());
    match (hero.stands(), combat.active()) {
        // Of two lost fights, the one that came nearer is the one that better play might save.
        (false, _) => -0.6 * left,
        (true, true) => worth - 0.6 * enemy_health(combat) - 4.0 - 0.2 * f64::from(combat.turn()),
        (true, false) => worth - 0.2 * f64::from(combat.stats().turns),
    }
}
