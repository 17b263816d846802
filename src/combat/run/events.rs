//! Raising an event: counting it, and finding the triggers that answer it.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Scope;
use super::triggers::Reaction;
use crate::combat::defs::{Asker, Trigger, field, signal};
use crate::combat::state::{Counter, StatusStack};
use crate::combat::{Datum, FighterId, Kit, Occasion, Payload, Side, StatusId, Token};
use crate::data::{Named, Owner, Word};

/// An event on its way to the triggers.
#[derive(Clone, Copy)]
pub(crate) struct Raised<'a, 'p> {
    pub event: Word<'a>,
    pub payload: &'a Payload<'p>,
    pub(super) audience: Audience,
}

/// Whose triggers an event reaches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    Everyone,
    /// This fighter has just fallen and still has its statuses, so its own triggers answer too.
    WithTheFallen(FighterId),
    /// Not a library user's event of the same name, which its own kit raises.
    Shipped,
    /// The same, and not what the hero keeps between fights.
    ShippedInTheFight,
}

impl Raised<'_, '_> {
    fn reaches(&self, owner: Owner) -> bool {
        owner == Owner::Shipped
            || matches!(
                self.audience,
                Audience::Everyone | Audience::WithTheFallen(_)
            )
    }

    /// Whether a trigger is for this event, whatever it matches.
    pub fn is_for(&self, trigger: &Trigger) -> bool {
        trigger.on == self.event && self.reaches(trigger.owner)
    }

    /// Whether a card's trigger answers it if the card is in the right place. Which card an event
    /// is about may be made up, so then it always may.
    pub fn may_suit_a_card(&self, trigger: &Trigger) -> bool {
        let is_about_a_card = self.payload.token.is_some() || self.payload.is_unseen;
        is_about_a_card || self.matches(trigger, FighterId::HERO, None)
    }

    /// A turn's triggers answer only on their bearer's own turn, unless they match on `side`.
    #[inline]
    fn matches(&self, trigger: &Trigger, bearer: FighterId, card: Option<Token>) -> bool {
        let is_turn_event = self.event == signal::TURN_START || self.event == signal::TURN_END;
        let is_own_side =
            |side: &Datum<'_>| matches!(side, Datum::Word(it) if *it == bearer.side().key());
        let is_other_sides_turn =
            is_turn_event && !self.payload.field(field::SIDE).is_some_and(is_own_side);
        let asker = Asker {
            bearer: Some(bearer),
            card,
        };
        (!is_other_sides_turn || trigger.matcher.names(field::SIDE))
            && trigger.matcher.accepts(self.payload, asker)
    }

    fn occasion_for(&self, trigger: &Trigger) -> Option<Box<Occasion>> {
        let occasion = || Box::new(Occasion::of(self.payload));
        trigger.uses_event.then(occasion)
    }
}

impl<K: Kit> Scope<'_, K> {
    /// Raises an event that triggers can answer. They run when the current list is done.
    /// The payload is made only if something may be listening.
    #[inline(always)]
    pub fn raise<'n, 'p>(
        &mut self,
        event: impl Into<Word<'n>>,
        payload: impl FnOnce() -> Payload<'p>,
    ) {
        let event = event.into();
        if self.scene().is_watched(event) {
            self.build_and_raise(Audience::Everyone, event, payload);
        }
    }

    /// Like [`Scope::raise`], for a payload that may hold a list, and so would be copied whole.
    #[inline(always)]
    pub(crate) fn raise_in_place<'p>(
        &mut self,
        event: Word<'_>,
        fill: impl FnOnce(&mut Payload<'p>),
    ) {
        if self.scene().is_watched(event) {
            self.fill_and_raise(event, fill);
        }
    }

    #[inline(never)]
    fn fill_and_raise<'p>(&mut self, event: Word<'_>, fill: impl FnOnce(&mut Payload<'p>)) {
        let mut payload = Payload::new();
        fill(&mut payload);
        self.raise_built(event, &payload);
    }

    /// Like [`Scope::raise`], for a caller that has found the event to be watched.
    pub(crate) fn raise_built(&mut self, event: Word<'_>, payload: &Payload<'_>) {
        self.raise_to(Audience::Everyone, event, payload);
    }

    /// Like [`Scope::raise`], for an event that a library user may have had before the core did.
    #[inline]
    pub(super) fn raise_own<'p>(&mut self, event: Word<'_>, payload: impl FnOnce() -> Payload<'p>) {
        if self.scene().is_watched(event) {
            self.build_and_raise(Audience::Shipped, event, payload);
        }
    }

    /// Apart, so that a caller makes no room for a payload that is seldom built.
    #[inline(never)]
    fn build_and_raise<'p>(
        &mut self,
        audience: Audience,
        event: Word<'_>,
        payload: impl FnOnce() -> Payload<'p>,
    ) {
        self.raise_to(audience, event, &payload());
    }

    /// Queues the triggers in id order. The hero's go: relics, items, statuses, and the kit's.
    pub(super) fn raise_to(&mut self, audience: Audience, event: Word<'_>, payload: &Payload<'_>) {
        let raised = &Raised {
            event,
            payload,
            audience,
        };
        self.remember(raised);
        let bit = event.bit();
        let wakes = |bits: u64| bits & bit != 0;
        let wakes_keepsakes =
            wakes(self.state.keepsake_wakes) && audience != Audience::ShippedInTheFight;
        let wakes_statuses = wakes(self.state.status_wakes);
        let pieces = self.rules.pieces.filter(|_| wakes(self.state.piece_wakes));
        if self.hears(FighterId::HERO, raised) {
            if wakes_keepsakes {
                self.queue_keepsakes(raised);
            }
            if wakes(self.state.bodies[FighterId::HERO].wakes) {
                self.queue_statuses(FighterId::HERO, raised);
            }
            if let Some(pieces) = pieces {
                (pieces.answer)(self, raised);
            }
        }
        if wakes_statuses {
            // The hero has the first place on its side.
            for (side, first) in [(Side::Player, 1), (Side::Enemy, 0)] {
                for index in first..self.state.present(side).len() {
                    let id = FighterId::at(side, index);
                    if wakes(self.state.bodies[id].wakes) && self.hears(id, raised) {
                        self.queue_statuses(id, raised);
                    }
                }
            }
        }
    }

    fn hears(&self, id: FighterId, raised: &Raised<'_, '_>) -> bool {
        self.state.bodies[id].stands() || raised.audience == Audience::WithTheFallen(id)
    }

    #[inline(always)]
    fn queue_statuses(&mut self, bearer: FighterId, raised: &Raised<'_, '_>) {
        let has_just_fallen = raised.audience == Audience::WithTheFallen(bearer);
        let defs = &*self.rules.defs;
        let bit = raised.event.bit();
        let is_woken = |stack: &&StatusStack| defs.status(stack.status).wakes & bit != 0;
        let statuses = &self.state.bodies[bearer].statuses;
        self.work.count_scan(statuses.len());
        // A copy, since counting an event changes the bearer.
        let mut woken = SmallVec::<[StatusStack; 8]>::new();
        for stack in statuses.iter().filter(is_woken) {
            woken.push(*stack);
        }
        for stack in &woken {
            let last_stacks = has_just_fallen.then_some(stack.stacks);
            self.queue_woken(bearer, stack.status, raised, last_stacks);
        }
    }

    /// Like [`Scope::raise`], for an event that comes once the fight is over, and that the
    /// statuses have been told of already.
    pub(crate) fn raise_for_keepsakes(&mut self, event: Word<'_>, payload: &Payload<'_>) {
        self.queue_keepsakes(&Raised {
            event,
            payload,
            audience: Audience::Everyone,
        });
    }

    fn remember(&mut self, raised: &Raised<'_, '_>) {
        if self.state.counted & raised.event.bit() != 0
            && self.state.fight.is_some()
            && let Some(counted) = self.rules.defs.counted.get(raised.event)
            && raised.reaches(counted.owner)
        {
            self.work.count_scan(self.state.history.len());
            self.state.history.record(counted, raised.payload);
        }
    }

    fn queue_keepsakes(&mut self, raised: &Raised<'_, '_>) {
        self.work.count_scan(self.state.relics.len());
        for place in 0..self.state.relics.len() {
            self.queue_matching(FighterId::HERO, self.state.relics[place], raised, None);
        }
        for place in 0..self.state.items.len() {
            self.queue_matching(FighterId::HERO, self.state.items[place], raised, None);
        }
    }

    /// Queues those of one status's triggers that answer the event. Most statuses have none.
    #[inline]
    fn queue_matching(
        &mut self,
        bearer: FighterId,
        id: StatusId,
        raised: &Raised<'_, '_>,
        last_stacks: Option<i32>,
    ) {
        if self.rules.defs.status(id).wakes & raised.event.bit() != 0 {
            self.queue_woken(bearer, id, raised, last_stacks);
        }
    }

    #[inline(never)]
    fn queue_woken(
        &mut self,
        bearer: FighterId,
        id: StatusId,
        raised: &Raised<'_, '_>,
        last_stacks: Option<i32>,
    ) {
        let status = self.rules.defs.status(id);
        for (index, trigger) in status.triggers.iter().enumerate() {
            if raised.is_for(trigger)
                && self.take_step(bearer, &status.as_cause)
                && raised.matches(trigger, bearer, None)
                && self.count_event(bearer, id, index, trigger.every)
            {
                let reaction = Reaction::Status {
                    status: id,
                    trigger: index,
                    last_stacks,
                };
                self.enqueue(bearer, reaction, raised.occasion_for(trigger));
            }
        }
    }

    /// Queues a trigger of one of the kit's pieces if it answers the event. `is_due` counts a
    /// matching event, and says whether it is the one that the trigger waits for.
    pub(crate) fn queue_for_piece(
        &mut self,
        (this, named): (Token, &Named),
        trigger: &Arc<Trigger>,
        raised: &Raised<'_, '_>,
        is_due: impl FnOnce(&mut K) -> bool,
    ) {
        if self.take_step(FighterId::HERO, named)
            && raised.matches(trigger, FighterId::HERO, Some(this))
            && is_due(&mut self.state.kit)
        {
            let reaction = Reaction::Piece {
                trigger: trigger.clone(),
                named: named.clone(),
                this,
            };
            self.enqueue(FighterId::HERO, reaction, raised.occasion_for(trigger));
        }
    }

    /// Like [`Scope::raise`], for the triggers of one of the hero's relics alone.
    pub fn raise_for<'n>(
        &mut self,
        relic: StatusId,
        event: impl Into<Word<'n>>,
        payload: &Payload<'_>,
    ) {
        if self.state.relics.contains(&relic) {
            let raised = Raised {
                event: event.into(),
                payload,
                audience: Audience::Everyone,
            };
            self.queue_matching(FighterId::HERO, relic, &raised, None);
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
        if every == 1 {
            return true;
        }
        let counters = if self.rules.defs.status(status).is_lasting() {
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
}
