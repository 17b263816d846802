//! Putting a card into a pile, be it from another or newly made.

use super::copies::{Found, Zone};
use super::draw::SHUFFLES;
use super::facts::raise_about;
use super::{Card, CardEvent, Deck, HAND_LIMIT, Keyword, MOST_CARDS, Pile, name, secrets};
use crate::combat::{Scope, Token};

/// Discards a card that has already left its pile.
pub(super) fn discard(scope: &mut Scope<'_, Deck>, card: Card) {
    let face = scope.tables().face(card);
    scope.kit().discard.push(card);
    scope.report(|| CardEvent::Discarded {
        card: face.named.clone(),
    });
    let zone = Some(Zone::Discard);
    raise_about(scope, name::DISCARDED, Found { card, zone });
}

/// Exhausts a card that has already left `from`.
pub(super) fn exhaust(scope: &mut Scope<'_, Deck>, card: Card, from: Zone) {
    let face = scope.tables().face(card);
    scope.kit().exhausted.push(card);
    scope.report(|| CardEvent::Exhausted {
        card: face.named.clone(),
    });
    let zone = Some(from);
    raise_about(scope, name::EXHAUSTED, Found { card, zone });
}

/// Gives the pile that it went into: what the hand has no room for is discarded.
fn put(scope: &mut Scope<'_, Deck>, card: Card, pile: Pile) -> Pile {
    let (deck, streams) = scope.kit_and_streams();
    match pile {
        Pile::Hand if deck.hand.len() < HAND_LIMIT => deck.hand.push(card),
        Pile::Hand => return put(scope, card, Pile::Discard),
        Pile::Draw => {
            let place = streams.index(SHUFFLES, deck.draw.len() + 1);
            deck.draw.insert(place, card);
        }
        Pile::DrawTop => deck.draw.push(card),
        Pile::DrawBottom => deck.draw.insert(0, card),
        Pile::Discard => deck.discard.push(card),
        Pile::Exhausted => deck.exhausted.push(card),
        Pile::Deck => deck.owned.push(card),
    }
    pile
}

/// Moves a card that is somewhere. Exhausting one of the lasting deck removes it for good.
pub(super) fn relocate(scope: &mut Scope<'_, Deck>, found: Found, pile: Pile) -> Option<Token> {
    let from = found.zone?;
    let named = &scope.tables().face(found.card).named;
    let is_spare = scope.kit().owned.len() > 1;
    if from == Zone::Deck && (pile != Pile::Exhausted || !is_spare) {
        return None;
    }
    scope.kit().replace(found, None);
    match (from, pile) {
        (Zone::Deck, _) => scope.report(|| CardEvent::Removed {
            card: named.clone(),
        }),
        (Zone::Hand, Pile::Discard) => discard(scope, found.card),
        (_, Pile::Exhausted) if from != Zone::Exhausted => exhaust(scope, found.card, from),
        _ => {
            let pile = put(scope, found.card, pile);
            scope.report(|| CardEvent::Moved {
                card: named.clone(),
                from: from.as_str(),
                pile,
            });
        }
    }
    Some(found.token())
}

/// Makes a copy of a card, changes included, if there is room for one more.
pub(super) fn create(scope: &mut Scope<'_, Deck>, original: Found, pile: Pile) -> Option<Token> {
    let (made, pile) = create_quietly(scope, original, pile)?;
    report_made(scope, made.card, 1, pile);
    if pile == Pile::Deck {
        raise_about(scope, name::ADDED, made);
    }
    Some(made.token())
}

/// With the pile that it went into.
pub(super) fn create_quietly(
    scope: &mut Scope<'_, Deck>,
    original: Found,
    pile: Pile,
) -> Option<(Found, Pile)> {
    if pile == Pile::Deck {
        let deck = scope.kit();
        let card = (deck.owned.len() < MOST_CARDS).then(|| deck.add_to_owned(original))?;
        let zone = Some(Zone::Deck);
        return Some((Found { card, zone }, pile));
    }
    let card = make_for_the_fight(scope, original)?;
    Some((Found { card, zone: None }, put(scope, card, pile)))
}

/// A copy that is in no pile yet.
pub(super) fn make_for_the_fight(scope: &mut Scope<'_, Deck>, original: Found) -> Option<Card> {
    if !scope.scene().active() || !scope.kit().has_room() {
        return None;
    }
    let cards = scope.tables();
    if original.card.serial() == 0 && secrets::has_unseen(scope) && scope.kit().has_picked_unseen {
        let pool = scope.kit().pool(cards);
        expect_any_of(scope, &pool);
    }
    let card = scope.kit().copy_of(original);
    let care = if card.is_changed() { name::CARE } else { 0 };
    scope.watch(cards.face(card).wakes | care);
    Some(card)
}

/// A forecast has made up which of these joins the fight, so it can't know what its triggers do.
pub(super) fn expect_any_of(scope: &mut Scope<'_, Deck>, possible: &[Card]) {
    scope.kit().may_have_strangers |= scope.is_forecast();
    watch_for_any_of(scope, possible);
}

/// The same, for cards that are in the fight already, or are their upgrades.
pub(super) fn watch_for_any_of(scope: &mut Scope<'_, Deck>, possible: &[Card]) {
    let faces = possible.iter().map(|card| scope.tables().face(*card));
    let events = faces.flat_map(|face| face.triggers.iter().map(|own| own.trigger.on.bit()));
    let bits = events.fold(0, |bits, event| bits | event);
    if scope.is_forecast() {
        let is_ethereal = |card: &Card| scope.tables().face(*card).has(Keyword::Ethereal);
        scope.kit().may_have_ethereal |= possible.iter().any(is_ethereal);
        scope.kit().unseen_wakes |= bits;
        scope.watch(bits);
    }
}

pub(super) fn report_made(scope: &mut Scope<'_, Deck>, card: Card, count: usize, pile: Pile) {
    let face = scope.tables().face(card);
    scope.report(|| CardEvent::Added {
        card: face.named.clone(),
        count,
        pile,
    });
}
