//! Hooks as content taps them: a match, changes to a number, or a cancel.

use super::matcher::field_kind;
use super::{FieldKind, Linker, Matcher, STATUSES, Signal};
use crate::combat::{Payload, StatusId};
use crate::data::{Id, Map, Named, Node, Slot, Thousandths, record, text};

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

/// Numbers stay where any JSON reader holds them exactly.
const LARGEST_EXACT: i64 = 1 << 53;

#[derive(Clone, Debug)]
pub(crate) struct Hook {
    pub named: Named,
    /// The hook that it taps.
    pub taps: Named,
    pub matcher: Matcher,
    /// The fighter in each of these fields must have that status.
    pub has: Box<[(Named, StatusId)]>,
    /// It runs only while the hero has this relic.
    pub relic: Option<StatusId>,
    /// Each with its field, in the order in which they are made.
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

impl Change {
    fn apply(self, number: i64) -> i64 {
        let changed = match self {
            Self::Set(to) => to,
            Self::Add(more) => number.saturating_add(more),
            Self::Mul(factor) => factor.scale(number),
            Self::AtLeast(least) => number.max(least),
            Self::AtMost(most) => number.min(most),
        };
        changed.clamp(-LARGEST_EXACT, LARGEST_EXACT)
    }

    fn described(self, field: &Named) -> String {
        match self {
            Self::Set(to) => format!("{field} becomes {to}"),
            Self::Add(more) => format!("{field} {more:+}"),
            Self::Mul(factor) => format!("{field} ×{}", factor.as_f64()),
            Self::AtLeast(least) => format!("{field} at least {least}"),
            Self::AtMost(most) => format!("{field} at most {most}"),
        }
    }
}

impl Hook {
    pub fn link(raw: &RawHook, linker: &mut Linker<'_>) -> Option<Self> {
        let name = raw.hook.text()?;
        let signal = linker.hook(name);
        if signal.is_none() {
            report_undeclared(name, raw, linker);
        }
        let has = link_has(&raw.has, signal, linker);
        let changes = [
            link_changes(&raw.set, Change::Set, signal, linker),
            link_changes(&raw.add, Change::Add, signal, linker),
            link_changes(&raw.mul, Change::Mul, signal, linker),
            link_changes(&raw.min, Change::AtLeast, signal, linker),
            link_changes(&raw.max, Change::AtMost, signal, linker),
        ];
        let statuses = linker.catalog.names(STATUSES);
        let status_name = has
            .first()
            .map(|(_, status)| statuses[status.0 as usize].name());
        let id = raw.id.text().unwrap_or(name);
        Some(Self {
            named: Named::new(id, raw.name.text().or(status_name)),
            taps: Named::new(name, None),
            matcher: Matcher::link(&raw.matching, signal, false, linker),
            has: has.into(),
            relic: None,
            changes: changes.concat().into(),
            cancel: raw.cancel.or(false),
            priority: raw.priority.or(0),
        })
    }

    pub fn of_relic(self, relic: StatusId, named: &Named) -> Self {
        Self {
            relic: Some(relic),
            named: named.clone(),
            ..self
        }
    }

    /// The relic or status without which it can't run.
    pub fn waits_for(&self) -> Option<StatusId> {
        self.relic.or(self.has.first().map(|(_, status)| *status))
    }

    pub fn alter(&self, payload: &mut Payload<'_>) {
        for (field, change) in &self.changes {
            payload.change(field.key(), |number| change.apply(number));
        }
        if self.cancel {
            payload.cancel();
        }
    }

    /// `Hit (attack is true): amount at most 5`.
    pub fn described(&self) -> String {
        let hook = self.taps.id();
        let without_namespace = hook.split_once('.').map_or(hook, |(_, rest)| rest);
        let mut described = text::capitalised(&without_namespace.replace('.', " "));

        let mut conditions: Vec<String> = self
            .has
            .iter()
            .map(|(field, _)| format!("{field} is the bearer"))
            .collect();
        let matching = self.matcher.described();
        if !matching.is_empty() {
            conditions.push(matching);
        }
        if !conditions.is_empty() {
            described += &format!(" ({})", conditions.join(", "));
        }

        let mut changes: Vec<String> = self
            .changes
            .iter()
            .map(|(field, change)| change.described(field))
            .collect();
        if self.cancel {
            changes.push("cancelled".into());
        }
        format!("{described}: {}", changes.join(", "))
    }
}

/// A kit may fire hooks that it never declared, so an unknown name is an error only where it can't
/// be one of those.
fn report_undeclared(name: &str, raw: &RawHook, linker: &mut Linker<'_>) {
    let known = Signal::names(&linker.vocabulary.hooks);
    let at = raw.hook.at;
    let with_namespace = known.iter().find(|known| {
        known
            .split_once('.')
            .is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(name))
    });
    if let Some(meant) = with_namespace {
        let name = text::quoted(name);
        let message = format!("no hook is called {name}; did you mean \"{meant}\"?");
        linker.faults.error(at, message);
    } else if name.to_lowercase().starts_with("turns.") {
        linker.faults.not_one_of(at, "hook", name, &known);
    } else {
        let consequence = "it runs only if a kit fires it";
        linker.faults.doubtful(at, "hook", name, known, consequence);
    }
}

fn link_has(
    raw: &Slot<Map<Id>>,
    signal: Option<&Signal>,
    linker: &mut Linker<'_>,
) -> Vec<(Named, StatusId)> {
    let mut has = Vec::new();
    for (field, at, status) in raw.entries() {
        let kind = field_kind(signal, field, *at, linker).flatten();
        if kind.is_some_and(|kind| kind != FieldKind::Fighter) {
            let field = text::quoted(field);
            let message = format!("{field} is not a fighter, so it bears no status");
            linker.faults.error(*at, message);
        }
        if let Some(status) = linker.status(status) {
            has.push((Named::new(field, None), status));
        }
    }
    has
}

fn link_changes<T: Copy>(
    raw: &Slot<Map<T>>,
    change: fn(T) -> Change,
    signal: Option<&Signal>,
    linker: &mut Linker<'_>,
) -> Vec<(Named, Change)> {
    let mut changes = Vec::new();
    for (field, at, number) in raw.entries() {
        let kind = field_kind(signal, field, *at, linker).flatten();
        if let Some(signal) = signal
            && kind.is_some_and(|kind| kind != FieldKind::Mutable)
        {
            linker.faults.error(*at, not_mutable(field, signal));
        }
        if let Some(number) = number.value {
            changes.push((Named::new(field, None), change(number)));
        }
    }
    changes
}

fn not_mutable(field: &str, signal: &Signal) -> String {
    let mutable = signal
        .fields
        .iter()
        .find(|(_, kind)| *kind == FieldKind::Mutable);
    let instead = match mutable {
        Some((name, _)) => format!("only \"{name}\" is"),
        None => "it can only be cancelled".into(),
    };
    let field = text::quoted(field);
    format!("{field} is not mutable in {}; {instead}", signal.name)
}
