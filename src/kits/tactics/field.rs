//! A field: one layout of a map, with who stands where and how it is won.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bonus::Bonus;
use super::ground::{Ground, UNREACHABLE};
use super::reinforcements::Reinforcement;
use super::tile::Tile;
use super::unit::{Gait, UnitDef};
use crate::combat::{FighterId, Side};

/// As many as the side panel lists at 80×22.
pub(super) const MAX_ALLIES: usize = 2;
/// The most that stand at once.
pub(super) const MAX_ENEMIES: usize = 6;
/// With the reinforcements. An enemy's number is one digit.
pub(super) const MAX_ENEMIES_IN_ALL: usize = 9;

/// How a skirmish is won. Defeating every enemy always wins too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Defeat every enemy.
    Rout,
    /// Defeat this enemy.
    Leader(FighterId),
    /// Live through this many turns.
    Survive(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub ground: Arc<Ground>,
    pub goal: Goal,
    /// What must be defended. It is the last of the player's side.
    pub ward: Option<FighterId>,
    pub(super) bonus: Option<Bonus>,
    /// In id order.
    pub(super) spawns: Vec<Spawn>,
    pub(super) reinforcements: Vec<Reinforcement>,
}

/// Where a fighter starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spawn {
    pub id: FighterId,
    /// An index into the kit's `units`.
    pub unit: usize,
    pub at: Tile,
}

impl Field {
    /// Where each fighter starts.
    pub fn places(&self) -> impl Iterator<Item = (FighterId, Tile)> {
        self.spawns.iter().map(|spawn| (spawn.id, spawn.at))
    }

    fn side(&self, side: Side) -> impl Iterator<Item = &Spawn> {
        self.spawns.iter().filter(move |it| it.id.side() == side)
    }

    /// The index of each enemy's unit, the reinforcements last.
    pub(super) fn enemy_units(&self) -> Vec<usize> {
        let first = self.side(Side::Enemy).map(|spawn| spawn.unit);
        let later = self.reinforcements.iter().map(|it| it.unit);
        first.chain(later).collect()
    }

    /// An enemy that can't come to the hero's side, nor that to it, unless it is enough to survive.
    pub fn walled_off_enemy<'a>(&self, units: &'a [UnitDef]) -> Option<&'a UnitDef> {
        let flies = |unit: usize| units[unit].gait == Gait::Fly;
        let party = || self.side(Side::Player);
        if party().any(|it| flies(it.unit)) || matches!(self.goal, Goal::Survive(_)) {
            return None;
        }
        let steps = self.ground.distances(party().map(|it| it.at));
        let first = self.side(Side::Enemy).map(|it| (it.unit, it.at));
        let later = self.reinforcements.iter().map(|it| (it.unit, it.at));
        let is_cut_off = |&(unit, at): &(usize, Tile)| steps.at(at) == UNREACHABLE && !flies(unit);
        let (unit, _) = first.chain(later).find(is_cut_off)?;
        Some(&units[unit])
    }
}
