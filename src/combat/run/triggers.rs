//! Triggers: queued when their event happens, and run when the current list is done.

use std::sync::Arc;

use super::{MAX_STEPS, Scope, items};
use crate::combat::defs::{StatusKind, Trigger};
use crate::combat::{Context, FighterId, Kit, Occasion, Status, StatusId, Token};
use crate::data::{Named, Word};

const STATUS: Word = Word::new("status");
const RELIC: Word = Word::new("relic");
const CARD: Word = Word::new("card");
const HOOK: Word = Word::new("hook");

pub(super) struct Queued {
    bearer: FighterId,
    reaction: Reaction,
    /// What it answers, if it refers to that.
    occasion: Option<Box<Occasion>>,
    /// The depth of the list that caused it.
    depth: u32,
}

pub(super) enum Reaction {
    /// A trigger of a status, a relic or an item.
    Status {
        status: StatusId,
        /// An index into the status's triggers.
        trigger: usize,
        /// If it answers its bearer's own fall, the stacks that the bearer fell with.
        last_stacks: Option<i32>,
    },
    /// The effects of a hook that has applied.
    Hook { hook: usize, stacks: i32 },
    /// A trigger of one of the kit's pieces.
    Piece {
        trigger: Arc<Trigger>,
        named: Named,
        this: Token,
    },
}

/// The context of a tick, a trigger or a hook's effects.
pub(super) fn status_context(bearer: FighterId, status: &Status, stacks: i32) -> Context<'_> {
    let origin = match status.kind {
        StatusKind::Ordinary => STATUS,
        StatusKind::Relic => RELIC,
        StatusKind::Item => items::ORIGIN,
    };
    Context {
        x: stacks,
        ..reaction_context(bearer, &status.as_cause, origin)
    }
}

fn reaction_context<'a>(bearer: FighterId, cause: &'a Named, origin: Word<'a>) -> Context<'a> {
    Context::from(bearer)
        .with_origin(origin)
        .direct(false)
        .caused_by(cause)
}

impl<K: Kit> Scope<'_, K> {
    #[inline]
    pub(super) fn enqueue(
        &mut self,
        bearer: FighterId,
        reaction: Reaction,
        occasion: Option<Box<Occasion>>,
    ) {
        if !self.work.runaway {
            self.work.queue.push_back(Queued {
                bearer,
                reaction,
                occasion,
                depth: self.work.depth,
            });
        }
    }

    /// Counts looking at a trigger, and says whether the command may go on.
    pub(super) fn take_step(&mut self, bearer: FighterId, cause: &Named) -> bool {
        self.work.steps += 1;
        if self.work.steps > MAX_STEPS {
            self.abort_runaway(&reaction_context(bearer, cause, STATUS));
        }
        !self.work.runaway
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

    #[inline(never)]
    pub(super) fn run_queue(&mut self) {
        while let Some(queued) = self.work.queue.pop_front() {
            self.work.depth = queued.depth;
            self.react(&queued);
        }
        self.work.depth = 0;
    }

    /// Runs the queued effects of hooks that don't wait for the list's end.
    #[cold]
    pub(super) fn run_urgent(&mut self) {
        let hooks = &self.rules.defs.hooks;
        let is_urgent = |queued: &Queued| matches!(queued.reaction, Reaction::Hook { hook, .. } if hooks[hook].is_urgent);
        while let Some(place) = self.work.queue.iter().position(is_urgent)
            && let Some(queued) = self.work.queue.remove(place)
        {
            self.react(&queued);
        }
        self.work.count_scan(self.work.queue.len());
    }

    /// Like [`Scope::resolve_triggers`], but with nothing queued the end is not checked either.
    #[inline]
    pub(in crate::combat) fn resolve_queued_triggers(&mut self) {
        if !self.work.queue.is_empty() {
            self.resolve_triggers();
        }
    }

    fn react(&mut self, queued: &Queued) {
        let defs = &*self.rules.defs;
        let bearer = queued.bearer;
        let (context, condition, effects) = match &queued.reaction {
            &Reaction::Status {
                status: id,
                trigger,
                last_stacks,
            } => {
                let stacks = last_stacks.unwrap_or_else(|| self.stacks_held(bearer, id));
                // The bearer has lost it since the trigger was queued.
                if stacks == 0 {
                    return;
                }
                let status = defs.status(id);
                let context = Context {
                    posthumous: last_stacks.is_some(),
                    ..status_context(bearer, status, stacks)
                };
                let trigger = &status.triggers[trigger];
                (context, trigger.condition.as_deref(), &trigger.effects)
            }
            &Reaction::Hook { hook, stacks } => {
                let hook = &defs.hooks[hook];
                let context = match hook.carrier {
                    Some(carrier) => status_context(bearer, defs.status(carrier), stacks),
                    None => reaction_context(bearer, &hook.named, HOOK),
                };
                (context, None, &hook.effects)
            }
            Reaction::Piece {
                trigger,
                named,
                this,
            } => {
                let context = reaction_context(bearer, named, CARD).on_card(*this);
                (context, trigger.condition.as_deref(), &trigger.effects)
            }
        };
        let context = Context {
            event: queued.occasion.as_deref(),
            ..context.at(self.state.first_foe(bearer))
        };
        if self.decides(condition, &context) {
            if let Reaction::Status { status, .. } = queued.reaction {
                self.use_charge(status);
            }
            self.run(effects, context);
        }
    }

    fn stacks_held(&self, bearer: FighterId, status: StatusId) -> i32 {
        match self.rules.defs.status(status).kind {
            StatusKind::Ordinary => self.state.bodies[bearer].stacks(status),
            StatusKind::Relic => self.scene().is_charged(status).into(),
            StatusKind::Item => self.state.items.contains(&status).into(),
        }
    }
}
