//! Collections that a library user declares: one declaration gives the checks and the schema.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{Effects, FieldValue, Linker, RawEffects, Record};
use crate::data::record::object_schema;
use crate::data::{Fields, Id, Named, Node, Owner, Place, Read, Schemas, Slot, text};

/// What a field of a [`RecordType`] holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FieldType {
    /// True or false.
    Flag,
    /// A whole number in this range.
    Number(RangeInclusive<i64>),
    /// Any text.
    Text,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// The id of an entry in the collection with this key, be it your own or the game's.
    Entry(&'static str),
    /// A list of effects.
    Effects,
    /// A list of these.
    List(Box<FieldType>),
    /// An object.
    Record(RecordType),
}

/// The fields and checks of an object in a pack.
/// [`Vocabulary::collection`](crate::combat::Vocabulary::collection) makes it a collection's entry.
///
/// ```
/// use forewarned::combat::Vocabulary;
/// use forewarned::content::{Content, FieldType, Pack, RecordType};
///
/// let rune = RecordType::new("A mark that can be carved.")
///     .required("power", FieldType::Number(1..=9), "How deep it is cut.");
/// let mut vocabulary = Vocabulary::default();
/// vocabulary.collection("runes", "rune", rune);
///
/// let sound = Pack::from_text("a.json", r#"{"runes": [{"id": "ash", "power": 3}]}"#);
/// let content = Content::load_with(vocabulary.clone(), [sound])?;
/// assert_eq!(content.records("runes")[0].number("power"), Some(3));
///
/// let faulty = Pack::from_text("b.json", r#"{"runes": [{"id": "ash", "power": 30}]}"#);
/// let error = Content::load_with(vocabulary, [faulty]).err().unwrap();
/// assert_eq!(
///     error.to_string(),
///     "b.json:1:35: runes[0].power: expected a number from 1 to 9, found 30",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordType {
    description: &'static str,
    fields: Vec<DeclaredField>,
    checks: Vec<Check>,
}

#[derive(Clone, Debug)]
struct DeclaredField {
    key: &'static str,
    kind: FieldType,
    required: bool,
    description: &'static str,
}

#[derive(Clone, Debug)]
struct Check {
    /// The field at which a failure is reported.
    key: &'static str,
    run: fn(&Record) -> Result<(), String>,
}

impl RecordType {
    /// One with no fields yet. Descriptions go into the schema.
    pub fn new(description: &'static str) -> Self {
        Self {
            description,
            fields: Vec::new(),
            checks: Vec::new(),
        }
    }

    /// Adds a field that content must give.
    #[must_use]
    pub fn required(self, key: &'static str, kind: FieldType, description: &'static str) -> Self {
        self.with_field(DeclaredField {
            key,
            kind,
            required: true,
            description,
        })
    }

    /// Adds a field that content may give.
    #[must_use]
    pub fn optional(self, key: &'static str, kind: FieldType, description: &'static str) -> Self {
        self.with_field(DeclaredField {
            key,
            kind,
            required: false,
            description,
        })
    }

    /// Adds a check of your own, which runs on each record whose fields are sound. Its message is
    /// reported at the field `key`, or at the record if that is left out.
    #[must_use]
    pub fn check(mut self, key: &'static str, run: fn(&Record) -> Result<(), String>) -> Self {
        self.checks.push(Check { key, run });
        self
    }

    fn with_field(mut self, field: DeclaredField) -> Self {
        self.fields
            .retain(|known| !known.key.eq_ignore_ascii_case(field.key));
        self.fields.push(field);
        self
    }

    /// The same with the `id` and `name` that every entry of a collection has.
    pub(super) fn into_entry_type(self) -> Self {
        let mut entry = Self::new(self.description)
            .required("id", FieldType::Text, "How other content names it.")
            .optional(
                "name",
                FieldType::Text,
                "What players see. Default: the id.",
            );
        for field in self.fields {
            if !field.key.eq_ignore_ascii_case("id") {
                entry = entry.with_field(field);
            }
        }
        entry.checks = self.checks;
        entry.check("id", |record| match record.text("id").map(str::trim) {
            Some("") => Err("an id can't be blank".into()),
            _ => Ok(()),
        })
    }

    /// Reads an object that is, or is part of, the entry `named`. `None` means that a fault has
    /// been noted.
    pub(crate) fn link(
        &self,
        node: &Node,
        named: &Named,
        linker: &mut Linker<'_>,
    ) -> Option<Record> {
        let errors_before = linker.faults.errors();
        if !node.is_object() {
            let message = format!("expected an object, found {}", node.described());
            linker.faults.error(node.at, message);
            return None;
        }
        let mut written = Fields::of(node, linker.faults);
        let slots: Vec<Slot<Node>> = self
            .fields
            .iter()
            .map(|field| written.optional(field.key, linker.faults))
            .collect();

        let mut record = Record {
            named: named.clone(),
            fields: Vec::new(),
        };
        let mut is_whole = true;
        for (field, slot) in self.fields.iter().zip(&slots) {
            if let Some(node) = slot.get() {
                match field.kind.link(field.key, node, named, linker) {
                    Some(value) => record.fields.push((field.key, value)),
                    None => is_whole = false,
                }
            } else if field.required && !written.has_misspelling_of(field.key) {
                let message = format!("\"{}\" is missing", field.key);
                linker.faults.error(node.at, message);
            }
        }
        let keys: Vec<&str> = self.fields.iter().map(|field| field.key).collect();
        written.finish(&keys, linker.faults);
        if !is_whole || linker.faults.errors() > errors_before {
            return None;
        }

        for check in &self.checks {
            if let Err(message) = (check.run)(&record) {
                let index = keys.iter().position(|key| *key == check.key);
                let at = index.map_or(node.at, |index| slots[index].at);
                linker.faults.error(at, text::clean(&message));
            }
        }
        Some(record)
    }

    pub(crate) fn schema(&self, schemas: &mut Schemas) -> Value {
        let mut properties = serde_json::Map::new();
        let mut required = Vec::new();
        for field in &self.fields {
            let mut property = field.kind.schema(schemas);
            property["description"] = field.description.into();
            properties.insert(field.key.into(), property);
            if field.required {
                required.push(field.key);
            }
        }
        object_schema(self.description, properties, &required)
    }
}

impl FieldType {
    /// `None` if it has a fault, or names an id that may be in a file that could not be read.
    fn link(
        &self,
        key: &str,
        node: &Node,
        named: &Named,
        linker: &mut Linker<'_>,
    ) -> Option<FieldValue> {
        let faults = &mut *linker.faults;
        Some(match self {
            Self::Flag => FieldValue::Flag(Slot::read(node, faults).value?),
            Self::Text => FieldValue::Text(Slot::read(node, faults).value?),
            Self::Number(range) => {
                let number = Slot::<i64>::read(node, faults);
                FieldValue::Number(number.within(*range.start(), *range.end(), faults)?)
            }
            Self::Choice(choices) => {
                let word = Slot::<Id>::read(node, faults).value?;
                FieldValue::Index(linker.choice(key, choices, &word, node.at)?)
            }
            Self::Entry(collection) => {
                let id = Slot::<Id>::read(node, faults);
                let collection = linker.catalog.collection(collection, Owner::User);
                FieldValue::Index(linker.entry(collection, &id)?)
            }
            Self::Effects => {
                let raw = Slot::<RawEffects>::read(node, faults);
                FieldValue::Effects(Effects::link(&raw, linker))
            }
            Self::List(item_type) => {
                let list = Slot::<Vec<Slot<Node>>>::read(node, faults);
                let link = |(item, _): (&Node, Place)| item_type.link(key, item, named, linker);
                // Every item is read before any is given up on, so that all faults are found.
                let items: Vec<Option<FieldValue>> = list.items().map(link).collect();
                FieldValue::List(items.into_iter().collect::<Option<_>>()?)
            }
            Self::Record(record) => FieldValue::Record(record.link(node, named, linker)?),
        })
    }

    fn schema(&self, schemas: &mut Schemas) -> Value {
        match self {
            Self::Flag => bool::schema(schemas),
            Self::Text => String::schema(schemas),
            Self::Number(range) => {
                json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
            }
            Self::Choice(choices) => json!({ "enum": choices }),
            Self::Entry(_) => Id::schema(schemas),
            Self::Effects => RawEffects::schema(schemas),
            Self::List(item) => json!({ "type": "array", "items": item.schema(schemas) }),
            Self::Record(record) => record.schema(schemas),
        }
    }
}
