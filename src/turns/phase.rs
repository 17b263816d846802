//! Phases as they are declared, and what can be read from the declarations alone.

use super::{Seat, Seats};

/// The seats that a phase may ever activate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MayActivate {
    /// Any seat in the roster.
    Anyone,
    /// Only these; [`Seats::NONE`] suits a final phase.
    Only(Seats),
}

/// A declared phase of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    name: &'static str,
    next: &'static [&'static str],
    seats: MayActivate,
}

impl Phase {
    /// A phase that can lead to the phases named in `next`.
    pub const fn new(
        name: &'static str,
        next: &'static [&'static str],
        seats: MayActivate,
    ) -> Self {
        Self { name, next, seats }
    }

    /// A phase that leads nowhere and activates nobody.
    pub const fn last(name: &'static str) -> Self {
        Self::new(name, &[], MayActivate::Only(Seats::NONE))
    }

    /// Its name on the wire.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The phases one step away.
    pub const fn next(&self) -> &'static [&'static str] {
        self.next
    }

    /// The seats that this phase, or any reachable from it, may activate.
    pub(super) fn pending_targets(self, declared: &[Self], players: Seats) -> Seats {
        let reachable = self.reachable(declared);
        players
            .iter()
            .filter(|seat| reachable.iter().any(|phase| phase.may_activate(*seat)))
            .collect()
    }

    /// This phase and all that it can lead to, found breadth first.
    fn reachable(self, declared: &[Self]) -> Vec<Self> {
        let mut reached = vec![self];
        let mut visited = 0;
        while let Some(&phase) = reached.get(visited) {
            for next in declared {
                if phase.next.contains(&next.name) && !reached.contains(next) {
                    reached.push(*next);
                }
            }
            visited += 1;
        }
        reached
    }

    fn may_activate(&self, seat: Seat) -> bool {
        match self.seats {
            MayActivate::Anyone => true,
            MayActivate::Only(seats) => seats.contains(seat),
        }
    }
}
