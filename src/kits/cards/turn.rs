//! What happens to the piles as fights and turns start and end.

use super::draw::{self, Draw, SHUFFLES};
use super::{Card, CardEvent, Cards, Deck, Face, HAND_LIMIT, Keyword, name};
use crate::combat::{FighterId, Kit, Payload, Scene, Scope, Side};
use crate::rng::Streams;

const CARDS_A_TURN: usize = 5;

impl Kit for Deck {
    type Tables = Cards;
    type Event = CardEvent;

    fn fight_started(scope: &mut Scope<'_, Self>) {
        let cards = scope.tables();
        let (deck, streams) = scope.kit_and_streams();
        deck.fight_ended();
        deck.draw.extend_from_slice(&deck.owned);
        streams.shuffle(SHUFFLES, &mut deck.draw);
        // The sort is stable, so the innate cards come to the top and the rest stay shuffled.
        let is_innate = |card: &Card| cards.face(*card).has(Keyword::Innate);
        if deck.draw.iter().any(is_innate) {
            deck.draw.sort_by_key(is_innate);
        }
    }

    #[inline]
    fn side_started(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player {
            let count = cards_to_deal(scope.scene());
            draw::draw(scope, count, Draw::Deal);
        }
    }

    #[inline]
    fn side_ended(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player {
            discard_hand(scope);
        }
    }

    fn fight_ended(&mut self) {
        self.draw.clear();
        self.hand.clear();
        self.discard.clear();
        self.exhausted.clear();
    }

    fn blind(&mut self, streams: &mut Streams) {
        self.reveals = 0;
        self.sizes_are_unknown = false;
        self.draw.sort_unstable();
        streams.shuffle(SHUFFLES, &mut self.draw);
    }
}

fn cards_to_deal(scene: Scene<'_, Deck>) -> usize {
    let count = if scene.is_watched(name::DRAW_HOOK) {
        deal_after_hooks(scene)
    } else {
        CARDS_A_TURN
    };
    if scene.turn() != 1 {
        return count;
    }
    // The opening hand has every innate card, however many there are.
    let from_top = scene.kit().draw.iter().rev();
    let innate = from_top.take_while(|card| scene.tables().face(**card).has(Keyword::Innate));
    count.max(innate.count())
}

fn deal_after_hooks(scene: Scene<'_, Deck>) -> usize {
    let payload = Payload::new()
        .with(name::OWNER, FighterId::HERO)
        .with(name::AMOUNT, CARDS_A_TURN as u32);
    let payload = scene.fire(name::DRAW_HOOK, payload);
    if payload.is_cancelled() {
        return 0;
    }
    let amount = payload.number(name::AMOUNT).unwrap_or(0);
    amount.clamp(0, HAND_LIMIT as i64) as usize
}

/// Exhausts what is ethereal, keeps what is retained, and discards the rest.
fn discard_hand(scope: &mut Scope<'_, Deck>) {
    draw::depend_on_hand(scope);
    let cards = scope.tables();
    let deck = scope.kit();
    let is_special = |face: &Face| face.has(Keyword::Ethereal) || face.has(Keyword::Retain);
    if !cards.faces(&deck.hand).any(is_special) {
        deck.discard.append(&mut deck.hand);
        return;
    }
    for card in std::mem::take(&mut deck.hand) {
        let face = cards.face(card);
        if face.has(Keyword::Ethereal) {
            draw::exhaust(scope, card);
        } else if face.has(Keyword::Retain) {
            scope.kit().hand.push(card);
        } else {
            scope.kit().discard.push(card);
        }
    }
}
