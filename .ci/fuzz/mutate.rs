//! Changing bytes seldom leaves JSON that gets past the parser, so most changes are made to its
//! values.

use fastrand::Rng;
use serde_json::{Deserializer, Value, json};

/// Changes the first `size` bytes of `data`, and gives the new size, which is at most `most`.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let parsed: Result<Vec<Value>, _> = Deserializer::from_slice(&data[..size])
        .into_iter()
        .collect();
    // What is not JSON is left to libFuzzer's own mutator, and so is one in six of the rest.
    let mut lines = match parsed {
        Ok(lines) if rng.u8(..6) > 0 => Value::from(lines),
        _ => return libfuzzer_sys::fuzzer_mutate(data, size, most),
    };
    change_one_value(&mut lines, &mut rng);
    let mut text = String::new();
    for line in lines.as_array().into_iter().flatten() {
        text += &format!("{line}\n");
    }
    let size = text.len().min(most);
    data[..size].copy_from_slice(&text.as_bytes()[..size]);
    size
}

/// Adds the JSON pointer of every value inside `value`, and then its own, which is `at`.
fn collect_pointers(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                collect_pointers(item, format!("{at}/{index}"), all);
            }
        }
        Value::Object(members) => {
            for (key, member) in members {
                collect_pointers(member, format!("{at}/{key}"), all);
            }
        }
        _ => {}
    }
    all.push(at);
}

/// The last part of a pointer that is not an array's index.
fn last_key(pointer: &str) -> Option<&str> {
    pointer.rsplit('/').find(|key| key.parse::<u32>().is_err())
}

/// A value to copy to the pointer `at`. Three times in four it comes from under a key of the same
/// name, where it is likely to make sense.
fn pick_donor(root: &Value, pointers: &[String], at: &str, rng: &mut Rng) -> Option<Value> {
    let same_key: Vec<&String> = pointers
        .iter()
        .filter(|other| last_key(other) == last_key(at))
        .collect();
    let pointer = if rng.u8(..4) > 0 {
        rng.choice(same_key)?
    } else {
        rng.choice(pointers)?
    };
    root.pointer(pointer).cloned()
}

/// A number at or near one of the limits of the rules or of an integer type.
fn edge_number(rng: &mut Rng) -> Option<Value> {
    let edges = json!([
        0,
        1,
        2,
        3,
        6,
        7,
        9,
        14,
        99,
        127,
        -1,
        -128,
        255,
        1000,
        65535,
        1e6,
        u32::MAX,
        u64::MAX,
        0.5
    ]);
    rng.choice(edges.as_array()?).cloned()
}

fn awkward_text(rng: &mut Rng) -> Option<String> {
    let word = rng.choice(["", "x", "hero", "e2", "a1", "鬼", "é\u{1b}"])?;
    let times = rng.choice([1, 1, 90])?;
    Some(word.repeat(times))
}

/// Gives `None`, and changes nothing, if the change that it draws does not fit the value.
fn change_one_value(root: &mut Value, rng: &mut Rng) -> Option<()> {
    let mut pointers = Vec::new();
    collect_pointers(root, String::new(), &mut pointers);
    let at = rng.choice(&pointers)?;
    let donor = pick_donor(root, &pointers, at, rng)?;
    let roll = rng.u8(..5);
    match (root.pointer_mut(at)?, roll) {
        (Value::Bool(flag), _) => *flag = !*flag,
        (Value::Array(items), 0) if !items.is_empty() => {
            items.remove(rng.usize(..items.len()));
        }
        (Value::Array(items), 1..=2) => {
            let index = rng.usize(..=items.len());
            let item = rng.choice(donor.as_array()?)?;
            items.insert(index, item.clone());
        }
        (Value::Object(members), 0) => {
            let key = rng.choice(members.keys())?.clone();
            members.remove(&key);
        }
        (Value::Object(members), 1..=2) => {
            let (key, value) = rng.choice(donor.as_object()?)?;
            members.insert(key.clone(), value.clone());
        }
        // Keys and ids are read in any letter case.
        (Value::Object(members), 4) => {
            let key = rng.choice(members.keys())?.clone();
            let value = members.shift_remove(&key)?;
            members.insert(key.to_uppercase(), value);
        }
        (Value::String(text), 4) => *text = text.to_uppercase(),
        (number @ Value::Number(_), 0..=2) => *number = edge_number(rng)?,
        (Value::String(text), 0) => *text = awkward_text(rng)?,
        (value, _) => *value = donor,
    }
    Some(())
}
