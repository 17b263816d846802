//! Cards in rules text: which ones a match means, and what the kit's events and hooks are.

use super::tag::TAGS;
use super::{PlayedBy, name};
use crate::combat::defs::{Expected, field};
use crate::combat::describe::{Happening, Noun, Tapped, Terms};
use crate::data::text::listed;

/// The cards that a match accepts: `upgraded attack costing 2 or more`.
pub(super) fn card_noun(terms: &mut Terms<'_>) -> Noun {
    let is_this = |options: &[Expected]| matches!(options, [Expected::This]);
    if terms
        .take(name::CARD, |it| is_this(it).then_some(()))
        .is_some()
    {
        return Noun::definite("this card");
    }
    let mut noun = head(terms);
    if let Some(tags) = terms.names(name::TAG) {
        noun = noun.preceded_by(&tag_names(terms, &tags));
    } else if let Some(tags) = terms.excluded(name::TAG) {
        noun = noun.followed_by(&format!(" not tagged {}", tag_names(terms, &tags)));
    }
    noun = terms.qualify(noun, name::RARITY);
    noun = match terms.flag(field::UPGRADED) {
        Some(true) => noun.preceded_by("upgraded"),
        Some(false) => noun.preceded_by("unupgraded"),
        None => noun,
    };
    let is_not_this = |options: &[Expected]| matches!(options, [Expected::Not(it)] if is_this(it));
    if terms
        .take(name::CARD, |it| is_not_this(it).then_some(()))
        .is_some()
    {
        noun = noun.preceded_by("other");
    }
    if let Some(names) = terms.excluded(name::CARD) {
        noun = noun.followed_by(&format!(" other than {}", listed(&names, "or")));
    }
    if let Some(cost) = terms.excluded_numbers(name::COST) {
        noun = noun.followed_by(&format!(" not costing {cost}"));
    }
    match terms.numbers(name::COST, "or") {
        Some(cost) => noun.followed_by(&format!(" costing {cost}")),
        None => noun,
    }
}

fn head(terms: &mut Terms<'_>) -> Noun {
    let of_type = |kind: &str| match kind {
        "status" => Noun::regular("status card"),
        _ => Noun::regular(kind),
    };
    let any_of = |names: Vec<String>, noun: &dyn Fn(&str) -> Noun| {
        Noun::any_of(&names.iter().map(|it| noun(it)).collect::<Vec<_>>())
    };
    if let Some(names) = terms.names(name::CARD) {
        any_of(names, &Noun::named)
    } else if let Some(types) = terms.names(name::TYPE) {
        any_of(types, &of_type)
    } else if let Some(types) = terms.excluded(name::TYPE) {
        Noun::regular(&format!("non-{} card", types.join(", non-")))
    } else {
        Noun::regular("card")
    }
}

fn tag_names(terms: &Terms<'_>, tags: &[String]) -> String {
    let names: Vec<String> = tags.iter().map(|id| terms.name_in(TAGS, id)).collect();
    listed(&names, "or")
}

fn deed(terms: &mut Terms<'_>, verb: &'static str) -> Happening {
    let card = card_noun(terms);
    Happening::deed(terms, verb, card)
}

pub(super) fn played(terms: &mut Terms<'_>) -> Happening {
    let mut card = card_noun(terms);
    if let Some(target) = terms.fighter(field::TARGET) {
        card = card.followed_by(&format!(" at {target}"));
    }
    if terms.is(name::BY, PlayedBy::Effect.key()) {
        return Happening::new(terms.says("an effect", &format!("play {}", card.a())));
    }
    if terms.is(name::BY, PlayedBy::Player.key()) {
        card = card.followed_by(" from your hand");
    }
    Happening::deed(terms, "play", card)
}

pub(super) fn drawn(terms: &mut Terms<'_>) -> Happening {
    deed(terms, "draw")
}

/// The hand that is put away at the turn's end does not count, as in other card games.
pub(super) fn discarded(terms: &mut Terms<'_>) -> Happening {
    deed(terms, "discard")
}

pub(super) fn exhausted(terms: &mut Terms<'_>) -> Happening {
    deed(terms, "exhaust")
}

pub(super) fn retained(terms: &mut Terms<'_>) -> Happening {
    deed(terms, "retain")
}

pub(super) fn added(terms: &mut Terms<'_>) -> Happening {
    let card = card_noun(terms).a();
    Happening::new(terms.says(&card, "join your deck"))
}

pub(super) fn shuffled(terms: &mut Terms<'_>) -> Happening {
    Happening::new(terms.says("your draw pile", "be refilled"))
}

pub(super) fn draw_hook(terms: &mut Terms<'_>) -> Tapped {
    terms.skip_player(name::OWNER);
    Tapped::new("you", "draw", Noun::regular("card"), " each turn")
        .when("you would draw your hand".into())
}

pub(super) fn cost_hook(terms: &mut Terms<'_>) -> Tapped {
    terms.skip_player(name::OWNER);
    let mut card = card_noun(terms);
    if let Some(cost) = terms.numbers(name::AMOUNT, "or") {
        card = card.followed_by(&format!(" costing {cost}"));
    }
    Tapped::new("you", "play", Noun::mass(""), "")
        .when(format!("you play {}", card.a()))
        .never(format!("you can't play {}", card.many))
        .led_by(format!("your {} cost", card.many))
}

pub(super) fn x_hook(terms: &mut Terms<'_>) -> Tapped {
    let card = card_noun(terms).preceded_by("X-cost");
    Tapped::new("you", "play", Noun::mass("energy"), "")
        .when(format!("you play an {}", card.one))
        .never(format!("your {} work as usual", card.many))
        .led_by(format!("your {} act as if you spent", card.many))
}
