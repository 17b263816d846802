//! Where a move can be aimed, and the tiles that it then hits.
//!
//! The attacker is taken to stand where its `Placed` says, which need not be where the board has
//! it. That lets an enemy try out a tile before it goes there.

use smallvec::SmallVec;

use super::board::{Board, Placed, occupant};
use super::tile::Tile;
use super::unit::{Shape, UnitMove};
use crate::combat::{FighterId, Scene};

pub(super) type Tiles = SmallVec<[Tile; 8]>;

/// One way to aim a move.
pub(crate) struct Aim {
    /// The tile that an order names.
    pub at: Tile,
    /// The tiles that the move then hits.
    pub tiles: Tiles,
}

/// The tiles that a move hits, aimed at an offset from the attacker.
pub(super) fn tiles_hit(
    scene: Scene<'_, Board>,
    attacker: &Placed,
    unit_move: &UnitMove,
    offset: Tile,
) -> Tiles {
    let ground = &scene.kit().ground;
    let aim = attacker.at.plus(offset);
    let direction = offset.heading();
    let mut tiles = Tiles::new();
    match unit_move.shape {
        Shape::Tile | Shape::Burst if !ground.has_line_of_sight(attacker.at, aim) => {}
        Shape::Tile => tiles.push(aim),
        Shape::Burst => {
            tiles.push(aim);
            tiles.extend(aim.neighbours());
        }
        Shape::Sweep => {
            let front = attacker.at.plus(direction);
            let Tile(x, y) = direction;
            tiles.extend([front, front.plus(Tile(y, x)), front.plus(Tile(-y, -x))]);
        }
        Shape::Ring => tiles.extend(attacker.at.neighbours()),
        Shape::Shot | Shape::Beam => return line(scene, attacker, unit_move, direction),
    }
    tiles.retain(|tile| ground.is_open(*tile));
    tiles
}

/// The tiles of a shot or a beam. A wall stops either; a shot also stops on the first unit.
fn line(
    scene: Scene<'_, Board>,
    attacker: &Placed,
    unit_move: &UnitMove,
    direction: Tile,
) -> Tiles {
    let (_, max_range) = unit_move.range;
    let mut tiles = Tiles::new();
    let mut tile = attacker.at;
    for _ in 0..max_range {
        tile = tile.plus(direction);
        if !scene.kit().ground.is_open(tile) {
            break;
        }
        tiles.push(tile);
        if unit_move.shape == Shape::Shot
            && occupant(scene, tile).is_some_and(|other| other != attacker.id)
        {
            break;
        }
    }
    tiles
}

/// Whom the attacker would hit on a tile, itself included.
pub(super) fn victim(scene: Scene<'_, Board>, attacker: &Placed, tile: Tile) -> Option<FighterId> {
    if tile == attacker.at {
        Some(attacker.id)
    } else {
        occupant(scene, tile).filter(|other| *other != attacker.id)
    }
}

/// Every way to aim a move so that it hits somebody.
pub(super) fn aims(scene: Scene<'_, Board>, attacker: &Placed, unit_move: &UnitMove) -> Vec<Aim> {
    let board = scene.kit();
    let is_occupied = |tile: &Tile| victim(scene, attacker, *tile).is_some();
    let mut aims: Vec<Aim> = Vec::new();
    for candidate in candidate_aims(board, attacker, unit_move) {
        if !board.ground.is_open(candidate) {
            continue;
        }
        let tiles = tiles_hit(scene, attacker, unit_move, candidate.minus(attacker.at));
        let Some(first_hit) = tiles.iter().copied().find(is_occupied) else {
            continue;
        };
        // A line is aimed at the first unit on it.
        let at = match unit_move.shape {
            Shape::Shot | Shape::Beam => first_hit,
            _ => candidate,
        };
        if aims.iter().all(|aim| aim.at != at) {
            aims.push(Aim { at, tiles });
        }
    }
    aims
}

/// The tiles that are worth trying for a move of this shape.
fn candidate_aims(board: &Board, attacker: &Placed, unit_move: &UnitMove) -> Vec<Tile> {
    let (min_range, max_range) = unit_move.range;
    let in_range = |tile: &Tile| (min_range..=max_range).contains(&tile.distance(attacker.at));
    let position = |placed: &Placed| {
        if placed.id == attacker.id {
            attacker.at
        } else {
            placed.at
        }
    };
    match unit_move.shape {
        Shape::Tile => board.placed.iter().map(position).filter(in_range).collect(),
        Shape::Burst => board.ground.tiles().filter(in_range).collect(),
        Shape::Ring => vec![attacker.at],
        Shape::Sweep | Shape::Shot | Shape::Beam => attacker.at.neighbours().into(),
    }
}
