//! What happens to the piles as fights and turns start and end.

use super::copies::{Found, Zone};
use super::draw::{self, Draw, SHUFFLES};
use super::facts::raise_about;
use super::{Card, CardEvent, Cards, Deck, Face, HAND_LIMIT, Keyword, moving, name, secrets};
use crate::combat::{FighterId, Kit, Payload, Scope, Side};
use crate::rng::Streams;

const CARDS_A_TURN: usize = 5;

impl Kit for Deck {
    type Tables = Cards;
    type Event = CardEvent;

    fn cards_drawn(event: &CardEvent) -> u32 {
        match event {
            CardEvent::Drawn { cards, .. } => cards.len() as u32,
            _ => 0,
        }
    }

    fn fight_started(scope: &mut Scope<'_, Self>) {
        let cards = scope.tables();
        let (deck, streams) = scope.kit_and_streams();
        deck.fight_ended();
        deck.number_owned();
        deck.draw.extend_from_slice(&deck.owned);
        let mut wakes = 0;
        let mut has_innate = false;
        for card in &deck.owned {
            let face = cards.face(*card);
            wakes |= face.wakes;
            has_innate |= face.has(Keyword::Innate);
        }
        let has_changes = !deck.copies.changes.is_empty();
        if let Some(arrangement) = deck.arrangement {
            deck.lay_out(arrangement);
        } else {
            streams.shuffle(SHUFFLES, &mut deck.draw);
            if has_innate || has_changes {
                deck.raise_innate(cards);
            }
        }
        scope.watch(if has_changes {
            wakes | name::CARE
        } else {
            wakes
        });
    }

    #[inline]
    fn side_started(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player && scope.kit().arrangement.take().is_none() {
            let count = cards_to_deal(scope);
            draw::draw(scope, count, Draw::Deal);
        }
    }

    #[inline]
    fn side_ended(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player {
            discard_hand(scope);
            if !scope.kit().copies.changes.is_empty() {
                scope.kit().end_turns_changes();
            }
        }
    }

    fn fight_ended(&mut self) {
        self.draw.clear();
        self.hand.clear();
        self.discard.clear();
        self.exhausted.clear();
        if !self.copies.counters.is_empty() {
            self.copies.counters.clear();
        }
    }

    fn blind(&mut self, streams: &mut Streams) {
        self.reveals = 0;
        self.has_picked_unseen = false;
        self.has_changed_unseen = false;
        self.may_have_ethereal = false;
        self.may_have_strangers = false;
        let hidden = self.draw.len().saturating_sub(self.shown_on_top);
        let hidden = &mut self.draw[..hidden];
        hidden.sort_unstable_by_key(|card| card.copy_order());
        streams.shuffle(SHUFFLES, hidden);
    }
}

impl Deck {
    /// A relic may have taken cards from the deck since the sizes were set.
    #[cold]
    fn lay_out(&mut self, (in_hand, to_draw): (usize, usize)) {
        let kept = (in_hand + to_draw).min(self.draw.len());
        self.discard = self.draw.split_off(kept);
        self.hand = self.draw.drain(..in_hand.min(kept)).collect();
        self.draw.reverse();
    }

    /// The sort is stable, so the innate cards come to the top and the rest stay shuffled.
    fn raise_innate(&mut self, cards: &Cards) {
        let mut draw = std::mem::take(&mut self.draw);
        draw.sort_by_key(|card| self.is_innate(cards, *card));
        self.draw = draw;
    }

    fn is_innate(&self, cards: &Cards, card: Card) -> bool {
        self.face_of(cards, card).has(Keyword::Innate)
    }
}

fn cards_to_deal(scope: &mut Scope<'_, Deck>) -> usize {
    let count = if scope.scene().is_watched(name::DRAW_HOOK) {
        deal_after_hooks(scope)
    } else {
        CARDS_A_TURN
    };
    let scene = scope.scene();
    if scene.turn() != 1 {
        return count;
    }
    // The opening hand has every innate card, however many there are.
    let from_top = scene.kit().draw.iter().rev();
    let innate = from_top.take_while(|card| scene.kit().is_innate(scene.tables(), **card));
    count.max(innate.count())
}

fn deal_after_hooks(scope: &mut Scope<'_, Deck>) -> usize {
    let payload = Payload::new()
        .with(name::OWNER, FighterId::HERO)
        .with(name::AMOUNT, CARDS_A_TURN as u32);
    let payload = scope.fire(name::DRAW_HOOK, payload);
    let amount = payload.unless_cancelled(name::AMOUNT).unwrap_or(0);
    amount.clamp(0, HAND_LIMIT as i64) as usize
}

/// Exhausts what is ethereal, keeps what is retained, and discards the rest.
fn discard_hand(scope: &mut Scope<'_, Deck>) {
    secrets::depend_on_the_hand(scope);
    let cards = scope.tables();
    let deck = scope.kit();
    let is_special = |face: &Face| face.has(Keyword::Ethereal) || face.has(Keyword::Retain);
    if deck.copies.changes.is_empty() && !cards.faces(&deck.hand).any(is_special) {
        deck.discard.append(&mut deck.hand);
        return;
    }
    for card in std::mem::take(&mut deck.hand) {
        let face = scope.kit().face_of(cards, card);
        if face.has(Keyword::Ethereal) {
            moving::exhaust(scope, card, Zone::Hand);
        } else if face.has(Keyword::Retain) {
            scope.kit().hand.push(card);
        } else {
            scope.kit().discard.push(card);
        }
    }
    if scope.scene().is_watched(name::RETAINED) {
        for card in scope.kit().hand.clone() {
            let zone = Some(Zone::Hand);
            raise_about(scope, name::RETAINED, Found { card, zone });
        }
    }
}
