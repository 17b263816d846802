//! Cutting a pack down while a test still fails on it.

use serde_json::Value;

/// Taking one part away can free another, so it goes over the pack more than once.
const PASSES: usize = 2;

pub fn shrink(mut pack: Value, fails: impl Fn(&Value) -> bool) -> Value {
    for _ in 0..PASSES {
        shrink_within(&mut pack, "", &fails);
    }
    pack
}

/// Tries doing without each part of the value at a JSON pointer, and then goes into the rest.
fn shrink_within(pack: &mut Value, pointer: &str, fails: &impl Fn(&Value) -> bool) {
    for key in keys(pack, pointer).iter().rev() {
        let mut smaller = pack.clone();
        match smaller.pointer_mut(pointer) {
            Some(Value::Array(items)) => drop(items.remove(key.parse().unwrap())),
            Some(Value::Object(fields)) => drop(fields.shift_remove(key)),
            _ => {}
        }
        if fails(&smaller) {
            *pack = smaller;
        }
    }
    for key in keys(pack, pointer) {
        shrink_within(pack, &format!("{pointer}/{key}"), fails);
    }
}

fn keys(pack: &Value, pointer: &str) -> Vec<String> {
    match pack.pointer(pointer) {
        Some(Value::Array(items)) => (0..items.len()).map(|it| it.to_string()).collect(),
        Some(Value::Object(fields)) => fields.keys().cloned().collect(),
        _ => Vec::new(),
    }
}
