//! Moving cards between the piles, and telling a forecast when that depends on unseen cards.

use super::{Card, CardEvent, Deck, HAND_LIMIT, name};
use crate::combat::{Payload, Scope};
use crate::rng::Stream;

pub(super) const SHUFFLES: Stream = Stream::quiet("shuffles");

/// Why cards are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Draw {
    /// A turn starts.
    Deal,
    Effect,
}

/// Says that what follows depends on which cards are in the hand.
/// In a forecast, those drawn since it began are not known.
pub(super) fn depend_on_hand(scope: &mut Scope<'_, Deck>) {
    let deck = scope.kit();
    deck.sizes_are_unknown |= deck.reveals > 0;
    depend_on_piles(scope);
}

/// Says that cards are about to move. If it is not known how many will, and a trigger reacts to
/// each, then a forecast can't know its numbers either.
pub(super) fn depend_on_piles(scope: &mut Scope<'_, Deck>) {
    let scene = scope.scene();
    let moves = [
        name::DRAWN,
        name::DISCARDED,
        name::EXHAUSTED,
        name::SHUFFLED,
    ];
    if scene.kit().sizes_are_unknown && moves.into_iter().any(|event| scene.is_watched(event)) {
        let (_, streams) = scope.kit_and_streams();
        streams.depend_on_secret();
    }
}

/// Draws until it has `count` cards, the hand is full, or there is none left to draw.
pub(super) fn draw(scope: &mut Scope<'_, Deck>, count: usize, reason: Draw) {
    depend_on_piles(scope);
    let held = scope.kit().hand.len();
    let mut wanted = count.min(HAND_LIMIT - held);
    while wanted > 0 {
        refill_draw_pile(scope);
        let taken = take_from_top(scope, wanted);
        if taken == 0 {
            break;
        }
        wanted -= taken;
    }
    if scope.kit().hand.len() > held {
        let cards = scope.tables();
        scope.report_on(move |deck| {
            let drawn = cards.faces(&deck.hand[held..]);
            CardEvent::Drawn {
                cards: drawn.map(|face| face.named.clone()).collect(),
                dealt: reason == Draw::Deal,
            }
        });
    }
}

/// If the draw pile is empty, the discard pile is shuffled and takes its place.
fn refill_draw_pile(scope: &mut Scope<'_, Deck>) {
    let (deck, streams) = scope.kit_and_streams();
    if deck.draw.is_empty() && !deck.discard.is_empty() {
        std::mem::swap(&mut deck.draw, &mut deck.discard);
        streams.shuffle(SHUFFLES, &mut deck.draw);
        scope.report(|| CardEvent::Shuffled);
        scope.raise(name::SHUFFLED, Payload::new);
    }
}

/// Moves up to `wanted` cards to the hand, and gives their number. They can all move at once,
/// since triggers are only queued, and run afterwards.
fn take_from_top(scope: &mut Scope<'_, Deck>, wanted: usize) -> usize {
    let deck = scope.kit();
    let taken = wanted.min(deck.draw.len());
    let left = deck.draw.len() - taken;
    deck.hand.extend(deck.draw[left..].iter().rev());
    deck.draw.truncate(left);
    deck.reveals = deck.reveals.wrapping_add(taken as u32);
    if scope.scene().is_watched(name::DRAWN) {
        for _ in 0..taken {
            scope.raise(name::DRAWN, Payload::new);
        }
    }
    taken
}

/// Discards a card that has already left its pile.
pub(super) fn discard(scope: &mut Scope<'_, Deck>, card: Card) {
    let face = scope.tables().face(card);
    scope.kit().discard.push(card);
    scope.report(|| CardEvent::Discarded {
        card: face.named.clone(),
    });
    scope.raise(name::DISCARDED, Payload::new);
}

/// Exhausts a card that has already left its pile.
pub(super) fn exhaust(scope: &mut Scope<'_, Deck>, card: Card) {
    let face = scope.tables().face(card);
    scope.kit().exhausted.push(card);
    scope.report(|| CardEvent::Exhausted {
        card: face.named.clone(),
    });
    scope.raise(name::EXHAUSTED, Payload::new);
}
