//! What statuses do as a turn starts or ends: they trigger, tick and decay.

use smallvec::SmallVec;

use super::Scope;
use super::stacks::StackChange;
use super::triggers::status_context;
use crate::combat::defs::{Moment, Roles, field, signal};
use crate::combat::state::Body;
use crate::combat::{FighterId, Kit, Side, StatusId, payload};

impl<K: Kit> Scope<'_, K> {
    /// Raises the start or end of a side's turn, then ticks and decays its statuses.
    #[inline(always)]
    pub(super) fn upkeep(&mut self, side: Side, moment: Moment) {
        let Some(turn) = self.state.fight.as_ref().map(|fight| fight.turn) else {
            return;
        };
        let event = match moment {
            Moment::TurnStart => signal::TURN_START,
            Moment::TurnEnd => signal::TURN_END,
        };
        self.raise(event, move || {
            payload! {
                field::SIDE => side.key(),
                field::TURN => turn,
            }
        });
        self.resolve_queued_triggers();
        let has_upkeep = |body: &Body| body.roles.any(Roles::upkeep(moment));
        if self.state.bodies.any(side, has_upkeep) {
            self.in_acting_order(side, move |scope, id| scope.tick_and_decay(id, moment));
        }
    }

    fn tick_and_decay(&mut self, id: FighterId, moment: Moment) {
        if self.state.bodies[id].roles.any(Roles::TICK) {
            self.tick(id, moment);
            if self.state.fight.is_none() {
                return;
            }
        }
        self.decay(id, moment);
    }

    #[cold]
    fn tick(&mut self, id: FighterId, moment: Moment) {
        let defs = &*self.rules.defs;
        // A copy, since a tick may add or remove statuses.
        let statuses: SmallVec<[StatusId; 8]> = self.state.bodies[id]
            .statuses
            .iter()
            .map(|stack| stack.status)
            .collect();
        for status in statuses {
            let def = defs.status(status);
            let Some((ticks_at, effects)) = &def.tick else {
                continue;
            };
            let stacks = self.state.bodies[id].stacks(status);
            if *ticks_at != moment || stacks == 0 {
                continue;
            }
            self.run(effects, status_context(id, def, stacks).at(id));
            self.resolve_triggers();
            if self.state.fight.is_none() {
                return;
            }
        }
    }

    fn decay(&mut self, id: FighterId, moment: Moment) {
        let defs = &*self.rules.defs;
        let mut place = 0;
        while let Some(&stack) = self.state.bodies[id].statuses.get(place) {
            let decays = defs.status(stack.status).decay == Some(moment);
            if decays {
                self.change_stacks(
                    id,
                    stack.status,
                    (-stack.stacks.signum()).into(),
                    StackChange::Decayed,
                );
            }
            // If it was removed, the next status has moved into its place.
            let was_removed = decays && stack.stacks.abs() == 1;
            if !was_removed {
                place += 1;
            }
        }
    }
}
