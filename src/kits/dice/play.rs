//! Using gear and rerolling: the one check for each, and the play itself, at once or through an
//! aim.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{DiceEvent, DiceSet, GearFace, MOST_DICE, Tray, name, turn};
use crate::combat::defs::field;
use crate::combat::{Aim, Combat, Context, FighterId, Forecast, Payload, Scope, Side, payload};
use crate::data::Word;
use crate::kits::CardType;

const ORIGIN: Word = Word::new("gear");

/// Why gear can't be used, or a die rerolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DiceError {
    /// No fight is running.
    #[error("no fight is running")]
    NoFight,
    /// The hero has no gear at that place.
    #[error("you have no such gear")]
    NoSuchGear,
    /// It has been used as often as it can be.
    #[error("that gear is used up")]
    UsedUp,
    /// The tray has no die at that place.
    #[error("you have no such die")]
    NoSuchDie,
    /// The dice don't fill its slots.
    #[error("those dice don't fit that gear")]
    NoFit,
    /// A reroll costs one energy.
    #[error("you have no energy left for a reroll")]
    NotEnoughEnergy,
    /// It needs a target, and has none.
    #[error("that gear needs a target")]
    NeedsTarget,
    /// It needs no target, and has one.
    #[error("that gear takes no target")]
    TakesNoTarget,
    /// The target is not a standing enemy.
    #[error("the target must be an enemy who stands")]
    BadTarget,
    /// No gear is being aimed.
    #[error("no gear is being aimed")]
    NotAiming,
}

/// The commands of a dice fight. Gear is named by its place among the hero's, from 0. A refusal
/// changes nothing.
pub trait DiceFight {
    /// The gear's face, if it can be used with these dice.
    ///
    /// # Errors
    /// Why it can't.
    fn usable(&self, gear: usize, dice: DiceSet) -> Result<&GearFace, DiceError>;

    /// Every set of dice that the gear can be used with now.
    fn fits(&self, gear: usize) -> impl Iterator<Item = DiceSet>;

    /// Whether [`DiceFight::use_gear`] would accept this.
    ///
    /// # Errors
    /// Why it would not.
    fn check_use(
        &self,
        gear: usize,
        dice: DiceSet,
        target: Option<FighterId>,
    ) -> Result<(), DiceError>;

    /// Puts dice into gear, and drops any aim.
    ///
    /// # Errors
    /// As [`DiceFight::check_use`].
    fn use_gear(
        &mut self,
        gear: usize,
        dice: DiceSet,
        target: Option<FighterId>,
    ) -> Result<(), DiceError>;

    /// Whether [`DiceFight::reroll`] would accept this.
    ///
    /// # Errors
    /// If there is no such die, or no energy.
    fn check_reroll(&self, die: usize) -> Result<(), DiceError>;

    /// Rolls a die again for one energy, and drops any aim.
    ///
    /// # Errors
    /// As [`DiceFight::check_reroll`].
    fn reroll(&mut self, die: usize) -> Result<(), DiceError>;

    /// Opens an aim for gear that needs a target. The dice stay until the pick.
    ///
    /// # Errors
    /// If it can't be used, or takes no target.
    fn aim_gear(&mut self, gear: usize, dice: DiceSet) -> Result<(), DiceError>;

    /// The gear that is being aimed, with its dice.
    fn aimed_gear(&self) -> Option<(usize, DiceSet)>;

    /// What using the gear will do.
    fn forecast_use(&self, gear: usize, dice: DiceSet, target: Option<FighterId>) -> Forecast;
}

/// Rerolls a die that has passed [`DiceFight::check_reroll`].
pub(crate) fn reroll_unchecked(scope: &mut Scope<'_, Tray>, die: usize) {
    scope.pick(None).ok();
    scope.spend_energy(1).ok();
    let to = turn::roll_one(scope);
    let from = std::mem::replace(&mut scope.kit().dice[die], to);
    scope.report(|| DiceEvent::Rerolled { from, to });
    scope.raise(name::REROLLED, Payload::new);
}

/// Uses gear that has passed [`DiceFight::check_use`].
pub(crate) fn use_unchecked(
    scope: &mut Scope<'_, Tray>,
    place: usize,
    dice: DiceSet,
    target: Option<FighterId>,
) {
    let gears = scope.tables();
    let tray = scope.kit();
    if tray.uses_left(gears, place) == 0 || !tray.holds(dice) {
        return;
    }
    let pips: ArrayVec<u8, MOST_DICE> = tray.pips_of(dice).collect();
    let face = gears.face(tray.owned[place]);
    let is_upgraded = tray.owned[place].is_upgraded();
    let sum = tray.sum_of(dice);
    let x = tray.x_of(gears, place, dice);
    // From the last, so that the places of the others stay true.
    for die in dice.places().rev() {
        tray.dice.remove(die);
    }
    tray.used[place] += 1;
    match (face.countdown, x) {
        (None, _) => {}
        // Less than was to go, so it fits.
        (Some(_), None) => tray.counted[place] += sum as u8,
        (Some(countdown), Some(_)) if face.kind == CardType::Power => {
            tray.counted[place] = countdown;
            tray.used[place] = face.uses;
        }
        (Some(_), Some(_)) => tray.counted[place] = 0,
    }
    scope.pick(None).ok();
    scope.report(|| DiceEvent::Used {
        gear: face.named.clone(),
        r#type: face.kind,
        pips: pips.to_vec(),
        target,
    });
    // Raised before its effects, so that a power does not react to its own use.
    scope.raise(name::USED, || {
        payload! {
            name::GEAR => &face.named,
            name::TYPE => face.kind.key(),
            name::PIPS => sum,
            field::TARGET => target,
            field::UPGRADED => is_upgraded,
        }
    });
    let Some(x) = x else { return };
    let context = Context::default()
        .at(target)
        .with_x(x)
        .with_origin(ORIGIN)
        .caused_by(&face.named);
    scope.apply(&face.effects, context).ok();
}

/// Whether a use of gear must be aimed, if it can be made.
pub(crate) fn needs_target(
    combat: &Combat<Tray>,
    gear: usize,
    dice: DiceSet,
) -> Result<bool, DiceError> {
    combat.usable(gear, dice)?;
    Ok(combat
        .kit()
        .needs_target(combat.rules().tables(), gear, dice))
}

impl DiceFight for Combat<Tray> {
    fn usable(&self, gear: usize, dice: DiceSet) -> Result<&GearFace, DiceError> {
        let tray = self.kit();
        let gears = self.rules().tables();
        let face = gears.face(*tray.owned().get(gear).ok_or(DiceError::NoSuchGear)?);
        if !self.active() {
            Err(DiceError::NoFight)
        } else if tray.uses_left(gears, gear) == 0 {
            Err(DiceError::UsedUp)
        } else if !tray.holds(dice) {
            Err(DiceError::NoSuchDie)
        } else if !tray.fills(face, dice) {
            Err(DiceError::NoFit)
        } else {
            Ok(face)
        }
    }

    fn fits(&self, gear: usize) -> impl Iterator<Item = DiceSet> {
        let tray = self.kit();
        let gears = self.rules().tables();
        // No set has no dice, so gear that is used up or not owned gets none to try.
        let size = match tray.uses_left(gears, gear) {
            0 => 0,
            _ => gears.face(tray.owned[gear]).size(),
        };
        DiceSet::all(tray.dice.len(), size).filter(move |dice| self.usable(gear, *dice).is_ok())
    }

    fn check_use(
        &self,
        gear: usize,
        dice: DiceSet,
        target: Option<FighterId>,
    ) -> Result<(), DiceError> {
        match (needs_target(self, gear, dice)?, target) {
            (true, None) => Err(DiceError::NeedsTarget),
            (false, Some(_)) => Err(DiceError::TakesNoTarget),
            (true, Some(id)) if id.side() != Side::Enemy || !self.scene().stands(id) => {
                Err(DiceError::BadTarget)
            }
            _ => Ok(()),
        }
    }

    fn use_gear(
        &mut self,
        gear: usize,
        dice: DiceSet,
        target: Option<FighterId>,
    ) -> Result<(), DiceError> {
        self.check_use(gear, dice, target)?;
        self.command(|scope| use_unchecked(scope, gear, dice, target));
        Ok(())
    }

    fn check_reroll(&self, die: usize) -> Result<(), DiceError> {
        self.kit().dice.get(die).ok_or(DiceError::NoSuchDie)?;
        if self.energy() == 0 {
            Err(DiceError::NotEnoughEnergy)
        } else {
            Ok(())
        }
    }

    fn reroll(&mut self, die: usize) -> Result<(), DiceError> {
        self.check_reroll(die)?;
        self.command(|scope| reroll_unchecked(scope, die));
        Ok(())
    }

    fn aim_gear(&mut self, gear: usize, dice: DiceSet) -> Result<(), DiceError> {
        if !needs_target(self, gear, dice)? {
            return Err(DiceError::TakesNoTarget);
        }
        let aim = Aim {
            tag: serde_json::json!({ "gear": gear, "dice": dice }),
            ..Aim::default()
        };
        self.aim(aim).map_err(|_| DiceError::BadTarget)
    }

    fn aimed_gear(&self) -> Option<(usize, DiceSet)> {
        let tag = &self.aiming()?.tag;
        let gear = tag.get("gear")?.as_u64()?.try_into().ok()?;
        let dice = DiceSet::deserialize(tag.get("dice")?).ok()?;
        Some((gear, dice))
    }

    fn forecast_use(&self, gear: usize, dice: DiceSet, target: Option<FighterId>) -> Forecast {
        let Some(owned) = self.kit().owned().get(gear) else {
            return self.forecast(|_| {});
        };
        let face = self.rules().tables().face(*owned);
        self.forecast_list(&face.effects, |scope| {
            use_unchecked(scope, gear, dice, target)
        })
    }
}
