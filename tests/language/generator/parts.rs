//! Strategies for pieces of JSON. Each shrinks towards its first or its emptiest form.

use proptest::prelude::*;
use proptest::sample::{Select, select};
use proptest::strategy::Union;
use serde_json::Value;

pub type Part = BoxedStrategy<Value>;

pub fn just(value: impl Into<Value>) -> Part {
    Just(value.into()).boxed()
}

pub fn nothing() -> Part {
    just(Value::Null)
}

/// A repeated word is more likely.
pub fn word(words: &'static str) -> Select<&'static str> {
    select(words.split_whitespace().collect::<Vec<_>>())
}

/// One of the words, read as JSON if it can be.
pub fn one_of(words: &'static str) -> Part {
    let read = |word: &str| serde_json::from_str(word).unwrap_or_else(|_| word.into());
    word(words).prop_map(read).boxed()
}

/// One of the parts, by weight. A weight of 0 rules its part out.
pub fn weighted<const N: usize>(parts: [(u32, Part); N]) -> Part {
    let possible = parts.into_iter().filter(|(weight, _)| *weight > 0);
    Union::new_weighted(possible.collect()).boxed()
}

/// The weight, or 0 unless the condition holds.
pub fn weight_if(condition: bool, weight: u32) -> u32 {
    if condition { weight } else { 0 }
}

/// Once in `odds` times, and otherwise null.
pub fn maybe(odds: u32, part: Part) -> Part {
    weighted([(odds - 1, nothing()), (1, part)])
}

/// Null unless the condition holds.
pub fn only_if(condition: bool, part: Part) -> Part {
    if condition { part } else { nothing() }
}

/// A list of 1 to `most` items.
pub fn list(most: usize, part: Part) -> Part {
    let items = prop::collection::vec(part, 1..=most);
    items.prop_map(Value::from).boxed()
}

pub fn array(parts: impl IntoIterator<Item = Part>) -> Part {
    Vec::from_iter(parts).prop_map(Value::from).boxed()
}

/// Fields that come out as null are left out.
pub fn object<const N: usize>(fields: [(&'static str, Part); N]) -> Part {
    let keys = fields.each_ref().map(|(key, _)| *key);
    let values = Vec::from(fields.map(|(_, part)| part));
    let join = move |values: Vec<Value>| {
        let fields = keys.into_iter().zip(values);
        Value::from_iter(fields.filter(|(_, value)| !value.is_null()))
    };
    values.prop_map(join).boxed()
}

/// The fields of both objects. Where both have a key, the second wins.
pub fn merged(first: Part, second: Part) -> Part {
    let merge = |(mut first, second): (Value, Value)| {
        if let (Some(fields), Value::Object(more)) = (first.as_object_mut(), second) {
            fields.extend(more);
        }
        first
    };
    (first, second).prop_map(merge).boxed()
}

/// A part whose shape depends on a value, which shrinking leaves as it is.
pub fn given<S: Strategy + 'static>(value: S, make: impl Fn(S::Value) -> Part + 'static) -> Part {
    value.prop_ind_flat_map(make).boxed()
}

/// A part that is built only if it is picked, as one that can hold itself must be.
pub fn lazy(make: impl Fn() -> Part + 'static) -> Part {
    given(Just(()), move |()| make())
}
