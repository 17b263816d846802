//! Playing a unit's move, and ending the fight when that decides it.

use smallvec::SmallVec;

use super::aiming::tiles_hit;
use super::board::{Board, occupant};
use super::bonus::BonusAim;
use super::event::TacticsEvent;
use super::field::Goal;
use super::tile::Tile;
use super::unit::Shape;
use crate::combat::{FightResult, FighterId, Scene, Scope, Side};

/// Plays a unit's move on everyone whom it hits, aimed at an offset from the unit.
pub(super) fn strike(scope: &mut Scope<'_, Board>, id: FighterId, index: usize, offset: Tile) {
    let scene = scope.scene();
    let Some(attacker) = scene.kit().find(id).copied() else {
        return;
    };
    if !scene.active() || !scene.stands(id) {
        return;
    }
    let Some(unit_move) = scope.tables().unit(&attacker).moves.get(index) else {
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

    // A move may hurry another, in the middle of its own burst.
    let centre = (unit_move.shape == Shape::Burst).then(|| attacker.at.plus(offset));
    let outer_centre = std::mem::replace(&mut scope.kit().burst_centre, centre);
    let is_played = scope
        .act_in_any_turn(id, unit_move.named.key(), &targets)
        .is_ok();
    scope.kit().burst_centre = outer_centre;

    let is_another_enemy = |other: &FighterId| other.side() == Side::Enemy && *other != id;
    if is_played && id.side() == Side::Enemy && targets.iter().any(is_another_enemy) {
        scope.kit().count(BonusAim::Crossfire);
    }
    end_if_decided(scope);
}

/// Whether the hero or what it defends has fallen.
pub(super) fn is_lost(scene: Scene<'_, Board>) -> bool {
    let ward = scene.kit().ward;
    !scene.stands(FighterId::HERO) || ward.is_some_and(|ward| !scene.stands(ward))
}

/// Ends the fight if the hero, what it defends or the enemies' leader has fallen.
/// The core ends it by itself only when a whole side is down.
pub(super) fn end_if_decided(scope: &mut Scope<'_, Board>) {
    let scene = scope.scene();
    if is_lost(scene) {
        scope.end(FightResult::Lost).ok();
    } else if let Goal::Leader(leader) = scene.kit().goal
        && !scene.stands(leader)
    {
        scope.end(FightResult::Won).ok();
    }
}
