//! The JSON Schema of an effect, which depends on the vocabulary.

use serde_json::{Value, json};

use super::raw::{COMMON_KEYS, CoreType, RawEffect};
use crate::combat::defs::effect_type::ExtraField;
use crate::combat::defs::{EffectType, FieldKind, Vocabulary};
use crate::data::{Owner, Read, Schemas, Word, text};

/// Completes an effect's schema with the vocabulary's types, and the fields that each takes.
pub(crate) fn effect_schema(vocabulary: &Vocabulary, schemas: &mut Schemas) {
    RawEffect::schema(schemas);
    let effect = &mut schemas["Effect"];
    effect["properties"]["type"]["enum"] = json!(vocabulary.effect_names());

    // A schema is for a user's packs, in which the user's own words come first.
    let is_users = |name: Word<'_>| {
        let mut declared = vocabulary.effects.iter();
        declared.any(|known| known.name == name && known.owner == Owner::User)
    };
    let declared: Vec<&EffectType> = vocabulary
        .effects
        .iter()
        .filter(|known| known.owner == Owner::User || !is_users(known.name))
        .collect();

    let mut rules = Vec::new();
    for core in CoreType::ALL.iter().filter(|core| !is_users(core.key())) {
        rules.push(rule(core.key(), core.keys(), &core.keys()[..1]));
    }
    for known in &declared {
        rules.push(rule(known.name, &known.keys(), &known.required_keys()));
        for field in &known.fields {
            effect["properties"][field.name.as_str()] = field_schema(field, &declared);
        }
    }
    effect["allOf"] = rules.into();
}

/// Says which keys an effect of one type may have, and which it must.
fn rule(kind: Word<'_>, keys: &[&str], required: &[&str]) -> Value {
    let allowed = [&["type"][..], &COMMON_KEYS, keys].concat();
    json!({
        "if": { "properties": { "type": { "const": kind.as_str() } }, "required": ["type"] },
        "then": { "required": required, "propertyNames": { "enum": allowed } },
    })
}

fn field_schema(field: &ExtraField, declared: &[&EffectType]) -> Value {
    let mut schema = match field.kind {
        FieldKind::Flag => json!({ "type": "boolean" }),
        FieldKind::Number | FieldKind::Mutable => json!({ "type": "integer" }),
        FieldKind::Choice(choices) => json!({ "enum": choices }),
        FieldKind::Entry(key) => {
            json!({ "type": "string", "minLength": 1, "$comment": format!("An id in {key}.") })
        }
        _ => json!({ "type": "string" }),
    };
    let users: Vec<String> = declared
        .iter()
        .filter(|user| user.fields.iter().any(|known| known.name == field.name))
        .map(|user| format!("`{}`", user.name))
        .collect();
    schema["description"] = json!(format!("For {}.", text::listed(&users, "and")));
    schema
}
