//! The hand and the piles, in a fight's view.

use super::pieces::with_keywords;
use crate::combat::Combat;
use crate::data::Named;
use crate::kits::cards::{Card, CardFight, Deck, forbidden_by};
use crate::modes::command::HeroReason;
use crate::modes::fight::pieces::PieceTables;
use crate::modes::fight::previews::add_previews;
use crate::modes::view::{CardInHand, FightView};

pub(super) fn fill(combat: &Combat<Deck>, view: &mut FightView) {
    let deck = combat.kit();
    view.hand = hand(combat);
    view.draw_pile = names(combat, &deck.draw_pile());
    view.discard_pile = names(combat, deck.discard_pile());
    view.exhausted = names(combat, deck.exhausted());
    view.aiming = combat.aimed_card();
}

fn names(combat: &Combat<Deck>, pile: &[Card]) -> Vec<Named> {
    let name = |card: &Card| combat.rules().named(*card).clone();
    pile.iter().map(name).collect()
}

fn hand(combat: &Combat<Deck>) -> Vec<CardInHand> {
    let cards = combat.kit().hand();
    let mut hand: Vec<CardInHand> = Vec::new();
    for (place, card) in cards.iter().enumerate() {
        // A copy does the same, so its forecasts need not be run again.
        let held = match cards[..place].iter().position(|earlier| earlier == card) {
            Some(copy) => hand[copy].clone(),
            None => card_in_hand(combat, place),
        };
        hand.push(held);
    }
    hand
}

fn card_in_hand(combat: &Combat<Deck>, place: usize) -> CardInHand {
    let rules = combat.rules();
    let card = combat.kit().hand()[place];
    let face = rules.tables().face(card);
    let refusal = combat.playable(place).err().map(HeroReason::from);
    let mut held = CardInHand::unpreviewed(rules.view(card), face.needs_target, refusal);
    held.card.cost = combat.cost_of(face);
    if held.card.cost.is_none() {
        held.forbidden_by = forbidden_by(combat.scene(), face);
        return held;
    }
    let forecast = |target| combat.forecast_play(place, target);
    let whole_text = |sentences| with_keywords(face, sentences);
    add_previews(&mut held, combat, &face.effects, forecast, whole_text);
    held
}
