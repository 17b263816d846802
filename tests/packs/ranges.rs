//! The schema has the ranges and the `null`s that `check` has.

use std::collections::BTreeMap;

use forewarned::content::{Content, Pack};
use serde_json::{Value, json};

use crate::shipped_as_one_file;

/// Beyond every range.
const FAR: i64 = 2_000_000_000;

/// A number in the shipped content.
struct Sample {
    pointer: String,
    /// As a fault gives it.
    path: String,
    schema: Value,
}

struct Walk<'a> {
    root: &'a Value,
    /// The first number of each field, by its definition and its key.
    samples: BTreeMap<String, Sample>,
}

impl Walk<'_> {
    fn visit(&mut self, value: &Value, schema: &Value, field: &str, pointer: &str, path: &str) {
        if let Some(name) = schema["$ref"].as_str().and_then(|it| it.rsplit('/').next()) {
            return self.visit(value, &self.root["$defs"][name], name, pointer, path);
        }
        for form in schema["anyOf"].as_array().into_iter().flatten() {
            self.visit(value, form, field, pointer, path);
        }
        let kind = schema["type"].as_str().or(schema["type"][0].as_str());
        match (value, kind) {
            (Value::Number(_), Some("integer" | "number")) => {
                self.samples.entry(field.into()).or_insert(Sample {
                    pointer: pointer.into(),
                    path: path.trim_start_matches('.').into(),
                    schema: schema.clone(),
                });
            }
            (Value::Array(items), Some("array")) if !items.is_empty() => {
                for (index, item) in items.iter().enumerate() {
                    let pointer = format!("{pointer}/{index}");
                    self.visit(
                        item,
                        &schema["items"],
                        field,
                        &pointer,
                        &format!("{path}[{index}]"),
                    );
                }
            }
            (Value::Object(members), Some("object")) => {
                for (key, member) in members {
                    let (schema, field) = match schema["properties"].get(key) {
                        Some(property) => (property, format!("{field}.{key}")),
                        None => (&schema["additionalProperties"], field.into()),
                    };
                    self.visit(
                        member,
                        schema,
                        &field,
                        &format!("{pointer}/{key}"),
                        &format!("{path}.{key}"),
                    );
                }
            }
            _ => {}
        }
    }
}

/// Whether `check` finds fault with each sample, when all are set to what `pick` gives.
fn refusals(pack: &Value, samples: &[Sample], pick: impl Fn(&Value) -> i64) -> Vec<bool> {
    let mut pack = pack.clone();
    for sample in samples {
        *pack.pointer_mut(&sample.pointer).unwrap() = json!(pick(&sample.schema));
    }
    let error = Content::load([Pack::from_text("all.json", &pack.to_string())]).err();
    let faults = error.as_ref().map_or(&[][..], |error| error.faults());
    let is_of_a_range = |message: &str| {
        ["a number", "or more", "above 0", "from 0"]
            .iter()
            .any(|it| message.contains(it))
    };
    let is_refused = |sample: &Sample| {
        // A range of health is refused as a whole.
        let list = sample.path.trim_end_matches("[0]");
        let mut own = faults
            .iter()
            .filter(|it| it.path == sample.path || it.path == list);
        own.any(|fault| is_of_a_range(&fault.message))
    };
    samples.iter().map(is_refused).collect()
}

#[test]
fn a_number_is_refused_just_where_the_schema_says() {
    let pack = shipped_as_one_file();
    let schema = Content::schema();
    let mut walk = Walk {
        root: &schema,
        samples: BTreeMap::new(),
    };
    walk.visit(&pack, &schema, "", "", "");
    let (fields, samples): (Vec<_>, Vec<_>) = walk.samples.into_iter().unzip();
    assert!(samples.len() > 80, "{fields:?}");

    let below = |it: &Value| {
        it["minimum"]
            .as_i64()
            .map(|it| it - 1)
            .or(it["exclusiveMinimum"].as_i64())
    };
    let above = |it: &Value| it["maximum"].as_i64().map(|it| it + 1);
    let mut wrong = Vec::new();
    for (beyond, far) in [(below as fn(&Value) -> _, -FAR), (above, FAR)] {
        let refused = refusals(&pack, &samples, |it| beyond(it).unwrap_or(far));
        for ((field, sample), is_refused) in fields.iter().zip(&samples).zip(refused) {
            if is_refused != beyond(&sample.schema).is_some() {
                wrong.push(format!("{field} at {}, toward {far}", sample.path));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn only_a_field_that_may_be_left_out_may_be_null() {
    let schema = Content::schema();
    let card = &schema["$defs"]["Card"]["properties"];
    assert_eq!(card["id"]["type"], "string");
    assert_eq!(card["name"]["type"], json!(["string", "null"]));
    assert_eq!(card["upgrade"]["anyOf"][1], json!({ "type": "null" }));
    assert_eq!(
        schema["properties"]["cards"]["type"],
        json!(["array", "null"])
    );
    let targets = &schema["$defs"]["Effect"]["properties"]["target"]["enum"];
    assert!(targets.as_array().unwrap().contains(&Value::Null));
}
