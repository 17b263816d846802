//! Playing a unit's move, and ending the fight when that decides it.

use smallvec::SmallVec;

use super::aiming::tiles_hit;
use super::board::{Board, occupant};
use super::event::TacticsEvent;
use super::map::Goal;
use super::tile::Tile;
use super::unit::Shape;
use crate::combat::{FightResult, FighterId, Scope};

/// Plays a unit's move on everyone whom it hits, aimed at an offset from the unit.
pub(super) fn strike(scope: &mut Scope<'_, Board>, id: FighterId, index: usize, offset: Tile) {
    let scene = scope.scene();
    let Some(attacker) = scene.kit().find(id).copied() else {
        return;
    };
    if !scene.active() || !scene.stands(id) {
        return;
    }
    let Some(unit_move) = scope.tables().units[attacker.unit].moves.get(index) else {
        return;
    };

    let tiles = tiles_hit(scene, &attacker, unit_move, offset);
    let targets: SmallVec<[FighterId; 8]> = tiles
        .iter()
        .filter_map(|tile| occupant(scene, *tile))
        .collect();
    scope.report(|| TacticsEvent::Struck {
        id,
        tiles: tiles.to_vec(),
    });

    scope.kit().burst_centre = match unit_move.shape {
        Shape::Burst => Some(attacker.at.plus(offset)),
        _ => None,
    };
    scope.act_on(id, unit_move.named.key(), &targets).ok();
    scope.kit().burst_centre = None;
    end_if_decided(scope);
}

/// Ends the fight if the hero or the enemies' leader has fallen.
/// The core ends it by itself only when a whole side is down.
pub(super) fn end_if_decided(scope: &mut Scope<'_, Board>) {
    let scene = scope.scene();
    if !scene.stands(FighterId::HERO) {
        scope.end(FightResult::Lost).ok();
    } else if let Goal::Leader(leader) = scene.kit().goal
        && !scene.stands(leader)
    {
        scope.end(FightResult::Won).ok();
    }
}
