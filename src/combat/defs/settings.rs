//! The settings of a pack: what a hero is, unless its own entry says otherwise.

use crate::combat::{Hero, saturate};
use crate::data::{Faults, record};

record! {
    /// Settings. Those of several packs merge field by field.
    pub(crate) struct RawSettings as "Settings" {
        /// The hero's health. Default: 70.
        optional hero_health = "heroHealth": i64 where 1..,
        /// The hero's name. Default: Hero.
        optional hero_name = "heroName": String,
        /// Energy at the start of each turn. Default: 3.
        optional energy = "energyPerTurn": i64 where 0..,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub hero: Hero,
    /// Some pack has set the hero's name.
    pub has_name: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let hero = Hero {
            name: "Hero".into(),
            health: 70,
            energy: 3,
            sight: 0,
        };
        Self {
            hero,
            has_name: false,
        }
    }
}

impl Settings {
    pub fn merge(&mut self, raw: &RawSettings, faults: &mut Faults) {
        let hero = &mut self.hero;
        if let Some(health) = raw.hero_health.at_least(1, faults) {
            hero.health = saturate(health);
        }
        if let Some(energy) = raw.energy.at_least(0, faults) {
            hero.energy = saturate(energy);
        }
        let name = raw.hero_name.text().unwrap_or_default().trim();
        if !name.is_empty() {
            hero.name = name.into();
            self.has_name = true;
        }
    }
}
