//! A request's arguments, taken one by one and checked for their type.

use serde_json::{Map, Value};

use crate::combat::{FighterId, saturate};
use crate::data::{Read, Slot, read_value, text};
use crate::turns::LoadError;

/// The message of a `bad_request`.
pub(super) type BadRequest = String;

/// Each reader takes its argument out, and gives `None` if it was left out.
pub(super) struct Arguments {
    /// Those that have not been taken yet.
    remaining: Map<String, Value>,
    /// The names that the call asked for, to suggest in place of an unknown one.
    known_names: Vec<&'static str>,
    /// The first id that can't be any fighter's. Such an id is read as [`FighterId::NOBODY`], so
    /// that the core refuses it in the usual order of its checks.
    bad_id: Option<String>,
}

impl Arguments {
    pub fn new(given: Map<String, Value>) -> Self {
        Self {
            remaining: given,
            known_names: Vec::new(),
            bad_id: None,
        }
    }

    /// Whether it was given, even as null, and has not been taken.
    pub fn has(&self, name: &str) -> bool {
        self.remaining.contains_key(name)
    }

    /// Takes an argument with one of the readers below, and fails if it was left out.
    pub fn required<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&mut Self, &'static str) -> Result<Option<T>, BadRequest>,
    ) -> Result<T, BadRequest> {
        read(self, name)?.ok_or_else(|| missing(name))
    }

    /// Any JSON. A null counts as left out.
    pub fn json(&mut self, name: &'static str) -> Option<Value> {
        self.known_names.push(name);
        self.remaining.remove(name).filter(|value| !value.is_null())
    }

    /// Whatever `parse` makes of it.
    pub fn parsed<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&Value) -> Result<T, LoadError>,
    ) -> Result<Option<T>, BadRequest> {
        let Some(value) = self.json(name) else {
            return Ok(None);
        };
        match parse(&value) {
            Ok(parsed) => Ok(Some(parsed)),
            Err(cause) => Err(invalid(name, &cause.to_string())),
        }
    }

    /// Any type that a pack can hold, read as leniently as in a pack.
    pub fn value<T: Read + Clone>(&mut self, name: &'static str) -> Result<Option<T>, BadRequest> {
        self.parsed(name, |value| {
            read_value(value, |slot: &Slot<T>, _| slot.value.clone()).map_err(LoadError::from)
        })
    }

    /// A whole number that is not negative.
    pub fn amount(&mut self, name: &'static str) -> Result<Option<u32>, BadRequest> {
        self.parsed(name, |value| {
            read_value(value, |slot: &Slot<i64>, faults| {
                slot.at_least(0, faults).map(saturate)
            })
            .map_err(LoadError::from)
        })
    }

    pub fn fighter(&mut self, name: &'static str) -> Result<Option<FighterId>, BadRequest> {
        let id = self.value::<String>(name)?;
        Ok(id.map(|id| self.fighter_id(id)))
    }

    pub fn fighter_or_hero(&mut self, name: &'static str) -> Result<FighterId, BadRequest> {
        Ok(self.fighter(name)?.unwrap_or(FighterId::HERO))
    }

    /// The fighters of a list that has been taken already, as the argument `name`.
    pub fn fighters_in(&mut self, name: &str, list: &Value) -> Result<Vec<FighterId>, BadRequest> {
        let ids = read_strings(list).map_err(|cause| invalid(name, &cause))?;
        Ok(ids.into_iter().map(|id| self.fighter_id(id)).collect())
    }

    fn fighter_id(&mut self, id: String) -> FighterId {
        if let Ok(fighter) = id.parse() {
            return fighter;
        }
        self.bad_id.get_or_insert(id);
        FighterId::NOBODY
    }

    /// Puts the id that the caller wrote back into a message about [`FighterId::NOBODY`].
    pub fn restore_bad_id(&self, message: String) -> String {
        match &self.bad_id {
            Some(id) => message.replace(&FighterId::NOBODY.to_string(), &text::quoted(id)),
            None => message,
        }
    }

    /// Refuses any argument that the call did not ask for: it is most likely a misspelt one.
    pub fn finish(&self) -> Result<(), BadRequest> {
        match self.remaining.keys().next() {
            Some(name) => Err(text::not_one_of("argument", name, &self.known_names)),
            None => Ok(()),
        }
    }
}

fn read_strings(list: &Value) -> Result<Vec<String>, String> {
    read_value(list, |slot: &Slot<Vec<Slot<String>>>, _| {
        slot.get()?;
        Some(slot.items().map(|(item, _)| item.clone()).collect())
    })
}

/// The message for an argument that must be there.
pub(super) fn missing(name: &str) -> BadRequest {
    format!("the argument \"{name}\" is missing")
}

/// The message for a bad argument: `name: cause`, or `name[2]: ...` if the cause has an index.
pub(super) fn invalid(name: &str, cause: &str) -> BadRequest {
    if cause.starts_with('[') {
        format!("{name}{cause}")
    } else {
        format!("{name}: {cause}")
    }
}
