//! The kit's state: who stands where, what each enemy threatens, and where each unit can go.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ground::DIRECTIONS;
use super::{Gait, Goal, Ground, MapDef, Terrain, Tile, UnitDef};
use crate::combat::{Event, FighterId, Kit, Line, Scene, Scope, Side};

/// The kit's tables.
#[derive(Clone, Debug, Default)]
pub(crate) struct TacticsTables {
    pub units: Vec<UnitDef>,
    pub maps: Vec<MapDef>,
}

/// Something that happened on the grid. It prints as its line in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum TacticsEvent {
    /// A unit went somewhere.
    #[serde(rename = "tactics.walked")]
    #[non_exhaustive]
    Walked { id: FighterId, from: Tile, to: Tile },
    /// A move is about to fall on these tiles.
    #[serde(rename = "tactics.struck")]
    #[non_exhaustive]
    Struck { id: FighterId, tiles: Vec<Tile> },
    /// A unit was pushed, or pulled, as far as it could go.
    #[serde(rename = "tactics.pushed")]
    #[non_exhaustive]
    Pushed {
        id: FighterId,
        name: String,
        from: Tile,
        to: Tile,
        pulled: bool,
    },
    /// A pushed unit met another, or with none, a wall.
    #[serde(rename = "tactics.collided")]
    #[non_exhaustive]
    Collided {
        id: FighterId,
        name: String,
        with: Option<FighterId>,
        #[serde(skip)]
        with_name: String,
    },
    /// A unit came to rest on a hazard.
    #[serde(rename = "tactics.sank")]
    #[non_exhaustive]
    Sank { id: FighterId, name: String },
}

impl fmt::Display for TacticsEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walked { .. } | Self::Struck { .. } => Ok(()),
            Self::Pushed { name, pulled, .. } => {
                write!(
                    out,
                    "{name} is {}.",
                    if *pulled { "pulled" } else { "pushed" }
                )
            }
            Self::Collided {
                name, with_name, ..
            } => write!(out, "{name} slams into {with_name}."),
            Self::Sank { name, .. } => write!(out, "{name} is in deep water."),
        }
    }
}

/// A fighter on the grid. In a save its unit and its move are ids.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placed<U = usize> {
    pub id: FighterId,
    pub unit: U,
    pub at: Tile,
    pub walked: bool,
    pub struck: bool,
    /// An enemy's next move, and where it aims from wherever it then stands.
    pub threat: Option<(U, Tile)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub ground: Arc<Ground>,
    pub goal: Goal,
    /// In id order, the fallen too.
    pub placed: Vec<Placed>,
    /// While a burst falls, its middle: what it pushes away from.
    pub(super) blast: Option<Tile>,
    /// Beside `placed`, each one's health and maximum as the fight ended, since the core then
    /// forgets them.
    pub(super) remains: Vec<(u32, u32)>,
}

impl Kit for Board {
    type Tables = TacticsTables;
    type Event = TacticsEvent;

    fn fight_ending(scope: &mut Scope<'_, Self>) {
        let scene = scope.scene();
        let health = |one: &Placed| {
            scene
                .fighter(one.id)
                .map_or((0, 1), |fighter| (fighter.hp(), fighter.max_hp()))
        };
        scope.kit().remains = scene.kit().placed.iter().map(health).collect();
    }

    fn is_played(fighter: FighterId) -> bool {
        fighter.side() == Side::Player
    }

    /// The mode gives the result, which is not always the core's.
    fn reword(event: &Event<TacticsEvent>, line: Line) -> Option<Line> {
        (!matches!(event, Event::Ended { .. })).then_some(line)
    }
}

impl Board {
    pub fn find(&self, id: FighterId) -> Option<&Placed> {
        self.placed.iter().find(|one| one.id == id)
    }

    pub(super) fn change(&mut self, id: FighterId, change: impl FnOnce(&mut Placed)) {
        self.placed.iter_mut().find(|one| one.id == id).map(change);
    }
}

pub(super) fn standing<'a>(scene: Scene<'a, Board>) -> impl Iterator<Item = &'a Placed> {
    scene
        .kit()
        .placed
        .iter()
        .filter(move |one| scene.stands(one.id))
}

pub(super) fn occupant(scene: Scene<'_, Board>, tile: Tile) -> Option<FighterId> {
    scene
        .kit()
        .placed
        .iter()
        .find(|one| one.at == tile && scene.stands(one.id))
        .map(|one| one.id)
}

/// Where a unit can go, nearest first.
/// On foot it passes through friends, and a hazard ends its walk.
pub(super) fn reach(scene: Scene<'_, Board>, one: &Placed) -> Vec<Tile> {
    let ground = &scene.kit().ground;
    let unit = &scene.tables().units[one.unit];
    let is_passable = |tile| {
        ground.is_open(tile)
            && occupant(scene, tile).is_none_or(|other| other.side() == one.id.side())
    };
    let mut found = vec![(one.at, 0)];
    let mut next = 0;
    if unit.gait == Gait::Fly {
        found.extend(
            ground
                .tiles()
                .filter(|tile| ground.is_open(*tile) && tile.distance(one.at) <= unit.pace)
                .map(|tile| (tile, unit.pace)),
        );
    }
    while let Some(&(tile, steps)) = found.get(next).filter(|_| unit.gait != Gait::Fly) {
        let goes_on = steps < unit.pace && (steps == 0 || ground.at(tile) != Terrain::Hazard);
        let ways = DIRECTIONS.into_iter().filter(|way| {
            unit.gait != Gait::Slide || steps == 0 || *way == tile.minus(one.at).heading()
        });
        for onward in ways.filter(|_| goes_on).map(|way| tile.plus(way)) {
            if is_passable(onward) && found.iter().all(|(known, _)| *known != onward) {
                found.push((onward, steps + 1));
            }
        }
        next += 1;
    }
    found
        .into_iter()
        .map(|(tile, _)| tile)
        .filter(|tile| occupant(scene, *tile).is_none())
        .collect()
}
