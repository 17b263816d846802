//! Hooks as content taps them: a match, changes to a number, or a cancel.

use super::matcher::field_kind;
use super::{FieldKind, Linker, Matcher, STATUSES, Signal};
use crate::combat::{Payload, StatusId};
use crate::data::{Id, Map, Named, Node, Slot, Thousandths, Word, record, text};

record! {
    /// Changes or cancels something before it happens.
    pub(crate) struct RawHook as "Hook" {
        /// A later pack's hook with this id replaces it.
        optional id = "id": Id,
        /// What the log calls it. Default: the name of its `has` status, or its id.
        optional name = "name": String,
        /// The hook to tap.
        required hook = "hook": Id,
        /// Each named field must equal the value, or one of a list.
        optional matching = "match": Map<Node>,
        /// The fighter in each named field must bear that status.
        optional has = "has": Map<Id>,
        /// Sets a mutable field.
        optional set = "set": Map<i64>,
        /// Then adds to it.
        optional add = "add": Map<i64>,
        /// Then multiplies it, rounding down.
        optional mul = "mul": Map<Thousandths>,
        /// Then makes it at least this.
        optional min = "min": Map<i64>,
        /// Then makes it at most this.
        optional max = "max": Map<i64>,
        /// Cancels; no later tap runs.
        optional cancel = "cancel": bool,
        /// Higher runs first. Default: 0.
        optional priority = "priority": i64,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Hook {
    pub named: Named,
    pub taps: Named,
    pub matcher: Matcher,
    pub has: Box<[(Named, StatusId)]>,
    /// It runs only while the hero has this charm.
    pub charm: Option<StatusId>,
    changes: Box<[(Named, Change)]>,
    cancel: bool,
    pub priority: i64,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Set(i64),
    Add(i64),
    Mul(Thousandths),
    AtLeast(i64),
    AtMost(i64),
}

impl Hook {
    pub fn link(raw: &RawHook, linker: &mut Linker<'_>) -> Option<Self> {
        let name = raw.hook.text()?;
        let signal = linker
            .vocabulary
            .hooks
            .iter()
            .find(|hook| hook.name == Word::new(name));
        if signal.is_none() {
            judge_undeclared(name, raw, linker);
        }
        let mut has = Vec::new();
        for (field, at, status) in raw.has.entries() {
            if field_kind(signal, field, *at, linker)
                .flatten()
                .is_some_and(|kind| kind != FieldKind::Fighter)
            {
                linker.faults.error(
                    *at,
                    format!(
                        "{} is not a fighter, so it bears no status",
                        text::quoted(field)
                    ),
                );
            }
            has.extend(
                linker
                    .status(status)
                    .map(|status| (Named::new(field, None), status)),
            );
        }
        let changes = [
            link_changes(&raw.set, Change::Set, signal, linker),
            link_changes(&raw.add, Change::Add, signal, linker),
            link_changes(&raw.mul, Change::Mul, signal, linker),
            link_changes(&raw.min, Change::AtLeast, signal, linker),
            link_changes(&raw.max, Change::AtMost, signal, linker),
        ];
        let status_name = has
            .first()
            .map(|(_, status)| linker.catalog.names(STATUSES)[status.0 as usize].name());
        Some(Self {
            named: Named::new(
                raw.id.text().unwrap_or(name),
                raw.name.text().or(status_name),
            ),
            taps: Named::new(name, None),
            matcher: Matcher::link(&raw.matching, signal, false, linker),
            has: has.into(),
            charm: None,
            changes: changes.concat().into(),
            cancel: raw.cancel.or(false),
            priority: raw.priority.or(0),
        })
    }

    pub fn of_relic(self, charm: StatusId, named: &Named) -> Self {
        Self {
            charm: Some(charm),
            named: named.clone(),
            ..self
        }
    }

    /// The charm or status without which it can't run.
    pub fn waits_for(&self) -> Option<StatusId> {
        self.charm.or(self.has.first().map(|(_, status)| *status))
    }

    pub fn alter(&self, payload: &mut Payload<'_>) {
        /// Numbers stay where any JSON reader holds them exactly.
        const EXACT: i64 = 1 << 53;
        for (field, change) in &self.changes {
            payload.change(field.key(), |number| {
                match *change {
                    Change::Set(to) => to,
                    Change::Add(more) => number.saturating_add(more),
                    Change::Mul(factor) => factor.scale(number),
                    Change::AtLeast(least) => number.max(least),
                    Change::AtMost(most) => number.min(most),
                }
                .clamp(-EXACT, EXACT)
            });
        }
        if self.cancel {
            payload.cancel();
        }
    }

    /// `turns.hit (attack is true): amount at most 5`.
    pub fn described(&self) -> String {
        let change = |(field, change): &(Named, Change)| match change {
            Change::Set(to) => format!("{field} becomes {to}"),
            Change::Add(more) => format!("{field} {more:+}"),
            Change::Mul(factor) => format!("{field} ×{}", factor.as_f64()),
            Change::AtLeast(least) => format!("{field} at least {least}"),
            Change::AtMost(most) => format!("{field} at most {most}"),
        };
        let changes = self
            .changes
            .iter()
            .map(change)
            .chain(self.cancel.then(|| "cancelled".to_owned()));
        let subject = self
            .taps
            .id()
            .split_once('.')
            .map_or(self.taps.id(), |(_, subject)| subject)
            .replace('.', " ");
        let roles = self
            .has
            .iter()
            .map(|(field, _)| format!("{field} is the bearer"));
        let when: Vec<String> = roles
            .chain([self.matcher.described()])
            .filter(|clause| !clause.is_empty())
            .collect();
        let when = if when.is_empty() {
            String::new()
        } else {
            format!(" ({})", when.join(", "))
        };
        format!(
            "{}{when}: {}",
            text::capitalised(&subject),
            changes.collect::<Vec<_>>().join(", ")
        )
    }
}

/// A kit may fire hooks that it never declared, so an unknown name is a fault only where it can't
/// be one of those.
fn judge_undeclared(name: &str, raw: &RawHook, linker: &mut Linker<'_>) {
    let known: Vec<&str> = linker
        .vocabulary
        .hooks
        .iter()
        .map(|hook| hook.name.as_str())
        .collect();
    let shortened = known.iter().find(|known| {
        known
            .split_once('.')
            .is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(name))
    });
    if let Some(meant) = shortened {
        linker.faults.error(
            raw.hook.at,
            format!(
                "no hook is called {}; did you mean \"{meant}\"?",
                text::quoted(name)
            ),
        );
    } else if name.to_lowercase().starts_with("turns.") {
        linker.faults.not_one_of(raw.hook.at, "hook", name, &known);
    } else {
        linker.faults.doubtful(
            raw.hook.at,
            "hook",
            name,
            known,
            "it runs only if a kit fires it",
        );
    }
}

fn link_changes<T: Copy>(
    raw: &Slot<Map<T>>,
    change: fn(T) -> Change,
    signal: Option<&Signal>,
    linker: &mut Linker<'_>,
) -> Vec<(Named, Change)> {
    let mut changes = Vec::new();
    for (field, at, number) in raw.entries() {
        if let (Some(Some(kind)), Some(signal)) = (field_kind(signal, field, *at, linker), signal)
            && kind != FieldKind::Mutable
        {
            let mutable = signal
                .fields
                .iter()
                .find(|(_, kind)| *kind == FieldKind::Mutable);
            let instead = mutable.map_or("it can only be cancelled".into(), |(name, _)| {
                format!("only \"{name}\" is")
            });
            linker.faults.error(
                *at,
                format!(
                    "{} is not mutable in {}; {instead}",
                    text::quoted(field),
                    signal.name
                ),
            );
        }
        changes.extend(
            number
                .value
                .map(|number| (Named::new(field, None), change(number))),
        );
    }
    changes
}
