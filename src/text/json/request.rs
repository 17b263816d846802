//! What a line of `--json` can ask for.

use serde_json::{Map, Value};

use crate::data::text;
use crate::rng::Seed;

const BRIEF: &str = "brief";
/// `legal` has it, and its entries can be sent as they are.
pub(super) const SCREEN_ONLY: &str = "screen_only";
const KEYS: [&str; 9] = [
    "seat", "command", "look", "new", "save", "load", "undo", "hint", BRIEF,
];
const FORMS: &str = concat!(
    r#"a request is one of {"seat": "p1", "command": {...}}, {"look": "p1"}, "#,
    r#"{"new": {"seed": "7"}}, {"save": true}, {"load": {...}}, {"undo": true} and {"hint": true}"#
);

pub(super) enum Request {
    Command {
        seat: String,
        command: Value,
    },
    Look(String),
    /// `None` for a fresh seed.
    New(Option<Seed>),
    Save,
    Load(Value),
    Undo,
    Hint,
}

/// How much of the snapshot a reply has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Full,
    Brief,
}

impl Detail {
    pub fn of(fields: &Map<String, Value>) -> Self {
        match fields.get(BRIEF) {
            Some(Value::Bool(true)) => Self::Brief,
            _ => Self::Full,
        }
    }
}

impl Request {
    pub fn read(mut fields: Map<String, Value>) -> Result<Self, String> {
        fields.swap_remove(SCREEN_ONLY);
        if fields.swap_remove(BRIEF).is_some_and(|it| !it.is_boolean()) {
            return Err(r#""brief" is true or false"#.into());
        }
        if let Some(key) = fields.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(text::not_one_of("key of a request", key, &KEYS));
        }
        let seat = fields.swap_remove("seat");
        let mut rest = fields.into_iter();
        let (Some((key, value)), None) = (rest.next(), rest.next()) else {
            return Err(FORMS.into());
        };
        Ok(match (seat, key.as_str(), value) {
            (Some(Value::String(seat)), "command", command) => Self::Command { seat, command },
            (None, "look", Value::String(seat)) => Self::Look(seat),
            (None, "new", Value::Object(game)) => Self::New(seed_of(&game)?),
            (None, "save", Value::Bool(true)) => Self::Save,
            (None, "load", save) => Self::Load(save),
            (None, "undo", Value::Bool(true)) => Self::Undo,
            (None, "hint", Value::Bool(true)) => Self::Hint,
            _ => return Err(FORMS.into()),
        })
    }
}

fn seed_of(game: &Map<String, Value>) -> Result<Option<Seed>, String> {
    if let Some(key) = game.keys().find(|key| *key != "seed") {
        return Err(text::not_one_of(r#"key of "new""#, key, &["seed"]));
    }
    match game.get("seed") {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(typed)) => Seed::typed(typed).map(Some),
        Some(Value::Number(number)) if let Some(seed) = number.as_u64() => Ok(Some(Seed(seed))),
        Some(_) => Err(r#"a seed is text, such as "7" or "heron", or a whole number"#.into()),
    }
}
