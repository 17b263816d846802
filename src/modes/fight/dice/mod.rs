//! The dice kit, as a hero's.

mod pieces;
mod view;

use std::sync::Arc;

use super::kit::HeroKit;
use super::pieces::{PieceTables, Terms};
use super::previews::targets;
use super::saved::SavedFight;
use crate::combat::{Combat, FighterId, Forecast, Payload, Rules, Scope};
use crate::content::{Content, HeroDef, Layout};
use crate::kits::Piece;
use crate::kits::cards::{ADDED, Zone};
use crate::kits::dice::{
    DiceError, DiceEvent, DiceFight, DiceSet, SavedTray, Tray, needs_target, reroll_unchecked,
};
use crate::modes::command::{HeroCommand, HeroReason};
use crate::modes::event::HeroEvent;
use crate::modes::view::{BriefFight, CardView, FightView};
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
        for gear in 0..combat.kit().owned().len() {
            for dice in combat.fits(gear) {
                let needs_target = combat
                    .kit()
                    .needs_target(combat.rules().tables(), gear, dice);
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
            HeroCommand::AimGear { gear, dice } if needs_target(combat, gear, dice)? => Ok(()),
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

    fn fill_brief_view<'a>(combat: &'a Combat<Self>, view: &mut BriefFight<'a>) {
        view::fill_brief(combat, view);
    }

    fn owned_view(combat: &Combat<Self>, gear: Piece) -> CardView {
        combat.rules().view(gear)
    }

    fn every_piece(&self) -> impl Iterator<Item = Piece> {
        self.owned().iter().copied()
    }

    fn raise_added(scope: &mut Scope<'_, Self>) {
        let Some(&gear) = scope.kit().owned().last() else {
            return;
        };
        let face = scope.tables().face(gear);
        scope.raise(ADDED, || {
            Payload::new()
                .with("type", face.kind.key())
                .with("rarity", face.rarity.key())
                .with("upgraded", gear.is_upgraded())
        });
    }

    fn lay_out(&mut self, layout: &Layout) {
        if let Some(owned) = &layout.owned {
            self.owned_mut().clone_from(owned);
        }
        if let Some(pips) = &layout.pips {
            self.arrange(pips);
        }
    }

    fn command_to_play(
        combat: &Combat<Self>,
        piece: Piece,
        pips: Option<&[u8]>,
        target: &dyn Fn(bool) -> Option<FighterId>,
    ) -> Option<HeroCommand> {
        let tray = combat.kit();
        let sorted = |pips: &[u8]| {
            let mut pips = pips.to_vec();
            pips.sort_unstable();
            pips
        };
        let shows_the_pips = |dice: &DiceSet| {
            let shown = tray.pips_of(*dice).collect::<Vec<_>>();
            pips.is_none_or(|pips| sorted(pips) == sorted(&shown))
        };
        let mut places = (0..tray.owned().len()).filter(|place| tray.owned()[*place] == piece);
        let (gear, dice) =
            places.find_map(|it| Some((it, combat.fits(it).find(shows_the_pips)?)))?;
        let target = target(tray.needs_target(combat.rules().tables(), gear, dice));
        Some(HeroCommand::Use { gear, dice, target })
    }

    fn pieces_in(&self, zone: Zone) -> Vec<Piece> {
        match zone {
            Zone::Deck => self.owned().to_vec(),
            _ => Vec::new(),
        }
    }

    fn pips(&self) -> &[u8] {
        self.dice()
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
