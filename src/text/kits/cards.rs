//! A card fight, in words.

use super::{KitText, refusal};
use crate::kits::cards::{Card, CardError, Cost, Deck};
use crate::modes::fight::{HeroCombat, Plugin};
use crate::modes::view::{CardInHand, CardView, FightView};
use crate::modes::{HeroCommand, HeroReason};
use crate::text::{forecast, words};

impl KitText for Plugin<Deck> {
    fn aimed<'a>(&self, fight: &'a FightView) -> Option<&'a CardView> {
        Some(&fight.hand.get(fight.aiming?)?.card)
    }

    fn hand(&self, fight: &FightView) -> Vec<String> {
        if fight.hand.is_empty() {
            return vec!["Your hand is empty.".into()];
        }
        let line = |held: &CardInHand| match refusal(fight, held) {
            Some(why_not) => format!("{} {why_not}", words::card_line(&held.card)),
            None => words::card_line(&held.card),
        };
        fight.hand.iter().map(line).collect()
    }

    fn piles(&self, _: &FightView, combat: &HeroCombat) -> Vec<String> {
        let Some(deck) = combat.downcast::<Deck>().map(|combat| combat.kit()) else {
            return Vec::new();
        };
        let lines = |name, pile: &[Card]| {
            let cards = pile.iter().map(|card| combat.piled_view(*card));
            words::pile_lines(combat, name, cards.collect())
        };
        [
            lines("Draw pile", &deck.draw_pile()),
            lines("Discard pile", deck.discard_pile()),
            lines("Exhausted", deck.exhausted()),
        ]
        .concat()
    }

    fn choice(&self, fight: &FightView, command: HeroCommand) -> Option<String> {
        let HeroCommand::Play { card, target } = command else {
            return None;
        };
        let held = &fight.hand[card];
        let name = &held.card.name;
        let at = words::at_target(fight, target);
        let cost = match held.card.cost {
            Some(Cost::Energy(energy)) => energy.to_string(),
            _ => "all your".into(),
        };
        let does = forecast::of_play(fight, held.preview(target));
        Some(format!("{name}{at}, {cost} energy: {does}"))
    }

    fn deed(&self, fight: &FightView, command: HeroCommand) -> Option<String> {
        let (card, target) = match command {
            HeroCommand::Play { card, target } => (card, target),
            HeroCommand::Aim { card } => (card, None),
            _ => return None,
        };
        let name = &fight.hand.get(card)?.card.name;
        Some(format!("play {name}{}", words::at_target(fight, target)))
    }

    fn refusal(&self, fight: &FightView, held: &CardInHand) -> Option<String> {
        let name = &held.card.name;
        match held.refusal? {
            HeroReason::Card(_) if let Some(condition) = &held.unmet => {
                Some(format!("{name} can be played only if {condition}."))
            }
            HeroReason::Card(CardError::NotEnoughEnergy) => {
                let cost = held.card.cost?;
                Some(format!(
                    "{name} needs {cost} energy, and you have {}.",
                    fight.energy
                ))
            }
            HeroReason::Card(CardError::Unplayable) => Some(match &held.forbidden_by {
                Some(cause) => format!("{name} can't be played, because of {cause}."),
                None => format!("{name} can't be played."),
            }),
            _ => None,
        }
    }
}
