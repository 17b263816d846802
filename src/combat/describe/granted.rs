//! A status spelled out where it is granted, in place of its name.

use super::effects::{Clause, Doer};
use super::grammar::{introducing, possessive};
use super::triggers::moment_of;
use super::{Voice, Wording};
use crate::combat::defs::{Effect, Moment, Value};
use crate::combat::{Estimate, Status, StatusId, Target};
use crate::data::text::capitalised;

/// A longer explanation would not fit on a card, and is left to the glossary.
const LONGEST: usize = 100;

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
        if self.status == Some(id) || !(suits || status.is_hidden) {
            return None;
        }
        // Statuses may grant each other in a ring, so the spelling out stops at the second.
        if self.is_granting {
            let acts = status.changes_numbers()
                || status.keep_block
                || status.wakes != 0
                || status.tick.is_some();
            let vague = || Clause::statements(Doer::Stated, vec!["a further effect begins".into()]);
            return (status.is_hidden && acts).then(vague);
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
        if x.is_none() && !matches!(written, Value::X) {
            statements.push(format!("X is {}", self.number(written)));
        }
        if !status.is_hidden && statements.concat().len() > LONGEST {
            return None;
        }
        Some(self.granting(effect.target, statements))
    }

    fn granting(&self, target: Target, mut statements: Vec<String>) -> Clause {
        let whom = match target {
            Target::AllEnemies if self.voice == Voice::You => "each enemy",
            _ => self.whom(target),
        };
        // In a trigger, a second "whenever" would run into the first.
        let stands_alone = self.status.is_none() && self.event.is_none();
        if stands_alone && (self.is_self(target) || self.who(target) == "you") {
            return Clause::statements(Doer::Stated, statements);
        }
        if stands_alone
            && let Some(first) = statements.first_mut()
            && let Some(introduced) = introducing(first, whom)
        {
            *first = introduced;
            return Clause::statements(Doer::Stated, statements);
        }
        let quoted = format!("\"{}\"", capitalised(&statements.join("; ")));
        let gives = match self.is_self(target) {
            true => format!("gain {quoted}"),
            false => format!("give {whom} {quoted}"),
        };
        Clause::statements(Doer::Source, vec![gives])
    }

    /// What the status does, and for how long.
    fn lasting_statements(&self, status: &Status) -> Option<Vec<String>> {
        let mut statements = self.statements(status);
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
            statements.push("that number drops by 1 each turn".into());
            return Some(statements);
        }
        let turns = self.number(&Value::X);
        Some(vec![self.spanning(status, moment, &turns, &statements)])
    }

    /// The statements, led by how long they hold.
    fn spanning(&self, status: &Status, end: Moment, turns: &str, statements: &[String]) -> String {
        let whose = possessive(self.subject());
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
