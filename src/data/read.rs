//! Raw types: how each is read from a tree, and the JSON Schema that says the same.
//!
//! serde stops at the first fault and forgets positions. Here a bad field is noted and left empty,
//! and reading goes on, so that one run finds every fault.

use std::collections::HashSet;
use std::ops::Deref;

use serde_json::{Value, json};

use super::text::quoted;
use super::{Faults, Kind, Member, Node, Place, Word};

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

/// A value that may be absent or faulty, with its place (its parent's, if it is absent).
#[derive(Clone, Debug)]
pub(crate) struct Slot<T> {
    pub value: Option<T>,
    pub at: Place,
    /// Something was written here, even if it could not be read.
    pub given: bool,
}

impl<T: Read> Slot<T> {
    pub fn read(node: &Node, faults: &mut Faults) -> Self {
        let value = if T::fits(node) {
            T::read(node, faults)
        } else {
            let hint = match &node.kind {
                Kind::Text(text) if unquoted(text).is_some_and(|kind| T::fits(&Node { at: node.at, kind })) => {
                    "; leave out the quotes"
                }
                _ => "",
            };
            faults.error(node.at, format!("expected {}, found {}{hint}", T::expected(), node.described()));
            None
        };
        Self { value, at: node.at, given: true }
    }
}

fn unquoted(text: &str) -> Option<Kind> {
    let text = text.trim().to_lowercase();
    text.parse().map(Kind::Flag).or_else(|_| text.parse().map(Kind::Number)).ok()
}

impl<T> Slot<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn or(&self, default: T) -> T
    where
        T: Copy,
    {
        self.value.unwrap_or(default)
    }
}

impl<T: Deref<Target = str>> Slot<T> {
    pub fn text(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

impl<T> Slot<Vec<Slot<T>>> {
    /// Every item, the faulty ones too.
    pub fn slots(&self) -> &[Slot<T>] {
        self.value.as_deref().unwrap_or_default()
    }

    /// The items that could be read.
    pub fn items(&self) -> impl Iterator<Item = (&T, Place)> {
        self.slots().iter().filter_map(|slot| Some((slot.get()?, slot.at)))
    }

    /// Whether `[]` was written.
    pub fn is_empty_list(&self) -> bool {
        self.get().is_some_and(Vec::is_empty)
    }
}

impl Slot<i64> {
    /// The number, if it is in range; a fault if it is not.
    pub fn within(&self, least: i64, most: i64, faults: &mut Faults) -> Option<i64> {
        let number = self.value?;
        if (least..=most).contains(&number) {
            return Some(number);
        }
        let range = if most == i64::MAX { format!("{least} or more") } else { format!("from {least} to {most}") };
        faults.error(self.at, format!("expected a number {range}, found {number}"));
        None
    }

    pub fn at_least(&self, least: i64, faults: &mut Faults) -> Option<i64> {
        self.within(least, i64::MAX, faults)
    }
}

macro_rules! scalar {
    ($type:ty, $expected:literal, $schema:tt, $shape:pat => $value:expr $(, else $complaint:literal)?) => {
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
        let Kind::List(items) = &node.kind else { return None };
        // Past the report's limit a faulty item would only cost memory.
        let read = |item| Some(Slot::read(item, faults)).filter(|slot| slot.value.is_some() || !faults.is_full());
        Some(items.iter().filter_map(read).collect())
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
        let read = |member: &Member| (member.key.to_string(), member.at, Slot::read(&member.value, faults));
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
        if A::fits(node) { A::read(node, faults).map(Self::Left) } else { B::read(node, faults).map(Self::Right) }
    }
    fn schema(schemas: &mut Schemas) -> Value {
        json!({ "anyOf": [A::schema(schemas), B::schema(schemas)] })
    }
}

/// An object's members, taken one by one. What is left over is unknown.
pub(crate) struct Fields<'a> {
    at: Place,
    members: Vec<&'a Member>,
}

impl<'a> Fields<'a> {
    pub fn of(node: &'a Node, faults: &mut Faults) -> Self {
        let members: &[Member] = if let Kind::Object(members) = &node.kind { members } else { &[] };
        Self::new(node.at, members, faults)
    }

    pub fn new(at: Place, members: &'a [Member], faults: &mut Faults) -> Self {
        let mut seen = HashSet::new();
        let first_of_its_key = |member: &&Member| {
            let first = seen.insert(Word::new(&member.key).key());
            if !first {
                faults.error(member.at, format!("{} is written twice in this object", quoted(&member.key)));
            }
            first
        };
        Self { at, members: members.iter().filter(first_of_its_key).collect() }
    }

    /// The value under a key. A null counts as left out.
    pub fn node(&mut self, key: &str) -> Option<&'a Node> {
        let index = self.members.iter().position(|member| member.key.eq_ignore_ascii_case(key))?;
        Some(&self.members.remove(index).value).filter(|node| !matches!(node.kind, Kind::Null))
    }

    pub fn optional<T: Read>(&mut self, key: &str, faults: &mut Faults) -> Slot<T> {
        let absent = Slot { value: None, at: self.at, given: false };
        self.node(key).map_or(absent, |node| Slot::read(node, faults))
    }

    pub fn required<T: Read>(&mut self, key: &str, faults: &mut Faults) -> Slot<T> {
        let slot = self.optional(key, faults);
        // A misspelt key is reported as that, and once is enough.
        let misspelt = || self.members.iter().take(32).any(|member| super::text::nearest(&member.key, [key]).is_some());
        if !slot.given && !misspelt() {
            faults.error(self.at, format!("\"{key}\" is missing"));
        }
        slot
    }

    pub fn rest(self) -> Vec<Member> {
        self.members.into_iter().cloned().collect()
    }

    pub fn finish(self, known: &[&str], faults: &mut Faults) {
        for member in self.members {
            faults.not_one_of(member.at, "key", &member.key, known);
        }
    }
}

/// Declares a raw object: its struct, its reader and its schema, whose descriptions are the doc comments.
/// `..rest` keeps unknown members for a later check.
macro_rules! record {
    (
        $(#[doc = $doc:literal])*
        $visibility:vis struct $name:ident as $title:literal {
            $($(#[doc = $field_doc:literal])* $need:ident $field:ident = $key:literal : $type:ty,)*
            $(..$rest:ident)?
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug)]
        $visibility struct $name {
            $($(#[doc = $field_doc])* pub $field: $crate::data::Slot<$type>,)*
            $(pub $rest: Vec<$crate::data::Member>,)?
        }

        impl $name {
            pub const KEYS: &[&str] = &[$($key),*];
        }

        impl $crate::data::Read for $name {
            fn expected() -> String {
                "an object".into()
            }
            fn fits(node: &$crate::data::Node) -> bool {
                matches!(node.kind, $crate::data::Kind::Object(_))
            }
            fn read(node: &$crate::data::Node, faults: &mut $crate::data::Faults) -> Option<Self> {
                let mut fields = $crate::data::Fields::of(node, faults);
                $(let $field = fields.$need($key, faults);)*
                $crate::data::record!(@leftovers fields faults $($rest)?);
                (!faults.is_full()).then_some(Self { $($field,)* $($rest,)? })
            }
            fn schema(schemas: &mut $crate::data::Schemas) -> serde_json::Value {
                if !schemas.contains_key($title) {
                    schemas.insert($title.into(), serde_json::Value::Null);
                    let mut properties = serde_json::Map::new();
                    $(
                        let mut property = <$type as $crate::data::Read>::schema(schemas);
                        property["description"] = concat!($($field_doc),*).trim().into();
                        properties.insert($key.into(), property);
                    )*
                    let needs = [$(($key, stringify!($need))),*];
                    let required: Vec<_> = needs.iter().filter(|(_, need)| *need == "required").map(|(key, _)| key).collect();
                    schemas[$title] = serde_json::json!({
                        "description": concat!($($doc),*).trim(),
                        "type": "object",
                        "properties": properties,
                        "required": required,
                        "additionalProperties": false,
                    });
                }
                serde_json::json!({ "$ref": concat!("#/$defs/", $title) })
            }
        }
    };
    (@leftovers $fields:ident $faults:ident) => {
        $fields.finish(Self::KEYS, $faults)
    };
    (@leftovers $fields:ident $faults:ident $rest:ident) => {
        let $rest = $fields.rest();
    };
}

/// Declares an enum that files spell as one of a few words, in any letter case.
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident as $noun:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        $visibility enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)*
        }

        #[allow(dead_code)]
        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];
            pub(crate) const WORDS: &[&str] = &[$($word),*];

            pub(crate) const fn word(self) -> $crate::data::Word<'static> {
                match self {
                    $(Self::$variant => const { $crate::data::Word::new($word) },)*
                }
            }

            pub(crate) fn from_word(text: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.word().as_str().eq_ignore_ascii_case(text.trim()))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.word().as_str())
            }
        }

        impl $crate::data::Read for $name {
            fn expected() -> String {
                let words: Vec<_> = Self::WORDS.iter().map(|word| format!("\"{word}\"")).collect();
                $crate::data::text::listed(&words, "or")
            }
            fn fits(node: &$crate::data::Node) -> bool {
                matches!(node.kind, $crate::data::Kind::Text(_))
            }
            fn read(node: &$crate::data::Node, faults: &mut $crate::data::Faults) -> Option<Self> {
                let $crate::data::Kind::Text(text) = &node.kind else { return None };
                let found = Self::from_word(text);
                if found.is_none() {
                    faults.not_one_of(node.at, $noun, text, Self::WORDS);
                }
                found
            }
            fn schema(_: &mut $crate::data::Schemas) -> serde_json::Value {
                serde_json::json!({ "enum": Self::WORDS })
            }
        }
    };
}

pub(crate) use {keywords, record};
