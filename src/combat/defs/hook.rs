//! Hooks as content taps them: a match, changes to a number or a cancel, and what follows.

use super::condition::RawCondition;
use super::matcher::field_kind;
use super::value::RawValue;
use super::{
    Answers, Condition, Effects, FieldKind, Linker, Matcher, RawEffects, STATUSES, Signal, Site,
    StatusKind, Uses, Value, field, signal,
};
use crate::combat::StatusId;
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
        /// Each named field must equal the value, or one of a list, or lie in a range.
        /// `self` is the bearer of its status, relic or item.
        optional matching = "match": Map<Node>,
        /// The fighter in each named field must bear that status.
        optional has = "has": Map<Id>,
        /// It applies only while this holds.
        optional condition = "if": RawCondition,
        /// Sets a mutable field.
        optional set = "set": Map<RawValue>,
        /// Then adds to it.
        optional add = "add": Map<RawValue>,
        /// Then multiplies it, rounding down.
        optional mul = "mul": Map<RawValue<Thousandths>>,
        /// Then makes it at least this.
        optional min = "min": Map<RawValue>,
        /// Then makes it at most this.
        optional max = "max": Map<RawValue>,
        /// Cancels; no later tap runs.
        optional cancel = "cancel": bool,
        /// On a status: the stacks that it loses at once, each time the hook applies.
        optional spend = "spend": RawValue where 0..,
        /// Queued like a trigger's each time it applies, with `x` the stacks before spending.
        optional effects = "effects": RawEffects,
        /// Its effects run before the next hit, and don't wait for the list's end. Only for
        /// `turns.lose_hp` and `turns.fall`.
        optional now = "now": bool,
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
    /// The status, relic or item that it is on. It runs once for each who has that.
    pub carrier: Option<StatusId>,
    pub condition: Option<Box<Condition>>,
    /// In the order in which they are made.
    pub changes: Box<[Change]>,
    pub cancel: bool,
    pub spend: Option<Value>,
    pub effects: Effects,
    /// Its effects go ahead of the rest of the running list.
    pub is_urgent: bool,
    pub priority: i64,
    pub uses: Uses,
    /// Its applying spends stacks, uses up an item or queues effects.
    pub has_consequences: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub field: Named,
    pub operation: Operation,
    pub operand: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Set,
    Add,
    /// A fixed operand is in thousandths, and any other is whole.
    Mul,
    AtLeast,
    AtMost,
}

impl Change {
    /// `operand` is the value of this change's.
    pub fn apply(&self, number: i64, operand: i64) -> i64 {
        let changed = match self.operation {
            Operation::Set => operand,
            Operation::Add => number.saturating_add(operand),
            Operation::Mul if let Value::Fixed(_) = self.operand => {
                Thousandths(operand).scale(number)
            }
            Operation::Mul => number.saturating_mul(operand),
            Operation::AtLeast => number.max(operand),
            Operation::AtMost => number.min(operand),
        };
        changed.clamp(-LARGEST_EXACT, LARGEST_EXACT)
    }
}

impl Hook {
    /// On `turns.effect`, the filter bits of the effect types that it may match. Else none.
    pub fn effect_types(&self) -> u64 {
        match self.taps.key() == signal::EFFECT {
            true => self.matcher.bits_for(field::TYPE),
            false => 0,
        }
    }

    /// One of the collection `hooks`, which nobody carries.
    pub fn link(raw: &RawHook, linker: &mut Linker<'_>) -> Option<Self> {
        Self::link_on(None, raw, linker)
    }

    pub fn link_all(
        carrier: StatusKind,
        raw: &Slot<Vec<Slot<RawHook>>>,
        linker: &mut Linker<'_>,
    ) -> Box<[Self]> {
        raw.items()
            .filter_map(|(hook, _)| Self::link_on(Some(carrier), hook, linker))
            .collect()
    }

    fn link_on(
        carrier: Option<StatusKind>,
        raw: &RawHook,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let name = raw.hook.text()?;
        let signal = linker.hook(name);
        if signal.is_none() {
            report_undeclared(name, raw, linker);
        }
        if raw.spend.given && carrier != Some(StatusKind::Ordinary) {
            let message = "only a hook on a status has stacks to spend";
            linker.faults.error(raw.spend.at, message);
        }
        let is_on_harm = [signal::LOSE_HP, signal::FALL].contains(&Word::new(name));
        if raw.now.given && !(is_on_harm && raw.effects.given) {
            let message = "\"now\" is for the \"effects\" of turns.lose_hp and turns.fall";
            linker.faults.error(raw.now.at, message);
        }
        let site = Site {
            answers: signal.map_or(Answers::Undeclared, Answers::Declared),
            ..Site::default()
        };
        let (hook, uses) = linker.noting_uses(|linker| {
            linker.at_site(site, |linker| {
                Self::link_parts(carrier, raw, signal, linker)
            })
        });
        if uses.x && carrier.is_none() {
            let message = "\"x\" is always 0 on a hook that nobody carries";
            linker.faults.warning(raw.hook.at, message.into());
        }
        Some(Self { uses, ..hook })
    }

    fn link_parts(
        carrier: Option<StatusKind>,
        raw: &RawHook,
        signal: Option<&Signal>,
        linker: &mut Linker<'_>,
    ) -> Self {
        let effects = Effects::link(&raw.effects, linker);
        let spend = Value::link_unsigned(&raw.spend, linker);
        linker.site.is_on_show = signal.is_some_and(|signal| signal.is_on_show);
        let has = link_has(&raw.has, signal, linker);
        let whole = |number: &i64| Value::Fixed(*number);
        let thousandths = |factor: &Thousandths| Value::Fixed(factor.0);
        let changes = [
            link_changes(&raw.set, Operation::Set, whole, signal, linker),
            link_changes(&raw.add, Operation::Add, whole, signal, linker),
            link_changes(&raw.mul, Operation::Mul, thousandths, signal, linker),
            link_changes(&raw.min, Operation::AtLeast, whole, signal, linker),
            link_changes(&raw.max, Operation::AtMost, whole, signal, linker),
        ];
        let statuses = linker.catalog.names(STATUSES);
        let status_name = has
            .first()
            .map(|(_, status)| statuses[status.0 as usize].name());
        let name = raw.hook.text().unwrap_or_default();
        let id = raw.id.text().unwrap_or(name);
        let is_item = carrier == Some(StatusKind::Item);
        Self {
            named: Named::new(id, raw.name.text().or(status_name)),
            taps: Named::new(name, None),
            matcher: Matcher::link(&raw.matching, signal, carrier.is_some(), linker),
            has: has.into(),
            carrier: None,
            condition: Condition::link(&raw.condition, linker),
            changes: changes.concat().into(),
            cancel: raw.cancel.or(false),
            has_consequences: is_item || spend.is_some() || !effects.is_empty(),
            spend,
            effects,
            is_urgent: raw.now.or(false),
            priority: raw.priority.or(0),
            uses: Uses::default(),
        }
    }

    pub fn carried_by(&self, carrier: StatusId, named: &Named) -> Self {
        Self {
            carrier: Some(carrier),
            named: named.clone(),
            ..self.clone()
        }
    }

    /// The status, relic or item without which it can't run.
    pub fn waits_for(&self) -> Option<StatusId> {
        self.carrier.or(self.has.first().map(|(_, status)| *status))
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

fn link_changes<N>(
    raw: &Slot<Map<RawValue<N>>>,
    operation: Operation,
    fixed: fn(&N) -> Value,
    signal: Option<&Signal>,
    linker: &mut Linker<'_>,
) -> Vec<Change> {
    let mut changes = Vec::new();
    for (field, at, operand) in raw.entries() {
        let kind = field_kind(signal, field, *at, linker).flatten();
        if let Some(signal) = signal
            && kind.is_some_and(|kind| kind != FieldKind::Mutable)
        {
            linker.faults.error(*at, not_mutable(field, signal));
        }
        if let Some(operand) = Value::link_with(operand, linker, fixed) {
            changes.push(Change {
                field: Named::new(field, None),
                operation,
                operand,
            });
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
