//! A hero's commands in a dice fight.

use super::view::{GearView, Previews, previews};
use super::{CardInHand, FightView, HeroKit};
use crate::combat::{Combat, Forecast, Side};
use crate::kits::dice::{DiceError, DiceEvent, DiceFight, DiceSet, Tray, reroll_unchecked};
use crate::modes::view::CardView;
use crate::modes::{HeroCommand, HeroEvent, HeroReason};

impl HeroKit for Tray {
    fn wrap(event: DiceEvent) -> HeroEvent {
        HeroEvent::Dice(event)
    }

    fn unwrap(event: HeroEvent) -> Option<DiceEvent> {
        if let HeroEvent::Dice(event) = event {
            Some(event)
        } else {
            None
        }
    }

    fn choices(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        for (gear, piece) in combat.kit().owned().iter().enumerate() {
            let needs_target = combat.rules().tables().face(*piece).needs_target;
            for dice in combat.fits(gear) {
                let targets = combat
                    .scene()
                    .living(Side::Enemy)
                    .map(Some)
                    .filter(|_| needs_target);
                commands.extend(
                    targets
                        .chain((!needs_target).then_some(None))
                        .map(|target| HeroCommand::Use { gear, dice, target }),
                );
            }
        }
        let rerolls =
            (0..combat.kit().dice().len()).filter(|die| combat.check_reroll(*die).is_ok());
        commands.extend(
            rerolls
                .map(|die| HeroCommand::Reroll { die })
                .chain([HeroCommand::EndTurn]),
        );
    }

    fn aims(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        for gear in 0..combat.kit().owned().len() {
            commands.extend(
                combat
                    .fits(gear)
                    .map(|dice| HeroCommand::AimGear { gear, dice }),
            );
        }
    }

    fn check(combat: &Combat<Self>, command: HeroCommand) -> Result<(), HeroReason> {
        let aimed = || combat.aimed_gear().ok_or(DiceError::NotAiming);
        Ok(match command {
            HeroCommand::Use { gear, dice, target } => combat.check_use(gear, dice, target),
            HeroCommand::AimGear { gear, dice } if combat.usable(gear, dice)?.needs_target => {
                Ok(())
            }
            HeroCommand::AimGear { .. } => Err(DiceError::TakesNoTarget),
            HeroCommand::Pick { target } => {
                aimed().and_then(|(gear, dice)| combat.check_use(gear, dice, Some(target)))
            }
            HeroCommand::Cancel => aimed().map(drop),
            HeroCommand::Reroll { die } => combat.check_reroll(die),
            _ => return Err(HeroReason::WrongFight),
        }?)
    }

    fn play(combat: &mut Combat<Self>, command: HeroCommand) {
        let accepted = match (command, combat.aimed_gear()) {
            (HeroCommand::Use { gear, dice, target }, _) => {
                combat.use_gear(gear, dice, target).is_ok()
            }
            (HeroCommand::AimGear { gear, dice }, _) => combat.aim_gear(gear, dice).is_ok(),
            (HeroCommand::Pick { target }, Some((gear, dice))) => {
                combat.use_gear(gear, dice, Some(target)).is_ok()
            }
            (HeroCommand::Reroll { die }, _) => combat.reroll(die).is_ok(),
            _ => combat.pick(None).is_ok(),
        };
        debug_assert!(accepted, "{command:?} was checked");
    }

    fn foresee_play(combat: &Combat<Self>, command: HeroCommand) -> Option<Forecast> {
        match (command, combat.aimed_gear()) {
            (HeroCommand::Use { gear, dice, target }, _) => {
                Some(combat.forecast_use(gear, dice, target))
            }
            (HeroCommand::Pick { target }, Some((gear, dice))) => {
                Some(combat.forecast_use(gear, dice, Some(target)))
            }
            (HeroCommand::Reroll { die }, _) => {
                Some(combat.forecast(|scope| reroll_unchecked(scope, die)))
            }
            _ => None,
        }
    }

    fn seen(combat: &Combat<Self>) -> (u64, u32) {
        (combat.streams().drawn(), 0)
    }

    fn open_aim(combat: &Combat<Self>) -> Option<HeroCommand> {
        combat
            .aimed_gear()
            .map(|(gear, dice)| HeroCommand::AimGear { gear, dice })
    }

    fn show(combat: &Combat<Self>, view: &mut FightView) {
        view.dice = Some(combat.kit().dice().to_vec());
        view.gear = (0..combat.kit().owned().len())
            .map(|place| gear_view(combat, place))
            .collect();
        (view.aiming, view.aimed_dice) = combat.aimed_gear().unzip();
    }
}

fn gear_view(combat: &Combat<Tray>, place: usize) -> GearView {
    let tray = combat.kit();
    let rules = combat.rules();
    let face = rules.tables().face(tray.owned()[place]);
    let card = CardView::of_gear(rules, tray.owned()[place]);
    let pips = |dice: DiceSet| dice.places().map(|die| tray.dice()[die]).sum::<u8>();
    let mut uses: Vec<CardInHand> = Vec::new();
    for dice in combat.fits(place) {
        // The same sum does the same, so its forecasts need not be run again.
        let twin = uses
            .iter()
            .find(|earlier| earlier.dice.map(pips) == Some(pips(dice)))
            .cloned();
        let held = twin.unwrap_or_else(|| {
            let forecast = |target| combat.forecast_use(place, dice, target);
            let Previews {
                text,
                short_text,
                each,
            } = previews(combat, &face.effects, face.needs_target, forecast, |text| {
                text
            });
            // Its text has numbers now, so X needs no explaining.
            let glossary = rules.glossary(&face.effects);
            CardInHand {
                card: CardView {
                    text,
                    glossary,
                    ..card.clone()
                },
                short_text,
                previews: each,
                ..CardInHand::idle(card.clone(), face.needs_target, None)
            }
        });
        uses.push(CardInHand {
            dice: Some(dice),
            ..held
        });
    }
    uses.sort_by_key(|held| std::cmp::Reverse(held.dice.map(pips)));
    let uses_left = tray.uses_left(rules.tables(), place);
    let refusal = uses.is_empty().then_some(
        if uses_left == 0 {
            DiceError::UsedUp
        } else {
            DiceError::NoFit
        }
        .into(),
    );
    GearView {
        card,
        needs_target: face.needs_target,
        uses_left,
        most_uses: face.uses,
        refusal,
        uses,
    }
}
