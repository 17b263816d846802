//! Effects: the small language that moves, cards, ticks and triggers are written in.

use std::sync::Arc;

use serde_json::json;

use super::value::{RawCondition, RawValue};
use super::vocabulary::ExtraField;
use super::{
    AmountUse, Condition, Definitions, EffectType, FieldKind, Linker, PatternSpec, RawPattern,
    Target, Value, Vocabulary,
};
use crate::combat::{EnemyId, StatusId};
use crate::data::{Fields, Id, Named, Node, Place, Read, Schemas, Slot, Word, keywords, record};

keywords! {
    pub(crate) enum CoreType as "effect type" {
        Damage = "damage",
        Block = "block",
        ApplyStatus = "apply_status",
        RemoveStatus = "remove_status",
        Heal = "heal",
        LoseHp = "lose_hp",
        GainEnergy = "gain_energy",
        GainMaxHp = "gain_max_hp",
        Summon = "summon",
        SetPattern = "set_pattern",
    }
}

impl CoreType {
    /// The fields it takes beyond those of every effect. The first is required.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::ApplyStatus | Self::RemoveStatus => &["status", "stacks"],
            Self::Summon => &["enemy", "hp"],
            Self::SetPattern => &["pattern"],
            _ => &["amount"],
        }
    }
}

record! {
    /// One thing that happens.
    pub(crate) struct RawEffect as "Effect" {
        /// What happens.
        required kind = "type": Id,
        /// Whom it touches. Default: `target` for damage and statuses, otherwise `self`.
        optional target = "target": Target,
        /// How much.
        optional amount = "amount": RawValue,
        /// How often. Default: 1.
        optional times = "times": RawValue,
        /// The status to apply or remove.
        optional status = "status": Id,
        /// Stacks to add (default 1; negative takes away) or to remove (default all).
        optional stacks = "stacks": RawValue,
        /// It runs only if this holds when its time comes.
        optional condition = "if": Box<RawCondition>,
        /// The enemy to summon.
        optional enemy = "enemy": Id,
        /// The summoned fighter's health. Default: its own.
        optional hp = "hp": RawValue,
        /// The source's new pattern.
        optional pattern = "pattern": Box<RawPattern>,
        ..rest
    }
}

pub(crate) type RawEffects = Vec<Slot<RawEffect>>;

/// A checked list of effects, ready to run.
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
    /// Its number, if it is plain: fixed and not negative, once, with no condition, on the source
    /// or the target.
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
    /// `handler` is the type's place in the vocabulary.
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

/// A further field of a registered effect.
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

    fn link(field: &ExtraField, node: &Node, linker: &mut Linker<'_>) -> Option<Self> {
        let word = match field.kind {
            FieldKind::Flag => return Slot::read(node, linker.faults).value.map(Self::Flag),
            FieldKind::Number | FieldKind::Mutable => {
                return Slot::read(node, linker.faults)
                    .value
                    .map(crate::combat::saturate_signed)
                    .map(Self::Number);
            }
            _ => Slot::<Id>::read(node, linker.faults).value?,
        };
        match field.kind {
            FieldKind::Choice(choices) => {
                let index = choices
                    .iter()
                    .position(|choice| choice.eq_ignore_ascii_case(&word));
                if index.is_none() {
                    linker
                        .faults
                        .not_one_of(node.at, field.name.as_str(), &word, choices);
                }
                index.map(|index| Self::Word(Named::new(choices[index], None), index))
            }
            FieldKind::Entry(key) => {
                let collection = linker.catalog.collection(key);
                let index = linker
                    .catalog
                    .link(collection, &word, node.at, linker.faults)?;
                Some(Self::Word(
                    linker.catalog.names(collection)[index].clone(),
                    index,
                ))
            }
            _ => Some(Self::Word(Named::new(&word, None), 0)),
        }
    }
}

impl Effects {
    pub(crate) fn link(raw: &Slot<RawEffects>, linker: &mut Linker<'_>) -> Self {
        Self(
            raw.items()
                .filter_map(|(effect, at)| Effect::link(effect, at, linker))
                .collect(),
        )
    }

    /// Whether any of them touches or reads `target`, so that a player must pick one.
    pub fn needs_target(&self) -> bool {
        self.0
            .iter()
            .any(|effect| effect.target == Target::Chosen || effect.reads_target())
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
            linker.faults.error(
                spec.at,
                "this fighter's moves are chosen, so it has no pattern to set",
            );
        }
    }

    /// Whether one of them touches or reads this target.
    pub(crate) fn names(&self, target: Target) -> bool {
        self.0
            .iter()
            .any(|effect| effect.target == target || effect.reads(target))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The indices of the entries of a collection, such as `cards`, that their further fields name.
    pub(crate) fn entries<'a>(
        &'a self,
        key: &'static str,
        defs: &'a Definitions,
    ) -> impl Iterator<Item = usize> + 'a {
        let named = move |effect: &Effect| {
            let Action::Registered { handler, arguments } = &effect.action else {
                return None;
            };
            let field = defs.vocabulary.effects[*handler]
                .fields
                .iter()
                .find(|field| field.kind == FieldKind::Entry(key))?;
            arguments.iter().find_map(|argument| match argument {
                (name, Argument::Word(_, index)) if *name == field.name => Some(*index),
                _ => None,
            })
        };
        self.0.iter().filter_map(named)
    }

    pub(crate) fn patterns(&self) -> impl Iterator<Item = &PatternSpec> {
        self.0.iter().filter_map(|effect| {
            if let Action::SetPattern(spec) = &effect.action {
                Some(&**spec)
            } else {
                None
            }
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
        [self.number.as_ref(), Some(&self.times), tested]
            .into_iter()
            .flatten()
            .any(|value| value.reads(target))
    }

    fn number_key(&self) -> &'static str {
        match self.action {
            Action::ApplyStatus(_) | Action::RemoveStatus(_) => "stacks",
            Action::Summon(_) => "hp",
            _ => "amount",
        }
    }

    fn link(raw: &RawEffect, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        let times = Value::link_unsigned(&raw.times, linker).unwrap_or(Value::Fixed(1));
        let condition = Condition::link(&raw.condition, linker);
        let name = raw.kind.text();
        let vocabulary = linker.vocabulary;
        let registered = name.and_then(|name| {
            vocabulary
                .effects
                .iter()
                .position(|known| known.name == Word::new(name))
        });
        let (kind, default_target, (action, number)) =
            match (name.and_then(CoreType::from_word), registered) {
                (Some(core), _) => {
                    let aimed = matches!(
                        core,
                        CoreType::Damage | CoreType::ApplyStatus | CoreType::RemoveStatus
                    );
                    (
                        core.key(),
                        if aimed {
                            Target::Chosen
                        } else {
                            Target::Source
                        },
                        link_core(core, raw, at, linker)?,
                    )
                }
                (None, Some(handler)) => {
                    let declared = &vocabulary.effects[handler];
                    (
                        declared.name,
                        declared.target,
                        link_registered(declared, handler, raw, at, linker),
                    )
                }
                (None, None) => {
                    match name {
                        Some(name) => linker.faults.not_one_of(
                            raw.kind.at,
                            "effect type",
                            name,
                            &vocabulary.effect_names(),
                        ),
                        None if raw.kind.given => {}
                        None => Fields::new(at, &raw.rest, linker.faults)
                            .finish(RawEffect::KEYS, linker.faults),
                    }
                    return None;
                }
            };
        let target = raw.target.or(default_target);
        let plain = match (&number, &times, &condition, target) {
            (
                Some(Value::Fixed(number)),
                Value::Fixed(1),
                None,
                Target::Chosen | Target::Source,
            ) => u32::try_from(*number).ok(),
            _ => None,
        };
        Some(Self {
            plain: plain.filter(|_| !action.is_untargeted()),
            action,
            kind,
            target,
            number,
            times,
            condition,
        })
    }

    fn to_json(&self, defs: &Definitions) -> serde_json::Value {
        let mut written = json!({ "type": self.kind.as_str(), "target": self.target });
        match &self.action {
            Action::ApplyStatus(id) | Action::RemoveStatus(id) => {
                written["status"] = json!(defs.status(*id).named)
            }
            Action::Summon(id) => written["enemy"] = json!(defs.enemy(*id).named),
            Action::SetPattern(spec) => written["pattern"] = spec.written.clone(),
            Action::Registered { arguments, .. } => {
                for (name, argument) in arguments {
                    written[name.as_str()] = match argument {
                        Argument::Flag(flag) => json!(flag),
                        Argument::Number(number) => json!(number),
                        Argument::Word(named, _) => json!(named),
                    };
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

impl Vocabulary {
    pub(crate) fn effect_names(&self) -> Vec<&'static str> {
        CoreType::WORDS
            .iter()
            .copied()
            .chain(self.effects.iter().map(|effect| effect.name.as_str()))
            .collect()
    }
}

/// Notes each of the core's own fields that is written but is not among `keys`.
fn refuse_unused(raw: &RawEffect, kind: &str, keys: &[&str], linker: &mut Linker<'_>) {
    let written = [
        ("amount", raw.amount.given, raw.amount.at),
        ("status", raw.status.given, raw.status.at),
        ("stacks", raw.stacks.given, raw.stacks.at),
        ("enemy", raw.enemy.given, raw.enemy.at),
        ("hp", raw.hp.given, raw.hp.at),
        ("pattern", raw.pattern.given, raw.pattern.at),
    ];
    for (key, _, at) in written
        .into_iter()
        .filter(|(key, given, _)| *given && !keys.contains(key))
    {
        let meant = ["amount", "stacks", "hp"]
            .into_iter()
            .find(|number| key != "status" && keys.contains(number));
        let hint = meant.map_or_else(String::new, |meant| format!("; did you mean \"{meant}\"?"));
        linker
            .faults
            .error(at, format!("{kind} takes no \"{key}\"{hint}"));
    }
}

fn link_core(
    core: CoreType,
    raw: &RawEffect,
    at: Place,
    linker: &mut Linker<'_>,
) -> Option<(Action, Option<Value>)> {
    let kind = core.key().as_str();
    let before = linker.faults.errors();
    refuse_unused(raw, kind, core.keys(), linker);
    Fields::new(at, &raw.rest, linker.faults).finish(
        &[&["target", "times", "if"], core.keys()].concat(),
        linker.faults,
    );
    let given = [
        raw.amount.given,
        raw.status.given,
        raw.enemy.given,
        raw.pattern.given,
    ]
    .contains(&true);
    // A misspelt key has been reported as that, and once is enough.
    if !given && linker.faults.errors() == before {
        linker
            .faults
            .error(at, format!("{kind} needs \"{}\"", core.keys()[0]));
    }
    let action = match core {
        CoreType::ApplyStatus => {
            let stacks = Value::link(&raw.stacks, linker).unwrap_or(Value::Fixed(1));
            return Some((
                Action::ApplyStatus(linker.status(&raw.status)?),
                Some(stacks),
            ));
        }
        CoreType::RemoveStatus => {
            let stacks = Value::link_unsigned(&raw.stacks, linker);
            return Some((Action::RemoveStatus(linker.status(&raw.status)?), stacks));
        }
        CoreType::Summon => {
            let hp = Value::link_unsigned(&raw.hp, linker);
            return Some((Action::Summon(linker.enemy(&raw.enemy)?), hp));
        }
        CoreType::SetPattern => {
            return Some((
                Action::SetPattern(Box::new(PatternSpec::link(
                    raw.pattern.get()?,
                    raw.pattern.at,
                    linker,
                ))),
                None,
            ));
        }
        CoreType::Damage => Action::Damage,
        CoreType::Block => Action::Block,
        CoreType::Heal => Action::Heal,
        CoreType::LoseHp => Action::LoseHp,
        CoreType::GainEnergy => Action::GainEnergy,
        CoreType::GainMaxHp => Action::GainMaxHp,
    };
    Some((action, Some(Value::link_unsigned(&raw.amount, linker)?)))
}

fn link_registered(
    declared: &EffectType,
    handler: usize,
    raw: &RawEffect,
    at: Place,
    linker: &mut Linker<'_>,
) -> (Action, Option<Value>) {
    let kind = declared.name.as_str();
    let amount = Value::link_unsigned(&raw.amount, linker);
    let (amount, mut keys) = match declared.amount {
        AmountUse::None => (None, vec![]),
        AmountUse::Default(default) => (
            amount.or(Some(Value::Fixed(default.into()))),
            vec!["amount"],
        ),
        AmountUse::Required => {
            linker.require(&raw.amount, "amount", kind);
            (amount, vec!["amount"])
        }
    };
    keys.extend(declared.fields.iter().map(|field| field.name.as_str()));
    refuse_unused(raw, kind, &keys, linker);
    let mut fields = Fields::new(at, &raw.rest, linker.faults);
    let mut arguments = Vec::new();
    for field in &declared.fields {
        // A kit's field may share its name with one of the core's ids.
        let shared = [("status", &raw.status), ("enemy", &raw.enemy)]
            .into_iter()
            .find(|(key, _)| field.name == Word::new(key));
        let shared = shared.and_then(|(_, id)| {
            Some(Node {
                at: id.at,
                kind: crate::data::Kind::Text(id.text()?.into()),
            })
        });
        match fields.node(field.name.as_str()).or(shared.as_ref()) {
            Some(node) => arguments
                .extend(Argument::link(field, node, linker).map(|argument| (field.name, argument))),
            None if field.required => linker
                .faults
                .error(at, format!("{kind} needs \"{}\"", field.name)),
            None => {}
        }
    }
    keys.extend(["target", "times", "if"]);
    fields.finish(&keys, linker.faults);
    (
        Action::Registered {
            handler,
            arguments: arguments.into(),
        },
        amount,
    )
}

/// Completes an effect's schema with the vocabulary's types, and the fields that each takes.
pub(crate) fn effect_schema(vocabulary: &Vocabulary, schemas: &mut Schemas) {
    RawEffect::schema(schemas);
    let effect = &mut schemas["Effect"];
    effect["properties"]["type"]["enum"] = json!(vocabulary.effect_names());
    let mut rules = Vec::new();
    let mut rule = |kind: &str, keys: &[&str], required: &[&str]| {
        let allowed = [&["type", "target", "times", "if"], keys].concat();
        rules.push(json!({
            "if": { "properties": { "type": { "const": kind } }, "required": ["type"] },
            "then": { "required": required, "propertyNames": { "enum": allowed } },
        }));
    };
    for core in CoreType::ALL {
        rule(core.key().as_str(), core.keys(), &core.keys()[..1]);
    }
    for declared in &vocabulary.effects {
        let mut keys = if declared.amount == AmountUse::None {
            vec![]
        } else {
            vec!["amount"]
        };
        let mut required = if declared.amount == AmountUse::Required {
            vec!["amount"]
        } else {
            vec![]
        };
        for field in &declared.fields {
            let name = field.name.as_str();
            keys.push(name);
            required.extend(field.required.then_some(name));
            effect["properties"][name] = match field.kind {
                FieldKind::Flag => json!({ "type": "boolean" }),
                FieldKind::Number | FieldKind::Mutable => json!({ "type": "integer" }),
                FieldKind::Choice(choices) => json!({ "enum": choices }),
                FieldKind::Entry(key) => {
                    json!({ "type": "string", "minLength": 1, "$comment": format!("An id in {key}.") })
                }
                _ => json!({ "type": "string" }),
            };
            let users = vocabulary
                .effects
                .iter()
                .filter(|user| user.fields.iter().any(|known| known.name == field.name));
            let users: Vec<String> = users.map(|user| format!("`{}`", user.name)).collect();
            effect["properties"][name]["description"] =
                json!(format!("For {}.", crate::data::text::listed(&users, "and")));
        }
        rule(declared.name.as_str(), &keys, &required);
    }
    effect["allOf"] = rules.into();
}
