//! What a status or a relic does, in sentences.

use super::{Voice, Wording};
use crate::combat::defs::{Moment, Trigger};
use crate::combat::{Kit, Rules, Status, StatusId, saturate};
use crate::data::Thousandths;
use crate::data::text::uncapitalised;

impl<K: Kit> Rules<K> {
    /// What so many stacks of a status do.
    pub fn describe_status(&self, id: StatusId, stacks: u32) -> String {
        self.describe_stacks(id, saturate(stacks.into()) as i32)
    }

    /// Like [`Rules::describe_status`], where the stacks may be below 0.
    pub(crate) fn describe_stacks(&self, id: StatusId, stacks: i32) -> String {
        let status = self.defs.status(id);
        if let Some(text) = &status.text {
            return text.replace("{x}", &stacks.to_string());
        }
        let wording = Wording {
            rules: self,
            voice: Voice::It,
            x: Some(stacks),
        };
        let mut sentences = passive_sentences(status, stacks.into());
        if !status.on_use.is_empty() {
            sentences.push(self.describe(&status.on_use, Voice::You));
        }
        if let Some((moment, effects)) = &status.tick {
            let verb = turn_verb(*moment);
            let does = uncapitalised(&wording.list(effects));
            sentences.push(format!("When its turn {verb}: {does}"));
        }
        for trigger in &status.triggers {
            sentences.push(wording.trigger(trigger));
        }
        for hook in &self.defs.hooks {
            let needs_it =
                hook.carrier == Some(id) || hook.has.iter().any(|(_, status)| *status == id);
            if needs_it {
                sentences.push(format!("{}.", hook.taps));
            }
        }
        if let Some(moment) = status.decay {
            sentences.push(format!("Drops by 1 when its turn {}.", turn_verb(moment)));
        }
        if sentences.is_empty() {
            "Does nothing by itself.".into()
        } else {
            sentences.join(" ")
        }
    }
}

/// A sentence for each number or rule that the status changes just by being there.
fn passive_sentences(status: &Status, stacks: i64) -> Vec<String> {
    let mut sentences = Vec::new();
    if status.dealt_add != 0 {
        let change = more_or_less(status.dealt_add, stacks);
        sentences.push(format!("Attacks deal {change} damage."));
    }
    if status.dealt_mult != Thousandths::ONE {
        let change = percent_more_or_less(status.dealt_mult);
        sentences.push(format!("Attacks deal {change} damage."));
    }
    if status.taken_mult != Thousandths::ONE {
        let change = percent_more_or_less(status.taken_mult);
        sentences.push(format!("Takes {change} damage from attacks."));
    }
    if status.block_add != 0 {
        let change = more_or_less(status.block_add, stacks);
        sentences.push(format!("Gains {change} block each time."));
    }
    if status.block_mult != Thousandths::ONE {
        let change = percent_more_or_less(status.block_mult);
        sentences.push(format!("Gains {change} block."));
    }
    if status.reflect > 0 {
        let damage = saturate(status.reflect * stacks);
        sentences.push(format!(
            "Each attack on it is answered with {damage} damage."
        ));
    }
    if status.keep_block {
        sentences.push("Block is kept from turn to turn.".into());
    }
    sentences
}

/// `3 more`, `2 less`.
fn more_or_less(per_stack: i64, stacks: i64) -> String {
    let direction = if per_stack < 0 { "less" } else { "more" };
    format!("{} {direction}", (per_stack * stacks).abs())
}

/// `50% more`, `25% less`.
fn percent_more_or_less(factor: Thousandths) -> String {
    let change = factor.0 - Thousandths::ONE.0;
    let direction = if change < 0 { "less" } else { "more" };
    format!("{}% {direction}", change.abs() as f64 / 10.0)
}

fn turn_verb(moment: Moment) -> &'static str {
    match moment {
        Moment::TurnStart => "starts",
        Moment::TurnEnd => "ends",
    }
}

impl<K: Kit> Wording<'_, K> {
    fn trigger(&self, trigger: &Trigger) -> String {
        let mut when = match trigger.introduction {
            Some(phrase) => phrase.to_owned(),
            None => format!("On {}", trigger.on),
        };
        let matching = trigger.matcher.described();
        if !matching.is_empty() {
            when += &format!(" ({matching})");
        }
        if trigger.every > 1 {
            when += &format!(", once in {}", trigger.every);
        }
        if let Some(condition) = &trigger.condition {
            when += &format!(", if {}", self.condition(condition));
        }
        format!("{when}: {}", uncapitalised(&self.list(&trigger.effects)))
    }
}
