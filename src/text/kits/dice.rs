//! A dice fight, in words.

use super::KitText;
use crate::data::text::counted;
use crate::kits::dice::{DiceError, DiceSet, Tray, listed};
use crate::modes::fight::{HeroCombat, Plugin};
use crate::modes::view::{CardInHand, CardView, FightView, GearView};
use crate::modes::{HeroCommand, HeroReason};
use crate::text::{forecast, words};

pub(crate) fn dice_of(fight: &FightView) -> &[u8] {
    fight.dice.as_deref().unwrap_or_default()
}

/// `3 and 5`: the pips of some of the dice.
pub(crate) fn pips(fight: &FightView, dice: DiceSet) -> String {
    let pips = dice
        .places()
        .filter_map(|die| dice_of(fight).get(die).copied());
    listed(&pips.collect::<Vec<_>>())
}

impl KitText for Plugin<Tray> {
    fn resources(&self, fight: &FightView) -> Option<String> {
        Some(match dice_of(fight) {
            [] => "No dice left.".into(),
            pips => format!("Dice: {}.", listed(pips)),
        })
    }

    fn aimed<'a>(&self, fight: &'a FightView) -> Option<&'a CardView> {
        Some(&fight.gear.get(fight.aiming?)?.card)
    }

    fn hand(&self, fight: &FightView) -> Vec<String> {
        let line = |gear: &GearView| {
            let card = &gear.card;
            let facts = card.facts();
            let uses = counted(gear.uses_left, "use");
            let to_go = gear.to_go.map(|pips| format!(", {pips} to go"));
            let to_go = to_go.unwrap_or_default();
            format!("{} ({facts}), {uses} left{to_go}: {}", card.name, card.text)
        };
        fight.gear.iter().map(line).collect()
    }

    /// There are none, and all the gear is at hand.
    fn piles(&self, fight: &FightView, _: &HeroCombat) -> Vec<String> {
        self.hand(fight)
    }

    fn choice(&self, fight: &FightView, command: HeroCommand) -> Option<String> {
        match command {
            HeroCommand::Use { gear, dice, target } => {
                let gear = &fight.gear[gear];
                let filled = gear.uses.iter().find(|held| held.dice == Some(dice));
                let does = forecast::of_play(fight, filled.and_then(|held| held.preview(target)));
                let at = words::at_target(fight, target);
                Some(format!(
                    "{} with {}{at}: {does}",
                    gear.card.name,
                    pips(fight, dice)
                ))
            }
            HeroCommand::Reroll { die } => Some(format!(
                "Reroll the {}, 1 energy.",
                dice_of(fight).get(die)?
            )),
            _ => None,
        }
    }

    fn deed(&self, fight: &FightView, command: HeroCommand) -> Option<String> {
        let (gear, dice, target) = match command {
            HeroCommand::Use { gear, dice, target } => (gear, dice, target),
            HeroCommand::AimGear { gear, dice } => (gear, dice, None),
            HeroCommand::Reroll { die } => {
                return Some(format!("reroll the {}", dice_of(fight).get(die)?));
            }
            _ => return None,
        };
        let name = &fight.gear.get(gear)?.card.name;
        let at = words::at_target(fight, target);
        Some(format!("put {} into {name}{at}", pips(fight, dice)))
    }

    fn refusal(&self, fight: &FightView, held: &CardInHand) -> Option<String> {
        let name = &held.card.name;
        match held.refusal? {
            HeroReason::Dice(DiceError::UsedUp) => Some(format!("{name} is used up.")),
            HeroReason::Dice(_) if dice_of(fight).is_empty() => {
                Some("You have no dice left.".into())
            }
            HeroReason::Dice(_) => {
                let slots = held.card.slots.as_deref()?;
                Some(format!("No dice of yours fit {name}: it takes {slots}."))
            }
            _ => None,
        }
    }
}
