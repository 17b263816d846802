//! The kit's state: who stands where, and what each enemy threatens.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::event::TacticsEvent;
use super::ground::Ground;
use super::map::{Goal, MapDef};
use super::tile::Tile;
use super::unit::UnitDef;
use crate::combat::{Event, FighterId, Kit, Line, Scene, Scope, Side};

/// The health and maximum given for a fighter that the fight does not know.
pub(super) const NO_HEALTH: (u32, u32) = (0, 1);

/// The units and maps that the content defines.
#[derive(Clone, Debug, Default)]
pub(crate) struct TacticsTables {
    pub units: Vec<UnitDef>,
    pub maps: Vec<MapDef>,
}

/// A fighter on the grid.
/// `K` names its unit and its move: by index in play, and by id in a save.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placed<K = usize> {
    pub id: FighterId,
    pub unit: K,
    pub at: Tile,
    pub walked: bool,
    pub struck: bool,
    /// An enemy's next move, and its aim as an offset, so that pushing the enemy moves the aim too.
    pub threat: Option<(K, Tile)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub ground: Arc<Ground>,
    pub goal: Goal,
    /// In id order, the fallen included.
    pub placed: Vec<Placed>,
    /// While a burst resolves, its centre, which its pushes lead away from.
    pub(super) burst_centre: Option<Tile>,
    /// Each fighter's health and maximum as the fight ended, since the core then forgets them.
    /// Indexed like `placed`, and empty until then.
    pub(super) final_health: Vec<(u32, u32)>,
}

impl Kit for Board {
    type Tables = TacticsTables;
    type Event = TacticsEvent;

    fn fight_ending(scope: &mut Scope<'_, Self>) {
        let scene = scope.scene();
        let health = |placed: &Placed| match scene.fighter(placed.id) {
            Ok(fighter) => (fighter.hp(), fighter.max_hp()),
            Err(_) => NO_HEALTH,
        };
        scope.kit().final_health = scene.kit().placed.iter().map(health).collect();
    }

    fn is_played(fighter: FighterId) -> bool {
        fighter.side() == Side::Player
    }

    /// Drops the core's line for the result: the mode announces its own, which may differ.
    fn reword(event: &Event<TacticsEvent>, line: Line) -> Option<Line> {
        match event {
            Event::Ended { .. } => None,
            _ => Some(line),
        }
    }
}

impl Board {
    pub fn find(&self, id: FighterId) -> Option<&Placed> {
        self.placed.iter().find(|placed| placed.id == id)
    }

    /// Does nothing if the fighter is not on the board.
    pub(super) fn update(&mut self, id: FighterId, change: impl FnOnce(&mut Placed)) {
        if let Some(placed) = self.placed.iter_mut().find(|placed| placed.id == id) {
            change(placed);
        }
    }
}

/// The units that have not fallen, in id order.
pub(super) fn standing<'a>(scene: Scene<'a, Board>) -> impl Iterator<Item = &'a Placed> {
    let all = scene.kit().placed.iter();
    all.filter(move |placed| scene.stands(placed.id))
}

/// The standing unit on a tile.
pub(super) fn occupant(scene: Scene<'_, Board>, tile: Tile) -> Option<FighterId> {
    scene
        .kit()
        .placed
        .iter()
        .find(|placed| placed.at == tile && scene.stands(placed.id))
        .map(|placed| placed.id)
}

/// A unit's name in the log: with its number, if another on its side has the same name.
pub(super) fn log_name(scene: Scene<'_, Board>, id: FighterId) -> String {
    let Ok(fighter) = scene.fighter(id) else {
        return id.to_string();
    };
    let has_namesake = scene
        .kit()
        .placed
        .iter()
        .filter(|other| other.id != id && other.id.side() == id.side())
        .filter_map(|other| scene.fighter(other.id).ok())
        .any(|other| other.name() == fighter.name());
    if has_namesake {
        format!("{} {}", fighter.name(), fighter.number())
    } else {
        fighter.name().into()
    }
}
