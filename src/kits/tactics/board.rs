//! The kit's state: who stands where, and what each enemy threatens.

use std::sync::Arc;

use smallvec::SmallVec;

use super::bonus::{Bonus, BonusAim};
use super::event::TacticsEvent;
use super::field::Goal;
use super::ground::Ground;
use super::map::MapDef;
use super::reinforcements::Reinforcement;
use super::tile::Tile;
use super::unit::UnitDef;
use super::upgrade::Upgrades;
use crate::combat::{Event, FighterId, Kit, Line, Scene, Scope, Side};

/// The health and maximum given for a fighter that the fight does not know.
pub(super) const NO_HEALTH: (u32, u32) = (0, 1);

/// The units and maps that the content defines.
#[derive(Clone, Debug, Default)]
pub(crate) struct TacticsTables {
    pub units: Vec<UnitDef>,
    pub maps: Vec<MapDef>,
    /// The filter bits of the events that a skirmish with no relics or items can ask about.
    pub counted: u64,
}

impl TacticsTables {
    /// With its upgrades.
    pub fn unit(&self, placed: &Placed) -> &UnitDef {
        self.units[placed.unit].with(placed.upgrades)
    }
}

/// A fighter on the grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub id: FighterId,
    /// An index into the kit's `units`.
    pub unit: usize,
    pub upgrades: Upgrades,
    pub at: Tile,
    pub walked: bool,
    pub struck: bool,
    /// An enemy's next move, and its aim as an offset, so that pushing the enemy moves the aim too.
    pub threat: Option<(usize, Tile)>,
}

impl Placed {
    pub(super) fn new(id: FighterId, unit: usize, at: Tile) -> Self {
        Self {
            id,
            unit,
            upgrades: Upgrades::default(),
            at,
            walked: false,
            struck: false,
            threat: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub ground: Arc<Ground>,
    pub goal: Goal,
    /// What must be defended.
    pub ward: Option<FighterId>,
    pub(super) bonus: Option<Bonus>,
    /// In id order, the fallen included.
    pub placed: Vec<Placed>,
    /// Those still to come, soonest first.
    pub reinforcements: SmallVec<[Reinforcement; 3]>,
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

    /// Drops the core's line for the result: the mode announces its own.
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

    /// Notes something that the bonus may ask for.
    pub(super) fn count(&mut self, deed: BonusAim) {
        if let Some(bonus) = self.bonus.as_mut().filter(|bonus| bonus.aim == deed) {
            bonus.done = bonus.done.saturating_add(1);
        }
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
