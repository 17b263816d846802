//! The effect types, events and hooks that the kit adds to the language.

use std::sync::Arc;

use super::deck::{self, SHUFFLES};
use super::event::name;
use super::{CARDS, Card, CardEvent, CardType, Cards, Deck, HAND_LIMIT, MOST_CARDS, Pile};
use crate::combat::{
    AmountUse, Call, Definitions, EffectType, FieldKind, Payload, Phrase, Rules, Scope, Signal,
    Vocabulary,
};
use crate::data::text::counted;
use crate::rng::Stream;

const PICKS: Stream = Stream::quiet("card_picks");

type Handler = fn(&mut Scope<'_, Deck>, &Call<'_>);

const HANDLERS: [(&str, Handler); 6] = [
    ("draw", |scope, call| {
        deck::draw(scope, call.amount() as usize, false)
    }),
    ("discard", |scope, call| {
        take_from_hand(scope, call, discard)
    }),
    ("exhaust", |scope, call| {
        take_from_hand(scope, call, deck::exhaust)
    }),
    ("add_card", add_card),
    ("upgrade_hand", upgrade_hand),
    ("recall", recall),
];

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    let card = FieldKind::Entry(CARDS.key);
    let kind = FieldKind::Choice(CardType::WORDS);
    let worded_add = |phrase: &Phrase<'_>| {
        let pile = phrase
            .field(name::PILE)
            .and_then(|pile| Pile::from_word(&pile))
            .unwrap_or(Pile::Hand);
        format!(
            "add {} {} to your {}",
            phrase.amount(),
            phrase.field(name::CARD).unwrap_or_default(),
            pile.described()
        )
    };
    let worded_recall = |phrase: &Phrase<'_>| match phrase.amount() {
        "1" => "take back your last discard".to_owned(),
        amount => format!("take back your last {amount} discards"),
    };
    vocabulary
        .effect(EffectType::new("draw", AmountUse::Required, |phrase| {
            format!("draw {}", counted(phrase.amount(), "card"))
        }))
        .effect(
            EffectType::new("discard", AmountUse::Required, |phrase| {
                worded_take("discard", phrase)
            })
            .optional(name::ONLY, kind),
        )
        .effect(
            EffectType::new("exhaust", AmountUse::Required, |phrase| {
                worded_take("exhaust", phrase)
            })
            .optional(name::ONLY, kind),
        )
        .effect(
            EffectType::new("add_card", AmountUse::Default(1), worded_add)
                .required(name::CARD, card)
                .optional(name::PILE, FieldKind::Choice(Pile::WORDS)),
        )
        .effect(EffectType::new("upgrade_hand", AmountUse::None, |_| {
            "upgrade your hand for this fight".into()
        }))
        .effect(EffectType::new(
            "recall",
            AmountUse::Required,
            worded_recall,
        ))
        .event(
            Signal::new(name::PLAYED)
                .field(name::CARD, card)
                .field(name::TYPE, kind)
                .worded("When a card is played"),
        )
        .event(Signal::new(name::DRAWN).worded("When a card is drawn"))
        .event(Signal::new(name::DISCARDED).worded("When an effect discards a card"))
        .event(Signal::new(name::EXHAUSTED).worded("When a card is exhausted"))
        .event(Signal::new(name::SHUFFLED).worded("When the draw pile is refilled"))
        .hook(
            Signal::new(name::DRAW_HOOK)
                .field(name::OWNER, FieldKind::Fighter)
                .field(name::AMOUNT, FieldKind::Mutable),
        )
        .hook(
            Signal::new(name::COST_HOOK)
                .field(name::OWNER, FieldKind::Fighter)
                .field(name::CARD, card)
                .field(name::TYPE, kind)
                .field(name::AMOUNT, FieldKind::Mutable),
        );
}

/// The rules of a card fight, for definitions whose vocabulary had [`declare`].
pub(crate) fn rules(defs: Arc<Definitions>, cards: Cards) -> Rules<Deck> {
    let mut rules = Rules::new(defs, cards);
    for (name, handler) in HANDLERS {
        let registered = rules.register_effect(name, handler).is_ok();
        debug_assert!(registered, "{name} is not declared");
    }
    rules
}

fn worded_take(verb: &str, phrase: &Phrase<'_>) -> String {
    let takes_all = phrase
        .amount()
        .parse()
        .is_ok_and(|amount: usize| amount >= HAND_LIMIT);
    match (phrase.field(name::ONLY), takes_all) {
        (None, true) => format!("{verb} your hand"),
        (Some(kind), true) => format!("{verb} each {kind} card in hand"),
        (None, false) => format!("{verb} {}", counted(phrase.amount(), "random card")),
        (Some(kind), false) => format!(
            "{verb} {}",
            counted(phrase.amount(), &format!("random {kind} card"))
        ),
    }
}

fn take_from_hand(
    scope: &mut Scope<'_, Deck>,
    call: &Call<'_>,
    put_away: fn(&mut Scope<'_, Deck>, Card),
) {
    let cards = scope.tables();
    let only = call.index(name::ONLY).map(|index| CardType::ALL[index]);
    if only.is_some() {
        deck::depend_on_hand(scope);
    }
    deck::depend_on_piles(scope);
    for left in (1..=call.amount() as usize).rev() {
        let (deck, streams) = scope.kit_and_streams();
        let mut places = (0..deck.hand.len())
            .filter(|place| only.is_none_or(|kind| cards.face(deck.hand[*place]).kind == kind));
        let count = places.clone().count();
        let by_chance = count > left;
        let Some(place) = places.nth(if by_chance {
            streams.index(PICKS, count)
        } else {
            0
        }) else {
            break;
        };
        deck.reveals = deck.reveals.wrapping_add(by_chance.into());
        let card = deck.hand.remove(place);
        put_away(scope, card);
    }
}

fn discard(scope: &mut Scope<'_, Deck>, card: Card) {
    let face = scope.tables().face(card);
    scope.kit().discard.push(card);
    scope.report(|| CardEvent::Discarded {
        card: face.named.clone(),
    });
    scope.raise(name::DISCARDED, Payload::new);
}

fn add_card(scope: &mut Scope<'_, Deck>, call: &Call<'_>) {
    let Some(card) = call
        .index(name::CARD)
        .map(Card::plain)
        .filter(|_| scope.scene().active())
    else {
        return;
    };
    let face = scope.tables().face(card);
    let pile = call
        .index(name::PILE)
        .map_or(Pile::Hand, |index| Pile::ALL[index]);
    let (deck, streams) = scope.kit_and_streams();
    // One place is kept for the card that is being played.
    let count = (call.amount() as usize).min((MOST_CARDS - 1).saturating_sub(deck.in_piles()));
    let fitting = if pile == Pile::Hand {
        count.min(HAND_LIMIT - deck.hand.len())
    } else {
        count
    };
    for made in 0..count {
        match pile {
            Pile::Hand if made < fitting => deck.hand.push(card),
            Pile::Draw => deck
                .draw
                .insert(streams.index(SHUFFLES, deck.draw.len() + 1), card),
            Pile::Hand | Pile::Discard => deck.discard.push(card),
        }
    }
    for (count, pile) in [(fitting, pile), (count - fitting, Pile::Discard)] {
        if count > 0 {
            scope.report(|| CardEvent::Added {
                card: face.named.clone(),
                count,
                pile,
            });
        }
    }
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
    for _ in 0..(call.amount() as usize).min(HAND_LIMIT - scope.kit().hand.len()) {
        let Some(card) = scope.kit().discard.pop() else {
            break;
        };
        scope.kit().hand.push(card);
        scope.report(|| CardEvent::Recalled {
            card: cards.face(card).named.clone(),
        });
    }
}
