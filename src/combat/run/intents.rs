//! Giving each fighter its next move: from a rule, from those seen ahead, or from its pattern.

use std::sync::Arc;

use super::Scope;
use crate::combat::defs::PatternSpec;
use crate::combat::plan::{Delay, Foresight, MAX_SIGHT, Marks, Plan, PlannedMove};
use crate::combat::state::Def;
use crate::combat::{Context, Enemy, Event, FighterId, Kit, PlanChange, Side};
use crate::data::Faults;
use crate::rng::Stream;

/// Quiet, since the intent that follows a move is not played until a later turn.
const INTENTS: Stream = Stream::quiet("intents");
/// The same draws, for an intent that may be played within the same forecast.
const EARLY_INTENTS: Stream = Stream::new("intents");
/// Not quiet, since an intent that `set_pattern` rolls may be played in this turn.
const PATTERNS: Stream = Stream::new("patterns");

/// Why a fighter needs a new intent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Roll {
    NextMove,
    /// An effect has moved its plan on, so its turn may be yet to come.
    OutOfTurn,
    NewPattern,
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
        let stream = self.stream_for(roll);
        let plan = &mut self.state.bodies[actor].plan;
        plan.is_spent = false;
        plan.is_unseen = false;
        let has_rules = !plan
            .pattern
            .as_deref()
            .unwrap_or(&def.pattern)
            .rules
            .is_empty();
        if plan.foresight.is_some() || has_rules || self.state.sight > 0 {
            self.take_planned(actor, def, stream);
            self.see_ahead(actor, def);
        } else {
            plan.intent = plan.draw(&def.pattern, &mut self.state.streams, stream);
        }
        self.announce_intent(actor, def, roll);
    }

    pub(super) fn stream_for(&self, roll: Roll) -> Stream {
        match roll {
            Roll::NextMove if !self.work.is_skipping_turns => INTENTS,
            Roll::NextMove | Roll::OutOfTurn => EARLY_INTENTS,
            Roll::NewPattern => PATTERNS,
        }
    }

    #[inline]
    pub(super) fn announce_intent(&mut self, actor: FighterId, def: &Enemy, roll: Roll) {
        if let Some(intent) = self.state.bodies[actor].plan.intent {
            self.emit(move || Event::Intent {
                actor,
                r#move: def.moves[intent].named.clone(),
                replaced: roll == Roll::NewPattern,
            });
        }
    }

    /// Makes the intent a rule's move, or else the first of those seen, or else the pattern's next.
    #[inline(never)]
    pub(super) fn take_planned(&mut self, actor: FighterId, def: &Enemy, stream: Stream) {
        let ruled = self.apply_rules(actor, def);
        let plan = &mut self.state.bodies[actor].plan;
        let had_intent = plan.intent.is_some();
        let mut marks = Marks::default();
        plan.intent = if ruled.is_some() {
            ruled
        } else if let Some(seen) = plan.foresight().ahead.pop_front() {
            marks = seen.marks;
            Some(seen.play)
        } else {
            let drawn = plan.draw(&def.pattern, &mut self.state.streams, stream);
            self.state.streams.count_reveal();
            drawn
        };
        if marks.delay == Delay::PutOff {
            marks.delay = Delay::None;
        }
        plan.foresight().intent_marks = marks;
        if let Some(play) = ruled.filter(|_| had_intent) {
            self.announce_change(actor, PlanChange::Rule, &def.moves[play]);
        }
    }

    /// The move of the first rule that holds, which is then used up if it holds only once.
    fn apply_rules(&mut self, actor: FighterId, def: &Enemy) -> Option<usize> {
        let replacement = self.state.bodies[actor].plan.pattern.clone();
        let pattern = replacement.as_deref().unwrap_or(&def.pattern);
        let context = Context::from(actor).at(self.state.first_foe(actor));
        for (index, rule) in pattern.rules.iter().enumerate() {
            let bit = 1 << index;
            if self.state.bodies[actor].plan.foresight().rules_used & bit != 0 {
                continue;
            }
            if self.decides(rule.condition.as_deref(), &context) {
                if rule.once {
                    self.state.bodies[actor].plan.foresight().rules_used |= bit;
                }
                return Some(rule.play);
            }
        }
        None
    }

    /// Draws moves until the player sees as many as they may.
    pub(in crate::combat) fn see_ahead(&mut self, actor: FighterId, def: &Enemy) {
        // A forecast draws each move only when its time comes, since it can't know them before.
        if self.is_forecast() {
            return;
        }
        let sight = match actor.side() {
            Side::Enemy if !def.hides_plan => self.state.sight,
            _ => 0,
        };
        let plan = &mut self.state.bodies[actor].plan;
        let wanted = usize::from((sight + plan.foresight().extra_sight).min(MAX_SIGHT));
        while plan.foresight().ahead.len() < wanted
            && let Some(play) = plan.draw(&def.pattern, &mut self.state.streams, INTENTS)
        {
            let marks = Marks::default();
            plan.foresight()
                .ahead
                .push_back(PlannedMove { play, marks });
            self.state.streams.count_reveal();
        }
    }

    /// Changes the hero's sight, as changed content may in a loaded fight.
    pub(crate) fn set_sight(&mut self, sight: u8) {
        if std::mem::replace(&mut self.state.sight, sight) == sight {
            return;
        }
        for id in self.state.living(Side::Enemy).collect::<Vec<_>>() {
            self.with_definition(id, |scope, def| scope.see_ahead(id, def));
        }
    }

    /// A pattern that names a move the fighter lacks does nothing.
    pub(super) fn set_pattern(&mut self, id: FighterId, spec: &PatternSpec) {
        self.with_definition(id, |scope, def| {
            let Some(pattern) = spec.bind(&def.moves, &mut Faults::silent()) else {
                return;
            };
            if !scope.state.stands(id) || id == FighterId::HERO {
                return;
            }
            let plan = &mut scope.state.bodies[id].plan;
            let lasting = |old: Box<Foresight>| Foresight {
                extra_sight: old.extra_sight,
                sits_out: old.sits_out,
                ..Foresight::default()
            };
            *plan = Plan {
                pattern: Some(Arc::new(pattern)),
                just_summoned: plan.just_summoned,
                foresight: plan.foresight.take().map(lasting).map(Box::new),
                ..Plan::default()
            };
            scope.roll(id, def, Roll::NewPattern);
            scope.raise_plan_changed(id);
        });
    }
}
