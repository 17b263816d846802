//! A JSON tree in which every value knows where it was written.

use std::sync::Arc;

use serde_json::Value;

use super::text::clean;

/// Where something was written. Offsets rise in reading order, which is how a path is found again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub file: u32,
    pub offset: u32,
}

/// One value. All text in the tree, keys included, is already cleaned.
/// Clones share their parts, since every effect keeps the tree that it was read from.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub at: Place,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Null,
    Flag(bool),
    Number(f64),
    Text(Arc<str>),
    List(Arc<[Node]>),
    Object(Arc<[Member]>),
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub at: Place,
    pub key: Arc<str>,
    pub value: Node,
}

impl Node {
    pub fn from_value(value: &Value) -> Self {
        Self::numbered(value, &mut 0)
    }

    /// A value with no text has no offsets, so its parts are numbered in reading order instead.
    fn numbered(value: &Value, count: &mut u32) -> Self {
        fn next(count: &mut u32) -> Place {
            *count += 1;
            Place {
                file: 0,
                offset: *count,
            }
        }
        let at = next(count);
        let kind = match value {
            Value::Null => Kind::Null,
            Value::Bool(flag) => Kind::Flag(*flag),
            Value::Number(number) => Kind::Number(number.as_f64().unwrap_or_default()),
            Value::String(text) => Kind::Text(clean(text).into()),
            Value::Array(items) => Kind::List(
                items
                    .iter()
                    .map(|item| Self::numbered(item, count))
                    .collect(),
            ),
            Value::Object(members) => Kind::Object(
                members
                    .iter()
                    .map(|(key, value)| Member {
                        at: next(count),
                        key: clean(key).trim().into(),
                        value: Self::numbered(value, count),
                    })
                    .collect(),
            ),
        };
        Self { at, kind }
    }

    pub fn to_value(&self) -> Value {
        /// The largest whole number that every JSON reader keeps exact.
        const EXACT: f64 = (1_u64 << 53) as f64;
        match &self.kind {
            Kind::Null => Value::Null,
            Kind::Flag(flag) => (*flag).into(),
            Kind::Number(number) if number.fract() == 0.0 => {
                (number.clamp(-EXACT, EXACT) as i64).into()
            }
            Kind::Number(number) => (*number).into(),
            Kind::Text(text) => text.as_ref().into(),
            Kind::List(items) => items.iter().map(Self::to_value).collect(),
            Kind::Object(members) => members
                .iter()
                .map(|member| (member.key.to_string(), member.value.to_value()))
                .collect(),
        }
    }

    /// Keys are read in any letter case. This spells an object's own as `keys` does, so that they
    /// can be looked up and replaced.
    pub fn to_value_spelt_as(&self, keys: &[&str]) -> Value {
        let Kind::Object(members) = &self.kind else {
            return self.to_value();
        };
        let respelt = |member: &Member| {
            let known = keys
                .iter()
                .find(|key| key.eq_ignore_ascii_case(&member.key));
            let key = known.copied().unwrap_or(&member.key);
            (key.to_owned(), member.value.to_value())
        };
        members.iter().map(respelt).collect()
    }

    /// The way from this value down to a place, as in `moves[0].effects[1].status`.
    pub fn path_to(&self, place: Place) -> String {
        let mut node = self;
        let mut path = String::new();
        while node.at < place {
            match &node.kind {
                Kind::List(items) => {
                    let Some(index) = items
                        .partition_point(|item| item.at <= place)
                        .checked_sub(1)
                    else {
                        break;
                    };
                    path += &format!("[{index}]");
                    node = &items[index];
                }
                Kind::Object(members) => {
                    let Some(index) = members
                        .partition_point(|member| member.at <= place)
                        .checked_sub(1)
                    else {
                        break;
                    };
                    if !path.is_empty() {
                        path.push('.');
                    }
                    path.extend(members[index].key.chars().take(60));
                    node = &members[index].value;
                }
                _ => break,
            }
        }
        path
    }

    pub fn object(at: Place, members: &[Member]) -> Self {
        Self {
            at,
            kind: Kind::Object(members.into()),
        }
    }

    /// What an object has under a key, unless that is null.
    pub fn member(&self, key: &str) -> Option<&Self> {
        let Kind::Object(members) = &self.kind else {
            return None;
        };
        let member = members.iter().find(|it| it.key.eq_ignore_ascii_case(key))?;
        (!matches!(member.value.kind, Kind::Null)).then_some(&member.value)
    }

    pub fn is_object(&self) -> bool {
        matches!(self.kind, Kind::Object(_))
    }

    /// What this is, for a message that says what was found instead.
    pub fn described(&self) -> String {
        match &self.kind {
            Kind::Null => "null".into(),
            Kind::Flag(flag) => flag.to_string(),
            Kind::Number(number) if number.abs() < 1e15 => number.to_string(),
            Kind::Number(number) => format!("{number:e}"),
            Kind::Text(text) => format!("the text {}", super::text::quoted(text)),
            Kind::List(_) => "a list".into(),
            Kind::Object(_) => "an object".into(),
        }
    }
}
