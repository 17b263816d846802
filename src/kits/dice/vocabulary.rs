//! What the kit adds to the pack language, and how its effects are worded.

use super::{GEAR, RawGear, SIDES, name};
use crate::combat::defs::field;
use crate::combat::{AmountUse, EffectType, FieldKind, Phrase, Signal, Vocabulary};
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
        .effect(roll)
        .effect(add_die)
        .effect(raise_dice)
        .effect(flip_dice)
        .event(used.worded("When gear is used"))
        .event(Signal::new(name::REROLLED).worded("When a die is rerolled"))
        .hook(roll_hook);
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
