//! A request's arguments, taken one by one and checked for their type.

use serde_json::{Map, Value};

use crate::combat::{FighterId, saturate};
use crate::data::{Read, Slot, read_value, text};
use crate::turns::LoadError;

/// The message of a `bad_request`.
pub(super) type Bad = String;

pub(super) struct Arguments {
    given: Map<String, Value>,
    asked: Vec<&'static str>,
    /// Names that can't be any fighter's.
    /// Each stands as [`FighterId::NOBODY`], so that the core refuses it in its turn.
    pub strangers: Vec<String>,
}

impl Arguments {
    pub fn new(given: Map<String, Value>) -> Self {
        Self {
            given,
            asked: Vec::new(),
            strangers: Vec::new(),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.contains_key(name)
    }

    /// A null counts as left out.
    pub fn json(&mut self, name: &'static str) -> Option<Value> {
        self.asked.push(name);
        self.given.remove(name).filter(|value| !value.is_null())
    }

    pub fn checked<T>(
        &mut self,
        name: &'static str,
        check: impl FnOnce(&Value) -> Result<T, LoadError>,
    ) -> Result<Option<T>, Bad> {
        self.json(name)
            .map(|value| check(&value).map_err(|cause| placed(name, &cause.to_string())))
            .transpose()
    }

    pub fn optional<T: Read + Clone>(&mut self, name: &'static str) -> Result<Option<T>, Bad> {
        self.checked(name, |value| {
            Ok(read_value(value, |slot: &Slot<T>, _| slot.value.clone())?)
        })
    }

    pub fn amount(&mut self, name: &'static str) -> Result<Option<u32>, Bad> {
        self.checked(name, |value| {
            Ok(read_value(value, |slot: &Slot<i64>, faults| {
                slot.at_least(0, faults).map(saturate)
            })?)
        })
    }

    pub fn fighter(&mut self, name: &'static str) -> Result<Option<FighterId>, Bad> {
        Ok(self.optional::<String>(name)?.map(|id| self.identify(id)))
    }

    pub fn fighters(&mut self, name: &'static str, list: &Value) -> Result<Vec<FighterId>, Bad> {
        let ids = read_value(list, |ids: &Slot<Vec<Slot<String>>>, _| {
            ids.get()
                .map(|_| ids.items().map(|(id, _)| id.clone()).collect())
        });
        Ok(ids
            .map(|ids: Vec<String>| ids.into_iter().map(|id| self.identify(id)))
            .map_err(|cause| placed(name, &cause))?
            .collect())
    }

    fn identify(&mut self, id: String) -> FighterId {
        id.parse().unwrap_or_else(|_| {
            self.strangers.push(id);
            FighterId::NOBODY
        })
    }

    /// Refuses any argument that the call did not ask for: it is most likely a misspelt one.
    pub fn finish(&self) -> Result<(), Bad> {
        self.given.keys().next().map_or(Ok(()), |name| {
            Err(text::not_one_of("argument", name, &self.asked))
        })
    }
}

pub(super) fn placed(name: &str, cause: &str) -> Bad {
    if cause.starts_with('[') {
        format!("{name}{cause}")
    } else {
        format!("{name}: {cause}")
    }
}

/// For an argument that must be there.
pub(super) trait Required<T> {
    fn required(self, name: &str) -> Result<T, Bad>;
}

impl<T> Required<T> for Result<Option<T>, Bad> {
    fn required(self, name: &str) -> Result<T, Bad> {
        self?.ok_or_else(|| format!("the argument \"{name}\" is missing"))
    }
}
