//! Declaring raw objects and keywords: each gives a type, its reader and its schema at once.

use std::collections::HashSet;

use super::text::quoted;
use super::{Faults, Kind, Member, Node, Place, Read, Slot, Word};

/// An object's members, taken one by one. What is left over is unknown.
pub(crate) struct Fields<'a> {
    at: Place,
    pub(super) members: Vec<&'a Member>,
    /// The keys that this kind of object has.
    keys: &'static [&'static str],
}

impl<'a> Fields<'a> {
    pub fn of(node: &'a Node, faults: &mut Faults) -> Self {
        let members: &[Member] = if let Kind::Object(members) = &node.kind {
            members
        } else {
            &[]
        };
        Self::new(node.at, members, faults)
    }

    pub fn new(at: Place, members: &'a [Member], faults: &mut Faults) -> Self {
        let mut seen = HashSet::new();
        let first_of_its_key = |member: &&Member| {
            let first = seen.insert(Word::new(&member.key).digest());
            if !first {
                faults.error(
                    member.at,
                    format!("{} is written twice in this object", quoted(&member.key)),
                );
            }
            first
        };
        Self {
            at,
            members: members.iter().filter(first_of_its_key).collect(),
            keys: &[],
        }
    }

    pub fn with_keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }

    /// The value under a key. A null counts as left out.
    pub fn node(&mut self, key: &str) -> Option<&'a Node> {
        let index = self
            .members
            .iter()
            .position(|member| member.key.eq_ignore_ascii_case(key))?;
        Some(&self.members.remove(index).value).filter(|node| !matches!(node.kind, Kind::Null))
    }

    pub fn optional<T: Read>(&mut self, key: &str, faults: &mut Faults) -> Slot<T> {
        let absent = Slot {
            value: None,
            at: self.at,
            given: false,
        };
        self.node(key)
            .map_or(absent, |node| Slot::read(node, faults))
    }

    pub fn required<T: Read>(&mut self, key: &str, faults: &mut Faults) -> Slot<T> {
        let slot = self.optional(key, faults);
        if slot.given {
            return slot;
        }
        let written = self.members.iter().take(32).map(|member| &*member.key);
        let alike: Vec<&str> = written
            .filter(|other| super::text::nearest(other, [key]).is_some())
            .collect();
        let is_known = |other: &&str| {
            self.keys
                .iter()
                .any(|known| known.eq_ignore_ascii_case(other))
        };
        if alike.is_empty() {
            faults.error(self.at, format!("\"{key}\" is missing"));
        } else if alike.iter().all(is_known) {
            // Not an error, since such packs loaded in the first release and must go on loading.
            faults.warning(
                self.at,
                format!("\"{key}\" is missing, so this is left out"),
            );
        }
        // Otherwise it is misspelt, which is reported as that.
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

/// Declares a raw object: its struct, its reader and its schema, whose descriptions are the doc
/// comments.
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
                let mut fields = $crate::data::Fields::of(node, faults).with_keys(Self::KEYS);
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

            pub(crate) const fn key(self) -> $crate::data::Word<'static> {
                match self {
                    $(Self::$variant => const { $crate::data::Word::new($word) },)*
                }
            }

            pub(crate) fn from_word(text: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.key().as_str().eq_ignore_ascii_case(text.trim()))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad(self.key().as_str())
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
