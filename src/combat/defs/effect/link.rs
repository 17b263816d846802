//! Checking an effect, and turning its ids into indices.

use super::plans::{
    link_each, link_gain_item, link_hurry, link_later, link_redirect, link_remove_statuses,
};
use super::raw::{COMMON_KEYS, CoreType, RawEffect, RawEffects};
use super::{Action, Argument, Effect, Effects, Plain};
use crate::combat::defs::effect_type::ExtraField;
use crate::combat::defs::{
    AmountUse, Condition, Edition, FieldKind, Linker, PatternSpec, Site, Target, Uses, Value,
};
use crate::combat::saturate_signed;
use crate::data::{Fields, Id, Kind, Named, Node, Owner, Place, Slot, Word, Written};

/// What the name of an effect type stands for.
#[derive(Clone, Copy)]
enum ResolvedType {
    Core(CoreType),
    /// An index into the vocabulary's effect types.
    Registered(usize),
}

impl ResolvedType {
    fn of(name: &str, linker: &Linker<'_>) -> Option<Self> {
        let core = CoreType::from_word(name).map(|core| (Self::Core(core), Owner::Shipped));
        let declared = linker.vocabulary.effects.iter().enumerate();
        let registered = declared
            .filter(|(_, effect)| effect.name == Word::new(name))
            .map(|(index, effect)| (Self::Registered(index), effect.owner));
        let candidates = core.into_iter().chain(registered);
        let (resolved, _) = linker.prefers.pick(candidates, |(_, owner)| *owner)?;
        Some(resolved)
    }
}

/// The parts of an effect that depend on its type.
struct TypedParts {
    kind: Word<'static>,
    default_target: Target,
    action: Action,
    number: Option<Value>,
}

impl Effects {
    pub(crate) fn link(raw: &Slot<RawEffects>, linker: &mut Linker<'_>) -> Self {
        let mut effects: Vec<Effect> = Vec::new();
        for (index, (effect, at)) in raw.items().enumerate() {
            let site = Site {
                follows_an_effect: index > 0,
                ..linker.site
            };
            let (effect, uses) = linker
                .noting_uses(|linker| linker.at_site(site, |it| Effect::link(effect, at, it)));
            if let Some(previous) = effects.last() {
                previous.check_result(uses, at, linker);
            }
            effects.extend(effect.map(|effect| Effect { uses, ..effect }));
        }
        let keeps_results = effects.iter().any(|effect| effect.uses.last);
        for effect in &mut effects {
            effect.keeps_result = keeps_results;
            effect.plain = effect.plain_number();
        }
        Self(effects.into(), None)
    }

    /// For a list that nothing gives an `x`. `owner` is such as "an item".
    pub(crate) fn warn_of_x(&self, owner: &str, at: Place, linker: &mut Linker<'_>) {
        if self.0.iter().any(|effect| effect.uses.x) {
            let message = format!("\"x\" is always 0 on {owner}");
            linker.faults.warning(at, message);
        }
    }
}

impl Effect {
    /// Warns if the next effect, which is at this place, reads what this one never leaves.
    fn check_result(&self, next: Uses, at: Place, linker: &mut Linker<'_>) {
        let kind = self.kind;
        let message = if next.last_cards && !self.action.is_a_kits() {
            format!("\"last\" has no cards here: \"{kind}\" touches none")
        } else if next.last && !self.action.has_a_result() {
            format!("\"last\" is always 0 here: \"{kind}\" has no result")
        } else {
            return;
        };
        linker.faults.warning(at, message);
    }

    fn link(written: &Written<RawEffect>, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        let raw = &written.raw;
        let times = Value::link_unsigned(&raw.times, linker).unwrap_or(Value::Fixed(1));
        let condition = Condition::link(&raw.condition, linker);
        let target = Target::link(&raw.target, linker);
        let parts = match resolve_type(raw, at, linker)? {
            ResolvedType::Core(core) => link_core(core, raw, at, linker)?,
            ResolvedType::Registered(index) => link_registered(index, raw, at, linker)?,
        };
        let target = target.unwrap_or(parts.default_target);
        linker.uses.target |= target.needs_a_pick();
        Some(Self {
            action: parts.action,
            kind: parts.kind,
            target,
            number: parts.number,
            times,
            condition,
            plain: None,
            keeps_result: false,
            uses: Uses::default(),
            written: written.node.clone(),
        })
    }

    pub(super) fn plain_number(&self) -> Option<Plain> {
        let is_plain = matches!(self.times, Value::Fixed(1))
            && self.condition.is_none()
            && matches!(self.target, Target::Chosen | Target::Source)
            && !self.action.is_untargeted()
            && !self.keeps_result;
        match self.number {
            Some(Value::Fixed(number)) if is_plain => u32::try_from(number).ok().map(Plain::Fixed),
            Some(Value::X) if is_plain => Some(Plain::X),
            _ => None,
        }
    }
}

fn resolve_type(raw: &RawEffect, at: Place, linker: &mut Linker<'_>) -> Option<ResolvedType> {
    let Some(name) = raw.kind.text() else {
        if !raw.kind.given {
            // One of the unknown keys may be a misspelt "type".
            Fields::new(at, &raw.rest, linker.faults).finish(RawEffect::KEYS, linker.faults);
        }
        return None;
    };
    let resolved = ResolvedType::of(name, linker);
    if resolved.is_none() {
        let known = linker.vocabulary.effect_names();
        linker
            .faults
            .not_one_of(raw.kind.at, "effect type", name, &known);
    }
    resolved
}

/// Notes each of the core's own fields that is written but is not among `keys`.
fn refuse_unused(raw: &RawEffect, kind: &str, keys: &[&str], linker: &mut Linker<'_>) {
    let core_fields = [
        ("amount", raw.amount.given, raw.amount.at),
        ("status", raw.status.given, raw.status.at),
        ("stacks", raw.stacks.given, raw.stacks.at),
        ("enemy", raw.enemy.given, raw.enemy.at),
        ("hp", raw.hp.given, raw.hp.at),
        ("pattern", raw.pattern.given, raw.pattern.at),
    ];
    let number_key = ["amount", "stacks", "hp"]
        .into_iter()
        .find(|key| keys.contains(key));
    for (key, given, at) in core_fields {
        if !given || keys.contains(&key) {
            continue;
        }
        let hint = match number_key {
            Some(meant) if key != "status" => format!("; did you mean \"{meant}\"?"),
            _ => String::new(),
        };
        let message = format!("{kind} takes no \"{key}\"{hint}");
        linker.faults.error(at, message);
    }
}

fn check_core_keys(core: CoreType, raw: &RawEffect, at: Place, linker: &mut Linker<'_>) {
    let errors_before = linker.faults.errors();
    refuse_unused(raw, core.key().as_str(), core.keys(), linker);
    if core.record_schema().is_none() {
        let known = [&COMMON_KEYS, core.keys()].concat();
        Fields::new(at, &raw.rest, linker.faults).finish(&known, linker.faults);
    }

    let has_main_field =
        raw.amount.given || raw.status.given || raw.enemy.given || raw.pattern.given;
    // A misspelt key has been reported as that, and once is enough.
    if let Some(key) = core.required_key()
        && !has_main_field
        && linker.faults.errors() == errors_before
    {
        linker.faults.error(at, format!("{core} needs \"{key}\""));
    }
}

fn link_core(
    core: CoreType,
    raw: &RawEffect,
    at: Place,
    linker: &mut Linker<'_>,
) -> Option<TypedParts> {
    check_core_keys(core, raw, at, linker);
    let mut number = match core {
        CoreType::ApplyStatus => Value::link(&raw.stacks, linker).or(Some(Value::Fixed(1))),
        CoreType::RemoveStatus => Value::link_unsigned(&raw.stacks, linker),
        CoreType::Summon => Value::link_unsigned(&raw.hp, linker),
        CoreType::Foresee | CoreType::Advance => {
            Value::link_unsigned(&raw.amount, linker).or(Some(Value::Fixed(1)))
        }
        CoreType::LoseBlock => Value::link_unsigned(&raw.amount, linker),
        _ if core.keys() == ["amount"] => Some(Value::link_unsigned(&raw.amount, linker)?),
        _ => None,
    };
    let further_fields = Node::object(at, &raw.rest);
    let action = match core {
        CoreType::Damage => Action::Damage,
        CoreType::Block => Action::Block,
        CoreType::ApplyStatus => Action::ApplyStatus(linker.status(&raw.status)?),
        CoreType::RemoveStatus => Action::RemoveStatus(linker.status(&raw.status)?),
        CoreType::Heal => Action::Heal,
        CoreType::LoseHp => Action::LoseHp,
        CoreType::GainEnergy => Action::GainEnergy,
        CoreType::GainMaxHp => Action::GainMaxHp,
        CoreType::Summon => Action::Summon(linker.enemy(&raw.enemy)?),
        CoreType::SetPattern => {
            let pattern = PatternSpec::link(raw.pattern.get()?, raw.pattern.at, linker);
            Action::SetPattern(Box::new(pattern))
        }
        CoreType::Flee => Action::Flee,
        CoreType::EndTurn => Action::EndTurn,
        CoreType::GainItem => link_gain_item(&further_fields, linker)?,
        CoreType::Foresee => Action::Foresee,
        CoreType::Postpone => Action::Postpone,
        CoreType::Hurry => link_hurry(&further_fields, linker)?,
        CoreType::Redirect => link_redirect(&further_fields, linker)?,
        CoreType::Later | CoreType::Deadline => {
            let is_deadline = core == CoreType::Deadline;
            let (action, turns) = link_later(&further_fields, is_deadline, linker)?;
            number = Some(turns);
            action
        }
        CoreType::Advance => Action::Advance,
        CoreType::Replan => Action::Replan,
        CoreType::Stall => Action::Stall,
        CoreType::LoseBlock => Action::LoseBlock,
        CoreType::LoseEnergy => Action::LoseEnergy,
        CoreType::LoseMaxHp => Action::LoseMaxHp,
        CoreType::RemoveStatuses => link_remove_statuses(&further_fields, linker)?,
        CoreType::Each => link_each(&further_fields, linker)?,
    };
    Some(TypedParts {
        kind: core.key(),
        default_target: core.default_target(),
        action,
        number,
    })
}

fn link_registered(
    handler: usize,
    raw: &RawEffect,
    at: Place,
    linker: &mut Linker<'_>,
) -> Option<TypedParts> {
    let declared = &linker.vocabulary.effects[handler];
    let kind = declared.name.as_str();
    let amount = Value::link_unsigned(&raw.amount, linker);
    let number = match declared.amount {
        AmountUse::None => None,
        AmountUse::Default(default) => amount.or(Some(Value::Fixed(default.into()))),
        AmountUse::Required => {
            linker.require(&raw.amount, "amount", kind);
            amount
        }
    };
    let mut keys = declared.keys();
    refuse_unused(raw, kind, &keys, linker);
    let parts = |action| TypedParts {
        kind: declared.name,
        default_target: declared.target,
        action,
        number,
    };
    if let Some(reader) = declared.detail {
        linker.uses.is_elaborate = true;
        let detail = (reader.link)(&Node::object(at, &raw.rest), linker)?;
        return Some(parts(Action::Detailed { handler, detail }));
    }

    let mut written = Fields::new(at, &raw.rest, linker.faults);
    let mut arguments = Vec::new();
    for field in &declared.fields {
        let shared = core_id_field(raw, field.name);
        if let Some(node) = written.node(field.name.as_str()).or(shared.as_ref()) {
            if let Some(argument) = Argument::link(field, declared.owner, node, linker) {
                arguments.push((field.name, argument));
            }
        } else if field.required {
            let message = format!("{kind} needs \"{}\"", field.name);
            linker.faults.error(at, message);
        }
    }
    keys.extend(COMMON_KEYS);
    written.finish(&keys, linker.faults);
    let arguments = arguments.into();
    Some(parts(Action::Registered { handler, arguments }))
}

/// A kit's field may be called `status` or `enemy`, and has then been read as the core's.
fn core_id_field(raw: &RawEffect, name: Word<'_>) -> Option<Node> {
    let core_fields = [("status", &raw.status), ("enemy", &raw.enemy)];
    let (_, id) = core_fields
        .into_iter()
        .find(|(key, _)| name == Word::new(key))?;
    Some(Node {
        at: id.at,
        kind: Kind::Text(id.text()?.into()),
    })
}

impl Argument {
    /// `owner` declared the field, and so decides which collection an entry is from.
    fn link(
        field: &ExtraField,
        owner: Owner,
        node: &Node,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        Some(match field.kind {
            FieldKind::Flag => Self::Flag(Slot::read(node, linker.faults).value?),
            FieldKind::Number | FieldKind::Mutable => {
                Self::Number(saturate_signed(Slot::read(node, linker.faults).value?))
            }
            FieldKind::Choice(choices) => {
                let word = Slot::<Id>::read(node, linker.faults).value?;
                let index = linker.choice(field.name.as_str(), choices, &word, node.at)?;
                Self::Word(Named::new(choices[index], None), index)
            }
            FieldKind::Entry(key) => {
                let id = Slot::<Id>::read(node, linker.faults);
                let collection = linker.catalog.collection(key, owner);
                let edition = match owner {
                    Owner::Shipped => linker.edition(collection, id.text()?, id.at)?,
                    // A user's handler has no way to ask whether an entry is upgraded.
                    Owner::User => Edition {
                        index: linker.entry(collection, &id)?,
                        is_upgraded: false,
                    },
                };
                Self::Entry(linker.name_of(collection, edition), edition)
            }
            FieldKind::Fighter | FieldKind::EffectType | FieldKind::Text => {
                let word = Slot::<Id>::read(node, linker.faults).value?;
                Self::Word(Named::new(&word, None), 0)
            }
        })
    }
}
