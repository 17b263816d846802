//! Working out targets and numbers in the course of a command, where they may draw.

use super::{Ids, Scope};
use crate::combat::defs::{Condition, Value};
use crate::combat::{Context, Evaluator, Kit, Scene, Target};
use crate::rng::Streams;

impl<K: Kit> Scope<'_, K> {
    /// Lends an evaluator that draws from the game's streams.
    pub(crate) fn evaluate<T>(&mut self, work_out: impl FnOnce(&mut Evaluator<'_, K>) -> T) -> T {
        // They are taken out, so that the rest of the state can be borrowed.
        let stand_in = Streams::new(self.state.streams.seed());
        let mut streams = std::mem::replace(&mut self.state.streams, stand_in);
        let scene = Scene {
            rules: self.rules,
            state: self.state,
        };
        let mut evaluator = Evaluator::new(scene, Some(&mut streams));
        let result = work_out(&mut evaluator);
        self.work.count_scan(evaluator.scanned);
        self.state.streams = streams;
        result
    }

    /// Lends an evaluator that draws nothing. Unlike [`Scene::look`], it tells a forecast when a
    /// number hangs on something unseen.
    pub(crate) fn glance<T>(&mut self, work_out: impl FnOnce(&mut Evaluator<'_, K>) -> T) -> T {
        if !self.is_forecast() {
            return work_out(&mut self.scene().look());
        }
        self.evaluate(|evaluator| {
            evaluator.is_looking = true;
            let result = work_out(evaluator);
            // Outside a forecast, looking does not count towards the limits either.
            evaluator.scanned = 0;
            result
        })
    }

    /// The standing fighters that a target refers to, drawing one for a random target.
    pub(super) fn targets(&mut self, target: Target, context: &Context<'_>) -> Ids {
        if target.is_random() {
            self.evaluate(|evaluator| evaluator.targets(target, context))
        } else {
            self.state.possible_targets(target, context)
        }
    }

    #[inline]
    pub(crate) fn value(&mut self, value: &Value, context: &Context<'_>) -> i64 {
        match value {
            Value::Fixed(number) => *number,
            Value::X => context.x.into(),
            _ => self.evaluate(|evaluator| evaluator.value(value, context)),
        }
    }

    /// No condition always holds.
    #[inline]
    pub(crate) fn holds(&mut self, condition: Option<&Condition>, context: &Context<'_>) -> bool {
        condition.is_none() || self.evaluate(|evaluator| evaluator.holds(condition, context))
    }
}
