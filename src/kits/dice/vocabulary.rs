//! What the kit adds to the pack language, and how its effects are worded.

use super::{GEAR, RawGear, SIDES, name};
use crate::combat::defs::field;
use crate::combat::describe::{Happening, Noun, Tapped, Terms};
use crate::combat::{AmountUse, EffectType, FieldKind, Phrase, Signal, Vocabulary};
use crate::data::text::listed;
use crate::kits::CardType;

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    let roll = EffectType::new("roll", AmountUse::Default(1), describe_roll);
    let add_die = EffectType::new("add_die", AmountUse::Required, describe_adding);
    let raise_dice = EffectType::new("raise_dice", AmountUse::Default(1), |phrase| {
        format!("raise your dice by {}", phrase.amount())
    });
    let flip_dice = EffectType::new("flip_dice", AmountUse::None, |_| {
        "turn your dice over".into()
    });
    let used = Signal::new(name::USED)
        .field(name::GEAR, FieldKind::Entry(GEAR.key))
        .field(name::TYPE, FieldKind::Choice(CardType::WORDS))
        .field(name::PIPS, FieldKind::Number)
        .field(field::TARGET, FieldKind::Fighter)
        .field(field::UPGRADED, FieldKind::Flag);
    let roll_hook = Signal::new(name::ROLL_HOOK)
        .field(name::OWNER, FieldKind::Fighter)
        .field(name::AMOUNT, FieldKind::Mutable);
    vocabulary
        .raw_collection::<RawGear>(GEAR)
        .effect(roll.counting("die rolled", "dice rolled"))
        .effect(add_die)
        .effect(raise_dice)
        .effect(flip_dice)
        .event(used.told_by(describe_use))
        .event(Signal::new(name::REROLLED).told_by(describe_reroll))
        .hook(
            roll_hook
                .explained_by(describe_roll_hook)
                .opening_the_turn(),
        );
}

fn describe_roll(phrase: &Phrase<'_>) -> String {
    match phrase.amount() {
        "1" => "roll 1 more die".into(),
        amount => format!("roll {amount} more dice"),
    }
}

fn describe_adding(phrase: &Phrase<'_>) -> String {
    match phrase.amount().parse::<u32>() {
        Ok(pips) if pips > SIDES.into() => format!("gain a die showing {SIDES}"),
        _ => format!("gain a die showing {}", phrase.amount()),
    }
}

fn describe_use(terms: &mut Terms<'_>) -> Happening {
    let mut gear = match (terms.names(name::GEAR), terms.names(name::TYPE)) {
        (Some(names), None) => Noun::definite(&listed(&names, "or")),
        (Some(names), Some(types)) => Noun::definite(&format!(
            "{} as {}",
            listed(&names, "or"),
            listed(&types, "or")
        )),
        (None, Some(types)) => {
            Noun::any_of(&types.iter().map(|it| Noun::regular(it)).collect::<Vec<_>>())
        }
        (None, None) => Noun::new("piece of gear", "pieces of gear"),
    };
    if let Some(pips) = terms.numbers(name::PIPS, "or") {
        gear = gear.followed_by(&format!(" with dice worth {pips}"));
    }
    Happening::deed(terms, "use", gear)
}

fn describe_reroll(terms: &mut Terms<'_>) -> Happening {
    Happening::deed(terms, "reroll", Noun::new("die", "dice"))
}

fn describe_roll_hook(terms: &mut Terms<'_>) -> Tapped {
    terms.skip_player(name::OWNER);
    Tapped::new("you", "roll", Noun::new("die", "dice"), " each turn")
        .when("you would roll your dice".into())
}
