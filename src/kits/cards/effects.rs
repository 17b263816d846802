//! What the kit's effect types do.

use std::sync::Arc;

use super::copies::{Found, Zone};
use super::draw::{self, Draw};
use super::facts::raise_about;
use super::{Card, CardEvent, CardType, Cards, Deck, HAND_LIMIT, Pile};
use super::{handling, moving, name, secrets, selection, triggers};
use crate::combat::{Call, Definitions, PieceRules, Rules, Scope};
use crate::rng::Stream;

pub(super) const PICKS: Stream = Stream::quiet("card_picks");

/// The rules of a card fight, for definitions whose vocabulary had [`declare`](super::declare).
pub(crate) fn rules(defs: Arc<Definitions>, cards: Cards) -> Rules<Deck> {
    let mut rules: Rules<Deck> = Rules::new(defs, cards);
    rules.register_shipped_effect("draw", |scope, call| {
        let held = scope.kit().hand.len();
        draw::draw(scope, call.amount() as usize, Draw::Effect);
        if call.list().last.is_some() {
            let drawn = scope.kit().hand[held..].to_vec();
            add_touched(scope, call, &drawn);
        }
    });
    rules.register_shipped_effect("discard", |scope, call| {
        take_from_hand(scope, call, moving::discard);
    });
    rules.register_shipped_effect("exhaust", |scope, call| {
        take_from_hand(scope, call, |scope, card| {
            moving::exhaust(scope, card, Zone::Hand)
        });
    });
    rules.register_shipped_effect("add_card", add_card);
    rules.register_shipped_effect("upgrade_hand", upgrade_hand);
    rules.register_shipped_effect("recall", recall);
    rules.register_shipped_effect("reshuffle", |scope, _| draw::reshuffle(scope));
    for name in handling::TYPES {
        rules.register_shipped_effect(name, handling::handle);
    }
    rules.set_pieces(PieceRules {
        count: selection::count,
        cost: selection::cost,
        answer: triggers::answer,
        wakes: triggers::wakes,
    });
    rules
}

fn add_touched(scope: &mut Scope<'_, Deck>, call: &Call<'_>, cards: &[Card]) {
    scope.add_touched(call, cards.iter().map(|card| card.token(false)));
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
        secrets::depend_on_cards(scope, secrets::MOVES);
    }
    secrets::depend_on_piles(scope, secrets::MOVES);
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
            deck.reveal(1);
        }
        if secrets::has_unseen(scope) {
            secrets::pick_unseen(scope);
        }
        let card = scope.kit().hand.remove(place);
        put_away(scope, card);
        add_touched(scope, call, &[card]);
    }
}

fn add_card(scope: &mut Scope<'_, Deck>, call: &Call<'_>) {
    let Some(card) = call.edition(name::CARD).map(Card::of) else {
        return;
    };
    let pile = call
        .index(name::PILE)
        .map_or(Pile::Hand, |index| Pile::ALL[index]);
    let original = Found { card, zone: None };
    let mut count = 0;
    let mut spilled = 0;
    while count + spilled < call.amount() as usize
        && let Some((made, went_to)) = moving::create_quietly(scope, original, pile)
    {
        if went_to == pile {
            count += 1;
        } else {
            spilled += 1;
        }
        scope.add_touched(call, [made.token()].into_iter());
        if pile == Pile::Deck {
            raise_about(scope, name::ADDED, made);
        }
    }
    for (count, pile) in [(count, pile), (spilled, Pile::Discard)] {
        if count > 0 {
            moving::report_made(scope, card, count, pile);
        }
    }
}

fn upgrade_hand(scope: &mut Scope<'_, Deck>, call: &Call<'_>) {
    let cards = scope.tables();
    if call.list().last.is_some() {
        secrets::depend_on_cards(scope, secrets::MOVES);
    }
    if secrets::has_unseen(scope) {
        secrets::pick_unseen(scope);
        secrets::change_picked(scope);
    }
    let mut count = 0;
    for place in 0..scope.kit().hand.len() {
        if let Some(upgraded) = cards.upgraded(scope.kit().hand[place]) {
            scope.kit().hand[place] = upgraded;
            scope.watch(cards.face(upgraded).wakes);
            add_touched(scope, call, &[upgraded]);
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
        add_touched(scope, call, &[card]);
        scope.report(|| CardEvent::Recalled {
            card: cards.face(card).named.clone(),
        });
    }
}
