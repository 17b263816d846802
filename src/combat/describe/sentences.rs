//! A list of effects as sentences, with what is repeated said once.

use super::effects::{Clause, Doer};
use super::grammar::{Tense, conjugated};
use super::shown::Shown;
use super::{Voice, Wording};
use crate::combat::defs::{Action, Effect, FighterStat as Stat, Subject, Value};
use crate::combat::{Effects, FighterId};
use crate::data::text::{listed, sentence};

pub(crate) const NOTHING: &str = "Do nothing.";

/// Clauses that share a condition, or one with none.
struct Group {
    condition: Option<String>,
    clauses: Vec<Clause>,
}

impl Wording<'_> {
    /// With the numbers as they are written.
    pub(super) fn list(&self, effects: &Effects) -> String {
        self.list_with(effects, &[], &|id| id.to_string())
    }

    /// With final numbers. `shown` is indexed like `effects`, and may be shorter.
    pub(super) fn list_with(
        &self,
        effects: &Effects,
        shown: &[Shown],
        name: &dyn Fn(FighterId) -> String,
    ) -> String {
        if let Some(text) = effects.text() {
            return self.own_text(text, effects, shown, name);
        }
        let mut sentences = Vec::new();
        for mut group in self.groups(effects, shown, name) {
            if self.voice == Voice::It {
                group.clauses.iter_mut().for_each(Clause::name_the_player);
            }
            match &group.condition {
                Some(_) => sentences.push(sentence(&self.group(&group, Voice::You))),
                None => sentences.extend(group.clauses.iter().map(Clause::sentences)),
            }
        }
        if sentences.is_empty() {
            NOTHING.into()
        } else {
            sentences.join(" ")
        }
    }

    /// The whole list as the end of a sentence; `None` if it does nothing that a player can see.
    pub(crate) fn run_on(&self, effects: &Effects) -> Option<String> {
        self.run_on_with(effects, &[], &|id| id.to_string())
    }

    /// The same, with final numbers.
    pub(super) fn run_on_with(
        &self,
        effects: &Effects,
        shown: &[Shown],
        name: &dyn Fn(FighterId) -> String,
    ) -> Option<String> {
        let groups = self.groups(effects, shown, name);
        let mut parts = Vec::new();
        for group in &groups {
            // Without this it would seem to fall under the "if" before it.
            let is_regardless = group.condition.is_none() && !parts.is_empty();
            let lead = if is_regardless { "either way, " } else { "" };
            parts.push(format!("{lead}{}", self.group(group, self.voice)));
        }
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    /// In the voice `You` its clauses are commands, and otherwise they have subjects.
    fn group(&self, group: &Group, voice: Voice) -> String {
        let mut parts = Vec::new();
        let mut last_doer = None;
        for clause in &group.clauses {
            let subject = match (voice, clause.doer) {
                (Voice::You, _) | (_, Doer::Stated) => None,
                (_, Doer::Source) => Some("it"),
                (_, Doer::Player) => Some("you"),
            };
            let text = match subject {
                Some(subject) => conjugated(subject, &clause.text(), Tense::Present),
                None => clause.text(),
            };
            let repeated = subject.filter(|_| last_doer == Some(clause.doer));
            parts.push(text[repeated.map_or(0, |it| it.len() + 1)..].to_owned());
            last_doer = Some(clause.doer);
        }
        let is_tangled = parts
            .iter()
            .any(|it| it.contains(',') || it.contains(" and "));
        let does = match is_tangled {
            true => parts.join(", then "),
            false => listed(&parts, "and"),
        };
        match &group.condition {
            Some(condition) => format!("if {condition}, {does}"),
            None => does,
        }
    }

    fn groups(
        &self,
        effects: &Effects,
        shown: &[Shown],
        name: &dyn Fn(FighterId) -> String,
    ) -> Vec<Group> {
        let as_written = Shown::default();
        let mut groups: Vec<Group> = Vec::new();
        let mut words = Wording {
            previous: None,
            previous_is_one: false,
            ..*self
        };
        for (index, effect) in effects.0.iter().enumerate() {
            let shown = shown.get(index).unwrap_or(&as_written);
            // An effect whose kit is not in play is left out.
            if self.rules.allows(&effect.action)
                && let Some(clause) = words.clause(effect, shown, name)
            {
                let condition = effect.condition.as_ref().map(|it| words.condition(it));
                let is_retested = words.previous.is_some_and(|it| may_upset(it, effect));
                match groups.last_mut() {
                    Some(group) if group.condition == condition && !is_retested => {
                        group.add(clause, self.voice)
                    }
                    _ => groups.push(Group {
                        condition,
                        clauses: vec![clause],
                    }),
                }
            }
            words.previous_is_one = words.touches_one(effect);
            words.previous = Some(effect);
        }
        groups
    }

    fn touches_one(&self, effect: &Effect) -> bool {
        matches!(effect.times, Value::Fixed(1))
            && match &effect.action {
                Action::Detailed { detail, .. } => detail.touches_one(self),
                _ => matches!(effect.number, Some(Value::Fixed(1))),
            }
    }
}

impl Group {
    fn add(&mut self, clause: Clause, voice: Voice) {
        let is_merged = self
            .clauses
            .last_mut()
            .is_some_and(|it| it.absorb(&clause, voice));
        if !is_merged {
            self.clauses.push(clause);
        }
    }
}

/// Whether one effect may change what the next one's condition finds. Each tests its own, so they
/// can then not share an "if".
fn may_upset(first: &Effect, next: &Effect) -> bool {
    let Some(condition) = &next.condition else {
        return false;
    };
    condition.values().any(|value| match value {
        Value::Fixed(_) | Value::X => false,
        Value::Roll(_) => true,
        Value::Read(_) if first.action.runs_lists() || next.uses.draw => true,
        Value::Read(reading) => may_change(&first.action, &reading.subject),
    })
}

fn may_change(action: &Action, subject: &Subject) -> bool {
    let harms = matches!(action, Action::Damage | Action::LoseHp);
    match subject {
        Subject::Fighters(_, Stat::Block) => {
            matches!(action, Action::Block | Action::LoseBlock | Action::Damage)
        }
        Subject::Fighters(_, Stat::Stacks(_)) if matches!(action, Action::RemoveStatuses(_)) => {
            true
        }
        Subject::Fighters(_, Stat::Stacks(read)) => {
            matches!(action, Action::ApplyStatus(it) | Action::RemoveStatus(it) if it == read)
        }
        Subject::Fighters(_, Stat::Hp | Stat::HpPercent | Stat::MaxHp) => {
            harms || matches!(action, Action::Heal | Action::GainMaxHp | Action::LoseMaxHp)
        }
        Subject::Fighters(_, Stat::Count) => harms || matches!(action, Action::Summon(_)),
        Subject::Fighters(_, Stat::Pending) => matches!(action, Action::Later(_)),
        Subject::Fighters(_, Stat::IntentDamage | Stat::IntentHits) => {
            matches!(
                action,
                Action::Postpone | Action::Replan | Action::SetPattern(_)
            )
        }
        Subject::Energy => matches!(action, Action::GainEnergy | Action::LoseEnergy),
        Subject::Cards(_) | Subject::Cost(_) | Subject::Gold => action.is_a_kits(),
        Subject::Last => true,
        Subject::Events(_) | Subject::Turn | Subject::X | Subject::Event(_) => false,
    }
}
