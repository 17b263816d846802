//! The effect types, events and hooks that the kit adds to the language.

use std::sync::Arc;

use super::{DiceEvent, GEAR, Gears, MOST_DICE, Tray, tray};
use crate::combat::{
    AmountUse, Call, Definitions, EffectType, FieldKind, Phrase, Rules, Scope, Signal, Vocabulary,
};
use crate::kits::CardType;

pub(super) mod name {
    use crate::data::Word;

    pub const USED: Word = Word::new("gear_used");
    pub const REROLLED: Word = Word::new("die_rerolled");
    pub const ROLL_HOOK: Word = Word::new("dice.roll");
    pub const AMOUNT: Word = Word::new("amount");
    pub const GEAR: Word = Word::new("gear");
    pub const OWNER: Word = Word::new("owner");
    pub const PIPS: Word = Word::new("pips");
    pub const TYPE: Word = Word::new("type");
}

type Handler = fn(&mut Scope<'_, Tray>, &Call<'_>);

const HANDLERS: [(&str, Handler); 4] = [
    ("roll", |scope, call| {
        let count = if scope.scene().active() {
            call.amount() as usize
        } else {
            0
        };
        tray::roll(scope, count, false);
    }),
    ("add_die", |scope, call| {
        let pips =
            Some(call.amount().min(6) as u8).filter(|pips| *pips > 0 && scope.scene().active());
        change(scope, |tray| {
            tray.dice
                .extend(pips.filter(|_| tray.dice.len() < MOST_DICE))
        });
    }),
    ("raise_dice", |scope, call| {
        change(scope, |tray| {
            tray.dice
                .iter_mut()
                .for_each(|pips| *pips = (u32::from(*pips) + call.amount()).min(6) as u8)
        });
    }),
    ("flip_dice", |scope, _| {
        change(scope, |tray| {
            tray.dice.iter_mut().for_each(|pips| *pips = 7 - *pips)
        })
    }),
];

fn change(scope: &mut Scope<'_, Tray>, change: impl FnOnce(&mut Tray)) {
    let before = scope.kit().dice.clone();
    change(scope.kit());
    if scope.kit().dice != before {
        scope.report_on(|tray| DiceEvent::Changed {
            pips: tray.dice.to_vec(),
        });
    }
}

pub(crate) fn declare(vocabulary: &mut Vocabulary) {
    let roll = |phrase: &Phrase<'_>| {
        format!(
            "roll {} more {}",
            phrase.amount(),
            if phrase.amount() == "1" {
                "die"
            } else {
                "dice"
            }
        )
    };
    let add = |phrase: &Phrase<'_>| match phrase.amount().parse() {
        Ok(7..=u32::MAX) => "gain a die showing 6".into(),
        _ => format!("gain a die showing {}", phrase.amount()),
    };
    let used = Signal::new(name::USED)
        .field(name::GEAR, FieldKind::Entry(GEAR.key))
        .field(name::TYPE, FieldKind::Choice(CardType::WORDS))
        .field(name::PIPS, FieldKind::Number);
    vocabulary
        .effect(EffectType::new("roll", AmountUse::Default(1), roll))
        .effect(EffectType::new("add_die", AmountUse::Required, add))
        .effect(EffectType::new(
            "raise_dice",
            AmountUse::Default(1),
            |phrase| format!("raise your dice by {}", phrase.amount()),
        ))
        .effect(EffectType::new("flip_dice", AmountUse::None, |_| {
            "turn your dice over".into()
        }))
        .event(used.worded("When gear is used"))
        .event(Signal::new(name::REROLLED).worded("When a die is rerolled"))
        .hook(
            Signal::new(name::ROLL_HOOK)
                .field(name::OWNER, FieldKind::Fighter)
                .field(name::AMOUNT, FieldKind::Mutable),
        );
}

/// The rules of a dice fight, for definitions whose vocabulary had [`declare`].
pub(crate) fn rules(defs: Arc<Definitions>, gears: Gears) -> Rules<Tray> {
    let mut rules = Rules::new(defs, gears);
    for (name, handler) in HANDLERS {
        let registered = rules.register_effect(name, handler).is_ok();
        debug_assert!(registered, "{name} is not declared");
    }
    rules
}
