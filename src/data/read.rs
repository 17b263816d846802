//! Raw types: how each is read from a tree, and the JSON Schema that says the same.
//!
//! serde stops at the first fault and forgets positions. Here a bad field is noted and left empty,
//! and reading goes on, so that one run finds every fault.

use std::ops::Deref;
use std::sync::Arc;

use serde_json::{Value, json};

use super::slot::fits_unquoted;
use super::{Faults, Fields, Kind, Member, Node, Place, Slot};

/// The named types of a schema: its `$defs`.
pub(crate) type Schemas = serde_json::Map<String, Value>;

pub(crate) trait Read: Sized {
    /// What it looks like, to finish "expected …".
    fn expected() -> String;
    /// Whether the node has the right outer shape.
    fn fits(node: &Node) -> bool;
    /// Reads a node that fits. `None` means that a fault has been noted.
    fn read(node: &Node, faults: &mut Faults) -> Option<Self>;
    fn schema(schemas: &mut Schemas) -> Value;
}

/// Implements [`Read`] for a type that one kind of node holds. `$value` is an `Option`, and where
/// it can be `None`, `$complaint` says why.
macro_rules! scalar {
    (
        $type:ty, $expected:literal, $schema:tt,
        $shape:pat => $value:expr $(, else $complaint:literal)?
    ) => {
        impl Read for $type {
            fn expected() -> String {
                $expected.into()
            }
            #[allow(unused_variables)]
            fn fits(node: &Node) -> bool {
                matches!(&node.kind, $shape)
            }
            #[allow(unused_variables)]
            fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
                let $shape = &node.kind else { return None };
                let value = $value;
                $(if value.is_none() {
                    faults.error(node.at, format!($complaint, node.described()));
                })?
                value
            }
            fn schema(_: &mut Schemas) -> Value {
                json!($schema)
            }
        }
    };
}

/// Text that names something: trimmed, and never blank.
#[derive(Clone, Debug)]
pub(crate) struct Id(String);

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A number with up to three decimals, held exactly: 1.25 is 1250.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Thousandths(pub i64);

impl Thousandths {
    pub const ONE: Self = Self(1000);

    fn exact(number: f64) -> Option<Self> {
        let scaled = number.clamp(-1e6, 1e6) * 1000.0;
        ((scaled - scaled.round()).abs() < 1e-6).then_some(Self(scaled.round() as i64))
    }

    /// Multiplies, rounding towards minus infinity.
    pub fn scale(self, number: i64) -> i64 {
        number.saturating_mul(self.0).div_euclid(1000)
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 1000.0
    }
}

scalar!(bool, "true or false", { "type": "boolean" }, Kind::Flag(flag) => Some(*flag));
scalar!(f64, "a number", { "type": "number" }, Kind::Number(number) => Some(*number));
scalar!(String, "text", { "type": "string" }, Kind::Text(text) => Some(text.to_string()));
scalar!(i64, "a whole number", { "type": "integer" },
    Kind::Number(number) => (number.fract() == 0.0).then_some(*number as i64),
    else "expected a whole number, found {}");
scalar!(Thousandths, "a number", { "type": "number" },
    Kind::Number(number) => Thousandths::exact(*number),
    else "{} has more than three decimals");
scalar!(Id, "an id", { "type": "string", "minLength": 1 },
    Kind::Text(text) => (!text.trim().is_empty()).then(|| Id(text.trim().into())),
    else "expected an id, found {}");

/// Anything at all, to be read once its meaning is known.
impl Read for Node {
    fn expected() -> String {
        "a value".into()
    }
    fn fits(_: &Node) -> bool {
        true
    }
    fn read(node: &Node, _: &mut Faults) -> Option<Self> {
        Some(node.clone())
    }
    fn schema(_: &mut Schemas) -> Value {
        json!({})
    }
}

impl<T: Read> Read for Vec<Slot<T>> {
    fn expected() -> String {
        "a list".into()
    }
    fn fits(node: &Node) -> bool {
        matches!(node.kind, Kind::List(_))
    }
    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        let Kind::List(items) = &node.kind else {
            return None;
        };
        let mut slots = Vec::new();
        for item in items.iter() {
            let slot = Slot::read(item, faults);
            // Past the report's limit a faulty item would only cost memory.
            if slot.value.is_some() || !faults.is_full() {
                slots.push(slot);
            }
        }
        Some(slots)
    }
    fn schema(schemas: &mut Schemas) -> Value {
        json!({ "type": "array", "items": T::schema(schemas) })
    }
}

/// Keeps a large, seldom written part out of its parent.
impl<T: Read> Read for Box<T> {
    fn expected() -> String {
        T::expected()
    }
    fn fits(node: &Node) -> bool {
        T::fits(node)
    }
    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        T::read(node, faults).map(Box::new)
    }
    fn schema(schemas: &mut Schemas) -> Value {
        T::schema(schemas)
    }
}

/// A raw value beside the tree that it was read from, which a save may have to hold.
#[derive(Clone, Debug)]
pub(crate) struct Written<T> {
    pub raw: T,
    pub node: Arc<Node>,
}

impl<T: Read> Read for Written<T> {
    fn expected() -> String {
        T::expected()
    }
    fn fits(node: &Node) -> bool {
        T::fits(node)
    }
    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        Some(Self {
            raw: T::read(node, faults)?,
            node: Arc::new(node.clone()),
        })
    }
    fn schema(schemas: &mut Schemas) -> Value {
        T::schema(schemas)
    }
}

/// An object whose keys are the writer's own, in written order, each with the key's place.
#[derive(Clone, Debug)]
pub(crate) struct Map<T>(pub Vec<(String, Place, Slot<T>)>);

impl<T> Slot<Map<T>> {
    pub fn entries(&self) -> &[(String, Place, Slot<T>)] {
        self.get().map_or(&[], |map| &map.0)
    }
}

impl<T: Read> Read for Map<T> {
    fn expected() -> String {
        "an object".into()
    }
    fn fits(node: &Node) -> bool {
        matches!(node.kind, Kind::Object(_))
    }
    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        let members = Fields::of(node, faults).members;
        let read = |member: &Member| {
            (
                member.key.to_string(),
                member.at,
                Slot::read(&member.value, faults),
            )
        };
        Some(Self(members.into_iter().map(read).collect()))
    }
    fn schema(schemas: &mut Schemas) -> Value {
        json!({ "type": "object", "additionalProperties": T::schema(schemas) })
    }
}

/// One of two forms, told apart by their outer shape.
#[derive(Clone, Debug)]
pub(crate) enum Either<A, B> {
    Left(A),
    Right(B),
}

impl<A: Read, B: Read> Read for Either<A, B> {
    fn expected() -> String {
        format!("{} or {}", A::expected(), B::expected())
    }
    fn fits(node: &Node) -> bool {
        A::fits(node) || B::fits(node)
    }
    fn read(node: &Node, faults: &mut Faults) -> Option<Self> {
        if A::fits(node) || fits_unquoted::<A>(node) {
            Slot::read(node, faults).value.map(Self::Left)
        } else {
            B::read(node, faults).map(Self::Right)
        }
    }
    fn schema(schemas: &mut Schemas) -> Value {
        json!({ "anyOf": [A::schema(schemas), B::schema(schemas)] })
    }
}
