//! Effects: the small language that moves, cards, ticks and triggers are written in.

mod link;
mod raw;
mod schema;

use std::sync::Arc;

use serde_json::json;

pub(crate) use raw::RawEffects;
pub(crate) use schema::effect_schema;

use super::{Condition, Definitions, FieldKind, Linker, PatternSpec, Target, Value};
use crate::combat::{EnemyId, StatusId};
use crate::data::{Collection, Named, Word};

/// A checked list of effects, ready to run.
///
/// ```
/// use forewarned::combat::{Rules, Voice};
/// use forewarned::content::Content;
/// use serde_json::json;
///
/// let content = Content::load([])?;
/// let definitions = content.definitions();
/// let flurry = definitions.effects(&json!([{ "type": "damage", "amount": 4, "times": 2 }]))?;
///
/// assert!(flurry.needs_target());
/// let rules = Rules::<()>::new(definitions.clone(), ());
/// assert_eq!(rules.describe(&flurry, Voice::You), "Deal 4 damage twice.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Effects(pub(crate) Arc<[Effect]>);

#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub action: Action,
    pub kind: Word<'static>,
    pub target: Target,
    /// Its amount, stacks or summoned health, if it has one.
    pub number: Option<Value>,
    pub times: Value,
    pub condition: Option<Box<Condition>>,
    /// Its number, if nothing about it has to be worked out: the number is fixed and not negative,
    /// and it runs once, with no condition, on the source or the target. Most effects are like
    /// that, and take a shorter path.
    pub plain: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Damage,
    Block,
    ApplyStatus(StatusId),
    RemoveStatus(StatusId),
    Heal,
    LoseHp,
    GainEnergy,
    GainMaxHp,
    Summon(EnemyId),
    SetPattern(Box<PatternSpec>),
    /// A kit's effect. `handler` is its type's index in the vocabulary.
    Registered {
        handler: usize,
        arguments: Box<[(Word<'static>, Argument)]>,
    },
}

impl Action {
    /// Whether it happens once for its source, whatever the effect's target.
    pub fn is_untargeted(&self) -> bool {
        matches!(
            self,
            Self::GainEnergy | Self::Summon(_) | Self::SetPattern(_)
        )
    }
}

/// The value of a field that a kit's effect type declares.
#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Flag(bool),
    Number(i64),
    /// An entry, a choice or free text, with its index in its collection or list of choices.
    Word(Named, usize),
}

impl Argument {
    pub fn shown(&self) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Word(named, _) => named.name().to_owned(),
        }
    }

    fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Flag(flag) => json!(flag),
            Self::Number(number) => json!(number),
            Self::Word(named, _) => json!(named),
        }
    }
}

impl Effects {
    /// Whether any of them touches or reads `target`, so that a player must pick one.
    pub fn needs_target(&self) -> bool {
        self.names(Target::Chosen)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any is of a kit's type.
    pub(crate) fn has_registered(&self) -> bool {
        self.0
            .iter()
            .any(|effect| matches!(effect.action, Action::Registered { .. }))
    }

    /// Notes a fault for each `set_pattern`, in a list for a fighter whose moves are all chosen.
    pub(crate) fn refuse_patterns(&self, linker: &mut Linker<'_>) {
        for spec in self.patterns() {
            let message = "this fighter's moves are chosen, so it has no pattern to set";
            linker.faults.error(spec.at, message);
        }
    }

    /// Whether one of them touches or reads this target.
    pub(crate) fn names(&self, target: Target) -> bool {
        self.0
            .iter()
            .any(|effect| effect.target == target || effect.reads(target))
    }

    /// The indices of the entries of a collection, such as the cards, that their fields name.
    pub(crate) fn entries(
        &self,
        collection: Collection,
        defs: &Definitions,
    ) -> impl Iterator<Item = usize> {
        self.0
            .iter()
            .filter_map(move |effect| effect.entry(collection, defs))
    }

    pub(crate) fn patterns(&self) -> impl Iterator<Item = &PatternSpec> {
        self.0.iter().filter_map(|effect| match &effect.action {
            Action::SetPattern(spec) => Some(&**spec),
            _ => None,
        })
    }

    /// The list as content would write it.
    pub(crate) fn to_json(&self, defs: &Definitions) -> serde_json::Value {
        self.0.iter().map(|effect| effect.to_json(defs)).collect()
    }
}

impl Effect {
    /// Whether its number is an `amount`, which `turns.effect` may change.
    pub fn takes_amount(&self) -> bool {
        self.number.is_some() && self.number_key() == "amount"
    }

    /// Whether its number, its `times` or its condition reads `target`.
    pub fn reads_target(&self) -> bool {
        self.reads(Target::Chosen)
    }

    fn reads(&self, target: Target) -> bool {
        let tested = self.condition.as_ref().map(|condition| &condition.value);
        let values = [self.number.as_ref(), Some(&self.times), tested];
        values
            .into_iter()
            .flatten()
            .any(|value| value.reads(target))
    }

    /// The key under which content writes its number.
    fn number_key(&self) -> &'static str {
        match self.action {
            Action::ApplyStatus(_) | Action::RemoveStatus(_) => "stacks",
            Action::Summon(_) => "hp",
            _ => "amount",
        }
    }

    /// The entry of this collection that it names, if it is a kit's effect with such a field.
    fn entry(&self, collection: Collection, defs: &Definitions) -> Option<usize> {
        let Action::Registered { handler, arguments } = &self.action else {
            return None;
        };
        let declared = &defs.vocabulary.effects[*handler];
        if defs.catalog.collection(collection.key, declared.owner) != collection {
            return None;
        }
        let kind = FieldKind::Entry(collection.key);
        let field = declared.fields.iter().find(|field| field.kind == kind)?;
        arguments.iter().find_map(|argument| match argument {
            (name, Argument::Word(_, index)) if *name == field.name => Some(*index),
            _ => None,
        })
    }

    fn to_json(&self, defs: &Definitions) -> serde_json::Value {
        let mut written = json!({ "type": self.kind.as_str(), "target": self.target });
        match &self.action {
            Action::ApplyStatus(id) | Action::RemoveStatus(id) => {
                written["status"] = json!(defs.status(*id).named);
            }
            Action::Summon(id) => written["enemy"] = json!(defs.enemy(*id).named),
            Action::SetPattern(spec) => written["pattern"] = spec.written.clone(),
            Action::Registered { arguments, .. } => {
                for (name, argument) in arguments {
                    written[name.as_str()] = argument.to_json();
                }
            }
            _ => {}
        }
        if let Some(number) = &self.number {
            written[self.number_key()] = number.to_json(defs);
        }
        if !matches!(self.times, Value::Fixed(1)) {
            written["times"] = self.times.to_json(defs);
        }
        if let Some(condition) = &self.condition {
            written["if"] = condition.to_json(defs);
        }
        written
    }
}
