//! Triggers: queued when their event happens, and run when the current list is done.

use super::{MAX_STEPS, Scope};
use crate::combat::defs::{field, signal};
use crate::combat::state::Counter;
use crate::combat::{Context, Datum, FighterId, Kit, Payload, StatusId};
use crate::data::{Named, Word};

const RELIC: Word = Word::new("relic");

pub(super) struct QueuedTrigger {
    bearer: FighterId,
    status: StatusId,
    /// An index into the status's triggers.
    trigger: usize,
    /// The depth of the list that caused it.
    depth: u32,
    /// If it answers its bearer's own fall, the stacks that the bearer fell with.
    last_stacks: Option<u32>,
}

/// The context of a tick or a trigger.
pub(super) fn status_context(bearer: FighterId, status: &Named, stacks: u32) -> Context<'_> {
    const STATUS: Word = Word::new("status");
    Context::from(bearer)
        .with_x(stacks)
        .with_origin(STATUS)
        .direct(false)
        .caused_by(status)
}

impl<K: Kit> Scope<'_, K> {
    /// Raises an event that triggers can answer. They run when the current list is done.
    /// The payload is made only if something may be listening.
    #[inline]
    pub fn raise<'n, 'p>(
        &mut self,
        event: impl Into<Word<'n>>,
        payload: impl FnOnce() -> Payload<'p>,
    ) {
        let event = event.into();
        if self.scene().is_watched(event) {
            self.queue_triggers(event, &payload(), None);
        }
    }

    /// Queues every trigger that answers an event, in id order, the hero's relics first.
    /// `falling` has just fallen and still has its statuses, so its own triggers answer too.
    pub(super) fn queue_triggers(
        &mut self,
        event: Word<'_>,
        payload: &Payload<'_>,
        falling: Option<FighterId>,
    ) {
        self.work.count_scan(self.state.relics.len());
        for bearer in self.state.all_ids() {
            if !self.state.bodies[bearer].stands() && falling != Some(bearer) {
                continue;
            }
            let status_count = self.state.bodies[bearer].statuses.len();
            self.work.count_scan(status_count);
            if bearer == FighterId::HERO {
                for place in 0..self.state.relics.len() {
                    let relic = self.state.relics[place];
                    self.queue_matching(bearer, relic, event, payload, None);
                }
            }
            for place in 0..status_count {
                let stack = self.state.bodies[bearer].statuses[place];
                let last_stacks = (falling == Some(bearer)).then_some(stack.stacks);
                self.queue_matching(bearer, stack.status, event, payload, last_stacks);
            }
        }
    }

    /// Queues those of one status's triggers that answer the event.
    fn queue_matching(
        &mut self,
        bearer: FighterId,
        id: StatusId,
        event: Word<'_>,
        payload: &Payload<'_>,
        last_stacks: Option<u32>,
    ) {
        let status = self.rules.defs.status(id);
        if status.wakes & event.bit() == 0 {
            return;
        }
        // A turn's triggers answer only on their bearer's own turn, unless they match on `side`.
        let is_turn_event = event == signal::TURN_START || event == signal::TURN_END;
        let is_other_sides_turn =
            is_turn_event && payload.field(field::SIDE) != Some(&Datum::Word(bearer.side().key()));
        for (index, trigger) in status.triggers.iter().enumerate() {
            if trigger.on != event {
                continue;
            }
            self.work.steps += 1;
            if self.work.steps > MAX_STEPS || self.work.runaway {
                self.abort_runaway(&status_context(bearer, &status.named, 0));
                return;
            }
            let matches = (!is_other_sides_turn || trigger.matcher.names(field::SIDE))
                && trigger.matcher.accepts(payload, Some(bearer));
            if matches && self.count_event(bearer, id, index, trigger.every) {
                self.work.queue.push_back(QueuedTrigger {
                    bearer,
                    status: id,
                    trigger: index,
                    depth: self.work.depth,
                    last_stacks,
                });
            }
        }
    }

    /// Gives the hero a relic for good, and says whether it is new.
    /// An id that is not a relic's is never new.
    pub fn grant(&mut self, relic: StatusId) -> bool {
        let def = self.rules.defs.status(relic);
        let is_new = def.lasting && !self.state.relics.contains(&relic);
        if is_new {
            self.state.relics.push(relic);
            self.state.watched |= def.wakes;
        }
        is_new
    }

    /// Like [`Scope::raise`], for the triggers of one of the hero's relics alone.
    pub fn raise_for<'n>(
        &mut self,
        relic: StatusId,
        event: impl Into<Word<'n>>,
        payload: &Payload<'_>,
    ) {
        if self.state.relics.contains(&relic) {
            self.queue_matching(FighterId::HERO, relic, event.into(), payload, None);
        }
    }

    /// Counts one matching event, and says whether it is the one that the trigger waits for.
    fn count_event(
        &mut self,
        bearer: FighterId,
        status: StatusId,
        trigger: usize,
        every: u32,
    ) -> bool {
        let lasting = self.rules.defs.status(status).lasting;
        let counters = if lasting {
            &mut self.state.relic_counters
        } else {
            &mut self.state.bodies[bearer].counters
        };
        let place = counters
            .iter()
            .position(|counter| counter.status == status && counter.trigger == trigger);
        let count = match place {
            Some(place) => counters.remove(place).count + 1,
            None => 1,
        };
        if count < every {
            counters.push(Counter {
                status,
                trigger,
                count,
            });
        }
        count >= every
    }

    /// Runs the queued triggers, and ends the fight if a side is beaten. Inside a running list it
    /// does nothing: both wait for the outermost list to end.
    #[inline]
    pub(in crate::combat) fn resolve_triggers(&mut self) {
        if self.work.depth > 0 {
            return;
        }
        if !self.work.queue.is_empty() {
            self.run_queue();
        }
        self.check_fight_end();
    }

    #[cold]
    fn run_queue(&mut self) {
        while let Some(queued) = self.work.queue.pop_front() {
            self.run_trigger(&queued);
        }
        self.work.depth = 0;
    }

    /// Like [`Scope::resolve_triggers`], but with nothing queued the end is not checked either.
    #[inline]
    pub(in crate::combat) fn resolve_queued_triggers(&mut self) {
        if !self.work.queue.is_empty() {
            self.resolve_triggers();
        }
    }

    fn run_trigger(&mut self, queued: &QueuedTrigger) {
        let status = self.rules.defs.status(queued.status);
        let stacks = match queued.last_stacks {
            Some(stacks) => stacks,
            None if status.lasting => 1,
            None => self.state.bodies[queued.bearer].stacks(queued.status),
        };
        // The bearer has lost the status since the trigger was queued.
        if stacks == 0 {
            return;
        }
        let trigger = &status.triggers[queued.trigger];
        let foe = self.state.first_foe(queued.bearer);
        let mut context = status_context(queued.bearer, &status.named, stacks).at(foe);
        context.posthumous = queued.last_stacks.is_some();
        if status.lasting {
            context = context.with_origin(RELIC);
        }
        self.work.depth = queued.depth;
        if self.holds(trigger.condition.as_deref(), &context) {
            self.run(&trigger.effects, context);
        }
    }
}
