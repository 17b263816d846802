//! What the kit adds to the pack language, and how its effects are worded.

use super::facts::about_a_card;
use super::tag::{RawTag, TAGS};
use super::{
    CARDS, CardType, HAND_LIMIT, Pile, PlayedBy, RawCard, handling, name, selection, words,
};
use crate::combat::defs::field;
use crate::combat::describe::Noun;
use crate::combat::{AmountUse, EffectType, FieldKind, Phrase, Signal, Vocabulary};
use crate::data::text::counted;

const CARD: FieldKind = FieldKind::Entry(CARDS.key);
const CARD_TYPE: FieldKind = FieldKind::Choice(CardType::WORDS);

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    vocabulary
        .raw_collection::<RawCard>(CARDS)
        .raw_collection::<RawTag>(TAGS);
    vocabulary.selection = Some(selection::READER);
    declare_effects(vocabulary);
    handling::declare(vocabulary);
    declare_events(vocabulary);
    declare_hooks(vocabulary);
}

fn declare_effects(vocabulary: &mut Vocabulary) {
    let draw = EffectType::new("draw", AmountUse::Required, |phrase| {
        format!("draw {}", counted(phrase.amount(), "card"))
    });
    let discard = EffectType::new("discard", AmountUse::Required, |phrase| {
        describe_taking("discard", phrase)
    });
    let exhaust = EffectType::new("exhaust", AmountUse::Required, |phrase| {
        describe_taking("exhaust", phrase)
    });
    let add_card = EffectType::new("add_card", AmountUse::Default(1), describe_adding)
        .required(name::CARD, CARD)
        .meaning("the card to make.")
        .optional(name::PILE, FieldKind::Choice(Pile::WORDS))
        .meaning("where it goes. Default: `hand`.");
    let of_one_type = |effect: EffectType| {
        effect
            .optional(name::ONLY, CARD_TYPE)
            .meaning("it takes only cards of this type.")
    };
    let upgrade_hand = EffectType::new("upgrade_hand", AmountUse::None, |_| {
        "upgrade your hand for this fight".into()
    });
    let recall = EffectType::new("recall", AmountUse::Required, describe_recall);
    let reshuffle = EffectType::new("reshuffle", AmountUse::None, |_| {
        "shuffle your discard pile into your draw pile".into()
    });
    let discard = discard.counting("card discarded", "cards discarded");
    let exhaust = exhaust.counting("card exhausted", "cards exhausted");
    vocabulary
        .effect(draw.counting("card drawn", "cards drawn"))
        .effect(reshuffle)
        .effect(of_one_type(discard))
        .effect(of_one_type(exhaust))
        .effect(add_card.counting("card added", "cards added"))
        .effect(upgrade_hand.counting("card upgraded", "cards upgraded"))
        .effect(recall.counting("card recalled", "cards recalled"));
}

fn declare_events(vocabulary: &mut Vocabulary) {
    let played = about_a_card(name::PLAYED)
        .field(field::TARGET, FieldKind::Fighter)
        .field(name::BY, FieldKind::Choice(PlayedBy::WORDS));
    vocabulary
        .event(played.told_by(words::played))
        .event(about_a_card(name::DRAWN).told_by(words::drawn))
        .event(about_a_card(name::DISCARDED).told_by(words::discarded))
        .event(about_a_card(name::EXHAUSTED).told_by(words::exhausted))
        .event(about_a_card(name::RETAINED).told_by(words::retained))
        .event(about_a_card(name::ADDED).told_by(words::added))
        .event(Signal::new(name::SHUFFLED).told_by(words::shuffled));
}

fn declare_hooks(vocabulary: &mut Vocabulary) {
    let draw = Signal::new(name::DRAW_HOOK)
        .field(name::OWNER, FieldKind::Fighter)
        .field(name::AMOUNT, FieldKind::Mutable);
    let cost = about_a_card(name::COST_HOOK)
        .field(name::OWNER, FieldKind::Fighter)
        .field(name::AMOUNT, FieldKind::Mutable);
    let x = about_a_card(name::X_HOOK).field(name::AMOUNT, FieldKind::Mutable);
    vocabulary
        .hook(draw.explained_by(words::draw_hook).opening_the_turn())
        .hook(cost.explained_by(words::cost_hook).on_show())
        .hook(x.explained_by(words::x_hook));
}

fn describe_taking(verb: &str, phrase: &Phrase<'_>) -> String {
    let amount = phrase.amount();
    let takes_all = amount.parse().is_ok_and(|count: usize| count >= HAND_LIMIT);
    let what = match phrase.field(name::ONLY) {
        None if takes_all => "your hand".into(),
        None => counted(amount, "random card"),
        Some(kind) if takes_all => format!("each {kind} card in your hand"),
        Some(kind) => counted(amount, &format!("random {kind} card")),
    };
    format!("{verb} {what}")
}

fn describe_adding(phrase: &Phrase<'_>) -> String {
    let card = phrase.field(name::CARD).unwrap_or_default();
    let pile = phrase.field(name::PILE).unwrap_or_default();
    let cards = match phrase.amount() {
        "1" => Noun::named(&card).a(),
        amount => Noun::named(&card).counted(amount),
    };
    Pile::from_word(&pile).unwrap_or(Pile::Hand).adding(&cards)
}

fn describe_recall(phrase: &Phrase<'_>) -> String {
    match phrase.amount() {
        "1" => "take back your last discard".into(),
        amount => format!("take back your last {amount} discards"),
    }
}
