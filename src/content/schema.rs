//! The JSON Schema of a pack file, made from the raw types.

use serde_json::{Value, json};

use super::manifest::{self, RawManifest};
use super::removal;
use super::scenario::RawFighterCheck;
use crate::combat::defs::{RawSettings, effect_schema};
use crate::combat::{Signal, Vocabulary};
use crate::data::{Owner, Read, Schemas};

pub(super) fn schema(vocabulary: &Vocabulary) -> Value {
    let mut schemas = Schemas::new();
    let properties = top_level_keys(vocabulary, &mut schemas);
    effect_schema(vocabulary, &mut schemas);
    list_signals(vocabulary, &mut schemas);
    if schemas.contains_key("Expectation") {
        let fighter = RawFighterCheck::schema(&mut schemas);
        let expectation = &mut schemas["Expectation"];
        expectation["patternProperties"] = json!({ "^(hero|[ae][0-9]+)$": fighter });
        expectation["properties"]["result"]["enum"] = json!(["won", "lost"]);
    }
    let description =
        "One file of a pack. An entry replaces any of the same id from an earlier pack.";
    let mut schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Forewarned pack file",
        "description": description,
        "type": "object",
        "properties": properties,
        "additionalProperties": false,
        "allowComments": true,
        "allowTrailingCommas": true,
        "$defs": schemas,
    });
    allow_nulls(&mut schema);
    schema
}

/// Lets each field that may be left out be `null`, in this object and in all that it defines.
fn allow_nulls(object: &mut Value) {
    let required = object["required"].as_array().cloned().unwrap_or_default();
    for (key, field) in members(object, "properties") {
        if !required.contains(&json!(key)) {
            allow_null(field);
        }
    }
    members(object, "patternProperties").for_each(|(_, field)| allow_null(field));
    members(object, "$defs").for_each(|(_, definition)| allow_nulls(definition));
    let rules = object.get_mut("allOf").and_then(Value::as_array_mut);
    for rule in rules.into_iter().flatten() {
        allow_nulls(&mut rule["then"]);
    }
}

fn members<'a>(
    object: &'a mut Value,
    key: &str,
) -> impl Iterator<Item = (&'a String, &'a mut Value)> + use<'a> {
    let members = object.get_mut(key).and_then(Value::as_object_mut);
    members.into_iter().flatten()
}

fn allow_null(field: &mut Value) {
    let Some(field) = field.as_object_mut() else {
        return;
    };
    let null = json!({ "type": "null" });
    if let Some(reference) = field.shift_remove("$ref") {
        field.insert("anyOf".into(), json!([{ "$ref": reference }]));
    }
    if let Some(kind) = field.get_mut("type") {
        *kind = json!([kind, "null"]);
    }
    if let Some(Value::Array(words)) = field.get_mut("enum") {
        words.push(Value::Null);
    }
    if let Some(Value::Array(forms)) = field.get_mut("anyOf") {
        forms.push(null);
    }
}

fn top_level_keys(vocabulary: &Vocabulary, schemas: &mut Schemas) -> Value {
    let mut properties = json!({
        "$schema": { "type": "string", "description": "Where an editor finds this schema." },
        "settings": null,
    });
    properties[manifest::KEY] = RawManifest::schema(schemas);
    properties[manifest::KEY]["description"] = json!("The pack's name, and what it requires.");
    properties[removal::KEY] = removal::schema(schemas);
    properties[removal::KEY]["description"] = json!("Takes earlier packs' entries out of play.");
    for declared in vocabulary.collections_for(Owner::User) {
        let collection = declared.collection;
        properties[collection.key] = json!({
            "type": "array",
            "items": declared.entry.schema(schemas),
            "description": format!("Each is one {}.", collection.noun),
        });
    }
    let mut settings = RawSettings::schema(schemas);
    settings["description"] = json!("Merged field by field with those of earlier packs.");
    properties["settings"] = settings;
    properties
}

/// Says which events a trigger may name, and which hooks a tap may.
fn list_signals(vocabulary: &Vocabulary, schemas: &mut Schemas) {
    // Each is absent if a user's collections have taken the place of all that use it.
    for title in ["Trigger", "CardTrigger", "Reading"] {
        if let Some(record) = schemas.get_mut(title) {
            record["properties"]["on"]["enum"] = json!(Signal::names(&vocabulary.events));
        }
    }
    if let Some(hook) = schemas.get_mut("Hook") {
        // A kit of someone's own may fire any hook outside the core's namespace.
        hook["properties"]["hook"]["anyOf"] = json!([
            { "enum": Signal::names(&vocabulary.hooks) },
            { "not": { "pattern": "^turns\\." } },
        ]);
    }
}
