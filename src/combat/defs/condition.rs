//! Conditions: numbers held to bounds.

use super::value::RawValue;
use super::{Linker, Value};
use crate::data::{Either, Place, Slot, record};

record! {
    /// Holds if a value is within the bounds.
    pub(crate) struct RawTest as "Condition" {
        /// The number to test.
        required value = "value": RawValue,
        /// It holds only at or below this.
        optional at_most = "atMost": RawValue,
        /// It holds only at or above this.
        optional at_least = "atLeast": RawValue,
        /// It holds only at just this.
        optional equals = "equals": RawValue,
    }
}

pub(crate) type RawCondition = Either<Box<RawTest>, Vec<Slot<RawTest>>>;

/// It holds if all of its tests do.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub tests: Box<[Test]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub value: Value,
    pub at_least: Option<Value>,
    pub at_most: Option<Value>,
    pub equals: Option<Value>,
}

impl Condition {
    pub fn link(slot: &Slot<RawCondition>, linker: &mut Linker<'_>) -> Option<Box<Self>> {
        let tests: Box<[Test]> = match slot.get()? {
            Either::Left(only) => Test::link(only, slot.at, linker).into_iter().collect(),
            Either::Right(list) => {
                if list.is_empty() {
                    let message = "an empty list tests nothing; leave \"if\" out";
                    linker.faults.error(slot.at, message);
                }
                let link = |test: &Slot<RawTest>| Test::link(test.get()?, test.at, linker);
                list.iter().filter_map(link).collect()
            }
        };
        (!tests.is_empty()).then(|| Box::new(Self { tests }))
    }

    /// Every number that it works out.
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.tests.iter().flat_map(|test| {
            let bounds = [&test.at_least, &test.at_most, &test.equals];
            std::iter::once(&test.value).chain(bounds.into_iter().flatten())
        })
    }
}

impl Test {
    fn link(raw: &RawTest, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        let at_least = link_bound(&raw.at_least, linker);
        let at_most = link_bound(&raw.at_most, linker);
        let equals = link_bound(&raw.equals, linker);
        if !raw.at_least.given && !raw.at_most.given && !raw.equals.given {
            let message = "a condition needs \"atMost\", \"atLeast\" or \"equals\"";
            linker.faults.error(at, message);
        } else if let (Some(Value::Fixed(least)), Some(Value::Fixed(most))) = (&at_least, &at_most)
            && least > most
        {
            let message = "this can never hold: \"atLeast\" is above \"atMost\"";
            linker.faults.error(at, message);
        }
        Some(Self {
            value: Value::link(&raw.value, linker)?,
            at_least,
            at_most,
            equals,
        })
    }
}

fn link_bound(slot: &Slot<RawValue>, linker: &mut Linker<'_>) -> Option<Value> {
    /// Bounds stay where any JSON reader holds them exactly.
    const MAX_BOUND: i64 = 1 << 52;
    Value::link_with(slot, linker, |bound| {
        Value::Fixed((*bound).clamp(-MAX_BOUND, MAX_BOUND))
    })
}
