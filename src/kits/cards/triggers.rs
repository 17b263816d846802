//! Cards that react from the pile that they are in.

use std::sync::Arc;

use smallvec::SmallVec;

use super::copies::{Found, PILES, Zone};
use super::{Card, Cards, Deck, name, secrets};
use crate::combat::defs::{Expected, Linker, RawCondition, RawEffects, RawTrigger, Trigger};
use crate::combat::{Raised, Scope, Token};
use crate::data::{Id, Map, Node, keywords, record};

keywords! {
    /// Where a card must be for its trigger to answer.
    pub(crate) enum Whereabouts as "pile" {
        Hand = "hand",
        Draw = "draw",
        Discard = "discard",
        Exhausted = "exhausted",
        Any = "any",
    }
}

record! {
    /// Effects with which a card answers an event. The hero is their source.
    pub(crate) struct RawCardTrigger as "CardTrigger" {
        /// The event.
        required on = "on": Id,
        /// Where the card must be. `any` is the hand, the draw pile or the discard pile, and
        /// anywhere at all for an event about that very card. Default: `hand`.
        optional whereabouts = "in": Whereabouts,
        /// As in any trigger. `{"card": "this"}` is that very copy.
        optional matching = "match": Map<Node>,
        /// It runs only if this holds when its time comes.
        optional condition = "if": RawCondition,
        /// It answers only every so many matching events. Default: 1.
        optional every = "every": i64 where 1..,
        /// What it does.
        required effects = "effects": RawEffects,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct CardTrigger {
    pub whereabouts: Whereabouts,
    pub trigger: Arc<Trigger>,
}

impl CardTrigger {
    pub(super) fn link(raw: &RawCardTrigger, linker: &mut Linker<'_>) -> Option<Self> {
        let common = RawTrigger {
            on: raw.on.clone(),
            matching: raw.matching.clone(),
            condition: raw.condition.clone(),
            every: raw.every.clone(),
            effects: raw.effects.clone(),
        };
        let linked = Self {
            whereabouts: raw.whereabouts.or(Whereabouts::Hand),
            trigger: Arc::new(Trigger::link(&common, linker)?),
        };
        let effects = &linked.trigger.effects;
        effects.warn_of_x("a card's trigger", raw.effects.at, linker);
        if linked.misses_its_own_card() {
            let message =
                "by then this card is elsewhere, so it never answers; add \"in\": \"any\"";
            linker.faults.warning(raw.on.at, message.into());
        }
        Some(linked)
    }

    /// Whether it waits for an event about its own card in a pile which that event rules out.
    fn misses_its_own_card(&self) -> bool {
        let zone = match self.trigger.on {
            on if on == name::PLAYED => Zone::Playing,
            on if on == name::DRAWN || on == name::RETAINED => Zone::Hand,
            on if on == name::DISCARDED => Zone::Discard,
            on if on == name::EXHAUSTED => Zone::Exhausted,
            _ => return false,
        };
        let mut clauses = self.trigger.matcher.clauses().iter();
        let is_only_this = clauses.any(|clause| matches!(*clause.options, [Expected::This]));
        is_only_this && !self.listens_in(Some(zone), true)
    }

    fn listens_in(&self, zone: Option<Zone>, is_the_events_card: bool) -> bool {
        match (self.whereabouts, zone) {
            (Whereabouts::Any, Some(Zone::Hand | Zone::Draw | Zone::Discard)) => true,
            (Whereabouts::Any, _) => is_the_events_card,
            (Whereabouts::Hand, Some(Zone::Hand))
            | (Whereabouts::Draw, Some(Zone::Draw))
            | (Whereabouts::Discard, Some(Zone::Discard))
            | (Whereabouts::Exhausted, Some(Zone::Exhausted)) => true,
            _ => false,
        }
    }
}

/// The filter bits of all that the cards of the fight answer.
pub(super) fn wakes(deck: &Deck, cards: &Cards) -> u64 {
    deck.in_fight().fold(0, |bits, card| {
        let care = if card.is_changed() { name::CARE } else { 0 };
        bits | cards.face(card).wakes | care
    })
}

/// Queues the triggers of the hand, the draw pile, the discard pile and the rest, in that order.
pub(super) fn answer(scope: &mut Scope<'_, Deck>, raised: &Raised<'_, '_>) {
    let cards = scope.tables();
    let in_piles = scope.kit().in_piles();
    scope.count_scan(in_piles);
    if scope.kit().unseen_wakes & raised.event.bit() != 0 {
        secrets::doubt_any_cards_answer(scope, raised);
    }
    for found in listeners(scope.scene().kit(), cards, raised) {
        let face = cards.face(found.card);
        let is_the_events_card = Token::are_one_copy(Some(found.token()), raised.payload.token);
        for (place, own) in face.triggers.iter().enumerate() {
            if !raised.is_for(&own.trigger) {
                continue;
            }
            let listens = own.listens_in(found.zone, is_the_events_card);
            let is_out_for_good = found.zone == Some(Zone::Exhausted) && !listens;
            let is_in_doubt = secrets::has_unseen(scope) && !is_out_for_good;
            if (is_in_doubt || secrets::is_vague(scope)) && raised.may_suit_a_card(&own.trigger) {
                secrets::doubt_trigger(scope, &own.trigger);
            }
            if listens {
                let key = (found.card.serial(), place);
                let is_due = |deck: &mut Deck| count_event(deck, key, own.trigger.every);
                scope.queue_for_piece((found.token(), &face.named), &own.trigger, raised, is_due);
            }
        }
    }
}

fn listeners(deck: &Deck, cards: &Cards, raised: &Raised<'_, '_>) -> SmallVec<[Found; 8]> {
    let bit = raised.event.bit();
    let is_awake = |card: Card| cards.wakes(card) & bit != 0;
    let mut listeners = SmallVec::<[Found; 8]>::new();
    for zone in PILES {
        let start = listeners.len();
        let pile = deck.pile(zone);
        let zone = Some(zone);
        for &card in pile.iter().filter(|card| is_awake(**card)) {
            listeners.push(Found { card, zone });
        }
        // The order of their triggers must not give away the order of the draw pile.
        if zone == Some(Zone::Draw) {
            listeners[start..].sort_by_key(|found| found.card.copy_order());
        }
    }
    let events_card = raised.payload.token.map(|token| deck.find(token));
    let is_in_no_pile = |found: &Found| found.zone.is_none_or(|zone| !PILES.contains(&zone));
    listeners.extend(
        events_card
            .filter(is_in_no_pile)
            .filter(|it| is_awake(it.card)),
    );
    listeners
}

fn count_event(deck: &mut Deck, key: (u32, usize), every: u32) -> bool {
    if every == 1 {
        return true;
    }
    let count = deck.copies.counters.remove(&key).unwrap_or(0) + 1;
    if count < every {
        deck.copies.counters.insert(key, count);
    }
    count >= every
}
