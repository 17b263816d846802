//! What the kit's effect types do.

use std::sync::Arc;

use super::draw::{self, Draw, SHUFFLES};
use super::{Card, CardEvent, CardType, Cards, Deck, HAND_LIMIT, MOST_CARDS, Pile, name};
use crate::combat::{Call, Definitions, Rules, Scope};
use crate::rng::Stream;

const PICKS: Stream = Stream::quiet("card_picks");

/// The rules of a card fight, for definitions whose vocabulary had [`declare`](super::declare).
pub(crate) fn rules(defs: Arc<Definitions>, cards: Cards) -> Rules<Deck> {
    let mut rules = Rules::new(defs, cards);
    rules.register_shipped_effect("draw", |scope, call| {
        draw::draw(scope, call.amount() as usize, Draw::Effect);
    });
    rules.register_shipped_effect("discard", |scope, call| {
        take_from_hand(scope, call, draw::discard);
    });
    rules.register_shipped_effect("exhaust", |scope, call| {
        take_from_hand(scope, call, draw::exhaust);
    });
    rules.register_shipped_effect("add_card", add_card);
    rules.register_shipped_effect("upgrade_hand", upgrade_hand);
    rules.register_shipped_effect("recall", recall);
    rules
}

/// Takes random cards out of the hand, and gives each to `put_away`.
fn take_from_hand(
    scope: &mut Scope<'_, Deck>,
    call: &Call<'_>,
    put_away: fn(&mut Scope<'_, Deck>, Card),
) {
    let cards = scope.tables();
    let only = call.index(name::ONLY).map(|index| CardType::ALL[index]);
    let is_eligible = |card: Card| only.is_none_or(|kind| cards.face(card).kind == kind);
    if only.is_some() {
        draw::depend_on_hand(scope);
    }
    draw::depend_on_piles(scope);
    for left_to_take in (1..=call.amount() as usize).rev() {
        let (deck, streams) = scope.kit_and_streams();
        let mut eligible = (0..deck.hand.len()).filter(|place| is_eligible(deck.hand[*place]));
        let count = eligible.clone().count();
        // If all of them are to go, no draw is needed, and nothing hidden is revealed.
        let is_random = count > left_to_take;
        let pick = if is_random {
            streams.index(PICKS, count)
        } else {
            0
        };
        let Some(place) = eligible.nth(pick) else {
            break;
        };
        if is_random {
            deck.reveals = deck.reveals.wrapping_add(1);
        }
        let card = deck.hand.remove(place);
        put_away(scope, card);
    }
}

fn add_card(scope: &mut Scope<'_, Deck>, call: &Call<'_>) {
    let Some(card) = call.index(name::CARD).map(Card::plain) else {
        return;
    };
    if !scope.scene().active() {
        return;
    }
    let pile = call
        .index(name::PILE)
        .map_or(Pile::Hand, |index| Pile::ALL[index]);
    let deck = scope.kit();
    // One place is kept for the card that is being played.
    let room = (MOST_CARDS - 1).saturating_sub(deck.in_piles());
    let count = room.min(call.amount() as usize);
    let fitting = match pile {
        Pile::Hand => count.min(HAND_LIMIT - deck.hand.len()),
        Pile::Draw | Pile::Discard => count,
    };
    make_cards(scope, card, fitting, pile);
    make_cards(scope, card, count - fitting, Pile::Discard);
}

fn make_cards(scope: &mut Scope<'_, Deck>, card: Card, count: usize, pile: Pile) {
    if count == 0 {
        return;
    }
    let (deck, streams) = scope.kit_and_streams();
    for _ in 0..count {
        match pile {
            Pile::Hand => deck.hand.push(card),
            Pile::Discard => deck.discard.push(card),
            Pile::Draw => {
                let place = streams.index(SHUFFLES, deck.draw.len() + 1);
                deck.draw.insert(place, card);
            }
        }
    }
    let face = scope.tables().face(card);
    scope.report(|| CardEvent::Added {
        card: face.named.clone(),
        count,
        pile,
    });
}

fn upgrade_hand(scope: &mut Scope<'_, Deck>, _: &Call<'_>) {
    let cards = scope.tables();
    let mut count = 0;
    for card in &mut scope.kit().hand {
        if let Some(upgraded) = cards.upgraded(*card) {
            *card = upgraded;
            count += 1;
        }
    }
    if count > 0 {
        scope.report(|| CardEvent::Upgraded { count });
    }
}

fn recall(scope: &mut Scope<'_, Deck>, call: &Call<'_>) {
    let cards = scope.tables();
    let room = HAND_LIMIT - scope.kit().hand.len();
    for _ in 0..room.min(call.amount() as usize) {
        let Some(card) = scope.kit().discard.pop() else {
            break;
        };
        scope.kit().hand.push(card);
        scope.report(|| CardEvent::Recalled {
            card: cards.face(card).named.clone(),
        });
    }
}
