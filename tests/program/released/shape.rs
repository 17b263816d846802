//! The shape of JSON output: which keys occur where, with which types and which words.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

/// What has been seen at each path.
///
/// A path is written like `snapshot.view<fight>.hand[].cost`, where `[]` is any item of a list and
/// `<fight>` is the variant of a tagged object. What is seen is a type, such as `integer`, or a
/// quoted word, such as `"x"`.
#[derive(Default)]
pub struct Shape(pub BTreeMap<String, BTreeSet<String>>);

impl Shape {
    /// Reads a golden file: each path on a line, with its keys indented below it.
    pub fn parse(golden: &str) -> Self {
        let mut shape = Self::default();
        let mut parent = "";
        for line in golden.lines() {
            let Some(member) = line.strip_prefix("  ") else {
                parent = line;
                continue;
            };
            let (key, all_seen) = member.split_once(": ").expect("a line like `key: type`");
            for seen in all_seen.split(' ') {
                shape.insert(&format!("{parent}.{key}"), seen);
            }
        }
        assert!(!shape.0.is_empty(), "the golden file is empty");
        shape
    }

    /// Adds `value`, which was found at `path`, and all that is in it.
    pub fn record(&mut self, path: &str, value: &Value) {
        match value {
            Value::Null => self.insert(path, "null"),
            Value::Bool(_) => self.insert(path, "boolean"),
            Value::Number(number) => {
                self.insert(path, "number");
                if !number.is_f64() {
                    self.insert(path, "integer");
                }
            }
            Value::String(text) => {
                self.insert(path, "string");
                if !text.contains(' ') {
                    self.insert(path, &format!("\"{text}\""));
                }
            }
            Value::Array(items) => {
                self.insert(path, "array");
                let item_path = format!("{path}[]");
                for item in items {
                    self.record(&item_path, item);
                }
            }
            Value::Object(members) => {
                self.insert(path, "object");
                let parent = variant_path(path, members);
                for (key, member) in members {
                    self.record(&format!("{parent}.{key}"), member);
                }
            }
        }
    }

    /// A line for each thing in this shape that `today` lacks.
    pub fn missing_from(&self, today: &Self) -> Vec<String> {
        let mut missing = Vec::new();
        for (path, released) in &self.0 {
            let Some(seen) = today.0.get(path) else {
                missing.push(format!("{path} is gone"));
                continue;
            };
            for lost in released.difference(seen) {
                missing.push(format!("{path} is never {lost}"));
            }
        }
        missing
    }

    fn insert(&mut self, path: &str, seen: &str) {
        // Nearly all has been seen before, and then nothing need be allocated.
        if self.0.get(path).is_some_and(|known| known.contains(seen)) {
            return;
        }
        let known = self.0.entry(path.to_owned()).or_default();
        known.insert(seen.to_owned());
    }
}

/// `path`, with the object's variant if it is an event, a view or a command.
fn variant_path(path: &str, members: &Map<String, Value>) -> String {
    let tag = match path.rsplit('.').next() {
        Some("events[]") => "event",
        Some("view") => "stage",
        Some("command") => "type",
        _ => return path.to_owned(),
    };
    match members.get(tag) {
        Some(Value::String(variant)) => format!("{path}<{variant}>"),
        _ => path.to_owned(),
    }
}

mod tests {
    use serde_json::{Value, json};

    use super::Shape;

    const GOLDEN: &str = "\
reply
  error: \"no_fight\"
  turn: integer
reply.events[]<hit>
  by: null string
";

    fn reply() -> Value {
        let events = json!([{"event": "hit", "by": null}, {"event": "hit", "by": "e1"}]);
        json!({"error": "no_fight", "turn": 1, "events": events})
    }

    fn missing_after(change: impl FnOnce(&mut Value)) -> Vec<String> {
        let mut reply = reply();
        change(&mut reply);
        let mut today = Shape::default();
        today.record("reply", &reply);
        Shape::parse(GOLDEN).missing_from(&today)
    }

    #[test]
    fn additions_and_other_numbers_pass() {
        let missing = missing_after(|reply| {
            reply["turn"] = json!(7);
            reply["weather"] = json!("fog");
            reply["events"][0]["critical"] = json!(true);
        });
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn a_removed_key_is_caught() {
        let missing = missing_after(|reply| {
            reply.as_object_mut().unwrap().remove("turn");
        });
        assert_eq!(missing, ["reply.turn is gone"]);
    }

    #[test]
    fn a_changed_type_is_caught() {
        for changed in [json!("1"), json!(1.5), json!([1])] {
            let missing = missing_after(|reply| reply["turn"] = changed);
            assert_eq!(missing, ["reply.turn is never integer"]);
        }
    }

    #[test]
    fn a_renamed_code_or_event_is_caught() {
        let missing = missing_after(|reply| reply["error"] = json!("no_combat"));
        assert_eq!(missing, ["reply.error is never \"no_fight\""]);
        let missing = missing_after(|reply| reply["events"][0]["event"] = json!("struck"));
        assert_eq!(missing, ["reply.events[]<hit>.by is never null"]);
    }
}
