//! What the mouse can point at.

use super::keys::Action;
use super::map::Place;
use crate::combat::FighterId;
use crate::kits::tactics::Tile;

/// Something on screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    /// A card, an option or a row of a menu.
    Item(usize),
    Fighter(FighterId),
    Action(Action),
    /// One of the hero's items.
    Slot(usize),
    Tab(usize),
    Die(usize),
    Tile(Tile),
    /// A room of the map that is not among the options.
    Room(Place),
}
