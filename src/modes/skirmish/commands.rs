//! A hero's commands and events on a [`Battle`]. The skirmish, the tour and the campaign share these.

use crate::combat::{Chance, Event, FighterId, Line};
use crate::kits::tactics::{Battle, Order};
use crate::modes::{HeroCommand, HeroEvent, HeroReason};
use crate::turns::Transition;

pub(in crate::modes) fn check(battle: &Battle, command: HeroCommand) -> Result<(), HeroReason> {
    let order = command.as_order().ok_or(HeroReason::WrongFight)?;
    battle.check(order)
}

/// Plays a command that passed [`check`].
pub(in crate::modes) fn obey(
    battle: &mut Battle,
    command: HeroCommand,
    events: &mut Vec<Event<HeroEvent>>,
) -> Transition {
    let turns_before = battle.combat().stats().turns;
    let draws_before = battle.combat().streams().drawn();
    if let Some(order) = command.as_order() {
        battle.execute(order);
    }
    for event in battle.take_events() {
        events.push(event.map_kit(HeroEvent::Tactics));
    }

    let turns_passed = battle.combat().stats().turns.saturating_sub(turns_before);
    let has_drawn = battle.combat().streams().drawn() != draws_before;
    Transition::increments(turns_passed).revealing(has_drawn || battle.result().is_some())
}

/// Whether a command is certain to fell the hero.
pub(in crate::modes) fn is_fatal(battle: &Battle, command: HeroCommand) -> bool {
    let Some(order) = command.as_order() else {
        return false;
    };
    let forecast = battle.forecast(order);
    let hero = forecast.fate(FighterId::HERO);
    forecast.loses == Chance::Certain && hero.is_some_and(|hero| hero.hp.is_zero())
}

/// The line for each event of the last command.
pub(in crate::modes) fn log_lines(
    battle: &Battle,
    events: &[Event<HeroEvent>],
) -> Vec<Option<Line>> {
    events.iter().map(|event| log_line(battle, event)).collect()
}

/// `None` for an event that goes unsaid, or that belongs to another kit.
fn log_line(battle: &Battle, event: &Event<HeroEvent>) -> Option<Line> {
    let as_tactics = |kit_event| match kit_event {
        HeroEvent::Tactics(event) => Ok(event),
        _ => Err(()),
    };
    let event = event.clone().try_map_kit(as_tactics).ok()?;
    battle.combat().scene().word_events(&[event]).pop()?
}

impl From<Order> for HeroCommand {
    fn from(order: Order) -> Self {
        match order {
            Order::Walk { unit, to } => Self::Walk { unit, to },
            Order::Strike { unit, index, at } => Self::Strike {
                unit,
                r#move: index,
                at,
            },
            Order::UseItem { item, target } => Self::UseItem { item, target },
            Order::EndTurn => Self::EndTurn,
        }
    }
}

impl HeroCommand {
    pub(crate) fn as_order(self) -> Option<Order> {
        match self {
            Self::Walk { unit, to } => Some(Order::Walk { unit, to }),
            Self::Strike { unit, r#move, at } => Some(Order::Strike {
                unit,
                index: r#move,
                at,
            }),
            Self::UseItem { item, target } => Some(Order::UseItem { item, target }),
            Self::EndTurn => Some(Order::EndTurn),
            _ => None,
        }
    }
}
