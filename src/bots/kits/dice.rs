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
            && face.takes_one(pips)
            && !face.takes_one(5)
            && !face.takes_one(6)
    })
}

/// Of equally good gear, the last.
fn best_use(combat: &Combat<Tray>, unblocked: u32, plans: Plans) -> Option<Candidate> {
    let tray = combat.kit();
    if tray.dice().is_empty() || !combat.active() {
        return None;
    }
    let gears = combat.rules().tables();
    let weigh = |gear: usize, dice: DiceSet| {
        let face = face_of(combat, gear);
        let x = tray.x_of(gears, gear, dice);
        Some(Candidate {
            appeal: appeal(face, tray.sum_of(dice), x, unblocked, plans)?,
            gear,
            dice,
            needs_target: face.needs_target && x.is_some(),
        })
    };
    // More pips are taken to be no worse, so each piece is weighed with the most that it takes.
    let mut best: Option<(Candidate, DiceSet)> = None;
    for gear in (0..tray.owned().len()).rev() {
        if tray.uses_left(gears, gear) > 0
            && let Some([lowest, highest]) = lowest_and_highest(tray, face_of(combat, gear))
            && let Some(candidate) = weigh(gear, highest)
            && best
                .as_ref()
                .is_none_or(|(best, _)| candidate.appeal > best.appeal)
        {
            best = Some((candidate, lowest));
        }
    }
    let (best, lowest) = best?;
    if lowest == best.dice {
        return Some(best);
    }
    let thrifty = weigh(best.gear, lowest).filter(|it| it.appeal >= best.appeal);
    thrifty.or(Some(best))
}

/// Of the sets of dice that some gear takes, by their sums.
fn lowest_and_highest(tray: &Tray, face: &GearFace) -> Option<[DiceSet; 2]> {
    let mut lowest = (u32::MAX, DiceSet::default());
    let mut highest = (0, DiceSet::default());
    let mut note = |sum: u32, dice: DiceSet| {
        if sum < lowest.0 {
            lowest = (sum, dice);
        }
        if sum >= highest.0 {
            highest = (sum, dice);
        }
    };
    // Most gear takes one die.
    if face.size() == 1 {
        for (place, &pips) in tray.dice().iter().enumerate() {
            if face.takes_one(pips) {
                note(pips.into(), DiceSet::of_one(place));
            }
        }
    } else {
        for dice in DiceSet::all(tray.dice().len(), face.size()) {
            if tray.fills(face, dice) {
                note(tray.sum_of(dice), dice);
            }
        }
    }
    (highest.0 > 0).then_some([lowest.1, highest.1])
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
