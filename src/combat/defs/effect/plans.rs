//! The fields of the core's effect types that have a record of their own.

use std::sync::Arc;

use super::raw::{CoreType, RawEffects};
use super::{Action, Boost, Effects};
use crate::combat::defs::value::RawValue;
use crate::combat::defs::{Linker, Polarity, Target, Value};
use crate::data::{Either, Id, Node, Owner, Read, Schemas, Slot, keywords, record};

keywords! {
    /// Where the aimed effects of a redirected move go.
    pub(crate) enum Redirection as "destination" {
        Itself = "self",
        RandomAlly = "random_ally",
        WeakestAlly = "weakest_ally",
    }
}

impl Redirection {
    /// As the fighter whose move it is would read it.
    pub fn target(self) -> Target {
        match self {
            Self::Itself => Target::Source,
            Self::RandomAlly => Target::RandomAlly,
            Self::WeakestAlly => Target::WeakestAlly,
        }
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawLater as "Later" {
        /// How many of its side's turns from now the list runs. Default: 1.
        optional turns = "turns": RawValue where 1..,
        /// The list that waits.
        required effects = "effects": RawEffects,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawHurry as "Hurry" {
        /// The target then sits out its coming turn.
        optional instead = "instead": bool,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawRedirect as "Redirect" {
        /// Where the move goes, as the target would read it. Default: `self`.
        optional to = "to": Redirection,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawGainItem as "GainItem" {
        /// The item, or a list of them to draw one from.
        required item = "item": Either<Id, Vec<Slot<Id>>>,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawRemoveStatuses as "RemoveStatuses" {
        /// Which of them go. Hidden ones stay.
        required polarity = "polarity": Polarity,
    }
}

record! {
    /// Its fields.
    pub(crate) struct RawEach as "Each" {
        /// The list that runs for each of its targets in turn, with that one as `target`. It is
        /// not direct.
        required effects = "effects": RawEffects,
    }
}

/// A list that is to wait.
#[derive(Clone, Debug)]
pub(crate) struct Later {
    pub effects: Effects,
    /// How `effects` differs from what was written.
    pub boost: Boost,
    /// Whose words it was written in, so that a save can read it again.
    pub owner: Owner,
    /// Its turn is fixed: `advance` and `pending` pass it over.
    pub is_deadline: bool,
}

impl CoreType {
    /// The schema of the record that holds its further fields, if it has one.
    pub(super) fn record_schema(self) -> Option<fn(&mut Schemas) -> serde_json::Value> {
        match self {
            Self::Later | Self::Deadline => Some(RawLater::schema),
            Self::Hurry => Some(RawHurry::schema),
            Self::Redirect => Some(RawRedirect::schema),
            Self::GainItem => Some(RawGainItem::schema),
            Self::RemoveStatuses => Some(RawRemoveStatuses::schema),
            Self::Each => Some(RawEach::schema),
            _ => None,
        }
    }
}

/// With its number of turns.
pub(super) fn link_later(
    fields: &Node,
    is_deadline: bool,
    linker: &mut Linker<'_>,
) -> Option<(Action, Value)> {
    let raw = Slot::<RawLater>::read(fields, linker.faults).value?;
    let turns = Value::link(&raw.turns, linker).unwrap_or(Value::Fixed(1));
    if let Value::Fixed(turns @ ..1) = turns {
        let message = format!("expected 1 or more, found {turns}");
        linker.faults.error(raw.turns.at, message);
    }
    let effects = linker.apart(raw.effects.at, |linker| Effects::link(&raw.effects, linker))?;
    let later = Later {
        effects,
        boost: Boost::default(),
        owner: linker.prefers,
        is_deadline,
    };
    Some((Action::Later(Arc::new(later)), turns))
}

pub(super) fn link_hurry(fields: &Node, linker: &mut Linker<'_>) -> Option<Action> {
    let raw = Slot::<RawHurry>::read(fields, linker.faults).value?;
    let instead = raw.instead.or(false);
    Some(Action::Hurry { instead })
}

pub(super) fn link_redirect(fields: &Node, linker: &mut Linker<'_>) -> Option<Action> {
    let raw = Slot::<RawRedirect>::read(fields, linker.faults).value?;
    Some(Action::Redirect(raw.to.or(Redirection::Itself)))
}

pub(super) fn link_gain_item(fields: &Node, linker: &mut Linker<'_>) -> Option<Action> {
    let raw = Slot::<RawGainItem>::read(fields, linker.faults).value?;
    let ids = raw.item.one_or_more(linker.faults);
    let items = ids.iter().filter_map(|id| linker.item(id));
    Some(Action::GainItem(items.collect()))
}

pub(super) fn link_remove_statuses(fields: &Node, linker: &mut Linker<'_>) -> Option<Action> {
    let raw = Slot::<RawRemoveStatuses>::read(fields, linker.faults).value?;
    Some(Action::RemoveStatuses(raw.polarity.value?))
}

pub(super) fn link_each(fields: &Node, linker: &mut Linker<'_>) -> Option<Action> {
    let raw = Slot::<RawEach>::read(fields, linker.faults).value?;
    let outer = linker.uses;
    let effects = linker.nested(raw.effects.at, |linker| Effects::link(&raw.effects, linker))?;
    // Its list has a target and a `last` of its own.
    linker.uses.target = outer.target;
    linker.uses.last = outer.last;
    linker.uses.last_cards = outer.last_cards;
    Some(Action::Each(effects))
}
