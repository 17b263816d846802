//! What the kit's effect types do.

use std::sync::Arc;

use super::turn::{self, Roll};
use super::{DiceEvent, Gears, MOST_DICE, SIDES, Tray};
use crate::combat::{Call, Definitions, Rules, Scope};

/// The rules of a dice fight, for definitions whose vocabulary had [`declare`](super::declare).
pub(crate) fn rules(defs: Arc<Definitions>, gears: Gears) -> Rules<Tray> {
    let mut rules = Rules::new(defs, gears);
    rules.register_shipped_effect("roll", roll);
    rules.register_shipped_effect("add_die", add_die);
    rules.register_shipped_effect("raise_dice", |scope, call| {
        change_each_die(scope, |pips| at_most_a_six(u32::from(pips) + call.amount()));
    });
    rules.register_shipped_effect("flip_dice", |scope, _| {
        change_each_die(scope, |pips| SIDES + 1 - pips);
    });
    rules
}

fn at_most_a_six(pips: u32) -> u8 {
    pips.min(SIDES.into()) as u8
}

fn roll(scope: &mut Scope<'_, Tray>, call: &Call<'_>) {
    if scope.scene().active() {
        let held = scope.kit().dice.len();
        turn::roll(scope, call.amount() as usize, Roll::Effect);
        let rolled = scope.kit().dice.len() - held;
        scope.add_to_result(call, rolled as i64);
    }
}

fn add_die(scope: &mut Scope<'_, Tray>, call: &Call<'_>) {
    if call.amount() > 0 && scope.scene().active() && scope.kit().dice.len() < MOST_DICE {
        scope.kit().dice.push(at_most_a_six(call.amount()));
        report_change(scope);
    }
}

fn change_each_die(scope: &mut Scope<'_, Tray>, change: impl Fn(u8) -> u8) {
    let before = scope.kit().dice.clone();
    for pips in &mut scope.kit().dice {
        *pips = change(*pips);
    }
    if scope.kit().dice != before {
        report_change(scope);
    }
}

fn report_change(scope: &mut Scope<'_, Tray>) {
    scope.report_on(|tray| DiceEvent::Changed {
        pips: tray.dice.to_vec(),
    });
}
