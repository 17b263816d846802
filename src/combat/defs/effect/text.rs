//! A `text` that takes the place of a list's generated line, and its checks.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Action, Effect, Effects};
use crate::combat::defs::{Condition, Hook, Matcher, Subject, Trigger, Value};
use crate::data::text::{counted, quoted};
use crate::data::{Faults, Slot};

#[derive(Debug)]
pub(crate) struct OwnText(Box<[Part]>);

/// A placeholder has the index of its effect.
#[derive(Debug)]
pub(crate) enum Part {
    Words(Box<str>),
    /// `{0}` or `{0.stacks}`.
    Amount(usize),
    /// `{0.times}`.
    Times(usize),
}

impl OwnText {
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    fn parse(text: &str, effects: &Effects) -> Result<Self, String> {
        let mut pieces = text.split('{');
        let mut parts = vec![Part::Words(pieces.next().unwrap_or_default().into())];
        for piece in pieces {
            let Some((inside, words)) = piece.split_once('}') else {
                return Err("a \"{\" is never closed; a placeholder looks like {0}".into());
            };
            let named = quoted(&format!("{{{inside}}}"));
            let placeholder = Part::placeholder(inside, effects);
            parts.push(placeholder.map_err(|fault| format!("{named} {fault}"))?);
            parts.push(Part::Words(words.into()));
        }
        Ok(Self(parts.into()))
    }

    /// The numbers written out in it, but for the likes of `50%` and `3rd`.
    fn bare_numbers(&self) -> impl Iterator<Item = u64> {
        let words = self.0.iter().filter_map(|part| match part {
            Part::Words(words) => Some(words),
            _ => None,
        });
        let tokens = words.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '%'));
        tokens.filter_map(|token| token.parse().ok())
    }
}

impl Part {
    fn placeholder(inside: &str, effects: &Effects) -> Result<Self, String> {
        const FORMS: &str = "is no placeholder; use {0}, {0.times} or {0.stacks}";
        let (index, key) = match inside.split_once('.') {
            Some((index, key)) => (index, Some(key)),
            None => (inside, None),
        };
        let index: usize = index.parse().map_err(|_| FORMS)?;
        let Some(effect) = effects.0.get(index) else {
            let count = counted(effects.0.len(), "effect");
            return Err(format!(
                "names no effect: the list has {count}, counted from 0"
            ));
        };
        let has_stacks = matches!(
            effect.action,
            Action::ApplyStatus(_) | Action::RemoveStatus(_)
        );
        let lacks = |what| {
            Err(format!(
                "names the {what} of a {}, which has none",
                effect.kind
            ))
        };
        match key {
            Some("times") => Ok(Self::Times(index)),
            Some("stacks") if !has_stacks || effect.number.is_none() => lacks("stacks"),
            None | Some("amount") if effect.amount().is_none() => lacks("amount"),
            None | Some("amount" | "stacks") => Ok(Self::Amount(index)),
            Some(_) => Err(FORMS.into()),
        }
    }
}

impl Effect {
    /// What `{0}` stands for.
    pub fn amount(&self) -> Option<&Value> {
        match &self.action {
            Action::Detailed { detail, .. } => detail.amount(),
            _ => self.number.as_ref(),
        }
    }
}

impl Effects {
    pub(crate) fn text(&self) -> Option<&OwnText> {
        self.1.as_deref()
    }

    /// The list with this text, or with none. `known` has the numbers of its owner's other parts.
    pub(crate) fn with_text(
        &self,
        raw: &Slot<String>,
        mut known: KnownNumbers,
        faults: &mut Faults,
    ) -> Self {
        let plain = Self(self.0.clone(), None);
        let Some(written) = raw.text() else {
            return plain;
        };
        let text = match OwnText::parse(written, self) {
            Ok(text) => text,
            Err(message) => {
                faults.error(raw.at, message);
                return plain;
            }
        };
        known.add_effects(self);
        for number in text.bare_numbers().filter(|it| !known.0.contains(it)) {
            let message = format!(
                "the text says {number}, which no effect has; {{0}} stands for the first one's amount"
            );
            faults.warning(raw.at, message);
        }
        Self(plain.0, Some(Arc::new(text)))
    }

    /// Like [`Effects::with_text`], for an upgrade's list. With no text of its own it keeps that of
    /// the `plain` list.
    pub(crate) fn with_upgraded_text(
        &self,
        own: &Slot<String>,
        (plain, inherited): (&Self, &Slot<String>),
        known: KnownNumbers,
        faults: &mut Faults,
    ) -> Self {
        if own.given || plain.text().is_none() {
            return self.with_text(own, known, faults);
        }
        let shape = |effect: &Effect| (effect.kind, effect.target, effect.condition.is_some());
        if self.0.iter().map(shape).eq(plain.0.iter().map(shape)) {
            return self.with_text(inherited, known, faults);
        }
        // The text would be false of other effects.
        let message = "the upgrade has other effects and no \"text\", so its text is generated";
        faults.warning(inherited.at, message.into());
        Self(self.0.clone(), None)
    }
}

/// The numbers that a text may write out, without their signs.
#[derive(Default)]
pub(crate) struct KnownNumbers(HashSet<u64>);

impl KnownNumbers {
    pub fn add(&mut self, number: i64) {
        self.0.insert(number.unsigned_abs());
    }

    pub fn add_value(&mut self, value: &Value) {
        match value {
            Value::Fixed(number) => self.add(*number),
            Value::X => {}
            Value::Roll(roll) => {
                self.add(roll.least);
                self.add(roll.most);
            }
            Value::Read(reading) => {
                let parts = [
                    Some(reading.mul.scale(1)),
                    Some(reading.div),
                    reading.min,
                    reading.max,
                ];
                parts.into_iter().flatten().for_each(|part| self.add(part));
                if !matches!(reading.add, Value::Fixed(0)) {
                    self.add_value(&reading.add);
                }
                if let Subject::Events(count) = &reading.subject {
                    self.add_match(&count.matcher);
                }
            }
        }
    }

    pub fn add_condition(&mut self, condition: Option<&Condition>) {
        for value in condition.into_iter().flat_map(Condition::values) {
            self.add_value(value);
        }
    }

    pub fn add_trigger(&mut self, trigger: &Trigger) {
        if trigger.every > 1 {
            self.add(trigger.every.into());
        }
        self.add_match(&trigger.matcher);
        self.add_condition(trigger.condition.as_deref());
        self.add_effects(&trigger.effects);
    }

    pub fn add_hook(&mut self, hook: &Hook) {
        // One that stops a fall leaves 1 health.
        if hook.cancel {
            self.add(1);
        }
        for change in &hook.changes {
            self.add_value(&change.operand);
        }
        self.add_match(&hook.matcher);
        self.add_condition(hook.condition.as_deref());
        self.add_effects(&hook.effects);
    }

    fn add_match(&mut self, matcher: &Matcher) {
        for option in matcher.clauses().iter().flat_map(|it| &it.options) {
            option.numbers().into_iter().for_each(|it| self.add(it));
        }
    }

    fn add_effects(&mut self, effects: &Effects) {
        self.add_written(&effects.to_json());
        // A default is not written.
        for amount in effects.flattened().into_iter().filter_map(Effect::amount) {
            self.add_value(amount);
        }
    }

    fn add_written(&mut self, json: &serde_json::Value) {
        match json {
            serde_json::Value::Array(items) => items.iter().for_each(|it| self.add_written(it)),
            serde_json::Value::Object(map) => map.values().for_each(|it| self.add_written(it)),
            _ => json.as_i64().into_iter().for_each(|it| self.add(it)),
        }
    }
}
