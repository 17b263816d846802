//! What a match can ask of a card, and the events that tell of one.

use super::copies::{Found, Zone};
use super::{CARDS, CardType, Cost, Deck, Face, Keyword, name, secrets};
use crate::combat::defs::field;
use crate::combat::{Datum, FieldKind, Payload, Scope, Signal};
use crate::data::Word;
use crate::kits::Rarity;

/// An event, a hook or a selection's `only`, with the fields that every card has.
pub(super) fn about_a_card(signal: Word<'static>) -> Signal {
    Signal::new(signal)
        .field(name::CARD, FieldKind::Entry(CARDS.key))
        .field(name::TYPE, FieldKind::Choice(CardType::WORDS))
        .field(name::TAG, FieldKind::Text)
        .field(name::COST, FieldKind::Number)
        .field(field::UPGRADED, FieldKind::Flag)
        .field(name::RARITY, FieldKind::Choice(Rarity::WORDS))
}

/// What that copy costs by itself. An X or an unplayable card has no number.
pub(super) fn own_cost(face: &Face) -> Option<u32> {
    match face.cost {
        Cost::Energy(energy) if !face.has(Keyword::Unplayable) => Some(energy),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn add_facts<'a>(
    payload: &mut Payload<'a>,
    face: &'a Face,
    found: Found,
    cost: Option<u32>,
) {
    payload.add(name::CARD, &face.named);
    payload.add(name::TYPE, face.kind.key());
    payload.add(name::COST, cost.map_or_else(|| Datum::Null, Datum::from));
    payload.add(field::UPGRADED, found.card.is_upgraded());
    payload.add(name::RARITY, face.rarity.key());
    // Last, since it may be a list, and then the places of later fields are not known beforehand.
    payload.add(name::TAG, Datum::of_each(&face.tags));
    payload.token = Some(found.token());
}

/// Raises an event about a card that has just moved.
#[inline]
pub(super) fn raise_about(scope: &mut Scope<'_, Deck>, event: Word<'_>, found: Found) {
    if scope.scene().is_watched(event) {
        raise_watched(scope, event, found);
    }
}

#[inline(never)]
fn raise_watched(scope: &mut Scope<'_, Deck>, event: Word<'_>, found: Found) {
    // The card that was being played is known, whatever it has drawn.
    let is_unseen = secrets::has_unseen(scope) && found.zone != Some(Zone::Playing);
    if is_unseen {
        secrets::depend_on_particulars(scope, event);
    }
    let face = scope.scene().kit().face_found(scope.tables(), found);
    let mut payload = Payload::new();
    add_facts(&mut payload, &face, found, own_cost(&face));
    payload.is_unseen = is_unseen;
    scope.raise_built(event, &payload);
}

/// Raises `card_added` for the newest card of the lasting deck.
pub(crate) fn raise_added(scope: &mut Scope<'_, Deck>) {
    scope.kit().number_newcomers();
    if let Some(&card) = scope.kit().owned.last() {
        // It may answer its own arrival, and has been in no fight to be watched for.
        scope.watch(scope.tables().face(card).wakes);
        let zone = Some(Zone::Deck);
        raise_about(scope, name::ADDED, Found { card, zone });
    }
}
