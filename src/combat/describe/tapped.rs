//! What each of the core's hooks is about, in words.

use super::events::{a_move, blow, kind_of_fighter, origin, status};
use super::grammar::{Bounds, Noun, Tense, conjugated, possessive};
use super::{Tapped, Terms};
use crate::combat::defs::field;
use crate::data::text::listed;

fn phrase(preposition: &str, object: Option<String>) -> String {
    let phrase = object.map(|object| format!(" {preposition} {object}"));
    phrase.unwrap_or_default()
}

/// `your attacks`, `attacks by anyone with Weak`.
fn owned(things: &str, owner: Option<String>) -> String {
    match owner.as_deref() {
        Some(who @ ("you" | "it")) => format!("{} {things}", possessive(who)),
        _ => format!("{things}{}", phrase("by", owner)),
    }
}

pub(crate) fn start(terms: &mut Terms<'_>) -> Tapped {
    let enemies = terms.names(field::ENEMIES).map(|ids| {
        let name = |id: &String| terms.name_in(crate::combat::defs::ENEMIES, id);
        Noun::named(&listed(&ids.iter().map(name).collect::<Vec<_>>(), "or")).a()
    });
    let fight = terms.qualify(Noun::regular("fight"), field::KIND);
    let fight = fight.followed_by(&phrase("with", enemies));
    Tapped {
        instead: "pass it by".into(),
        ..Tapped::new("you", "start", Noun::mass(&fight.a()), "")
            .never(format!("you pass by every {}", fight.one))
    }
}

pub(crate) fn play_move(terms: &mut Terms<'_>) -> Tapped {
    let who = match terms.fighter(field::ACTOR) {
        Some(who) => who,
        None => kind_of_fighter(terms).a(),
    };
    Tapped::new(&who, "play", Noun::mass(&a_move(terms)), "")
}

pub(crate) fn effect(terms: &mut Terms<'_>) -> Tapped {
    let kinds = terms.names(field::TYPE).map(|types| {
        let kinds: Vec<String> = types.iter().map(|it| effect_kind(it)).collect();
        format!("{} ", listed(&kinds, "and"))
    });
    let effects = format!("{}effects", kinds.unwrap_or_default());
    let mut effects = owned(&effects, terms.fighter(field::SOURCE));
    effects += &phrase("on", terms.fighter(field::TARGET));
    effects += &origin(terms);
    if let Some(tags) = terms.names(field::TAG) {
        effects += &format!(" from {} cards", listed(&tags, "or"));
    }
    effects += match terms.flag(field::FIGHT) {
        Some(true) => " in a fight",
        Some(false) => " outside a fight",
        None => "",
    };
    Tapped::new(&format!("one of {effects}"), "happen", Noun::mass(""), "")
        .never(format!("{effects} do nothing"))
        .led_by(format!("{effects} are worth"))
}

fn effect_kind(name: &str) -> String {
    match name {
        "heal" => "healing".into(),
        "lose_hp" => "health loss".into(),
        "apply_status" => "status".into(),
        "gain_energy" => "energy".into(),
        _ => name.replace('_', "-"),
    }
}

pub(crate) fn hit(terms: &mut Terms<'_>) -> Tapped {
    let blow = blow(terms);
    let source = terms.fighter(field::SOURCE);
    let on = phrase("on", terms.fighter(field::TARGET));
    let size = phrase("of", terms.numbers(field::AMOUNT, "or"));
    let one = match source {
        Some(_) => owned(&blow.one, source.clone()),
        None => blow.a(),
    };
    let all = format!("{}{size}{on}", owned(&blow.many, source));
    Tapped::new(&one, "land", Noun::mass("damage"), "")
        .when(format!("{one}{size} would land{on}"))
        .never(format!("{all} miss"))
        .led_by(format!("{all} deal"))
}

pub(crate) fn apply_status(terms: &mut Terms<'_>) -> Tapped {
    let who = terms.fighter_or_anyone(field::TARGET);
    terms.bounds_if(field::STACKS, Bounds::is_some);
    let status = status(terms);
    let unit = match status.is_definite {
        true => status.clone(),
        false => Noun::regular("stack").followed_by(&format!(" of {}", status.many)),
    };
    let gains = |what: &str| Tapped::new(&who, "gain", Noun::mass(what), "");
    Tapped::new(&who, "gain", unit, "")
        .when(gains(&status.a()).clause)
        .never(gains(&status.many).never)
}

pub(crate) fn lose_hp(terms: &mut Terms<'_>) -> Tapped {
    let who = terms.fighter_or_anyone(field::TARGET);
    terms.bounds_if(field::AMOUNT, Bounds::is_some);
    let cause = match terms.flag(field::ATTACK) {
        Some(true) => " to an attack",
        Some(false) => " to anything but an attack",
        None => "",
    };
    let cause = format!("{cause}{}", origin(terms));
    let tapped = Tapped::new(&who, "lose", Noun::mass("health"), &cause);
    Tapped {
        tail: if cause.is_empty() {
            " each time".into()
        } else {
            cause
        },
        ..tapped
    }
}

pub(crate) fn fall(terms: &mut Terms<'_>) -> Tapped {
    let who = terms.fighter_or_anyone(field::TARGET);
    let stands = "stay up with 1 health";
    Tapped {
        instead: match who.as_str() {
            "you" => stands.into(),
            _ => conjugated("it", stands, Tense::Present),
        },
        ..Tapped::new(&who, "fall", Noun::mass(""), "")
    }
}

pub(crate) fn clear_block(terms: &mut Terms<'_>) -> Tapped {
    let who = terms.fighter_or_anyone(field::TARGET);
    terms.bounds_if(field::AMOUNT, Bounds::is_some);
    let keeps = conjugated(&who, "keep block from turn to turn", Tense::Present);
    Tapped::new(&who, "lose", Noun::mass("block"), " between turns").never(keeps)
}

pub(crate) fn appear(terms: &mut Terms<'_>) -> Tapped {
    let fighter = kind_of_fighter(terms);
    let fighter = terms.qualify(fighter, field::KIND);
    Tapped::new(&fighter.a(), "appear", Noun::mass("health"), "")
        .when(format!("{} appears", fighter.a()))
        .never(format!("{} appear as usual", fighter.many))
        .led_by(format!("{} start with", fighter.many))
}
