//! Triggers: queued when their event happens, and run when the current list is done.

use super::{Ids, MOST_STEPS, Scope};
use crate::combat::defs::{field, signal};
use crate::combat::state::Counter;
use crate::combat::{Context, Datum, FighterId, Kit, Payload, StatusId};
use crate::data::{Named, Word};

const RELIC: Word = Word::new("relic");

pub(super) struct Queued {
    bearer: FighterId,
    status: StatusId,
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
            self.raise_watched(event, payload);
        }
    }

    fn raise_watched<'p>(&mut self, event: Word<'_>, payload: impl FnOnce() -> Payload<'p>) {
        self.queue_triggers(event, &payload(), None);
    }

    /// `falling` has just fallen, and still has its statuses.
    pub(super) fn queue_triggers(
        &mut self,
        event: Word<'_>,
        payload: &Payload<'_>,
        falling: Option<FighterId>,
    ) {
        let mut bearers: Ids = self.state.all_living().chain(falling).collect();
        bearers.sort_unstable();
        self.work.glance_at(self.state.charms.len());
        for bearer in bearers {
            self.work
                .glance_at(self.state.bodies[bearer].statuses.len());
            for place in 0..if bearer == FighterId::HERO {
                self.state.charms.len()
            } else {
                0
            } {
                self.offer(bearer, self.state.charms[place], event, payload, None);
            }
            for place in 0..self.state.bodies[bearer].statuses.len() {
                let borne = self.state.bodies[bearer].statuses[place];
                self.offer(
                    bearer,
                    borne.status,
                    event,
                    payload,
                    (falling == Some(bearer)).then_some(borne.stacks),
                );
            }
        }
    }

    /// Queues those of one status's triggers that answer the event.
    fn offer(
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
        let of_a_turn = event == signal::TURN_START || event == signal::TURN_END;
        let others_turn =
            of_a_turn && payload.field(field::SIDE) != Some(&Datum::Word(bearer.side().key()));
        for (index, trigger) in status
            .triggers
            .iter()
            .enumerate()
            .filter(|(_, trigger)| trigger.on == event)
        {
            self.work.steps += 1;
            if self.work.steps > MOST_STEPS || self.work.runaway {
                return self.give_up(&status_context(bearer, &status.named, 0));
            }
            let answers = (!others_turn || trigger.matcher.names(field::SIDE))
                && trigger.matcher.accepts(payload, Some(bearer));
            if answers && self.count(bearer, id, index, trigger.every) {
                self.work.queue.push_back(Queued {
                    bearer,
                    status: id,
                    trigger: index,
                    depth: self.work.depth,
                    last_stacks,
                });
            }
        }
    }

    /// Gives the hero a charm for good, and says whether it is new.
    /// An id that is not a charm's is never new.
    pub fn grant(&mut self, charm: StatusId) -> bool {
        let def = self.rules.defs.status(charm);
        let is_new = def.lasting && !self.state.charms.contains(&charm);
        if is_new {
            self.state.charms.push(charm);
            self.state.awake |= def.wakes;
        }
        is_new
    }

    /// Like [`Scope::raise`], for the triggers of one of the hero's charms alone.
    pub fn raise_for<'n>(
        &mut self,
        charm: StatusId,
        event: impl Into<Word<'n>>,
        payload: &Payload<'_>,
    ) {
        if self.state.charms.contains(&charm) {
            self.offer(FighterId::HERO, charm, event.into(), payload, None);
        }
    }

    /// Counts one matching event, and says whether it is the one that the trigger waits for.
    fn count(&mut self, bearer: FighterId, status: StatusId, trigger: usize, every: u32) -> bool {
        let lasting = self.rules.defs.status(status).lasting;
        let counters = if lasting {
            &mut self.state.charm_counters
        } else {
            &mut self.state.bodies[bearer].counters
        };
        let place = counters
            .iter()
            .position(|counter| counter.status == status && counter.trigger == trigger);
        let count = place.map_or(0, |place| counters.remove(place).count) + 1;
        if count < every {
            counters.push(Counter {
                status,
                trigger,
                count,
            });
        }
        count >= every
    }

    /// Unless a list is running: runs the queued triggers, and checks the end.
    #[inline]
    pub(in crate::combat) fn settle(&mut self) {
        if self.work.depth == 0 {
            if !self.work.queue.is_empty() {
                self.run_queue();
            }
            self.check_end();
        }
    }

    #[inline]
    pub(in crate::combat) fn settle_if_queued(&mut self) {
        if !self.work.queue.is_empty() {
            self.settle();
        }
    }

    fn run_queue(&mut self) {
        while let Some(queued) = self.work.queue.pop_front() {
            let status = self.rules.defs.status(queued.status);
            let borne = || {
                if status.lasting {
                    1
                } else {
                    self.state.bodies[queued.bearer].stacks(queued.status)
                }
            };
            let stacks @ 1.. = queued.last_stacks.unwrap_or_else(borne) else {
                continue;
            };
            let trigger = &status.triggers[queued.trigger];
            let foe = self.state.living(queued.bearer.side().other()).next();
            let context = Context {
                posthumous: queued.last_stacks.is_some(),
                ..status_context(queued.bearer, &status.named, stacks).at(foe)
            };
            self.work.depth = queued.depth;
            if self.holds(trigger.condition.as_deref(), &context) {
                self.run(
                    &trigger.effects,
                    if status.lasting {
                        context.with_origin(RELIC)
                    } else {
                        context
                    },
                );
            }
        }
        self.work.depth = 0;
    }
}
