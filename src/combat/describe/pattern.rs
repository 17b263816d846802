//! The order of a fighter's moves, in words.

use crate::combat::defs::{Mode, Pattern};
use crate::combat::{Fighter, Move};
use crate::data::text;

impl Fighter<'_> {
    /// Its pattern as it now stands, in a sentence or two.
    pub fn describe_pattern(self) -> String {
        let replacement = self.body.plan.pattern.as_deref();
        let pattern = replacement.unwrap_or(&self.def.pattern);
        let moves = self.def.moves();
        let name = |play: usize| moves[play].named.to_string();
        let rest = match (pattern.mode, pattern.steps.as_slice()) {
            (_, []) => return String::new(),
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
            return format!("{}.", text::capitalised(&rest));
        }
        let opening: Vec<String> = pattern.opening.iter().map(|play| name(*play)).collect();
        format!("First {}; then {rest}.", opening.join(", "))
    }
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
