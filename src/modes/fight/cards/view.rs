//! The hand and the piles, in a fight's view.

use super::pieces::card_view;
use crate::combat::{Combat, Token};
use crate::data::Named;
use crate::kits::cards::{Card, CardFight, Deck, Zone, cost_of, forbidden_by, unmet_condition};
use crate::modes::command::HeroReason;
use crate::modes::fight::kit::HeroKit;
use crate::modes::fight::pieces::PieceTables;
use crate::modes::fight::previews::add_previews;
use crate::modes::view::{BriefCard, BriefFight, CardInHand, ChangedCard, FightView, Offer};

pub(super) fn fill(combat: &Combat<Deck>, view: &mut FightView) {
    let deck = combat.kit();
    view.hand = hand(combat);
    view.draw_pile = names(combat, &deck.draw_pile());
    view.discard_pile = names(combat, deck.discard_pile());
    view.exhausted = names(combat, deck.exhausted());
    for (zone, pile) in [
        (Zone::Draw, &deck.draw_pile()[..]),
        (Zone::Discard, deck.discard_pile()),
        (Zone::Exhausted, deck.exhausted()),
    ] {
        let as_it_reads = |card| Deck::piled_view(combat, card);
        let changed = ChangedCard::all_in(zone.as_str(), pile, as_it_reads);
        view.changed_cards.extend(changed);
    }
    view.aiming = combat.aimed_card();
}

pub(super) fn fill_brief<'a>(combat: &'a Combat<Deck>, view: &mut BriefFight<'a>) {
    let deck = combat.kit();
    let rules = combat.rules();
    let ids = |pile: &[Card]| pile.iter().map(|card| rules.named(*card)).collect();
    let brief = |&card: &Card| BriefCard {
        id: rules.named(card),
        upgraded: card.is_upgraded(),
        cost: cost_of(combat.scene(), &deck.face_of(rules.tables(), card), card),
    };
    view.hand = deck.hand().iter().map(brief).collect();
    view.draw_pile = ids(&deck.draw_pile());
    view.discard_pile = ids(deck.discard_pile());
    view.exhausted = ids(deck.exhausted());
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
        let is_alike =
            |earlier: &Card| earlier == card && !combat.rules().tables().needs_care(*card);
        let held = match cards[..place].iter().position(is_alike) {
            Some(copy) => hand[copy].clone(),
            None => card_in_hand(combat, place),
        };
        hand.push(held);
    }
    hand
}

fn card_in_hand(combat: &Combat<Deck>, place: usize) -> CardInHand {
    let rules = combat.rules();
    let scene = combat.scene();
    let card = combat.kit().hand()[place];
    let face = &*combat.kit().face_of(rules.tables(), card);
    let refusal = match combat.question() {
        Some(_) => Some(HeroReason::Choosing),
        None => combat.playable(place).err().map(HeroReason::from),
    };
    let mut held = CardInHand::unpreviewed(rules.view(card), face.needs_target, refusal);
    if card.is_changed() {
        held.card = card_view(rules, card, face);
        held.short_text = held.card.text.clone();
    }
    held.card.cost = cost_of(scene, face, card);
    if held.card.cost.is_none() {
        held.forbidden_by = forbidden_by(scene, face, card);
        return held;
    }
    held.unmet = unmet_condition(scene, face, card).map(|it| rules.describe_condition(&it));
    let forecast = |target| combat.forecast_play(place, target);
    let whole_text = |sentences| face.whole_text(rules, sentences);
    add_previews(&mut held, combat, &face.effects, forecast, whole_text);
    held
}

/// A card that can be chosen. One in the hand has the numbers that it has there.
pub(super) fn offer(combat: &Combat<Deck>, candidate: Token) -> Offer {
    let deck = combat.kit();
    let (card, zone, face) = deck.look_up(combat.rules().tables(), candidate);
    let in_hand = deck
        .place_in_hand(card)
        .filter(|_| zone == Some(Zone::Hand));
    let view = match in_hand {
        Some(place) => card_in_hand(combat, place).card,
        None => card_view(combat.rules(), card, &face),
    };
    Offer {
        pile: zone.map(Zone::as_str),
        in_hand,
        ..Offer::of_card(view)
    }
}
