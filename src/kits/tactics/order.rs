//! The player's orders: what each does, and why one may be refused.

use serde::Serialize;

use super::board::Board;
use super::event::TacticsEvent;
use super::movement::arrive;
use super::strike::{end_if_decided, strike};
use super::tile::Tile;
use super::{enemies, reinforcements};
use crate::combat::{FighterId, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Walk {
        unit: FighterId,
        to: Tile,
    },
    Strike {
        unit: FighterId,
        /// An index into the unit's moves.
        index: usize,
        at: Tile,
    },
    UseItem {
        /// Its place among the hero's.
        item: usize,
        target: Option<FighterId>,
    },
    EndTurn,
}

/// Why a unit can't walk or strike as it was told to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TacticsError {
    /// It is not a standing unit of the player's.
    #[error("you have no such unit standing")]
    NoSuchUnit,
    /// A unit walks once a turn.
    #[error("that unit has already moved this turn")]
    AlreadyWalked,
    /// An enemy's threat holds it where it is.
    #[error("that unit is pinned: push away or fell the enemy that holds it")]
    Pinned,
    /// No path leads there, or the tile is taken.
    #[error("that unit can't get there")]
    OutOfReach,
    /// A unit strikes once a turn.
    #[error("that unit has already acted this turn")]
    AlreadyStruck,
    /// The unit has no move at that index.
    #[error("that unit has no such move")]
    NoSuchMove,
    /// The tile is out of range or out of sight, or the move would strike nobody.
    #[error("that move strikes nobody there")]
    BadAim,
}

impl Order {
    /// Carries out all of the order that can be forecast. After `EndTurn` the enemies have struck,
    /// but have not yet moved or made new threats.
    pub(super) fn resolve(self, scope: &mut Scope<'_, Board>) {
        match self {
            Self::Walk { unit, to } => {
                let from = position(scope.kit(), unit);
                scope.report(|| TacticsEvent::Walked { id: unit, from, to });
                scope.kit().update(unit, |placed| placed.walked = true);
                arrive(scope, unit, to);
                end_if_decided(scope);
            }
            Self::Strike { unit, index, at } => {
                let offset = at.minus(position(scope.kit(), unit));
                scope.kit().update(unit, |placed| placed.struck = true);
                strike(scope, unit, index, offset);
            }
            Self::UseItem { item, target } => {
                scope.use_item(item, target);
                end_if_decided(scope);
            }
            Self::EndTurn => {
                enemies::carry_out_threats(scope);
                reinforcements::bring_in(scope);
                // The player's turn starts before the enemies move, so that nothing which a
                // forecast covers depends on where they go.
                enemies::start_player_turn(scope);
            }
        }
    }
}

fn position(board: &Board, id: FighterId) -> Tile {
    board.find(id).map_or(Tile::ZERO, |placed| placed.at)
}
