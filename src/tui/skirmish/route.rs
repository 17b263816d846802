//! The way that a unit is shown to walk. The rules care only where it ends.

use crate::kits::tactics::{Gait, Terrain, Tile};
use crate::modes::view::skirmish::{SkirmishView, UnitView};

/// Every tile from where it stands to `to`; only those two for a flier.
pub(super) fn walk(view: &SkirmishView, unit: &UnitView, to: Tile) -> Vec<Tile> {
    let is_passable = |tile: Tile| {
        let is_foe = |other: &UnitView| other.id.side() != unit.id.side();
        let is_dry = matches!(view.ground.at(tile), Terrain::Floor | Terrain::Cover);
        tile == to || (is_dry && !view.unit_at(tile).is_some_and(is_foe))
    };
    let on_foot = match unit.gait {
        Gait::Fly => None,
        _ => shortest(unit.at, to, is_passable),
    };
    on_foot.unwrap_or_else(|| vec![unit.at, to])
}

/// A breadth-first search.
fn shortest(from: Tile, to: Tile, is_passable: impl Fn(Tile) -> bool) -> Option<Vec<Tile>> {
    // A route to each tile that is found. Those from `next` onwards are the queue.
    let mut routes = vec![vec![from]];
    let mut next = 0;
    loop {
        let route = routes.get(next)?.clone();
        next += 1;
        let end = *route.last()?;
        if end == to {
            return Some(route);
        }
        for neighbour in end.neighbours() {
            let is_new = routes.iter().all(|known| known.last() != Some(&neighbour));
            if is_new && is_passable(neighbour) {
                routes.push([&route[..], &[neighbour]].concat());
            }
        }
    }
}
