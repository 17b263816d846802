//! The JSON Schema of an effect, which depends on the vocabulary.

use serde_json::{Value, json};

use super::raw::{COMMON_KEYS, CoreType, RawEffect};
use crate::combat::defs::effect_type::ExtraField;
use crate::combat::defs::{EffectType, FieldKind, Vocabulary};
use crate::data::{Owner, Read, Schemas, Word, text};

/// Completes an effect's schema with the vocabulary's types, and the fields that each takes.
pub(crate) fn effect_schema(vocabulary: &Vocabulary, schemas: &mut Schemas) {
    RawEffect::schema(schemas);
    let mut effect = schemas["Effect"].take();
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
        rules.push(match core.record_schema() {
            Some(record) => rule_of_record(core.key(), record, &mut effect, schemas),
            None => rule(core.key(), core.keys(), core.required_key().as_slice()),
        });
    }
    for known in &declared {
        if let Some(reader) = known.detail {
            rules.push(rule_of_record(
                known.name,
                reader.schema,
                &mut effect,
                schemas,
            ));
            continue;
        }
        rules.push(rule(known.name, &known.keys(), &known.required_keys()));
        for field in &known.fields {
            effect["properties"][field.name.as_str()] = field_schema(field, &declared);
        }
    }
    effect["allOf"] = rules.into();
    schemas["Effect"] = effect;
    if let Some(reader) = vocabulary.selection {
        let selection = (reader.schema)(schemas);
        schemas["Reading"]["properties"]["cards"]["$ref"] = selection["$ref"].clone();
    }
}

/// For a type whose fields are a record: moves those into the effect, and gives the type's rule.
fn rule_of_record(
    kind: Word<'_>,
    record: fn(&mut Schemas) -> Value,
    effect: &mut Value,
    schemas: &mut Schemas,
) -> Value {
    let reference = record(schemas);
    let title = reference["$ref"].as_str().unwrap_or_default();
    let record = schemas.shift_remove(title.trim_start_matches("#/$defs/"));
    let record = record.unwrap_or_default();
    let mut keys = Vec::new();
    for (key, field) in record["properties"].as_object().into_iter().flatten() {
        keys.push(key.as_str());
        // Several types may have the key. Each says in its rule what it takes there.
        let shared = &mut effect["properties"][key];
        let description = field["description"].as_str().unwrap_or_default();
        let meaning = format!(": {}", text::uncapitalised(description));
        let own = format!("For `{kind}`{meaning}");
        match shared["description"].as_str() {
            Some(earlier) => {
                shared["description"] = json!(match earlier.strip_suffix(&meaning) {
                    Some(users) => format!("{users}, `{kind}`{meaning}"),
                    None => format!("{earlier} {own}"),
                });
            }
            None => {
                *shared = field.clone();
                shared["description"] = json!(own);
            }
        }
    }
    let mut rule = rule(kind, &keys, &[]);
    rule["then"]["required"] = record["required"].clone();
    rule["then"]["properties"] = record["properties"].clone();
    rule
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
    let users = text::listed(&users, "and");
    schema["description"] = json!(match field.meaning {
        Some(meaning) => format!("For {users}: {meaning}"),
        None => format!("For {users}."),
    });
    schema
}
