//! An act's map, and what it tells of the rooms ahead.

use std::sync::Arc;

use serde::Serialize;

use super::Definition;
use crate::data::Named;
use crate::data::text::{listed, stacked};
use crate::modes::map::{Map, RoomKind};

/// An act's map, and the way taken through it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MapView {
    /// The rooms.
    pub floors: Arc<Map>,
    /// The lane taken on each floor so far.
    pub trail: Vec<usize>,
    /// The name of the act's boss.
    pub boss: String,
    /// The act's name, if the content gives it one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub act: Option<String>,
    /// What the rooms ahead hold.
    pub ahead: Vec<RoomView>,
    /// The enemies of the boss's fight, in full. It is empty during a fight.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub boss_profiles: Vec<EnemyProfile>,
    #[serde(skip)]
    pub(crate) boss_sprite: String,
}

/// What the map names of one room. It is what will be met there.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RoomView {
    /// Its index among the floors, from 0.
    pub floor: usize,
    /// Its place across that floor.
    pub lane: usize,
    /// What kind of room it is.
    pub kind: RoomKind,
    /// Its encounter, or a skirmish's map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<Named>,
    /// Whom the fight begins with: enemies, or a skirmish's units.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enemies: Vec<Named>,
    /// What an elite leaves, or a treasure holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relic: Option<Named>,
    /// The card or gear that a shop sells at half price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sale: Option<Named>,
    /// What foraging at a rest finds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Named>,
}

/// What can be known of an enemy before it is met.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EnemyProfile {
    /// Which enemy it is.
    pub def: Named,
    /// What it is called.
    pub name: String,
    /// The least and the most health that it will appear with.
    pub hp: (u32, u32),
    /// A line about it.
    pub text: Option<String>,
    /// Headings and what is said under them: its statuses, its patterns, and its moves as written.
    pub notes: Vec<(String, String)>,
    #[serde(skip)]
    pub(crate) sprite: String,
}

/// All that can be read of a room.
#[derive(Clone, Debug, Default)]
pub(crate) struct RoomDetails {
    /// Each different one.
    pub enemies: Vec<EnemyProfile>,
    /// Its relic, its sale, its items or its field.
    pub things: Vec<Definition>,
}

impl MapView {
    pub(crate) fn room_ahead(&self, floor: usize, lane: usize) -> Option<&RoomView> {
        let mut rooms = self.ahead.iter();
        rooms.find(|room| (room.floor, room.lane) == (floor, lane))
    }
}

impl RoomView {
    /// `Slime ×2, Wisp`.
    pub(crate) fn enemy_names(&self) -> String {
        stacked(self.enemies.iter().map(Named::name))
    }

    /// In a sentence or two; empty for a story.
    pub(crate) fn summary(&self) -> String {
        let mut sentences = Vec::new();
        if let Some(fight) = &self.fight {
            sentences.push(format!("{fight}: {}.", self.enemy_names()));
        }
        if let Some(relic) = &self.relic {
            sentences.push(format!("Relic: {relic}."));
        }
        if let Some(sale) = &self.sale {
            sentences.push(format!("Half price: {sale}."));
        }
        if !self.items.is_empty() {
            let items: Vec<&str> = self.items.iter().map(Named::name).collect();
            sentences.push(format!("To forage: {}.", listed(&items, "and")));
        }
        sentences.join(" ")
    }
}

impl EnemyProfile {
    /// `40 health`, or `18 to 22 health`.
    pub(crate) fn health(&self) -> String {
        match self.hp {
            (least, most) if least == most => format!("{least} health"),
            (least, most) => format!("{least} to {most} health"),
        }
    }
}
