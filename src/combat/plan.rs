//! A fighter's plan: where it is in its pattern, and the moves that have been seen ahead.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::defs::{Mode, Pattern, Redirection};
use crate::rng::{Stream, Streams};

/// The most moves that are seen beyond an intent.
pub(crate) const MAX_SIGHT: u8 = 5;
/// A rule can make room for a postponed move again and again, but only up to here.
pub(super) const MAX_AHEAD: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    /// An index into its moves.
    pub intent: Option<usize>,
    /// The move that came from the pattern last.
    pub drawn: Option<usize>,
    /// The next place in the opening followed by the cycle.
    pub place: usize,
    /// How many times in a row the pattern has given `drawn`.
    pub streak: u32,
    /// Replaces its definition's pattern.
    pub pattern: Option<Arc<Pattern>>,
    /// The player has not seen this intent yet: it came after they ended their turn.
    pub just_summoned: bool,
    /// The intent is being played, or has been, and the next has yet to be taken.
    pub is_spent: bool,
    /// A forecast has made the intent up, where the game will draw it.
    pub is_unseen: bool,
    /// Most plans never have any.
    pub foresight: Option<Box<Foresight>>,
}

/// All that sight, rules and the effects on plans add to one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Foresight {
    /// The moves that have been drawn, or put off, and come after the intent.
    pub ahead: VecDeque<PlannedMove>,
    pub intent_marks: Marks,
    /// What `foresee` has added to the hero's sight.
    pub extra_sight: u8,
    /// It does nothing in its coming turn.
    pub sits_out: bool,
    /// A bit for each of its pattern's `once` rules that has cut in.
    pub rules_used: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PlannedMove {
    /// An index into the fighter's moves.
    pub play: usize,
    pub marks: Marks,
}

/// What has been done to one move of a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Marks {
    pub delay: Delay,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redirection: Option<Redirection>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Delay {
    #[default]
    None,
    /// It was postponed in this turn.
    PutOff,
    /// It has been put off past one of its fighter's turns, and can't be again.
    Overdue,
}

impl Plan {
    pub fn foresight(&mut self) -> &mut Foresight {
        self.foresight.get_or_insert_default()
    }

    /// Whether the `once` rule at this index of its pattern has cut in.
    pub fn has_used_rule(&self, index: usize) -> bool {
        let foresight = self.foresight.as_deref();
        foresight.is_some_and(|it| it.rules_used & (1 << index) != 0)
    }

    pub fn marks(&self) -> Marks {
        let foresight = self.foresight.as_deref();
        foresight.map(|it| it.intent_marks).unwrap_or_default()
    }

    pub fn redirection(&self) -> Option<Redirection> {
        self.marks().redirection
    }

    pub fn ahead(&self) -> impl Iterator<Item = PlannedMove> {
        self.foresight.iter().flat_map(|it| &it.ahead).copied()
    }

    pub fn sits_out(&self) -> bool {
        self.foresight.as_ref().is_some_and(|it| it.sits_out)
    }

    /// The pattern's next move. `own` is the definition's pattern, used unless it was replaced.
    #[inline]
    pub fn draw(&mut self, own: &Pattern, streams: &mut Streams, stream: Stream) -> Option<usize> {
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
            let uses = streams.uses();
            let drawn = self.draw_by_weight(pattern, streams, stream);
            // A draw that a forecast tries every answer of uses no stream.
            self.is_unseen = streams.script().is_some() && streams.uses() != uses;
            drawn
        };
        self.streak = if next == self.drawn {
            self.streak.saturating_add(1)
        } else {
            1
        };
        self.drawn = next;
        next
    }

    /// Limits on repeats are ignored if they would leave no move.
    fn draw_by_weight(
        &self,
        pattern: &Pattern,
        streams: &mut Streams,
        stream: Stream,
    ) -> Option<usize> {
        let all_weights = pattern.steps.iter().map(|step| step.weight);
        let allowed_weights = pattern.steps.iter().map(|step| {
            let is_at_limit = self.drawn == Some(step.play)
                && step.max_repeat.is_some_and(|most| self.streak >= most);
            if is_at_limit { 0 } else { step.weight }
        });
        let drawn = streams
            .weighted(stream, allowed_weights)
            .or_else(|| streams.weighted(stream, all_weights))?;
        Some(pattern.steps[drawn].play)
    }
}
