//! A hook as a sentence: "Your attacks deal 50% more damage".

use super::grammar::{Noun, Tense, conjugated};
use super::triggers::Repeats;
use super::{Terms, Voice, Wording};
use crate::combat::defs::{Change, Hook, Operation, StatusKind, Value};
use crate::data::text::listed;
use crate::data::{Owner, Thousandths};

/// How a hook is put into words.
pub(crate) type HookWording = fn(&mut Terms<'_>) -> Tapped;

/// The thing that a hook changes or cancels.
pub(crate) struct Tapped {
    /// It follows "whenever": `you would lose health`.
    pub(super) clause: String,
    /// What holds if it is always cancelled: `you can't lose health`.
    pub(super) never: String,
    /// What happens when it is cancelled just once.
    pub(super) instead: String,
    /// The words before a changed number: `you lose`.
    pub(super) lead: String,
    /// What the number counts. It may be empty.
    pub(super) unit: Noun,
    /// The words after that, with their own space.
    pub(super) tail: String,
}

impl Tapped {
    /// A subject does something to so many of a unit: `you`, `draw`, `card`, ` each turn`.
    pub fn new(subject: &str, verb: &str, unit: Noun, tail: &str) -> Self {
        let says = |predicate: &str, tense| conjugated(subject, predicate, tense);
        let predicate = format!("{verb} {}{tail}", unit.many);
        Self {
            clause: says(predicate.trim_end(), Tense::Would),
            never: says(predicate.trim_end(), Tense::Cannot).replace("anyone can't", "nobody can"),
            instead: "prevent it".into(),
            lead: says(verb, Tense::Present),
            unit,
            tail: tail.into(),
        }
    }

    pub fn when(self, clause: String) -> Self {
        Self { clause, ..self }
    }

    pub fn never(self, never: String) -> Self {
        Self { never, ..self }
    }

    pub fn led_by(self, lead: String) -> Self {
        Self { lead, ..self }
    }
}

impl Wording<'_> {
    /// `None` if it does nothing that a player can see.
    pub(super) fn hook(&self, hook: &Hook) -> Option<String> {
        let mut declared = self.defs.vocabulary.hooks.iter();
        let signal = declared.rfind(|it| it.name == hook.taps.key());
        let mut terms = Terms::new(*self, hook.taps.key(), &hook.matcher);
        terms.require(&hook.has, self.status.filter(|_| hook.carrier.is_none()));
        let wording = signal.filter(|it| it.owner == Owner::Shipped);
        let tapped = match wording.and_then(|it| it.hook_wording) {
            Some(wording) => wording(&mut terms),
            None => undeclared(hook),
        };
        let mut words = self.answering(hook.taps.key());
        if hook.carrier.is_none() {
            // One that nobody carries runs as the hero's.
            words.voice = Voice::You;
            words.x = Some(0);
        }
        let mut proviso = terms.rest("if");
        if let Some(condition) = &hook.condition {
            let conjunction = if proviso.is_empty() { "if" } else { "and" };
            proviso += &format!(" {conjunction} {}", words.condition(condition));
        }
        words.hook_sentence(hook, &tapped, &proviso)
    }

    fn hook_sentence(&self, hook: &Hook, tapped: &Tapped, proviso: &str) -> Option<String> {
        let (repeats, price) = self.spending(hook);
        let follows = self.run_on(&hook.effects);
        let changed = self.changes(&hook.changes, tapped);
        let when = repeats.lead(&tapped.clause) + &proviso.replacen(" if ", " and ", 1);
        let sentence = match (hook.cancel, changed, follows) {
            (true, _, None) if repeats == Repeats::Always => format!("{}{proviso}", tapped.never),
            (true, _, None) => format!("{when}, {}", tapped.instead),
            (true, _, Some(follows)) => format!("{when}, {}, then {follows}", tapped.instead),
            (false, Some(changed), follows) => {
                let limit = match &repeats {
                    Repeats::Always => String::new(),
                    Repeats::Once => ", the next time only".into(),
                    Repeats::Times(count) => format!(", the next {count} times"),
                };
                let follows = follows.map(|it| format!("; each time, {it}"));
                format!("{changed}{proviso}{limit}{}", follows.unwrap_or_default())
            }
            (false, None, Some(follows)) => format!("{when}, {follows}"),
            (false, None, None) if hook.has_consequences => format!("{when}, this is used"),
            (false, None, None) => return None,
        };
        Some(sentence + &price)
    }

    /// How often it applies, or else the words for what it spends.
    fn spending(&self, hook: &Hook) -> (Repeats, String) {
        let carrier = hook.carrier.map(|id| self.defs.status(id).kind);
        if carrier == Some(StatusKind::Item) {
            return (Repeats::Once, " (this uses it up)".into());
        }
        let Some(spent) = &hook.spend else {
            return (Repeats::Always, String::new());
        };
        let falls_with_x = self.depends_on_x(|words| {
            let operands = hook.changes.iter().map(|it| words.number(&it.operand));
            (operands.collect::<Vec<_>>(), words.run_on(&hook.effects))
        });
        match self.repeats_spending(spent) {
            Some(repeats) if repeats == Repeats::Once || !falls_with_x => (repeats, String::new()),
            _ => {
                let price = format!(" (this drops by {} each time)", self.number(spent));
                (Repeats::Always, price)
            }
        }
    }

    fn changes(&self, changes: &[Change], tapped: &Tapped) -> Option<String> {
        // No amount goes below 0 anyway.
        let is_idle = |change: &&Change| {
            let is_floor = change.operation == Operation::AtLeast;
            is_floor && changes.len() > 1 && matches!(change.operand, Value::Fixed(0))
        };
        let mut changes = changes.iter().filter(|change| !is_idle(change));
        let first = changes.next()?;
        let is_none = matches!(first.operand, Value::Fixed(0))
            && matches!(first.operation, Operation::Set | Operation::AtMost);
        let mut text = match is_none && !tapped.unit.many.is_empty() {
            true => format!("{} no {}{}", tapped.lead, tapped.unit.many, tapped.tail),
            false => {
                let change = self.change(first, &tapped.unit);
                format!("{} {}{}", tapped.lead, change.trim_end(), tapped.tail)
            }
        };
        for change in changes {
            let link = match change.operation {
                Operation::AtLeast | Operation::AtMost => "but",
                _ => "then",
            };
            let change = self.change(change, &Noun::mass(""));
            text += &format!(", {link} {}", change.trim_end());
        }
        Some(text.replace("  ", " "))
    }

    /// `2 more cards`, `half as much gold`, `at most 14 damage`.
    fn change(&self, change: &Change, unit: &Noun) -> String {
        let operand = &change.operand;
        let many = &unit.many;
        let is_countable = unit.one != unit.many;
        let much = if is_countable { "many" } else { "much" };
        match (change.operation, operand) {
            (Operation::Add, _) => self.more_or_less(operand, unit),
            (Operation::Mul, Value::Fixed(2000)) => format!("twice as {much} {many}"),
            (Operation::Mul, Value::Fixed(500)) => format!("half as {much} {many}"),
            (Operation::Mul, Value::Fixed(factor)) => {
                format!("{} {many}", percent_more_or_less(Thousandths(*factor)))
            }
            (Operation::Mul, Value::Read(reading)) => {
                format!("N times as {much} {many} (N is {})", self.reading(reading))
            }
            (Operation::Mul, _) => format!("{} times as {much} {many}", self.number(operand)),
            (Operation::AtLeast | Operation::AtMost, Value::Read(reading)) => {
                let limit = if change.operation == Operation::AtMost {
                    "most"
                } else {
                    "least"
                };
                format!("at {limit} N {many} (N is {})", self.reading(reading))
            }
            (Operation::Set, _) => self.so_many(operand, unit),
            (Operation::AtLeast, _) => format!("at least {}", self.so_many(operand, unit)),
            (Operation::AtMost, _) => format!("at most {}", self.so_many(operand, unit)),
        }
    }
}

/// `50% more`, `25% less`, `double`.
pub(super) fn percent_more_or_less(factor: Thousandths) -> String {
    match factor.0 {
        2000 => return "double".into(),
        500 => return "half".into(),
        _ => {}
    }
    let change = factor.0.saturating_sub(Thousandths::ONE.0);
    let direction = if change < 0 { "less" } else { "more" };
    format!("{}% {direction}", change.unsigned_abs() as f64 / 10.0)
}

/// A hook of someone's own kit, of which only the names are known.
fn undeclared(hook: &Hook) -> Tapped {
    let name = hook.taps.id().replace(['.', '_'], " ");
    let mut fields: Vec<&str> = hook.changes.iter().map(|it| it.field.name()).collect();
    fields.dedup();
    Tapped::new(&name, "happen", Noun::mass(""), "")
        .led_by(format!("the {} of {name} becomes", listed(&fields, "and")))
}
