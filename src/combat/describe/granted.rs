//! A status spelled out where it is granted, in place of its name.

use super::effects::{Clause, Doer};
use super::triggers::moment_of;
use super::{Voice, Wording};
use crate::combat::defs::{Action, Effect, Moment, Value};
use crate::combat::{Effects, Estimate, Status, StatusId, Target};
use crate::data::text::uncapitalised;

impl Wording<'_> {
    /// `None` if its name is to be used, or if it is hidden and only counts.
    pub(super) fn granted(
        &self,
        effect: &Effect,
        id: StatusId,
        stacks: Option<Estimate>,
    ) -> Option<Clause> {
        let status = self.defs.status(id);
        let on_self = self.is_self(effect.target);
        let suits = status.presentation.is_spelled_out
            && self.voice == Voice::You
            && matches!(effect.times, Value::Fixed(1))
            && (on_self || effect.target == Target::Chosen);
        // Statuses may grant each other in a ring.
        if self.is_granting || self.status == Some(id) || !(suits || status.is_hidden) {
            return None;
        }
        let written = effect.number.as_ref()?;
        let x = match (stacks, written) {
            (Some(Estimate::Exact(stacks)), _) => i32::try_from(stacks).ok(),
            (_, Value::Fixed(stacks)) => i32::try_from(*stacks).ok(),
            (_, Value::X) => self.x,
            _ => None,
        };
        if x.is_some_and(|x| x < 1) {
            return None;
        }
        let is_you = self.who(effect.target) == "you";
        let words = Wording {
            voice: if is_you { Voice::You } else { Voice::It },
            is_granting: true,
            ..self.about(id, x)
        };
        let mut statements = words.lasting_statements(status)?;
        let first = statements.first_mut()?;
        if !on_self && !is_you {
            *first = format!("on {}: {first}", self.whom(effect.target));
        }
        if x.is_none() && !matches!(written, Value::X) {
            statements.push(format!("X is {}", self.number(written)));
        }
        Some(Clause::statements(Doer::Stated, statements))
    }

    /// What the status does, and for how long.
    fn lasting_statements(&self, status: &Status) -> Option<Vec<String>> {
        let mut statements = self.statements(status);
        let is_for_you = |text: &str| text.to_lowercase().contains("you");
        // A line written for the badge of a status that wears off tells what is left of it.
        if let Some(text) = &status.text
            && (status.decay.is_none() && self.voice == Voice::You && is_for_you(text))
            && !text.contains(": {x}")
            && !statements.is_empty()
        {
            let text = text.replace("{x}", &self.number(&Value::X));
            return Some(vec![uncapitalised(text.trim_end_matches('.'))]);
        }
        if statements.is_empty() {
            return None;
        }
        if let Some(moment) = self.ends_at(status) {
            return Some(vec![self.spanning(status, moment, "1", &statements)]);
        }
        let Some(moment) = status.decay else {
            return Some(statements);
        };
        if self.x != Some(1) && self.depends_on_x(|words| words.statements(status)) {
            statements.push("this drops by 1 each turn".into());
            return Some(statements);
        }
        let turns = self.number(&Value::X);
        Some(vec![self.spanning(status, moment, &turns, &statements)])
    }

    /// The statements, led by how long they hold.
    fn spanning(&self, status: &Status, end: Moment, turns: &str, statements: &[String]) -> String {
        let whose = super::grammar::possessive(self.subject());
        let span = match (end, turns, self.voice) {
            (Moment::TurnEnd, "1", Voice::You) => "this turn".into(),
            (Moment::TurnEnd, "1", Voice::It) => "until its turn ends".into(),
            (Moment::TurnStart, "1", _) if self.acts_at_turn_start(status) => {
                format!("on {whose} next turn")
            }
            (Moment::TurnStart, _, _) if self.acts_at_turn_start(status) => {
                format!("for {whose} next {turns} turns")
            }
            (Moment::TurnStart, "1", _) => format!("until {whose} next turn"),
            _ => format!("for {turns} turns"),
        };
        let mut text = statements.join(", and ");
        if span.starts_with("on ") {
            text = text.replace(" each turn", "").replace(" between turns", "");
        }
        format!("{span}, {text}")
    }

    /// Whether all that it does is done as a turn starts.
    fn acts_at_turn_start(&self, status: &Status) -> bool {
        let at_start = Some(Moment::TurnStart);
        let hooks = &self.defs.vocabulary.hooks;
        let is_early = |name| hooks.iter().any(|it| it.name == name && it.opens_the_turn);
        !status.changes_numbers()
            && status.tick.iter().all(|(at, _)| Some(*at) == at_start)
            && status.triggers.iter().all(|it| moment_of(it) == at_start)
            && self.own_hooks().all(|hook| is_early(hook.taps.key()))
    }
}

impl Wording<'_> {
    /// Adds each status that a list names, with its stacks if those are known. A status that is
    /// spelled out has an entry too, for its badge, and so has each that it names in turn.
    pub(super) fn explain(&self, effects: &Effects, entries: &mut Vec<(StatusId, Option<i32>)>) {
        for effect in effects.flattened() {
            let (Action::ApplyStatus(id) | Action::RemoveStatus(id)) = effect.action else {
                continue;
            };
            let stacks = match (&effect.action, &effect.number) {
                (Action::ApplyStatus(_), Some(Value::Fixed(stacks @ 1..))) => Some(*stacks as i32),
                (Action::ApplyStatus(_), Some(Value::X)) => self.x,
                _ => None,
            };
            let status = self.defs.status(id);
            if !status.is_hidden && entries.iter().all(|(known, _)| *known != id) {
                entries.push((id, stacks));
            }
            if self.status.is_none() && (status.is_hidden || status.presentation.is_spelled_out) {
                for list in status.lists() {
                    self.about(id, stacks).explain(list, entries);
                }
            }
        }
    }
}
