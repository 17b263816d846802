//! Counting the enemies and the statuses that a run meets.
//! Like the log, they are kept only while events are recorded, so the simulator pays nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Campaign;
use crate::combat::defs::{ENEMIES, STATUSES};
use crate::combat::{Event, FighterId, Side};
use crate::data::Collection;
use crate::modes::HeroEvent;
use crate::modes::figures::Figure;

impl Campaign {
    /// For the fight that has just ended. Several enemies of a kind count once.
    pub(super) fn count_enemies(&mut self) {
        if !self.combat.is_recording() {
            return;
        }
        let has_fallen = !self.combat.hero().stands();
        let mut seen = BTreeSet::new();
        for enemy in self.combat.last_enemies() {
            let id = enemy.def().named().id();
            seen.insert((id.to_owned(), Figure::Met));
            if enemy.stands() && has_fallen {
                seen.insert((id.to_owned(), Figure::FallenTo));
            } else if !enemy.stands() && !enemy.has_fled() {
                seen.insert((id.to_owned(), Figure::Beaten));
            }
        }
        for (id, figure) in seen {
            self.count(ENEMIES, &id, figure);
        }
    }

    /// For the events of one command.
    pub(super) fn count_statuses(&mut self, events: &[Event<HeroEvent>]) {
        for event in events {
            let Event::StatusChanged {
                target,
                status,
                change: 1..,
                decayed: false,
                ..
            } = event
            else {
                continue;
            };
            if *target == FighterId::HERO {
                self.count(STATUSES, status.id(), Figure::OnYou);
            } else if target.side() == Side::Enemy {
                self.count(STATUSES, status.id(), Figure::OnEnemies);
            }
        }
    }

    fn count(&mut self, collection: Collection, id: &str, figure: Figure) {
        Arc::make_mut(&mut self.chronicle.sightings).add(collection.key, id, figure, 1);
    }
}
