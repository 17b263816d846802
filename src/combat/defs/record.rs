//! The checked entries of a collection that a library user declared.

use super::Effects;
use crate::data::Named;

/// A checked object of a [`RecordType`](crate::content::RecordType). Each accessor gives `None` if
/// the field was left out, or is of another type.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) named: Named,
    pub(super) fields: Vec<(&'static str, FieldValue)>,
}

/// The checked value of a field of a [`Record`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FieldValue {
    /// True or false.
    Flag(bool),
    /// A whole number, in its range.
    Number(i64),
    /// Text, with nothing in it that steers a terminal.
    Text(String),
    /// A choice's index among the choices, or an entry's in its collection.
    Index(usize),
    /// Effects, ready to run.
    Effects(Effects),
    /// A list.
    List(Vec<FieldValue>),
    /// An object.
    Record(Record),
}

impl Record {
    /// The id and name of the entry that it is, or is a part of.
    pub fn named(&self) -> &Named {
        &self.named
    }

    /// A field of any type.
    pub fn get(&self, key: &str) -> Option<&FieldValue> {
        let (_, value) = self.fields.iter().find(|(known, _)| *known == key)?;
        Some(value)
    }

    /// A field that holds true or false.
    pub fn flag(&self, key: &str) -> Option<bool> {
        match self.get(key)? {
            FieldValue::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    /// A field that holds a number.
    pub fn number(&self, key: &str) -> Option<i64> {
        match self.get(key)? {
            FieldValue::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// A field that holds text.
    pub fn text(&self, key: &str) -> Option<&str> {
        match self.get(key)? {
            FieldValue::Text(text) => Some(text),
            _ => None,
        }
    }

    /// A field that holds a choice or an entry's id.
    pub fn index(&self, key: &str) -> Option<usize> {
        match self.get(key)? {
            FieldValue::Index(index) => Some(*index),
            _ => None,
        }
    }

    /// A field that holds effects.
    pub fn effects(&self, key: &str) -> Option<&Effects> {
        match self.get(key)? {
            FieldValue::Effects(effects) => Some(effects),
            _ => None,
        }
    }
}
