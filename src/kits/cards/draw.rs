//! Drawing cards.

use super::copies::{Found, Zone};
use super::facts::raise_about;
use super::{CardEvent, Deck, HAND_LIMIT, name, secrets};
use crate::combat::{Payload, Scope};
use crate::rng::Stream;

pub(crate) const SHUFFLES: Stream = Stream::quiet("shuffles");

/// Why cards are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Draw {
    /// A turn starts.
    Deal,
    Effect,
}

/// Draws until it has `count` cards, the hand is full, or there is none left to draw.
pub(super) fn draw(scope: &mut Scope<'_, Deck>, count: usize, reason: Draw) {
    secrets::depend_on_piles(scope, &[name::DRAWN, name::SHUFFLED]);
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
    let deck = scope.kit();
    if deck.draw.is_empty() && !deck.discard.is_empty() {
        std::mem::swap(&mut deck.draw, &mut deck.discard);
        shuffle(scope);
    }
}

/// Shuffles the discard pile, if there is one, into the draw pile.
pub(super) fn reshuffle(scope: &mut Scope<'_, Deck>) {
    secrets::depend_on_piles(scope, &[name::SHUFFLED]);
    let deck = scope.kit();
    if !deck.discard.is_empty() {
        deck.draw.append(&mut deck.discard);
        shuffle(scope);
    }
}

#[inline]
fn shuffle(scope: &mut Scope<'_, Deck>) {
    let (deck, streams) = scope.kit_and_streams();
    streams.shuffle(SHUFFLES, &mut deck.draw);
    scope.report(|| CardEvent::Shuffled);
    scope.raise(name::SHUFFLED, Payload::new);
}

/// Moves up to `wanted` cards to the hand, and gives their number. They can all move at once,
/// since triggers are only queued, and run afterwards.
fn take_from_top(scope: &mut Scope<'_, Deck>, wanted: usize) -> usize {
    let deck = scope.kit();
    let taken = wanted.min(deck.draw.len());
    let left = deck.draw.len() - taken;
    deck.hand.extend(deck.draw[left..].iter().rev());
    deck.draw.truncate(left);
    deck.reveal(taken);
    let held = deck.hand.len();
    if scope.scene().is_watched(name::DRAWN) {
        for place in held - taken..held {
            let card = scope.kit().hand[place];
            let zone = Some(Zone::Hand);
            raise_about(scope, name::DRAWN, Found { card, zone });
        }
    }
    taken
}
