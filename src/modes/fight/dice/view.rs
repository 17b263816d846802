//! The dice and the gear, in a fight's view.

use std::cmp::Reverse;

use super::pieces::printed_effects;
use crate::combat::Combat;
use crate::kits::dice::{DiceError, DiceFight, DiceSet, Tray};
use crate::modes::fight::pieces::PieceTables;
use crate::modes::fight::previews::add_previews;
use crate::modes::view::{BriefFight, BriefGear, CardInHand, CardView, FightView, GearView};

pub(super) fn fill(combat: &Combat<Tray>, view: &mut FightView) {
    let tray = combat.kit();
    view.dice = Some(tray.dice().to_vec());
    for place in 0..tray.owned().len() {
        view.gear.push(gear_view(combat, place));
    }
    if let Some((gear, dice)) = combat.aimed_gear() {
        view.aiming = Some(gear);
        view.aimed_dice = Some(dice);
    }
}

pub(super) fn fill_brief<'a>(combat: &'a Combat<Tray>, view: &mut BriefFight<'a>) {
    let tray = combat.kit();
    let rules = combat.rules();
    view.dice = Some(tray.dice());
    for (place, gear) in tray.owned().iter().enumerate() {
        view.gear.push(BriefGear {
            id: rules.named(*gear),
            upgraded: gear.is_upgraded(),
            uses_left: tray.uses_left(rules.tables(), place),
            to_go: tray.to_go(rules.tables(), place),
        });
    }
}

fn gear_view(combat: &Combat<Tray>, place: usize) -> GearView {
    let rules = combat.rules();
    let gear = combat.kit().owned()[place];
    let face = rules.tables().face(gear);
    let printed = rules.view(gear);
    let uses = uses(combat, place, &printed);
    let uses_left = combat.kit().uses_left(rules.tables(), place);
    let refusal = if !uses.is_empty() {
        None
    } else if uses_left == 0 {
        Some(DiceError::UsedUp.into())
    } else {
        Some(DiceError::NoFit.into())
    };
    GearView {
        card: printed,
        needs_target: face.needs_target,
        uses_left,
        most_uses: face.uses,
        to_go: combat.kit().to_go(rules.tables(), place),
        refusal,
        uses,
    }
}

/// One for each set of dice that fits, the highest first.
fn uses(combat: &Combat<Tray>, place: usize, printed: &CardView) -> Vec<CardInHand> {
    let tray = combat.kit();
    let sum_of = |held: &CardInHand| held.dice.map(|dice| tray.sum_of(dice));
    let mut uses: Vec<CardInHand> = Vec::new();
    for dice in combat.fits(place) {
        // The same sum does the same, so its forecasts need not be run again.
        let sum = Some(tray.sum_of(dice));
        let mut held = match uses.iter().find(|earlier| sum_of(earlier) == sum) {
            Some(earlier) => earlier.clone(),
            None => with_dice(combat, place, dice, printed),
        };
        held.dice = Some(dice);
        uses.push(held);
    }
    uses.sort_by_key(|held| Reverse(sum_of(held)));
    uses
}

fn with_dice(combat: &Combat<Tray>, place: usize, dice: DiceSet, printed: &CardView) -> CardInHand {
    let rules = combat.rules();
    let face = rules.tables().face(combat.kit().owned()[place]);
    let tray = combat.kit();
    let needs_target = tray.needs_target(rules.tables(), place, dice);
    let mut held = CardInHand::unpreviewed(printed.clone(), needs_target, None);
    let forecast = |target| combat.forecast_use(place, dice, target);
    let to_go = u32::from(tray.to_go(rules.tables(), place).unwrap_or(0));
    if to_go > tray.sum_of(dice) {
        let left = to_go - tray.sum_of(dice);
        let text = format!("{to_go}→{left}. At 0: {}", printed_effects(rules, face));
        add_previews(&mut held, combat, &face.effects, forecast, |_| text.clone());
        // Its forecast has nothing to show, so the text is shown in its place.
        held.previews[0].has_kit_effects = true;
        return held;
    }
    let with_its_count = |text| match face.countdown {
        Some(_) => format!("{to_go}→0: {text}"),
        None => text,
    };
    add_previews(&mut held, combat, &face.effects, forecast, with_its_count);
    // Its text has numbers for X, so X needs no explaining.
    held.card.glossary = rules.glossary(&face.effects);
    held
}
