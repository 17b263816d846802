//! `config.json`: the player's settings and keys.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::keys::Keymap;
use crate::data::{decode, from_json, keywords, parse, text};
use crate::save;

keywords! {
    #[derive(Default)]
    pub(super) enum Speed as "speed" {
        Slow = "slow",
        #[default]
        Normal = "normal",
        Fast = "fast",
        Instant = "instant",
    }
}

impl Speed {
    /// How long one action of the enemy turn is shown.
    pub fn beat(self) -> Duration {
        Duration::from_millis([1000, 570, 270, 0][self as usize])
    }
}

keywords! {
    pub(super) enum DuelSpeed as "duel speed" {
        Slow = "slow",
        Normal = "normal",
        Fast = "fast",
        Step = "step",
    }
}

impl DuelSpeed {
    /// How long one step of a duel takes; `None` if time moves only on a key.
    pub fn step(self) -> Option<Duration> {
        let steps_a_second = [36, crate::melee::STEPS_A_SECOND, 75]
            .get(self as usize)
            .copied()?;
        Some(Duration::from_secs(1) / steps_a_second)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    pub speed: Speed,
    pub duel_speed: DuelSpeed,
    pub always_aim: bool,
    pub confirm_end_turn: bool,
    pub mouse: bool,
    pub packs_off: BTreeSet<String>,
    #[serde(deserialize_with = "one_or_several")]
    keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        let (packs_off, keys) = Default::default();
        Self {
            speed: Speed::Normal,
            duel_speed: DuelSpeed::Normal,
            always_aim: false,
            confirm_end_turn: false,
            mouse: true,
            packs_off,
            keys,
        }
    }
}

fn one_or_several<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, Vec<String>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(
        untagged,
        expecting = "expected a key such as \"e\", or a list of keys"
    )]
    enum Keys {
        One(String),
        Several(Vec<String>),
    }
    let listed = |(action, keys)| match keys {
        Keys::One(key) => (action, vec![key]),
        Keys::Several(keys) => (action, keys),
    };
    Ok(BTreeMap::deserialize(deserializer)?
        .into_iter()
        .map(listed)
        .collect())
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Config {
    pub(super) settings: Settings,
    pub(super) keymap: Keymap,
    /// Where a change is written; `None` if there is no folder for it.
    pub(super) path: Option<PathBuf>,
    /// What is read while there is no file at `path`.
    fallback: Option<PathBuf>,
    /// The settings as they were last read or written.
    on_disk: Settings,
    /// Why the file is not in use. It is then never written over.
    pub warning: Option<String>,
}

impl Config {
    /// Reads `path`, or `fallback` if there is no such file. Changes are written to `path`.
    pub fn load(path: PathBuf, fallback: Option<&Path>) -> Self {
        let config = Self {
            path: Some(path.clone()),
            fallback: fallback.map(Path::to_owned),
            ..Self::default()
        };
        let source = config.source(&path);
        match read_text(source).and_then(|text| understand(&text)) {
            Ok((settings, keymap)) => Self {
                on_disk: settings.clone(),
                settings,
                keymap,
                ..config
            },
            Err(cause) => {
                let warning = text::clean(&format!(
                    "config.json is broken, so the defaults are in use: {cause} ({})",
                    source.display()
                ));
                Self {
                    warning: Some(warning),
                    ..config
                }
            }
        }
    }

    pub fn packs_off(&self) -> &BTreeSet<String> {
        &self.settings.packs_off
    }

    fn source<'a>(&'a self, path: &'a Path) -> &'a Path {
        self.fallback
            .as_deref()
            .filter(|_| !path.exists())
            .unwrap_or(path)
    }

    /// Writes what has changed into the file as it is now, so that the player's comments and edits
    /// stay.
    pub(super) fn write(&mut self) -> Result<(), String> {
        const BROKEN: &str = "config.json is broken and is left as it is";
        let path = self
            .path
            .as_deref()
            .ok_or("there is no home folder to keep it in")?;
        let text = read_text(self.source(path))?;
        if self.warning.is_some() || understand(&text).is_err() {
            return Err(BROKEN.into());
        }
        let file = CstRootNode::parse(&text, &ParseOptions::default()).map_err(|_| BROKEN)?;
        let object = file.object_value_or_set();
        let on_disk = json!(self.on_disk);
        for (key, value) in json!(self.settings).as_object().into_iter().flatten() {
            match object.get(key) {
                _ if on_disk[key] == *value => {}
                Some(member) => member.set_value(for_editing(value)),
                None => drop(object.append(key, for_editing(value))),
            }
        }
        save::write_whole(path, file.to_string().as_bytes(), false)
            .map_err(|error| error.to_string())?;
        self.on_disk = self.settings.clone();
        Ok(())
    }
}

fn for_editing(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(for_editing).collect()),
        Value::Object(members) => CstInputValue::Object(
            members
                .iter()
                .map(|(key, value)| (key.clone(), for_editing(value)))
                .collect(),
        ),
    }
}

/// No file reads as one with no settings.
fn read_text(path: &Path) -> Result<String, String> {
    match save::read_whole(path) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            Ok("{}\n".into())
        }
        Err(error) => Err(error.to_string()),
        Ok(bytes) => decode(&bytes).map_err(|_| "it is not UTF-8 text".into()),
    }
}

fn understand(text: &str) -> Result<(Settings, Keymap), String> {
    let line = |offset: u32| {
        text.get(..offset as usize)
            .unwrap_or_default()
            .matches('\n')
            .count()
            + 1
    };
    let tree = parse(text, 0)
        .map_err(|found| format!("line {}: {}", line(found.at.offset), found.message))?;
    let settings: Settings = from_json(&tree.to_value())?;
    Keymap::with(&settings.keys)
        .map(|keymap| (settings, keymap))
        .map_err(|cause| format!("keys: {cause}"))
}
