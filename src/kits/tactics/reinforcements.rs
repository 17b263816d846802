//! Enemies who come later. Each is announced a turn ahead on its tile, which can be stood on.

use super::board::{Board, Placed, log_name, occupant};
use super::bonus::BonusAim;
use super::event::TacticsEvent;
use super::field::MAX_ENEMIES;
use super::ground::Ground;
use super::strike::end_if_decided;
use super::tile::Tile;
use super::unit::UNITS;
use crate::combat::defs::Linker;
use crate::combat::{Scope, Side};
use crate::data::text::quoted;
use crate::data::{Id, record};

/// The health lost by standing in a reinforcement's way.
pub(crate) const BARRING: u32 = 3;

record! {
    /// An enemy who comes later.
    pub(crate) struct RawReinforcement as "Reinforcement" {
        /// Its unit.
        required unit = "unit": Id,
        /// The first turn on which it is there, from 2 to 99. It is announced the turn before.
        required turn = "turn": i64 where 2..=99,
        /// Its tile, such as `c1`: floor or cover.
        required at = "at": String,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Reinforcement {
    /// An index into the kit's `units`.
    pub unit: usize,
    pub turn: u32,
    pub at: Tile,
}

impl Reinforcement {
    /// With no ground, whose fault has been noted, it looks only for other faults.
    pub(super) fn link(
        raw: &RawReinforcement,
        ground: Option<&Ground>,
        linker: &mut Linker<'_>,
    ) -> Option<Self> {
        let unit = linker.entry(UNITS, &raw.unit);
        let turn = raw.turn.within(2, 99, linker.faults);
        let (name, ground) = raw.at.text().zip(ground)?;
        let at = ground.tile_named(name).filter(|tile| ground.is_dry(*tile));
        if at.is_none() {
            let message = format!(
                "{} is not a tile of floor or cover on this map",
                quoted(name)
            );
            linker.faults.error(raw.at.at, message);
        }
        Some(Self {
            unit: unit?,
            turn: turn? as u32,
            at: at?,
        })
    }

    /// Whether it tries to come as this turn ends.
    pub fn is_announced(self, turn: u32) -> bool {
        self.turn <= turn.saturating_add(1)
    }
}

/// Each that was announced comes, or waits another turn: if its tile is taken, or the board is full.
pub(super) fn bring_in(scope: &mut Scope<'_, Board>) {
    let turn = scope.scene().turn();
    let mut place = 0;
    let mut filled = Vec::new();
    while scope.scene().active()
        && let Some(&coming) = scope.kit().reinforcements.get(place)
        && coming.is_announced(turn)
    {
        if !filled.contains(&coming.at) && try_to_come(scope, coming) {
            scope.kit().reinforcements.remove(place);
        } else {
            place += 1;
        }
        filled.push(coming.at);
    }
}

fn try_to_come(scope: &mut Scope<'_, Board>, coming: Reinforcement) -> bool {
    let scene = scope.scene();
    let unit = &scope.tables().units[coming.unit];
    if let Some(id) = occupant(scene, coming.at) {
        let name = log_name(scene, id);
        scope.report(|| TacticsEvent::Barred {
            id,
            name,
            at: coming.at,
            unit_name: unit.named.to_string(),
        });
        if id.side() == Side::Player {
            scope.kit().count(BonusAim::Bar);
        }
        scope.lose_hp(id, BARRING).ok();
        end_if_decided(scope);
        return false;
    }
    if scene.living(Side::Enemy).count() >= MAX_ENEMIES {
        return false;
    }
    let entrant = unit.entrant(scene.definitions());
    let Some(id) = scope.reinforce(&entrant) else {
        return false;
    };
    let placed = Placed::new(id, coming.unit, coming.at);
    scope.kit().placed.push(placed);
    let name = log_name(scope.scene(), id);
    scope.report(|| TacticsEvent::Arrived {
        id,
        name,
        at: coming.at,
    });
    true
}
