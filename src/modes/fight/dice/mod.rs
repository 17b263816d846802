//! The dice kit, as a hero's.

mod pieces;
mod view;

use std::sync::Arc;

use super::kit::HeroKit;
use super::pieces::Terms;
use super::previews::targets;
use super::saved::SavedFight;
use crate::combat::{Combat, FighterId, Forecast, Rules};
use crate::content::{Content, HeroDef};
use crate::kits::Piece;
use crate::kits::dice::{DiceError, DiceEvent, DiceFight, SavedTray, Tray, reroll_unchecked};
use crate::modes::command::{HeroCommand, HeroReason};
use crate::modes::event::HeroEvent;
use crate::modes::view::FightView;
use crate::turns::LoadError;

impl HeroKit for Tray {
    const TERMS: &'static Terms = &pieces::TERMS;

    type Saved = SavedTray;

    fn rules(content: &Content) -> &Arc<Rules<Self>> {
        content.dice_rules()
    }

    fn for_hero(hero: &HeroDef, owned: Vec<Piece>) -> Self {
        Self::new(owned, hero.dice_per_turn)
    }

    fn wrap_event(event: DiceEvent) -> HeroEvent {
        HeroEvent::Dice(event)
    }

    fn unwrap_event(event: HeroEvent) -> Option<DiceEvent> {
        match event {
            HeroEvent::Dice(event) => Some(event),
            _ => None,
        }
    }

    fn choices(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        for (gear, piece) in combat.kit().owned().iter().enumerate() {
            let needs_target = combat.rules().tables().face(*piece).needs_target;
            for dice in combat.fits(gear) {
                for target in targets(combat, needs_target) {
                    commands.push(HeroCommand::Use { gear, dice, target });
                }
            }
        }
        for die in 0..combat.kit().dice().len() {
            if combat.check_reroll(die).is_ok() {
                commands.push(HeroCommand::Reroll { die });
            }
        }
        commands.push(HeroCommand::EndTurn);
    }

    fn aims(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        for gear in 0..combat.kit().owned().len() {
            for dice in combat.fits(gear) {
                commands.push(HeroCommand::AimGear { gear, dice });
            }
        }
    }

    fn check(combat: &Combat<Self>, command: HeroCommand) -> Result<(), HeroReason> {
        let aimed = || combat.aimed_gear().ok_or(DiceError::NotAiming);
        let checked = match command {
            HeroCommand::Use { gear, dice, target } => combat.check_use(gear, dice, target),
            HeroCommand::AimGear { gear, dice } if combat.usable(gear, dice)?.needs_target => {
                Ok(())
            }
            HeroCommand::AimGear { .. } => Err(DiceError::TakesNoTarget),
            HeroCommand::Pick { target } => {
                let (gear, dice) = aimed()?;
                combat.check_use(gear, dice, Some(target))
            }
            HeroCommand::Cancel => aimed().map(drop),
            HeroCommand::Reroll { die } => combat.check_reroll(die),
            _ => return Err(HeroReason::WrongFight),
        };
        checked.map_err(HeroReason::from)
    }

    fn as_play(command: HeroCommand) -> Option<(usize, Option<FighterId>)> {
        match command {
            HeroCommand::Use { gear, target, .. } => Some((gear, target)),
            _ => None,
        }
    }

    fn play(combat: &mut Combat<Self>, command: HeroCommand) {
        let accepted = match with_aim(combat, command) {
            HeroCommand::Use { gear, dice, target } => combat.use_gear(gear, dice, target).is_ok(),
            HeroCommand::AimGear { gear, dice } => combat.aim_gear(gear, dice).is_ok(),
            HeroCommand::Reroll { die } => combat.reroll(die).is_ok(),
            _ => combat.pick(None).is_ok(),
        };
        debug_assert!(accepted, "{command:?} was checked");
    }

    fn forecast(combat: &Combat<Self>, command: HeroCommand) -> Option<Forecast> {
        match with_aim(combat, command) {
            HeroCommand::Use { gear, dice, target } => {
                Some(combat.forecast_use(gear, dice, target))
            }
            HeroCommand::Reroll { die } => {
                Some(combat.forecast(|scope| reroll_unchecked(scope, die)))
            }
            _ => None,
        }
    }

    fn open_aim(combat: &Combat<Self>) -> Option<HeroCommand> {
        let (gear, dice) = combat.aimed_gear()?;
        Some(HeroCommand::AimGear { gear, dice })
    }

    fn fill_view(combat: &Combat<Self>, view: &mut FightView) {
        view::fill(combat, view);
    }

    fn saved_slot(saved: &mut SavedFight) -> &mut Option<SavedTray> {
        &mut saved.tray
    }

    fn to_saved(&self, rules: &Rules<Self>) -> SavedTray {
        self.save(rules.tables())
    }

    fn from_saved(saved: &SavedTray, rules: &Rules<Self>) -> Result<Self, LoadError> {
        Self::load(saved, rules)
    }
}

/// A pick becomes the use of the aimed gear. Any other command stays as it is.
fn with_aim(combat: &Combat<Tray>, command: HeroCommand) -> HeroCommand {
    match (command, combat.aimed_gear()) {
        (HeroCommand::Pick { target }, Some((gear, dice))) => HeroCommand::Use {
            gear,
            dice,
            target: Some(target),
        },
        _ => command,
    }
}
