//! The settings that `config.json` can hold.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};

use crate::data::keywords;
use crate::melee::STEPS_A_SECOND;

keywords! {
    #[derive(Default)]
    pub(in crate::tui) enum Speed as "speed" {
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
        Duration::from_millis(match self {
            Self::Slow => 1000,
            Self::Normal => 570,
            Self::Fast => 270,
            Self::Instant => 0,
        })
    }
}

keywords! {
    pub(in crate::tui) enum DuelSpeed as "duel speed" {
        Slow = "slow",
        Normal = "normal",
        Fast = "fast",
        Step = "step",
    }
}

impl DuelSpeed {
    /// How long one step of a duel takes; `None` if time moves only on a key.
    pub fn step(self) -> Option<Duration> {
        let steps_a_second = match self {
            Self::Slow => 36,
            Self::Normal => STEPS_A_SECOND,
            Self::Fast => 75,
            Self::Step => return None,
        };
        Some(Duration::from_secs(1) / steps_a_second)
    }

    /// Whether time moves only on a key.
    pub fn is_step_mode(self) -> bool {
        self.step().is_none()
    }
}

keywords! {
    pub(crate) enum ThemeName as "theme" {
        Auto = "auto",
        Night = "night",
        Day = "day",
        Terminal = "terminal",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::tui) struct Settings {
    pub theme: ThemeName,
    pub ascii: bool,
    pub speed: Speed,
    pub duel_speed: DuelSpeed,
    pub always_aim: bool,
    pub confirm_end_turn: bool,
    pub mouse: bool,
    pub packs_off: BTreeSet<String>,
    #[serde(deserialize_with = "one_or_several")]
    pub(super) keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Auto,
            ascii: false,
            speed: Speed::Normal,
            duel_speed: DuelSpeed::Normal,
            always_aim: false,
            confirm_end_turn: false,
            mouse: true,
            packs_off: BTreeSet::new(),
            keys: BTreeMap::new(),
        }
    }
}

/// Reads the key bindings, in which a single key needs no list around it.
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
    let bindings = BTreeMap::deserialize(deserializer)?;
    Ok(bindings.into_iter().map(listed).collect())
}
