//! How bots play dice in a rollout.

use std::hash::{Hash, Hasher};

use crate::bots::estimate::{POWER_WORTH, delayed_worth, is_allowed, likely_target, played, worth};
use crate::bots::policy::{Nature, Plans, Played, RolloutPolicy};
use crate::combat::Combat;
use crate::kits::CardType;
use crate::kits::dice::{DiceFight, DiceSet, GearFace, Tray, use_unchecked};
use crate::modes::HeroCommand;

/// A die of this many pips or fewer is worth rerolling.
const LOW_PIPS: u8 = 2;

struct Candidate {
    appeal: f32,
    gear: usize,
    dice: DiceSet,
    needs_target: bool,
}

impl RolloutPolicy for Tray {
    /// Gear is never drawn, so none is in the way.
    const STARTER_WORTH: f64 = 1.0;

    fn play_quickly(combat: &mut Combat<Self>, unblocked: u32, plans: Plans) -> Option<Played> {
        if let Some(die) = die_to_reroll(combat) {
            return combat.reroll(die).ok().map(|_| Played::Other);
        }
        let best = best_use(combat, unblocked, plans)?;
        let played = played(&face_of(combat, best.gear).effects);
        let target = likely_target(combat, best.needs_target, played);
        combat.command(|scope| use_unchecked(scope, best.gear, best.dice, target));
        Some(played)
    }

    fn nature_of(combat: &Combat<Self>, choice: HeroCommand) -> Nature {
        let is_a_power = |gear| face_of(combat, gear).kind == CardType::Power;
        match choice {
            HeroCommand::Use { gear, .. } if is_a_power(gear) => Nature::Power,
            HeroCommand::Reroll { die } if die_to_reroll(combat) == Some(die) => Nature::GoodGamble,
            HeroCommand::Reroll { .. } => Nature::BadGamble,
            _ => Nature::Plain,
        }
    }

    fn held(&self) -> usize {
        self.dice().len()
    }

    fn is_duplicate(&self, choice: HeroCommand) -> bool {
        let pips = self.dice();
        let has_equal_before = |die: usize, taken: DiceSet| {
            (0..die).any(|other| pips[other] == pips[die] && !taken.contains(other))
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
        dice.hash(hasher);
        self.used().hash(hasher);
        self.counted().hash(hasher);
    }
}

fn face_of(combat: &Combat<Tray>, gear: usize) -> &GearFace {
    combat.rules().tables().face(combat.kit().owned()[gear])
}

/// A low die that no gear asks for, if there is energy to reroll it.
fn die_to_reroll(combat: &Combat<Tray>) -> Option<usize> {
    if combat.energy() == 0 {
        return None;
    }
    let mut dice = combat.kit().dice().iter();
    dice.position(|&pips| pips <= LOW_PIPS && !is_asked_for(combat, pips))
}

/// Whether some usable gear takes this die, and would take no high one.
fn is_asked_for(combat: &Combat<Tray>, pips: u8) -> bool {
    let tray = combat.kit();
    let gears = combat.rules().tables();
    tray.owned().iter().enumerate().any(|(place, gear)| {
        let face = gears.face(*gear);
        tray.uses_left(gears, place) > 0
            && face.takes(&[pips])
            && !face.takes(&[5])
            && !face.takes(&[6])
    })
}

/// Of equally good uses, the last.
fn best_use(combat: &Combat<Tray>, unblocked: u32, plans: Plans) -> Option<Candidate> {
    let tray = combat.kit();
    let gears = combat.rules().tables();
    let mut best: Option<Candidate> = None;
    for (gear, piece) in tray.owned().iter().enumerate().rev() {
        if tray.uses_left(gears, gear) == 0 {
            continue;
        }
        let face = gears.face(*piece);
        // A bit for each sum that has been weighed, since only the sum matters.
        let mut weighed = 0_u64;
        for dice in DiceSet::all(tray.dice().len(), face.size()).rev() {
            let sum = tray.sum_of(dice);
            if weighed >> sum & 1 == 1 || !tray.pips_of(dice).is_some_and(|it| face.takes(&it)) {
                continue;
            }
            weighed |= 1 << sum;
            let x = tray.x_of(gears, gear, dice);
            if let Some(appeal) = appeal(face, sum, x, unblocked, plans)
                && best.as_ref().is_none_or(|best| appeal > best.appeal)
            {
                best = Some(Candidate {
                    appeal,
                    gear,
                    dice,
                    needs_target: face.needs_target && x.is_some(),
                });
            }
        }
    }
    best.filter(|_| combat.active())
}

/// Powers first, then whatever does the most for each of its dice. `None` for gear to leave unused.
/// `x` is `None` for dice that only bring a countdown nearer, which earn their share of it.
fn appeal(face: &GearFace, pips: u32, x: Option<u32>, unblocked: u32, plans: Plans) -> Option<f32> {
    let share = face
        .countdown
        .map_or(1.0, |it| (pips as f32 / f32::from(it)).min(1.0));
    if face.kind == CardType::Power {
        return Some(share * POWER_WORTH);
    }
    let worth = match x {
        Some(x) => worth(&face.effects, x, unblocked),
        None => share * delayed_worth(&face.effects, face.bonus),
    };
    is_allowed(&face.effects, worth, plans).then(|| worth / face.size() as f32)
}
