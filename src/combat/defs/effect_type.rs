//! A kit's effect types: their fields, and how they are worded.

use super::{Argument, DetailReader, FieldKind, Target};
use crate::data::{Owner, Word};

/// Whether an effect type takes an `amount`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AmountUse {
    /// It takes none.
    None,
    /// Content must give one.
    Required,
    /// Content may give one; this is the default.
    Default(u32),
}

/// A kit's effect type, as content writes it.
/// [`Rules::register_effect`](crate::combat::Rules::register_effect) gives it its handler.
#[derive(Clone, Debug)]
pub struct EffectType {
    pub(crate) name: Word<'static>,
    pub(crate) amount: AmountUse,
    pub(crate) target: Target,
    pub(crate) fields: Vec<ExtraField>,
    pub(crate) wording: fn(&Phrase<'_>) -> String,
    pub(crate) owner: Owner,
    /// Reads all of its further fields, in place of `fields` and `wording`.
    pub(crate) detail: Option<DetailReader>,
    /// What its amount and its result count, as one and as many: `card drawn`, `cards drawn`.
    pub(crate) result: Option<(&'static str, &'static str)>,
}

#[derive(Clone, Debug)]
pub(crate) struct ExtraField {
    pub name: Word<'static>,
    pub kind: FieldKind,
    pub required: bool,
    /// For the schema.
    pub meaning: Option<&'static str>,
}

impl EffectType {
    /// A type aimed at `self` by default. `wording` describes one effect, without a full stop.
    pub fn new(
        name: impl Into<Word<'static>>,
        amount: AmountUse,
        wording: fn(&Phrase<'_>) -> String,
    ) -> Self {
        Self {
            name: name.into(),
            amount,
            target: Target::Source,
            fields: Vec::new(),
            wording,
            owner: Owner::User,
            detail: None,
            result: None,
        }
    }

    /// A type whose fields are one [`Detail`](super::Detail), which words itself.
    pub(crate) fn detailed(name: &'static str, reader: DetailReader) -> Self {
        Self {
            detail: Some(reader),
            ..Self::new(name, AmountUse::None, |_| String::new())
        }
    }

    pub(crate) fn counting(self, one: &'static str, many: &'static str) -> Self {
        let result = Some((one, many));
        Self { result, ..self }
    }

    /// Sets its default target.
    #[must_use]
    pub fn aimed_at(mut self, target: Target) -> Self {
        self.target = target;
        self
    }

    /// Adds a field that content must give.
    #[must_use]
    pub fn required(mut self, name: impl Into<Word<'static>>, kind: FieldKind) -> Self {
        self.fields.push(ExtraField {
            name: name.into(),
            kind,
            required: true,
            meaning: None,
        });
        self
    }

    /// Adds a field that content may give.
    #[must_use]
    pub fn optional(mut self, name: impl Into<Word<'static>>, kind: FieldKind) -> Self {
        self.fields.push(ExtraField {
            name: name.into(),
            kind,
            required: false,
            meaning: None,
        });
        self
    }

    /// Says what the field that was added last is for.
    pub(crate) fn meaning(mut self, meaning: &'static str) -> Self {
        if let Some(field) = self.fields.last_mut() {
            field.meaning = Some(meaning);
        }
        self
    }

    /// The keys that it takes beyond those of every effect.
    pub(super) fn keys(&self) -> Vec<&'static str> {
        let mut keys = Vec::new();
        if self.amount != AmountUse::None {
            keys.push("amount");
        }
        keys.extend(self.fields.iter().map(|field| field.name.as_str()));
        keys
    }

    pub(super) fn required_keys(&self) -> Vec<&'static str> {
        let mut keys = Vec::new();
        if self.amount == AmountUse::Required {
            keys.push("amount");
        }
        let required = self.fields.iter().filter(|field| field.required);
        keys.extend(required.map(|field| field.name.as_str()));
        keys
    }
}

/// The parts from which a kit words one of its effects.
#[derive(Debug)]
pub struct Phrase<'a> {
    pub(crate) amount: &'a str,
    pub(crate) arguments: &'a [(Word<'static>, Argument)],
}

impl Phrase<'_> {
    /// The amount as it is to be shown: `3`, `X`, `2–4` or `?`.
    pub fn amount(&self) -> &str {
        self.amount
    }

    /// A further field as it is to be shown: an entry's name, a word or a number.
    pub fn field<'n>(&self, name: impl Into<Word<'n>>) -> Option<String> {
        let name = name.into();
        self.arguments
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, argument)| argument.shown())
    }
}
