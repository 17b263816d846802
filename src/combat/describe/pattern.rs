//! The order of a fighter's moves, in words.

use super::grammar::Tense;
use super::{InPlay, Voice, Wording};
use crate::combat::defs::{Action, Mode, Pattern};
use crate::combat::phases::Cause;
use crate::combat::{Definitions, Enemy, Fighter, Move};
use crate::data::text;
use crate::data::text::sentence;

/// A pattern has conditions but no effects, so no kit has a say in its text.
struct AnyKit;

impl InPlay for AnyKit {
    fn allows(&self, _: &Action) -> bool {
        true
    }

    fn plays_allies(&self) -> bool {
        false
    }
}

impl Fighter<'_> {
    /// Its pattern as it now stands, in a sentence or two.
    pub fn describe_pattern(self) -> String {
        self.in_words(self.pattern())
    }

    /// Each pattern that it may change to: when, and what it then does.
    pub(crate) fn describe_phases(self) -> Vec<(String, String)> {
        let mut phases = Vec::new();
        for phase in self.phases() {
            let entry = (self.occasion(&phase.cause), self.in_words(&phase.pattern));
            if !phases.contains(&entry) {
                phases.push(entry);
            }
        }
        phases
    }

    fn in_words(self, pattern: &Pattern) -> String {
        let mut sentences = vec![order(pattern, self.def.moves())];
        sentences.extend(rules(pattern, self.def.moves(), self.defs));
        sentences.join(" ").trim().into()
    }

    /// `After Dive`, `At 40 health or less` or `When you play an attack (Unwritten)`.
    fn occasion(self, cause: &Cause<'_>) -> String {
        let (status, trigger) = match cause {
            Cause::Move(played) => return format!("After {}", played.named),
            Cause::Status(status) => return format!("Through {}", status.named),
            Cause::Trigger(status, trigger) => (status, trigger),
        };
        let condition = trigger.condition.as_deref();
        if let Some([only]) = condition.map(|it| &*it.tests)
            && only.at_most.is_some()
            && let [hp] = self.crossings(only)[..]
        {
            return format!("At {hp} health or less");
        }
        let words = Wording::with(self.defs, &AnyKit, Voice::It);
        let event = (trigger.on, trigger.owner);
        let happening = words.happening(event, &trigger.matcher, Tense::Present);
        let mut when = happening
            .lead
            .unwrap_or(format!("when {}", happening.clause));
        if let Some(condition) = condition {
            when += &format!(", if {}", words.answering(trigger.on).condition(condition));
        }
        format!("{} ({})", text::capitalised(&when), status.named)
    }
}

impl Enemy {
    /// A sentence for each rule of the pattern that it starts with.
    pub(crate) fn describe_rules(&self, defs: &Definitions) -> Vec<String> {
        rules(&self.pattern, self.moves(), defs)
    }
}

fn rules(pattern: &Pattern, moves: &[Move], defs: &Definitions) -> Vec<String> {
    let words = Wording::with(defs, &AnyKit, Voice::It);
    let mut sentences = Vec::new();
    for rule in &pattern.rules {
        let condition = rule.condition.as_ref();
        let condition = condition.map(|it| format!("if {}, ", words.condition(it)));
        let condition = condition.unwrap_or_default();
        let name = &moves[rule.play].named;
        let limit = if rule.once { " (once only)" } else { "" };
        sentences.push(sentence(&format!(
            "{condition}its next intent is {name}{limit}"
        )));
    }
    sentences
}

fn order(pattern: &Pattern, moves: &[Move]) -> String {
    let name = |play: usize| moves[play].named.to_string();
    let rest = match (pattern.mode, pattern.steps.as_slice()) {
        (_, []) => return String::new(),
        (_, [only]) if !pattern.rules.is_empty() => format!("usually {}", name(only.play)),
        (_, [only]) => format!("always {}", name(only.play)),
        (Mode::Cycle, steps) => {
            let names: Vec<String> = steps.iter().map(|step| name(step.play)).collect();
            format!("{}, over and over", names.join(", "))
        }
        (Mode::Random, _) => {
            format!("at random {}", text::listed(&chances(pattern, moves), "or"))
        }
    };
    if pattern.opening.is_empty() {
        return sentence(&rest);
    }
    let opening: Vec<String> = pattern.opening.iter().map(|play| name(*play)).collect();
    format!("First {}; then {rest}.", opening.join(", "))
}

/// `Bite (60%, at most 2 in a row)`, for each move that can be drawn.
fn chances(pattern: &Pattern, moves: &[Move]) -> Vec<String> {
    let total: u64 = pattern
        .steps
        .iter()
        .map(|step| u64::from(step.weight))
        .sum();
    let mut chances = Vec::new();
    for step in pattern.steps.iter().filter(|step| step.weight > 0) {
        let name = &moves[step.play].named;
        let rounded_percent = (u64::from(step.weight) * 100 + total / 2) / total;
        let limit = match step.max_repeat {
            Some(most) => format!(", at most {most} in a row"),
            None => String::new(),
        };
        chances.push(format!("{name} ({rounded_percent}%{limit})"));
    }
    chances
}
