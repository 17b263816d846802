//! `later` and `deadline`: lists that wait for a turn to come.

use std::sync::Arc;

use super::Scope;
use crate::combat::defs::Later;
use crate::combat::forecast::{EffectKey, Note};
use crate::combat::plan::MAX_SIGHT;
use crate::combat::state::Waiting;
use crate::combat::{Context, Event, FighterId, Kit, MAX_WAITING, Side};
use crate::data::Word;

const LATER: Word = Word::new("later");
const DEADLINE: Word = Word::new("deadline");

impl<K: Kit> Scope<'_, K> {
    pub(super) fn schedule(&mut self, list: &Arc<Later>, turns: u32, context: &Context<'_>) {
        let has_room = self.state.waiting.len() < MAX_WAITING;
        if self.state.fight.is_none() || !self.state.stands(context.source) || !has_room {
            return;
        }
        let turns = turns.max(1);
        let running = self.noted_effect().filter(|_| self.is_shown(context));
        let is_previewed = self
            .work
            .awaited
            .take_if(|it| Some(*it) == running)
            .is_some();
        self.state.waiting.push(Waiting {
            list: list.clone(),
            turns,
            source: context.source,
            target: context.target,
            x: context.x,
            direct: context.direct,
            cause: context.cause.cloned(),
            is_previewed,
        });
        self.emit(|| Event::Scheduled {
            source: context.source,
            turns,
            cause: context.cause.cloned(),
        });
    }

    /// Comes before the side's upkeep, so that a list which that schedules waits its full time.
    #[cold]
    pub(super) fn count_down(&mut self, side: Side) {
        self.bring_nearer(1, |it| it.source.side() == side);
    }

    pub(super) fn advance(&mut self, source: FighterId, turns: u32) {
        self.bring_nearer(turns, |it| it.source == source && !it.list.is_deadline);
        self.run_due(|owner| owner == source);
    }

    fn bring_nearer(&mut self, turns: u32, is_meant: impl Fn(&Waiting) -> bool) {
        for waiting in &mut self.state.waiting {
            if is_meant(waiting) {
                waiting.turns = waiting.turns.saturating_sub(turns);
            }
        }
    }

    /// Oldest first.
    #[cold]
    pub(super) fn run_due(&mut self, is_meant: impl Fn(FighterId) -> bool) {
        let is_due = |waiting: &Waiting| waiting.turns == 0 && is_meant(waiting.source);
        while let Some(place) = self.state.waiting.iter().position(is_due) {
            let waiting = self.state.waiting.remove(place);
            if waiting.is_previewed {
                self.work.notes = Some(Vec::new());
            }
            self.run_waiting(&waiting);
            if waiting.is_previewed {
                self.work.kept_notes = self.work.notes.take();
            }
            self.resolve_triggers();
        }
    }

    fn run_waiting(&mut self, waiting: &Waiting) {
        self.emit(|| Event::CameDue {
            source: waiting.source,
            cause: waiting.cause.clone(),
        });
        if waiting.list.effects.needs_target() && waiting.source.side() == Side::Player {
            self.aim_by_health();
        }
        let target = waiting.target.filter(|id| self.state.stands(*id));
        let origin = if waiting.list.is_deadline {
            DEADLINE
        } else {
            LATER
        };
        let context = Context {
            x: waiting.x,
            direct: waiting.direct,
            cause: waiting.cause.as_ref(),
            is_previewed: waiting.is_previewed,
            ..Context::from(waiting.source).at(target).with_origin(origin)
        };
        self.run(&waiting.list.effects, context);
    }

    /// The effect that a forecast last took note of.
    fn noted_effect(&self) -> Option<EffectKey> {
        let mut notes = self.work.notes.iter().flatten().rev();
        notes.find_map(|note| match *note {
            Note::Effect { source, index, .. } => Some((source, index)),
            _ => None,
        })
    }

    /// For a forecast: runs a command, and then waits for the list of one of its effects.
    pub(in crate::combat) fn wait_after(&mut self, command: &dyn Fn(&mut Self), later: EffectKey) {
        self.work.awaited = Some(later);
        command(self);
        self.finish_command();
        let is_near = |it: &Waiting| it.is_previewed && it.turns <= MAX_SIGHT.into();
        match self.state.waiting.iter().position(is_near) {
            Some(place) => self.wait_for(place),
            // It has run already, or never will.
            None => self.work.notes = self.work.kept_notes.take(),
        }
    }

    /// For a forecast: ends turns until the list at this place has run, and notes only its numbers.
    pub(in crate::combat) fn wait_for(&mut self, place: usize) {
        let waiting = &mut self.state.waiting[place];
        waiting.is_previewed = true;
        let turns = waiting.turns;
        self.work.notes = None;
        self.skip_turns((turns as usize).saturating_sub(1));
        self.end_turn().ok();
        self.work.notes = self.work.kept_notes.take();
    }
}
