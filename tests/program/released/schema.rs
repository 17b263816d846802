//! Whether one JSON Schema accepts all that another does.
//!
//! It errs on the side of complaint: a constraint that it doesn't know must stay as it was.

use serde_json::Value;

/// Keywords that constrain nothing.
const ANNOTATIONS: [&str; 10] = [
    "$schema",
    "$defs",
    "$comment",
    "title",
    "description",
    "default",
    "examples",
    "deprecated",
    "allowComments",
    "allowTrailingCommas",
];

/// A line for each way in which `today` accepts less than `released`.
pub fn narrowings(released: &Value, today: &Value) -> Vec<String> {
    Roots { released, today }.compare("pack", released, today)
}

/// The two whole schemas, in which a `$ref` is looked up.
struct Roots<'a> {
    released: &'a Value,
    today: &'a Value,
}

impl Roots<'_> {
    fn compare(&self, path: &str, old: &Value, new: &Value) -> Vec<String> {
        let old = resolve(self.released, old);
        let new = resolve(self.today, new);
        if *old == false || *new == true {
            return Vec::new();
        }
        let Some(constraints) = new.as_object() else {
            return vec![format!("{path} is gone")];
        };
        if let Some(alternatives) = old["anyOf"].as_array() {
            return self.compare_alternatives(path, old, alternatives, new);
        }
        let mut faults = Vec::new();
        // Where there are only alternatives, the fields are looked for in each of those.
        if constraints.contains_key("properties") || !constraints.contains_key("anyOf") {
            faults.extend(self.compare_properties(path, old, new));
        }
        for (keyword, constraint) in constraints {
            faults.extend(self.check_constraint(path, old, keyword, constraint));
        }
        faults
    }

    fn compare_properties(&self, path: &str, old: &Value, new: &Value) -> Vec<String> {
        let mut faults = Vec::new();
        for (key, property) in old["properties"].as_object().into_iter().flatten() {
            let path = format!("{path}.{key}");
            faults.extend(self.compare(&path, property, &new["properties"][key]));
        }
        faults
    }

    /// Each old alternative, together with the constraints beside it, must still be accepted.
    fn compare_alternatives(
        &self,
        path: &str,
        old: &Value,
        alternatives: &[Value],
        new: &Value,
    ) -> Vec<String> {
        let mut faults = Vec::new();
        for alternative in alternatives {
            let mut merged = old.as_object().unwrap().clone();
            merged.remove("anyOf");
            let alternative = resolve(self.released, alternative);
            merged.extend(alternative.as_object().unwrap().clone());
            faults.extend(self.compare(path, &Value::Object(merged), new));
        }
        faults
    }

    /// What one of today's constraints refuses that `old` accepted.
    fn check_constraint(&self, path: &str, old: &Value, keyword: &str, new: &Value) -> Vec<String> {
        match keyword {
            "properties" => Vec::new(),
            "required" => items(new)
                .filter(|key| !items(&old["required"]).any(|old_key| old_key == *key))
                .map(|key| format!("{path} newly requires {key}"))
                .collect(),
            "enum" if old["enum"].is_array() => items(&old["enum"])
                .filter(|word| !items(new).any(|new_word| new_word == *word))
                .map(|word| format!("{path} no longer takes {word}"))
                .collect(),
            "items" => self.compare(&format!("{path}[]"), &old[keyword], new),
            "additionalProperties" | "propertyNames" => {
                self.compare(&format!("{path}.*"), &old[keyword], new)
            }
            // The closest alternative gives the most telling faults, and one that fits gives none.
            "anyOf" => items(new)
                .map(|alternative| self.compare(path, old, alternative))
                .min_by_key(Vec::len)
                .unwrap_or_default(),
            "allOf" => items(new)
                .flat_map(|rule| self.check_rule(path, old, rule))
                .collect(),
            _ if ANNOTATIONS.contains(&keyword) || is_no_stricter(keyword, old, new) => Vec::new(),
            _ => vec![format!("{path} has {keyword} {new}, not {}", old[keyword])],
        }
    }

    /// `rule` is an `if` on an effect's type, with a `then` that gives the fields of that type.
    fn check_rule(&self, path: &str, old: &Value, rule: &Value) -> Vec<String> {
        let Some(effect_type) = rule["if"]["properties"]["type"]["const"].as_str() else {
            return vec![format!("{path} has a new rule: {rule}")];
        };
        let path = format!("{path}<{effect_type}>");
        if let Some(old_rule) = items(&old["allOf"]).find(|old_rule| old_rule["if"] == rule["if"]) {
            return self.compare(&path, &old_rule["then"], &rule["then"]);
        }
        if items(&old["properties"]["type"]["enum"]).any(|word| word == effect_type) {
            return vec![format!("{path} has a new rule: {rule}")];
        }
        Vec::new()
    }
}

fn is_no_stricter(keyword: &str, old: &Value, new: &Value) -> bool {
    let old_constraint = &old[keyword];
    match keyword {
        "type" => {
            let allows = |name: &Value| new == name || items(new).any(|listed| listed == name);
            let only_words = old["enum"].is_array() && allows(&"string".into());
            let widened = old_constraint == "integer" && allows(&"number".into());
            allows(old_constraint) || only_words || widened
        }
        // No released word is empty.
        "minLength" if old["enum"].is_array() => new.as_u64() <= Some(1),
        "minLength" => new.as_u64() <= old_constraint.as_u64(),
        _ => new == old_constraint,
    }
}

/// Follows a `$ref`, so that definitions may be renamed. Null if it leads nowhere.
fn resolve<'a>(root: &'a Value, schema: &'a Value) -> &'a Value {
    let Some(reference) = schema["$ref"].as_str() else {
        return schema;
    };
    let pointer = reference.trim_start_matches('#');
    resolve(root, root.pointer(pointer).unwrap_or(&Value::Null))
}

/// The items of a list, and none of anything else.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

mod tests {
    use serde_json::{Value, json};

    use super::narrowings;
    use crate::released::golden_json;

    /// The faults of the released schema with one definition changed.
    fn faults_after(definition: &str, change: impl FnOnce(&mut Value)) -> Vec<String> {
        let released = golden_json("schema.json");
        let mut changed = released.clone();
        change(&mut changed["$defs"][definition]);
        narrowings(&released, &changed)
    }

    fn push(list: &mut Value, item: Value) {
        list.as_array_mut().unwrap().push(item);
    }

    #[test]
    fn additions_and_looser_rules_pass() {
        let faults = faults_after("Effect", |effect| {
            let condition = json!({"properties": {"type": {"const": "sing"}}});
            let rule = json!({"if": condition, "then": {"required": ["song"]}});
            push(&mut effect["allOf"], rule);
            push(&mut effect["properties"]["type"]["enum"], json!("sing"));
            effect["properties"]["song"] = json!({"type": "string"});
            let either = json!([{"type": "integer"}, {"type": "boolean"}]);
            effect["properties"]["toward"] = json!({"anyOf": either});
            effect["allOf"][0]["then"]["required"] = json!([]);
            effect["description"] = json!("Reworded.");
        });
        assert!(faults.is_empty(), "{faults:?}");
    }

    #[test]
    fn a_newly_required_field_is_caught() {
        let faults = faults_after("Card", |card| push(&mut card["required"], json!("name")));
        assert_eq!(faults, ["pack.cards[] newly requires \"name\""]);

        let faults = faults_after("Effect", |effect| {
            push(&mut effect["allOf"][0]["then"]["required"], json!("times"));
        });
        let expected = "pack.cards[].effects[]<damage> newly requires \"times\"";
        assert!(faults.iter().any(|fault| fault == expected), "{faults:?}");
    }

    #[test]
    fn a_removed_field_or_word_is_caught() {
        let faults = faults_after("Card", |card| {
            card["properties"].as_object_mut().unwrap().remove("heroes");
        });
        assert_eq!(faults, ["pack.cards[].heroes is gone"]);

        let faults = faults_after("Unit", |unit| {
            unit["properties"]["gait"]["enum"] = json!(["walk", "fly"]);
        });
        assert_eq!(faults, ["pack.units[].gait no longer takes \"slide\""]);
    }

    #[test]
    fn a_narrower_type_or_a_new_limit_is_caught() {
        for narrower in [
            json!({"type": "integer"}),
            json!({"type": "number", "maximum": 3}),
        ] {
            let faults = faults_after("Enemy", |enemy| enemy["properties"]["size"] = narrower);
            assert_eq!(faults.len(), 1, "{faults:?}");
            assert!(faults[0].starts_with("pack.turn_enemies[].size has "));
        }
        let faults = faults_after("Card", |card| {
            card["properties"]["cost"] = json!({"type": "integer"});
        });
        assert_eq!(faults, ["pack.cards[].cost has type \"integer\", not null"]);
    }
}
