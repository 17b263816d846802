//! The effects that see, or change, what a fighter will do.

use super::Scope;
use super::intents::Roll;
use crate::combat::defs::{Redirection, field, signal};
use crate::combat::plan::{Delay, MAX_AHEAD, MAX_SIGHT, Marks, PlannedMove};
use crate::combat::{Enemy, Event, FighterId, Kit, Move, Payload, PlanChange};

impl<K: Kit> Scope<'_, K> {
    /// Runs `change` with the fighter's definition and its intent, if it has one.
    fn change_plan(&mut self, id: FighterId, change: impl FnOnce(&mut Self, &Enemy, usize)) {
        self.with_definition(id, |scope, def| {
            // A move that is being played is past changing, so the next one is meant.
            if scope.state.bodies[id].plan.is_spent {
                scope.roll(id, def, Roll::OutOfTurn);
            }
            // The log names the move, which a forecast may have made up.
            if scope.state.bodies[id].plan.is_unseen {
                scope.state.streams.lose_the_lines();
            }
            if let Some(intent) = scope.state.bodies[id].plan.intent {
                change(scope, def, intent);
            }
        });
    }

    pub(super) fn foresee(&mut self, id: FighterId, amount: u32) {
        if self.state.bodies[id].plan.intent.is_none() {
            return;
        }
        let foresight = self.state.bodies[id].plan.foresight();
        let extra_sight = (u32::from(foresight.extra_sight) + amount).min(MAX_SIGHT.into());
        foresight.extra_sight = extra_sight as u8;
        self.with_definition(id, |scope, def| scope.see_ahead(id, def));
        self.emit(|| Event::Foreseen { target: id });
    }

    pub(super) fn postpone(&mut self, id: FighterId) {
        self.change_plan(id, |scope, def, intent| {
            let plan = &mut scope.state.bodies[id].plan;
            let marks = plan.marks();
            if marks.delay == Delay::Overdue || plan.ahead().count() >= MAX_AHEAD {
                scope.emit(|| Event::NotPostponed {
                    target: id,
                    r#move: def.moves[intent].named.clone(),
                });
                return;
            }
            if std::mem::take(&mut plan.is_unseen) {
                scope.state.streams.depend_on_secret();
            }
            scope.take_planned(id, def, scope.stream_for(Roll::OutOfTurn));
            let put_off = PlannedMove {
                play: intent,
                marks: Marks {
                    delay: Delay::PutOff,
                    ..marks
                },
            };
            let plan = &mut scope.state.bodies[id].plan;
            plan.foresight().ahead.push_front(put_off);
            scope.announce_change(id, PlanChange::Postponed, &def.moves[intent]);
            scope.announce_intent(id, def, Roll::OutOfTurn);
        });
    }

    /// The intent is dropped unplayed, and the next move takes its place.
    pub(super) fn replan(&mut self, id: FighterId) {
        self.change_plan(id, |scope, def, intent| {
            // With this the plan takes the path on which seeing a new move stops undo.
            scope.state.bodies[id].plan.foresight();
            scope.announce_change(id, PlanChange::Dropped, &def.moves[intent]);
            scope.roll(id, def, Roll::OutOfTurn);
        });
    }

    /// The fighter sits out its coming turn, and keeps its intent for the one after.
    pub(super) fn stall(&mut self, id: FighterId) {
        self.change_plan(id, |scope, def, intent| {
            scope.state.bodies[id].plan.foresight().sits_out = true;
            scope.announce_change(id, PlanChange::Stalled, &def.moves[intent]);
        });
    }

    pub(super) fn hurry(&mut self, id: FighterId, instead: bool) {
        self.change_plan(id, |scope, def, intent| {
            // With this the plan takes the path on which seeing a new move stops undo.
            scope.state.bodies[id].plan.foresight().sits_out |= instead;
            scope.announce_change(id, PlanChange::Hurried, &def.moves[intent]);
            scope.play_move(id, def, intent, Roll::OutOfTurn);
        });
    }

    pub(super) fn redirect(&mut self, id: FighterId, to: Redirection) {
        self.change_plan(id, |scope, def, intent| {
            let foresight = scope.state.bodies[id].plan.foresight();
            foresight.intent_marks.redirection = Some(to);
            scope.announce_change(id, PlanChange::Redirected, &def.moves[intent]);
        });
    }

    /// A fighter's turn has come, so what was put off is now overdue. Says whether it sits out.
    #[cold]
    pub(super) fn pass_turn(&mut self, id: FighterId) -> bool {
        let foresight = self.state.bodies[id].plan.foresight();
        for planned in &mut foresight.ahead {
            if planned.marks.delay == Delay::PutOff {
                planned.marks.delay = Delay::Overdue;
            }
        }
        let sits_out = std::mem::take(&mut foresight.sits_out);
        if sits_out {
            self.emit(|| Event::SatOut { actor: id });
        }
        sits_out
    }

    pub(super) fn announce_change(&mut self, target: FighterId, change: PlanChange, of: &Move) {
        self.emit(|| Event::PlanChanged {
            target,
            change,
            r#move: of.named.clone(),
        });
        self.raise_plan_changed(target);
    }

    pub(super) fn raise_plan_changed(&mut self, target: FighterId) {
        self.raise_own(signal::PLAN_CHANGED, || {
            Payload::new().with(field::TARGET, target)
        });
    }
}
