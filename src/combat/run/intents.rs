//! Choosing each fighter's next move from its pattern.

use std::sync::Arc;

use super::Scope;
use crate::combat::defs::{Mode, Pattern, PatternSpec};
use crate::combat::state::{Def, Plan};
use crate::combat::{Enemy, Event, FighterId, Kit};
use crate::data::Faults;
use crate::rng::{Stream, Streams};

/// Quiet, since the intent that follows a move is not played until a later turn.
const INTENTS: Stream = Stream::quiet("intents");
/// Not quiet, since an intent that `set_pattern` rolls may be played in this turn.
const PATTERNS: Stream = Stream::new("patterns");

/// Why a fighter needs a new intent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roll {
    NextMove,
    NewPattern,
}

impl Plan {
    /// Moves on to the next intent. `own` is the definition's pattern, used unless it was replaced.
    #[inline]
    fn advance(&mut self, own: &Pattern, streams: &mut Streams, stream: Stream) {
        let pattern = self.pattern.as_deref().unwrap_or(own);
        let opening = pattern.opening.len();
        let next = if let Some(play) = pattern.opening.get(self.place) {
            self.place += 1;
            Some(*play)
        } else if pattern.mode == Mode::Cycle {
            let step = pattern.steps.get(self.place - opening);
            self.place = if self.place + 1 < opening + pattern.steps.len() {
                self.place + 1
            } else {
                opening
            };
            step.map(|step| step.play)
        } else {
            self.draw(pattern, streams, stream)
        };
        self.streak = if next == self.intent {
            self.streak.saturating_add(1)
        } else {
            1
        };
        self.intent = next;
    }

    /// Draws a move by weight. Limits on repeats are ignored if they would leave no move.
    fn draw(&self, pattern: &Pattern, streams: &mut Streams, stream: Stream) -> Option<usize> {
        let all_weights = pattern.steps.iter().map(|step| step.weight);
        let allowed_weights = pattern.steps.iter().map(|step| {
            let is_at_limit = self.intent == Some(step.play)
                && step.max_repeat.is_some_and(|most| self.streak >= most);
            if is_at_limit { 0 } else { step.weight }
        });
        let drawn = streams
            .weighted(stream, allowed_weights)
            .or_else(|| streams.weighted(stream, all_weights))?;
        Some(pattern.steps[drawn].play)
    }
}

impl<K: Kit> Scope<'_, K> {
    /// Lends a fighter's definition in a way that leaves the scope free to act.
    #[inline]
    pub(super) fn with_definition<T>(
        &mut self,
        id: FighterId,
        task: impl FnOnce(&mut Self, &Enemy) -> T,
    ) -> T {
        // A definition that lives in the state is kept alive by a handle of its own.
        let handle;
        let def = match &self.state.bodies[id].def {
            Def::Table(enemy) => self.rules.defs.enemy(*enemy),
            Def::Own(own) => {
                handle = Arc::clone(own);
                &*handle
            }
            Def::Hero => {
                handle = Arc::clone(&self.state.hero);
                &*handle
            }
        };
        task(self, def)
    }

    pub(super) fn roll_intent(&mut self, id: FighterId) {
        self.with_definition(id, |scope, def| scope.roll(id, def, Roll::NextMove));
    }

    /// Chooses an intent. The hero has none, nor has anyone in a driven fight.
    #[inline]
    pub(super) fn roll(&mut self, actor: FighterId, def: &Enemy, roll: Roll) {
        let has_intents = self.state.fight.as_ref().is_some_and(|fight| !fight.driven);
        if !has_intents || actor == FighterId::HERO || !self.state.stands(actor) {
            return;
        }
        let stream = match roll {
            Roll::NextMove => INTENTS,
            Roll::NewPattern => PATTERNS,
        };
        let plan = &mut self.state.bodies[actor].plan;
        plan.advance(&def.pattern, &mut self.state.streams, stream);
        if let Some(intent) = plan.intent {
            self.emit(move || Event::Intent {
                actor,
                r#move: def.moves[intent].named.clone(),
                replaced: roll == Roll::NewPattern,
            });
        }
    }

    /// A pattern that names a move the fighter lacks does nothing.
    pub(super) fn set_pattern(&mut self, id: FighterId, spec: &PatternSpec) {
        self.with_definition(id, |scope, def| {
            let Some(pattern) = spec.bind(&def.moves, &mut Faults::silent()) else {
                return;
            };
            if scope.state.stands(id) && id != FighterId::HERO {
                let plan = &mut scope.state.bodies[id].plan;
                *plan = Plan {
                    pattern: Some(Arc::new(pattern)),
                    just_replaced: true,
                    just_summoned: plan.just_summoned,
                    ..Plan::default()
                };
                scope.roll(id, def, Roll::NewPattern);
            }
        });
    }
}
