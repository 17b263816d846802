//! Rolling dice, and what happens to them as turns start and end.

use super::{DiceEvent, Gears, MOST_DICE, MOST_GEAR, SIDES, Tray, name};
use crate::combat::{FighterId, Kit, Payload, Scope, Side};
use crate::kits::CardType;
use crate::rng::Stream;

const ROLLS: Stream = Stream::quiet("rolls");

/// Why dice are rolled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roll {
    /// A turn starts.
    Deal,
    Effect,
}

impl Kit for Tray {
    type Tables = Gears;
    type Event = DiceEvent;

    fn side_started(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player {
            renew_gear(scope);
            let count = dice_to_roll(scope);
            match scope.kit().arranged.take() {
                Some(dice) => scope.kit().dice = dice,
                None => roll(scope, count, Roll::Deal),
            }
        }
    }

    fn side_ended(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Player {
            scope.kit().dice.clear();
        }
    }

    fn fight_ended(&mut self) {
        self.dice.clear();
        self.used = [0; MOST_GEAR];
        self.counted = [0; MOST_GEAR];
    }
}

/// A power's uses are for the whole fight, unless it is still counting down.
fn renew_gear(scope: &mut Scope<'_, Tray>) {
    let gears = scope.tables();
    let tray = scope.kit();
    for place in 0..tray.used().len() {
        let is_counting = tray.to_go(gears, place).is_some_and(|pips| pips > 0);
        if is_counting || gears.face(tray.owned[place]).kind != CardType::Power {
            tray.used[place] = 0;
        }
    }
}

fn dice_to_roll(scope: &mut Scope<'_, Tray>) -> usize {
    let mut count = i64::from(scope.kit().per_turn);
    if scope.scene().is_watched(name::ROLL_HOOK) {
        let payload = Payload::new()
            .with(name::OWNER, FighterId::HERO)
            .with(name::AMOUNT, count);
        let payload = scope.fire(name::ROLL_HOOK, payload);
        if payload.is_cancelled() {
            return 0;
        }
        count = payload.number(name::AMOUNT).unwrap_or(0);
    }
    count.clamp(0, MOST_DICE as i64) as usize
}

pub(super) fn roll_one(scope: &mut Scope<'_, Tray>) -> u8 {
    let (_, streams) = scope.kit_and_streams();
    streams.below(ROLLS, SIDES.into()) as u8 + 1
}

/// Adds as many of `count` dice as fit, the highest first.
pub(super) fn roll(scope: &mut Scope<'_, Tray>, count: usize, reason: Roll) {
    let held = scope.kit().dice.len();
    for _ in 0..count.min(MOST_DICE - held) {
        let pips = roll_one(scope);
        scope.kit().dice.push(pips);
    }
    scope.kit().dice[held..].sort_unstable_by(|a, b| b.cmp(a));
    if scope.kit().dice.len() > held {
        scope.report_on(|tray| DiceEvent::Rolled {
            pips: tray.dice[held..].to_vec(),
            dealt: reason == Roll::Deal,
        });
    }
}
