//! What a status, a relic or an item does, in sentences.

use super::grammar::{Noun, Tense, conjugated, introducing, possessive};
use super::hooks::percent_more_or_less;
use super::triggers::{ENDS, Reaction, Repeats, edge, moment_of};
use super::{Aim, Voice, Wording};
use crate::combat::defs::{Hook, Moment, Reading, Trigger, Value};
use crate::combat::{Kit, Rules, Status, StatusId, saturate};
use crate::data::Thousandths;
use crate::data::text::sentence;

impl<K: Kit> Rules<K> {
    /// What so many stacks of a status do.
    pub fn describe_status(&self, id: StatusId, stacks: u32) -> String {
        self.describe_stacks(id, Some(saturate(stacks.into()) as i32), None)
    }

    /// With no stacks given it says `X`, and with no voice it takes that of the usual bearer.
    pub(crate) fn describe_stacks(
        &self,
        id: StatusId,
        stacks: Option<i32>,
        voice: Option<Voice>,
    ) -> String {
        let status = self.defs.status(id);
        let voice = voice.unwrap_or(status.presentation.usual_voice);
        let words = Wording::new(self, voice).about(id, stacks);
        if let Some(text) = &status.text {
            return text.replace("{x}", &words.number(&Value::X));
        }
        let mut sentences = Vec::new();
        if !status.on_use.is_empty() || status.on_use.text().is_some() {
            sentences.push(self.describe(&status.on_use, Voice::You));
        }
        sentences.extend(self.describe_carrying(words, status));
        if sentences.is_empty() {
            "Does nothing by itself.".into()
        } else {
            sentences.join(" ")
        }
    }

    /// What an item does without being used, to follow what using it does.
    pub(crate) fn describe_carried_item(&self, id: StatusId) -> Vec<String> {
        let words = Wording::new(self, Voice::You).about(id, Some(1));
        self.describe_carrying(words, self.defs.status(id))
    }

    fn describe_carrying(&self, words: Wording<'_>, status: &Status) -> Vec<String> {
        if status.on_use.text().is_some() {
            return Vec::new();
        }
        let mut statements = words.statements(status);
        let whose = possessive(words.subject());
        if let Some(moment) = words.ends_at(status) {
            statements.push(format!("ends when {whose} turn {}s", edge(moment)));
        } else if let Some(moment) = status.decay {
            statements.push(format!("drops by 1 when {whose} turn {}s", edge(moment)));
        }
        if let Some(charges) = status.charges {
            statements.push(match charges {
                1 => "works only once".into(),
                2 => "works only twice".into(),
                _ => format!("works only {charges} times"),
            });
        }
        statements.iter().map(|it| sentence(it)).collect()
    }
}

impl<'a> Wording<'a> {
    /// For the parts of a status.
    pub(super) fn about(&self, status: StatusId, x: Option<i32>) -> Self {
        Self {
            status: Some(status),
            x,
            aim: Aim::FirstFoe,
            event: None,
            ..*self
        }
    }

    /// All that a status does, but for how it wears off.
    pub(super) fn statements(&self, status: &Status) -> Vec<String> {
        let mut statements = self.passives(status);
        let tick = status
            .tick
            .iter()
            .filter_map(|(at, does)| self.tick(*at, does));
        let triggers = status.triggers.iter();
        let triggers = triggers.filter(|it| self.ending(it).is_none());
        let reactions = tick.chain(triggers.filter_map(|it| self.reaction(it, None)));
        let (endings, reactions): (Vec<_>, Vec<_>) = merged(reactions)
            .into_iter()
            .partition(|it| it.does == ENDS);
        let hooks: Vec<String> = self.own_hooks().filter_map(|it| self.hook(it)).collect();
        let does_more = statements.len() + reactions.len() + hooks.len() > 1;
        statements.extend(reactions.iter().map(|it| self.statement(it, does_more)));
        statements.extend(hooks);
        for ending in &endings {
            statements.push(
                self.statement(ending, false)
                    .replacen("whenever ", "after ", 1),
            );
        }
        statements
    }

    /// `does_more` says that the status has other parts, which end when this one uses it up.
    fn statement(&self, reaction: &Reaction, does_more: bool) -> String {
        let Reaction {
            when,
            does,
            repeats,
        } = reaction;
        let text = match repeats {
            Repeats::Once if does_more => {
                format!(
                    "{when}, {}, and {ENDS}",
                    does.trim_end_matches(" (once only)")
                )
            }
            _ => format!("{when}, {does}"),
        };
        // After "whenever you play a card", an "it" would seem to be the card.
        let lead = when.split(", ").next().unwrap_or_default();
        if self.voice == Voice::It && !self.is_granting && introducing(lead, "").is_none() {
            return introducing(&text, "this fighter").unwrap_or(text);
        }
        text
    }

    pub(super) fn own_hooks(&self) -> impl Iterator<Item = &'a Hook> + use<'a> {
        let id = self.status;
        self.defs
            .hooks
            .iter()
            .filter(move |hook| match hook.carrier {
                Some(_) => hook.carrier == id,
                None => hook.has.iter().any(|(_, needed)| Some(*needed) == id),
            })
    }

    /// When a trigger that does nothing else takes the whole status away.
    pub(super) fn ends_at(&self, status: &Status) -> Option<Moment> {
        status.triggers.iter().find_map(|it| self.ending(it))
    }

    fn ending(&self, trigger: &Trigger) -> Option<Moment> {
        let [only] = &*trigger.effects.0 else {
            return None;
        };
        let any_stacks = Self { x: None, ..*self };
        let is_sure = trigger.condition.is_none()
            && trigger.every == 1
            && trigger.matcher.clauses().is_empty();
        moment_of(trigger).filter(|_| is_sure && any_stacks.uses_up(only) == Some(Repeats::Once))
    }

    /// Each number or rule that the status changes just by being there.
    fn passives(&self, status: &Status) -> Vec<String> {
        let whose = possessive(self.subject());
        let says = |predicate: String| conjugated(self.subject(), &predicate, Tense::Present);
        let per_stack = |step: i64| match self.x {
            Some(x) => Value::Fixed(step * i64::from(x)),
            None => Value::Read(Box::new(Reading::times_x(step))),
        };
        let more = |step, unit| self.more_or_less(&per_stack(step), &Noun::mass(unit));
        let mut statements = Vec::new();
        if status.dealt_add != 0 {
            let damage = more(status.dealt_add, "damage");
            statements.push(format!("{whose} attacks deal {damage}"));
        }
        if status.dealt_mult != Thousandths::ONE {
            let change = percent_more_or_less(status.dealt_mult);
            statements.push(format!("{whose} attacks deal {change} damage"));
        }
        if status.taken_mult != Thousandths::ONE {
            let change = percent_more_or_less(status.taken_mult);
            statements.push(says(format!("take {change} damage from attacks")));
        }
        if status.block_add != 0 {
            let block = more(status.block_add, "block");
            statements.push(says(format!("gain {block} each time")));
        }
        if status.block_mult != Thousandths::ONE {
            let change = percent_more_or_less(status.block_mult);
            statements.push(says(format!("gain {change} block")));
        }
        if status.reflect > 0 && self.x.is_none_or(|x| x > 0) {
            let damage = self.number(&per_stack(status.reflect));
            let who = self.subject();
            statements.push(format!(
                "each attack on {who} is answered with {damage} damage"
            ));
        }
        if status.keep_block {
            statements.push(says(format!("keep {whose} block between turns")));
        }
        statements
    }
}

/// Neighbours that do the same, or answer the same, share a sentence.
fn merged(reactions: impl Iterator<Item = Reaction>) -> Vec<Reaction> {
    let is_lasting = |it: &Reaction| it.repeats == Repeats::Always && !it.does.contains("if ");
    let mut all: Vec<Reaction> = Vec::new();
    for next in reactions {
        let alternative = next.when.strip_prefix("whenever ");
        let is_plain = |it: &Reaction| it.when.starts_with("whenever ") && !it.when.contains(", ");
        match (all.last_mut(), alternative) {
            (Some(last), _) if last.when == next.when && is_lasting(last) && is_lasting(&next) => {
                last.does += &format!(", then {}", next.does);
            }
            (Some(last), Some(clause))
                if last.does == next.does && is_plain(last) && is_plain(&next) =>
            {
                let shared = last.when.starts_with("whenever you ");
                let clause = clause
                    .strip_prefix("you ")
                    .filter(|_| shared)
                    .unwrap_or(clause);
                last.when += &format!(" or {clause}");
            }
            _ => all.push(next),
        }
    }
    all
}
