//! Where a unit can go, and what a hazard does to one that arrives on it.

use super::board::{Board, Placed, log_name, occupant};
use super::bonus::BonusAim;
use super::event::TacticsEvent;
use super::ground::{Ground, Terrain};
use super::tile::{DIRECTIONS, Tile};
use super::unit::{Gait, UnitDef};
use crate::combat::{FighterId, Scene, Scope, Side};

/// The health lost by coming to rest on a hazard.
pub(crate) const HAZARD: u32 = 8;

/// The free tiles that a unit can go to: nearest first on foot, and in reading order in flight.
pub(super) fn reach(scene: Scene<'_, Board>, mover: &Placed) -> Vec<Tile> {
    let unit = scene.tables().unit(mover);
    let mut tiles = match unit.gait {
        Gait::Fly => reach_in_flight(&scene.kit().ground, mover.at, unit.pace),
        Gait::Walk | Gait::Slide => reach_on_foot(scene, mover, unit),
    };
    tiles.retain(|tile| occupant(scene, *tile).is_none());
    tiles
}

fn reach_in_flight(ground: &Ground, from: Tile, pace: u32) -> Vec<Tile> {
    let can_land = |tile: &Tile| ground.is_open(*tile) && tile.distance(from) <= pace;
    let mut tiles = vec![from];
    tiles.extend(ground.tiles().filter(can_land));
    tiles
}

/// A breadth-first search. The unit passes through friends, and a hazard ends its walk.
fn reach_on_foot(scene: Scene<'_, Board>, mover: &Placed, unit: &UnitDef) -> Vec<Tile> {
    let ground = &scene.kit().ground;
    let is_friend = |other: FighterId| other.side() == mover.id.side();
    let is_passable = |tile| ground.is_open(tile) && occupant(scene, tile).is_none_or(is_friend);

    // Each tile with the steps to it. Those from `next` onwards are the queue.
    let mut found = vec![(mover.at, 0)];
    let mut next = 0;
    while let Some(&(tile, steps)) = found.get(next) {
        next += 1;
        let has_moved = steps > 0;
        if steps >= unit.pace || (has_moved && ground.at(tile) == Terrain::Hazard) {
            continue;
        }
        let must_go_straight = has_moved && unit.gait == Gait::Slide;
        for direction in DIRECTIONS {
            if must_go_straight && direction != tile.minus(mover.at).heading() {
                continue;
            }
            let neighbour = tile.plus(direction);
            if is_passable(neighbour) && found.iter().all(|(seen, _)| *seen != neighbour) {
                found.push((neighbour, steps + 1));
            }
        }
    }
    found.into_iter().map(|(tile, _)| tile).collect()
}

/// Whether a tile is a hazard to this kind of unit.
pub(super) fn is_hazard_for(ground: &Ground, unit: &UnitDef, tile: Tile) -> bool {
    ground.at(tile) == Terrain::Hazard && unit.gait != Gait::Fly
}

/// Puts a unit on a tile, which hurts if it is a hazard.
pub(super) fn arrive(scope: &mut Scope<'_, Board>, id: FighterId, at: Tile) {
    scope.kit().update(id, |placed| placed.at = at);

    let scene = scope.scene();
    let board = scene.kit();
    let Some(placed) = board.find(id) else {
        return;
    };
    if is_hazard_for(&board.ground, scene.tables().unit(placed), at) {
        let name = log_name(scene, id);
        scope.report(|| TacticsEvent::Sank { id, name });
        if id.side() == Side::Enemy {
            scope.kit().count(BonusAim::Sink);
        }
        scope.lose_hp(id, HAZARD).ok();
    }
}
