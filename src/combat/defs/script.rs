//! Script verbs: what a story event or a pack can ask of the core.

use super::Linker;
use crate::combat::{Entrant, Rank, Start};
use crate::data::{Id, Place, Slot, record};

record! {
    /// A fight to start.
    pub(crate) struct RawFight as "Fight" {
        /// Enemy ids.
        required enemies = "enemies": Vec<Slot<Id>>,
        /// Default: the highest kind among the enemies.
        optional kind = "kind": Rank,
        /// What the fight is called.
        optional label = "label": String,
    }
}

record! {
    /// An action or a condition.
    pub(crate) struct RawVerb as "Verb" {
        /// Starts a fight.
        optional start = "start_turn_fight": RawFight,
        /// Holds if a fight is running, or with false, if none is.
        optional active = "turn_fight_active": bool,
    }
}

/// An action or a condition, for [`Combat::script`](crate::combat::Combat::script).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verb {
    /// `start_turn_fight`.
    StartFight(Start),
    /// `turn_fight_active`.
    FightActive(bool),
}

impl Verb {
    /// Enemy ids are left for `start` to judge, since it answers false for an unknown one.
    pub(crate) fn link(raw: &RawVerb, at: Place, linker: &mut Linker<'_>) -> Option<Self> {
        if raw.start.given == raw.active.given {
            linker.faults.error(
                at,
                "a verb is one of start_turn_fight and turn_fight_active",
            );
        }
        let Some(fight) = raw.start.get() else {
            return raw.active.value.map(Self::FightActive);
        };
        let mut start = Start::new(fight.enemies.items().map(|(id, _)| Entrant::from(&**id)));
        start.kind = fight.kind.value;
        start.label = fight.label.value.clone();
        Some(Self::StartFight(start))
    }
}
