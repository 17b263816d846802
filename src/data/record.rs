//! Declaring raw objects: one macro gives a struct, its reader and its schema.

use std::ops::{Bound, RangeBounds};

use serde_json::{Value, json};

use super::Schemas;

/// Declares a raw object: its struct, its reader and its schema, whose descriptions are the doc
/// comments. Each field is `required` or `optional`. `where 1..=9` tells the schema the range that
/// linking holds its numbers to. `..rest` keeps unknown members for a later check.
macro_rules! record {
    (
        $(#[doc = $doc:literal])*
        $visibility:vis struct $name:ident as $title:literal {
            $(
                $(#[doc = $field_doc:literal])*
                $need:ident $field:ident = $key:literal : $type:ty $(where $range:expr)?,
            )*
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
                node.is_object()
            }

            fn read(node: &$crate::data::Node, faults: &mut $crate::data::Faults) -> Option<Self> {
                let mut fields = $crate::data::Fields::of(node, faults).with_keys(Self::KEYS);
                $(let $field = fields.$need($key, faults);)*
                $crate::data::record!(@leftovers fields faults $($rest)?);
                (!faults.is_full()).then_some(Self { $($field,)* $($rest,)? })
            }

            fn schema(schemas: &mut $crate::data::Schemas) -> serde_json::Value {
                let properties = [$($crate::data::record::Property {
                    key: $key,
                    required: stringify!($need) == "required",
                    description: concat!($($field_doc),*),
                    schema: <$type as $crate::data::Read>::schema,
                    range: $crate::data::record!(@range $($range)?),
                }),*];
                $crate::data::record::define($title, concat!($($doc),*), &properties, schemas)
            }
        }
    };
    (@range) => {
        $crate::data::record::Range::of(..)
    };
    (@range $range:expr) => {
        $crate::data::record::Range::of($range)
    };
    (@leftovers $fields:ident $faults:ident) => {
        $fields.finish(Self::KEYS, $faults)
    };
    (@leftovers $fields:ident $faults:ident $rest:ident) => {
        let $rest = $fields.rest();
    };
}

pub(crate) use record;

/// One field of a raw object, for its schema.
pub(crate) struct Property {
    pub key: &'static str,
    pub required: bool,
    pub description: &'static str,
    pub schema: fn(&mut Schemas) -> Value,
    pub range: Range,
}

/// The ends of the numbers that a field may have.
pub(crate) struct Range(Bound<i64>, Bound<i64>);

impl Range {
    pub fn of(range: impl RangeBounds<i64>) -> Self {
        Self(range.start_bound().cloned(), range.end_bound().cloned())
    }

    /// Puts it on each number that a schema has, be that alone, in a list or in a map.
    fn add_to(&self, schema: &mut Value) {
        if schema["type"] == "integer" || schema["type"] == "number" {
            match self.0 {
                Bound::Included(least) => schema["minimum"] = least.into(),
                Bound::Excluded(below) => schema["exclusiveMinimum"] = below.into(),
                Bound::Unbounded => {}
            }
            if let Bound::Included(most) = self.1 {
                schema["maximum"] = most.into();
            }
        }
        for key in ["items", "additionalProperties", "anyOf"] {
            match schema.get_mut(key) {
                Some(Value::Array(forms)) => forms.iter_mut().for_each(|it| self.add_to(it)),
                Some(inner) => self.add_to(inner),
                None => {}
            }
        }
    }
}

/// Adds an object's schema to the named ones, unless it is there, and gives a reference to it.
pub(crate) fn define(
    title: &str,
    description: &str,
    properties: &[Property],
    schemas: &mut Schemas,
) -> Value {
    if !schemas.contains_key(title) {
        // Claimed before its fields are gone through, since one of them may refer back to it.
        schemas.insert(title.into(), Value::Null);
        let mut described = serde_json::Map::new();
        let mut required = Vec::new();
        for property in properties {
            let mut schema = (property.schema)(schemas);
            property.range.add_to(&mut schema);
            schema["description"] = property.description.trim().into();
            described.insert(property.key.into(), schema);
            if property.required {
                required.push(property.key);
            }
        }
        schemas[title] = object_schema(description.trim(), described, &required);
    }
    json!({ "$ref": format!("#/$defs/{title}") })
}

/// The schema of an object that has these properties and no others.
pub(crate) fn object_schema(
    description: &str,
    properties: serde_json::Map<String, Value>,
    required: &[&str],
) -> Value {
    json!({
        "description": description,
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}
