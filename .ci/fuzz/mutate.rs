//! Changing bytes seldom leaves JSON that gets past the parser, so most changes are made to its
//! values.

use fastrand::Rng;
use serde_json::{Deserializer, Value, json};

pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let lines = Deserializer::from_slice(&data[..size])
        .into_iter()
        .collect::<Result<Vec<Value>, _>>();
    let Some(mut lines) = lines.ok().filter(|_| rng.u8(..6) > 0).map(Value::from) else {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    };
    change(&mut lines, &mut rng);
    let text: String = lines
        .as_array()
        .into_iter()
        .flatten()
        .map(|line| format!("{line}\n"))
        .collect();
    let size = text.len().min(most);
    data[..size].copy_from_slice(&text.as_bytes()[..size]);
    size
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => items
            .iter()
            .zip(0..)
            .for_each(|(item, key)| pointers(item, format!("{at}/{key}"), all)),
        Value::Object(members) => members
            .iter()
            .for_each(|(key, item)| pointers(item, format!("{at}/{key}"), all)),
        _ => {}
    }
    all.push(at);
}

fn change(root: &mut Value, rng: &mut Rng) -> Option<()> {
    let mut all = Vec::new();
    pointers(root, String::new(), &mut all);
    let at = rng.choice(&all)?;
    // A value from under a key of the same name is likely to make sense here.
    let key = |pointer: &str| {
        pointer
            .rsplit('/')
            .find(|key| key.parse::<u32>().is_err())
            .map(str::to_owned)
    };
    let kin: Vec<&String> = all.iter().filter(|other| key(other) == key(at)).collect();
    let donor = root
        .pointer(if rng.u8(..4) > 0 {
            rng.choice(kin)?
        } else {
            rng.choice(&all)?
        })?
        .clone();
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
    match (root.pointer_mut(at)?, rng.u8(..4)) {
        (Value::Bool(flag), _) => *flag ^= true,
        (Value::Array(items), 0) if !items.is_empty() => {
            drop(items.remove(rng.usize(..items.len())))
        }
        (Value::Array(items), 1..=2) => items.insert(
            rng.usize(..=items.len()),
            rng.choice(donor.as_array()?)?.clone(),
        ),
        (Value::Object(members), 0) => drop(members.remove(&rng.choice(members.keys())?.clone())),
        (Value::Object(members), 1..=2) => {
            let (key, value) = rng.choice(donor.as_object()?)?;
            members.insert(key.clone(), value.clone());
        }
        (number @ Value::Number(_), 0..=2) => *number = rng.choice(edges.as_array()?)?.clone(),
        (Value::String(text), 0) => {
            *text = rng
                .choice(["", "x", "hero", "e2", "a1", "鬼", "é\u{1b}"])?
                .repeat(rng.choice([1, 1, 90])?)
        }
        (value, _) => *value = donor,
    }
    Some(())
}
