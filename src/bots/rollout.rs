//! Playing by habit, with no look ahead: fast enough to play out thousands of imagined fights.

use std::hash::{Hash, Hasher};

use super::fight::enemy_health;
use crate::combat::defs::{Action, Value};
use crate::combat::{Combat, Effects, FighterId, Target};
use crate::kits::CardType;
use crate::kits::cards::{CardFight, Cost, Deck, Face, play_unchecked};
use crate::kits::dice::{DiceFight, DiceSet, Tray, use_unchecked};
use crate::modes::HeroCommand;
use crate::modes::fight::HeroKit;

/// A deck that plays for ever must not hold up the thinking.
const MOST_PLAYS_A_TURN: usize = 15;

/// How a bot plays a kit without thinking, and tells its states apart.
pub(super) trait RolloutPolicy: HeroKit {
    /// Makes the play that looks best, if there is one. `unblocked` is the damage that is coming.
    fn play_by_habit(combat: &mut Combat<Self>, unblocked: u32) -> bool;

    /// Whether an earlier choice does the same with an equal card or die.
    fn has_twin(&self, choice: HeroCommand) -> bool;

    /// Equal for states that two orders of the same plays both reach.
    fn hash_into(&self, hasher: &mut impl Hasher);
}

/// The damage and block that some effects seem to be worth.
/// A number read from the fight counts as a middling one.
fn estimate(effects: &Effects, x: u32, hit: impl Fn(u32) -> u32) -> (u32, u32) {
    let guess = |value: &Value, unknown: u32| match value {
        Value::Fixed(number) => (*number).clamp(0, 1000) as u32,
        Value::X => x.min(1000),
        Value::Read(_) => unknown,
    };
    effects
        .0
        .iter()
        .fold((0, 0), |(damage, block): (u32, u32), effect| {
            let amount = effect.number.as_ref().map_or(0, |value| guess(value, 6));
            let times = guess(&effect.times, 2);
            match effect.action {
                Action::Damage if effect.target != Target::Source => {
                    (damage.saturating_add(hit(amount) * times), block)
                }
                Action::Block => (damage, block.saturating_add(amount * times)),
                _ => (damage, block),
            }
        })
}

fn incoming<K: RolloutPolicy>(combat: &Combat<K>) -> u32 {
    let threats = combat.enemies().filter_map(|enemy| {
        let hit = |amount| {
            combat
                .scene()
                .damage_of(amount, enemy.id(), FighterId::HERO)
                .unwrap_or(0)
        };
        Some(estimate(enemy.intent()?.effects(), 0, hit).0)
    });
    threats.fold(0, u32::saturating_add)
}

/// What some effects seem to be worth.
fn worth(effects: &Effects, x: u32, unblocked: u32) -> f32 {
    let (damage, block) = estimate(effects, x, |amount| amount);
    let others = effects
        .0
        .iter()
        .filter(|effect| !matches!(effect.action, Action::Damage | Action::Block))
        .count();
    damage as f32 + 1.5 * block.min(unblocked) as f32 + 6.0 * others as f32
}

fn weakest<K: RolloutPolicy>(combat: &Combat<K>) -> Option<FighterId> {
    combat
        .enemies()
        .filter(|enemy| enemy.stands())
        .min_by_key(|enemy| enemy.hp())
        .map(|enemy| enemy.id())
}

impl RolloutPolicy for Deck {
    /// Lasting cards first, then whatever does the most for its energy.
    fn play_by_habit(combat: &mut Combat<Self>, unblocked: u32) -> bool {
        let energy = combat.energy();
        let appeal = |face: &Face| match face.cost {
            _ if face.kind == CardType::Power => 50.0,
            Cost::Energy(0) => 20.0,
            Cost::Energy(cost) => worth(&face.effects, energy, unblocked) / cost as f32,
            Cost::X => worth(&face.effects, energy, unblocked) / energy.max(1) as f32 - 1.0,
        };
        let playable = (0..combat.kit().hand().len())
            .filter_map(|card| Some((card, combat.playable(card).ok()?)));
        let rated = playable.map(|(card, face)| (appeal(face), card, face.needs_target));
        let Some((_, card, needs_target)) = rated.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return false;
        };
        let target = if needs_target { weakest(combat) } else { None };
        combat.command(|scope| play_unchecked(scope, card, target));
        true
    }

    fn has_twin(&self, choice: HeroCommand) -> bool {
        matches!(choice, HeroCommand::Play { card, .. } if self.hand()[..card].contains(&self.hand()[card]))
    }

    fn hash_into(&self, hasher: &mut impl Hasher) {
        let mut hand = self.hand().to_vec();
        hand.sort_unstable();
        (hand, self.discard_pile().len(), self.exhausted().len()).hash(hasher);
    }
}

/// A 1 or a 2 that no gear asks for, if it can be rerolled.
fn poor_die(combat: &Combat<Tray>) -> Option<usize> {
    let tray = combat.kit();
    let gears = combat.rules().tables();
    let is_asked_for = |pips: u8| {
        let mut faces = (0..tray.owned().len())
            .filter(|gear| tray.uses_left(gears, *gear) > 0)
            .map(|gear| gears.face(tray.owned()[gear]));
        faces.any(|face| face.takes(&[pips]) && !face.takes(&[5]) && !face.takes(&[6]))
    };
    let is_poor = |die: &usize| tray.dice()[*die] <= 2 && !is_asked_for(tray.dice()[*die]);
    (0..tray.dice().len())
        .filter(|_| combat.energy() > 0)
        .find(is_poor)
}

impl RolloutPolicy for Tray {
    /// Lasting gear first, then whatever does the most for each of its dice.
    fn play_by_habit(combat: &mut Combat<Self>, unblocked: u32) -> bool {
        if let Some(die) = poor_die(combat) {
            return combat.reroll(die).is_ok();
        }
        let tray = combat.kit();
        let seen = &*combat;
        let rate = |(gear, dice): (usize, DiceSet)| {
            let face = seen.rules().tables().face(tray.owned()[gear]);
            let x = face.bonus
                + dice
                    .places()
                    .map(|die| u32::from(tray.dice()[die]))
                    .sum::<u32>();
            let appeal = if face.kind == CardType::Power {
                50.0
            } else {
                worth(&face.effects, x, unblocked) / face.size() as f32
            };
            (appeal, gear, dice, face.needs_target)
        };
        let uses =
            (0..tray.owned().len()).flat_map(|gear| seen.fits(gear).map(move |dice| (gear, dice)));
        let Some((_, gear, dice, needs_target)) = uses.map(rate).max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return false;
        };
        let target = if needs_target { weakest(combat) } else { None };
        combat.command(|scope| use_unchecked(scope, gear, dice, target));
        true
    }

    fn has_twin(&self, choice: HeroCommand) -> bool {
        let has_equal_before = |die: usize, taken: DiceSet| {
            (0..die).any(|other| self.dice()[other] == self.dice()[die] && !taken.contains(other))
        };
        match choice {
            HeroCommand::Use { dice, .. } => dice.places().any(|die| has_equal_before(die, dice)),
            HeroCommand::Reroll { die } => has_equal_before(die, DiceSet::default()),
            _ => false,
        }
    }

    fn hash_into(&self, hasher: &mut impl Hasher) {
        let mut dice = self.dice().to_vec();
        dice.sort_unstable();
        (dice, self.used()).hash(hasher);
    }
}

fn finish_turn<K: RolloutPolicy>(combat: &mut Combat<K>) {
    let threat = incoming(combat);
    for _ in 0..MOST_PLAYS_A_TURN {
        if !K::play_by_habit(combat, threat.saturating_sub(combat.hero().block())) {
            break;
        }
    }
    combat.end_turn().ok();
}

/// Plays on for at most so many turns, and says how well that went, in points of the hero's health.
pub(super) fn play_out<K: RolloutPolicy>(combat: &mut Combat<K>, turns: u32) -> f64 {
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
