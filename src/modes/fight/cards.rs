//! A hero's commands in a card fight.

use super::view::previews;
use super::{CardInHand, FightView, HeroKit};
use crate::combat::{Combat, FighterId, Forecast, Side};
use crate::kits::cards::{
    CardError, CardEvent, CardFight, Deck, HAND_LIMIT, forbidden_by, play_unchecked, survey_hand,
};
use crate::modes::view::{CardView, with_keywords};
use crate::modes::{HeroCommand, HeroEvent, HeroReason};

impl HeroKit for Deck {
    fn wrap(event: CardEvent) -> HeroEvent {
        HeroEvent::Cards(event)
    }

    fn unwrap(event: HeroEvent) -> Option<CardEvent> {
        if let HeroEvent::Cards(event) = event {
            Some(event)
        } else {
            None
        }
    }

    fn choices(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        choices(combat, commands);
    }

    fn aims(combat: &Combat<Self>, commands: &mut Vec<HeroCommand>) {
        commands.extend((0..combat.kit().hand().len()).map(|card| HeroCommand::Aim { card }));
    }

    fn check(combat: &Combat<Self>, command: HeroCommand) -> Result<(), HeroReason> {
        let aimed = || combat.aimed_card().ok_or(CardError::NotAiming);
        Ok(match command {
            HeroCommand::Play { card, target } => combat.check_play(card, target),
            HeroCommand::Aim { card } if combat.playable(card)?.needs_target => Ok(()),
            HeroCommand::Aim { .. } => Err(CardError::TakesNoTarget),
            HeroCommand::Pick { target } => combat.check_play(aimed()?, Some(target)),
            HeroCommand::Cancel => aimed().map(drop),
            _ => return Err(HeroReason::WrongFight),
        }?)
    }

    fn play(combat: &mut Combat<Self>, command: HeroCommand) {
        let accepted = match command {
            HeroCommand::Play { card, target } => return play(combat, card, target),
            HeroCommand::Aim { card } => combat.aim_card(card).is_ok(),
            HeroCommand::Pick { target } => combat.pick_for_card(Some(target)).is_ok(),
            _ => combat.pick_for_card(None).is_ok(),
        };
        debug_assert!(accepted, "{command:?} was checked");
    }

    fn foresee_play(combat: &Combat<Self>, command: HeroCommand) -> Option<Forecast> {
        match command {
            HeroCommand::Play { card, target } => Some(combat.forecast_play(card, target)),
            HeroCommand::Pick { target } => {
                Some(combat.forecast_play(combat.aimed_card()?, Some(target)))
            }
            _ => None,
        }
    }

    fn seen(combat: &Combat<Self>) -> (u64, u32) {
        (combat.streams().drawn(), combat.kit().reveals())
    }

    fn open_aim(combat: &Combat<Self>) -> Option<HeroCommand> {
        combat
            .aimed_card()
            .filter(|card| *card < combat.kit().hand().len())
            .map(|card| HeroCommand::Aim { card })
    }

    fn show(combat: &Combat<Self>, view: &mut FightView) {
        let deck = combat.kit();
        let cards = combat.rules().tables();
        for (place, card) in deck.hand().iter().enumerate() {
            // A copy does the same, so its forecasts need not be run again.
            let twin = deck.hand()[..place]
                .iter()
                .position(|earlier| earlier == card);
            view.hand
                .push(twin.map_or_else(|| held(combat, place), |twin| view.hand[twin].clone()));
        }
        let names = |pile: &[_]| {
            pile.iter()
                .map(|card| cards.face(*card).named.clone())
                .collect()
        };
        [view.draw_pile, view.discard_pile, view.exhausted] =
            [&deck.draw_pile(), deck.discard_pile(), deck.exhausted()].map(names);
        view.aiming = combat.aimed_card();
    }
}

/// Out of line, so that the simulator's loop keeps its registers.
fn play(combat: &mut Combat<Deck>, card: usize, target: Option<FighterId>) {
    combat.command(|scope| play_unchecked(scope, card, target));
}

fn held(combat: &Combat<Deck>, place: usize) -> CardInHand {
    let card = combat.kit().hand()[place];
    let face = combat.rules().tables().face(card);
    let refusal = combat.playable(place).err().map(HeroReason::from);
    let mut held = CardInHand::idle(
        CardView::of(combat.rules(), card),
        face.needs_target,
        refusal,
    );
    held.card.cost = combat.cost_of(face);
    if held.card.cost.is_some() {
        let forecast = |target| combat.forecast_play(place, target);
        let previews = previews(combat, &face.effects, face.needs_target, forecast, |text| {
            with_keywords(face, text)
        });
        held.card.text = previews.text;
        held.short_text = previews.short_text;
        held.previews = previews.each;
    } else {
        held.forbidden_by = forbidden_by(combat.scene(), face);
    }
    held
}

fn choices(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    let only @ Some(_) = combat.scene().lone_enemy() else {
        return choices_in_a_crowd(combat, commands);
    };
    // Every card is written down, and the next overwrites one that can't be played:
    // a branch on a shuffled hand can't be predicted.
    let start = commands.len();
    let mut listed = 0;
    commands.resize(start + HAND_LIMIT + 1, HeroCommand::EndTurn);
    let slots = &mut commands[start..];
    survey_hand(combat, |card, face, playable| {
        slots[listed] = HeroCommand::Play {
            card,
            target: only.filter(|_| face.needs_target),
        };
        listed += usize::from(playable);
    });
    slots[listed] = HeroCommand::EndTurn;
    commands.truncate(start + listed + 1);
}

fn choices_in_a_crowd(combat: &Combat<Deck>, commands: &mut Vec<HeroCommand>) {
    survey_hand(combat, |card, face, playable| {
        if playable && face.needs_target {
            let foes = combat.scene().living(Side::Enemy);
            foes.for_each(|target| {
                commands.push(HeroCommand::Play {
                    card,
                    target: Some(target),
                })
            });
        } else if playable {
            commands.push(HeroCommand::Play { card, target: None });
        }
    });
    commands.push(HeroCommand::EndTurn);
}
