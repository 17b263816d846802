//! `config.json`: the player's settings and keys.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};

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
        let steps_a_second = [36, crate::melee::STEPS_A_SECOND, 75].get(self as usize).copied()?;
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

fn one_or_several<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<String, Vec<String>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a key such as \"e\", or a list of keys")]
    enum Keys {
        One(String),
        Several(Vec<String>),
    }
    let listed = |(action, keys)| match keys {
        Keys::One(key) => (action, vec![key]),
        Keys::Several(keys) => (action, keys),
    };
    Ok(BTreeMap::deserialize(deserializer)?.into_iter().map(listed).collect())
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Config {
    pub(super) settings: Settings,
    pub(super) keymap: Keymap,
    /// Where a change is written.
    pub(super) path: PathBuf,
    /// Why the file is not in use. It is then never written over.
    pub warning: Option<String>,
}

impl Config {
    /// Reads `path`, or `fallback` if there is no such file. Changes are written to `path`.
    pub fn load(path: PathBuf, fallback: Option<&Path>) -> Self {
        let source = fallback.filter(|_| !path.exists()).unwrap_or(&path);
        match read(source) {
            Ok((settings, keymap)) => Self { settings, keymap, path, warning: None },
            Err(cause) => {
                let warning = text::clean(&format!(
                    "config.json is broken, so the defaults are in use: {cause} ({})",
                    source.display()
                ));
                Self { warning: Some(warning), path, ..Self::default() }
            }
        }
    }

    pub fn packs_off(&self) -> &BTreeSet<String> {
        &self.settings.packs_off
    }

    pub(super) fn write(&self) -> Result<(), String> {
        if self.warning.is_some() {
            return Err("config.json is broken and is left as it is".into());
        }
        let text = format!("{:#}\n", serde_json::json!(self.settings));
        save::write_whole(&self.path, text.as_bytes(), false).map_err(|error| error.to_string())
    }
}

fn read(path: &Path) -> Result<(Settings, Keymap), String> {
    let bytes = match save::read_whole(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(Default::default());
        }
        bytes => bytes.map_err(|error| error.to_string())?,
    };
    let text = decode(&bytes).map_err(|_| "it is not UTF-8 text")?;
    let line = |offset: u32| text.get(..offset as usize).unwrap_or_default().matches('\n').count() + 1;
    let tree = parse(&text, 0).map_err(|found| format!("line {}: {}", line(found.at.offset), found.message))?;
    let settings: Settings = from_json(&tree.to_value())?;
    Keymap::with(&settings.keys).map(|keymap| (settings, keymap)).map_err(|cause| format!("keys: {cause}"))
}
