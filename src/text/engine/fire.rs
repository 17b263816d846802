//! The `fire` call, which runs a hook on a payload of the caller's.

use serde_json::{Map, Number, Value, json};

use crate::combat::{Combat, Datum, Payload};

/// Whole numbers come back as the hook left them, and all else as it was sent.
pub(super) fn fire(combat: &mut Combat, hook: &str, sent: &Map<String, Value>) -> Value {
    let mut payload = Payload::new();
    for (name, value) in sent {
        payload = payload.with(name.as_str(), to_datum(value));
    }
    let fired = combat.command(|scope| scope.fire(hook, payload));

    let mut returned = Map::new();
    for ((name, before), after) in sent.iter().zip(fired.values()) {
        let value = match after {
            Datum::Number(number) if *after != to_datum(before) => json!(number),
            _ => before.clone(),
        };
        returned.insert(name.clone(), value);
    }
    json!({ "cancelled": fired.is_cancelled(), "payload": returned })
}

/// A payload can't hold an object or a fraction, so an empty list stands in for either.
fn to_datum(value: &Value) -> Datum<'_> {
    match value {
        Value::Null => Datum::Null,
        Value::Bool(flag) => Datum::Flag(*flag),
        Value::Number(number) => match whole_number(number) {
            Some(whole) => Datum::Number(whole),
            None => Datum::List(Vec::new()),
        },
        Value::String(text) => match text.parse() {
            Ok(id) => Datum::Fighter(id),
            Err(_) => text.as_str().into(),
        },
        Value::Array(items) => Datum::List(items.iter().map(to_datum).collect()),
        Value::Object(_) => Datum::List(Vec::new()),
    }
}

/// `3.0` counts as whole.
fn whole_number(number: &Number) -> Option<i64> {
    if let Some(whole) = number.as_i64() {
        return Some(whole);
    }
    let float = number.as_f64()?;
    (float.fract() == 0.0).then_some(float as i64)
}
