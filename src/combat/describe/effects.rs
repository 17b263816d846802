//! A sentence for each effect of a list.

use super::shown::{Amount, Shown};
use super::{Voice, Wording};
use crate::combat::defs::{Action, Argument, Effect, FighterStat as Stat, Value};
use crate::combat::{Effects, Estimate, FighterId, Kit, Phrase, Target};
use crate::data::Word;
use crate::data::text::{capitalised, uncapitalised};

impl<K: Kit> Wording<'_, K> {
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
        let as_written = Shown::default();
        let mut sentences = Vec::new();
        for (index, effect) in effects.0.iter().enumerate() {
            // An effect whose kit is not in play is left out.
            if self.rules.allows(&effect.action) {
                let shown = shown.get(index).unwrap_or(&as_written);
                sentences.push(self.sentence(effect, shown, name));
            }
        }
        if sentences.is_empty() {
            "Do nothing.".into()
        } else {
            sentences.join(" ")
        }
    }

    fn sentence(
        &self,
        effect: &Effect,
        shown: &Shown,
        name: &dyn Fn(FighterId) -> String,
    ) -> String {
        let amount = shown.in_words(effect, name);
        let mut does = self.action(effect, amount.as_ref());
        does += &self.times(&effect.times, shown.times);
        if let Some(amount) = &amount
            && effect.number.is_some()
        {
            does += &amount.aside;
        }
        match &effect.condition {
            Some(condition) => format!(
                "If {}, {}.",
                self.condition(condition),
                uncapitalised(&does)
            ),
            None => format!("{}.", capitalised(&does)),
        }
    }

    /// What the effect does once, in lower case: `deal 4 damage to all enemies`.
    fn action(&self, effect: &Effect, amount: Option<&Amount>) -> String {
        let defs = &self.rules.defs;
        let whom = self.whom(effect.target);
        let on_self = self.is_self(effect.target);
        let final_number = amount.map(|amount| amount.number.as_str());
        let quantity = |noun: &str| match &effect.number {
            Some(value) => self.quantity(value, final_number, noun),
            None => format!("all {noun}"),
        };
        // The chosen target goes without saying.
        let target = |preposition: &str| match effect.target {
            Target::Chosen => String::new(),
            _ => format!(" {preposition} {whom}"),
        };
        let take_away = |stacks: String| {
            if on_self {
                format!("lose {stacks}")
            } else {
                format!("remove {stacks}{}", target("from"))
            }
        };
        match &effect.action {
            Action::Damage => format!("deal {}{}", quantity("damage"), target("to")),
            Action::Block if on_self => format!("gain {}", quantity("block")),
            Action::Block => format!("give {} to {whom}", quantity("block")),
            Action::ApplyStatus(status) => {
                let name = defs.status(*status).named.name();
                match stacks_taken_away(effect, amount) {
                    Some(stacks) => take_away(format!("{stacks} {name}")),
                    None if on_self => format!("gain {}", quantity(name)),
                    None => format!("apply {}{}", quantity(name), target("to")),
                }
            }
            Action::RemoveStatus(status) => take_away(quantity(defs.status(*status).named.name())),
            Action::Heal if on_self => format!("regain {}", quantity("health")),
            Action::Heal => format!("restore {} to {whom}", quantity("health")),
            Action::LoseHp if on_self && is_all_own_health(effect) => "fall".into(),
            Action::LoseHp if on_self => format!("lose {}", quantity("health")),
            Action::LoseHp => format!("drain {}{}", quantity("health"), target("from")),
            Action::GainEnergy if self.voice == Voice::You => {
                format!("gain {}", quantity("energy"))
            }
            Action::GainEnergy => format!("give the hero {}", quantity("energy")),
            Action::GainMaxHp if on_self => format!("gain {}", quantity("maximum health")),
            Action::GainMaxHp => format!("give {} to {whom}", quantity("maximum health")),
            Action::Summon(enemy) if effect.number.is_some() => {
                let enemy = &defs.enemy(*enemy).named;
                format!("summon {enemy} with {}", quantity("health"))
            }
            Action::Summon(enemy) => format!("summon {}", defs.enemy(*enemy).named),
            Action::SetPattern(_) => "change tactics".into(),
            Action::Detailed { detail, .. } => detail.describe(self),
            Action::Later(later) => format!("later, {}", self.list(&later.effects)),
            Action::Flee
            | Action::EndTurn
            | Action::GainItem(_)
            | Action::Foresee
            | Action::Postpone
            | Action::Hurry { .. }
            | Action::Redirect(_)
            | Action::Advance => effect.kind.to_string(),
            Action::Registered { handler, arguments } => {
                self.registered(*handler, arguments, effect.number.as_ref(), final_number)
            }
        }
    }

    /// A kit's own effect, in the words that its type declares.
    fn registered(
        &self,
        handler: usize,
        arguments: &[(Word<'static>, Argument)],
        written: Option<&Value>,
        final_number: Option<&str>,
    ) -> String {
        let wording = self.rules.defs.vocabulary.effects[handler].wording;
        let with_amount = |amount: &str| wording(&Phrase { amount, arguments });
        match (written, final_number) {
            (None, _) => with_amount(""),
            (Some(_), Some(number)) => with_amount(number),
            (Some(Value::Read(reading)), None) => {
                format!("{} (N is {})", with_amount("N"), self.reading(reading))
            }
            (Some(value), None) => with_amount(&self.number(value)),
        }
    }
}

/// How many stacks an `apply_status` takes away, if its number is sure to be negative.
fn stacks_taken_away(effect: &Effect, amount: Option<&Amount>) -> Option<Estimate> {
    let change = match (amount, &effect.number) {
        (Some(amount), _) => amount.estimate,
        (None, Some(Value::Fixed(stacks))) => Estimate::Exact(*stacks),
        (None, _) => return None,
    };
    let (_, most) = change.bounds()?;
    (most < 0).then(|| -change)
}

fn is_all_own_health(effect: &Effect) -> bool {
    match &effect.number {
        Some(Value::Read(reading)) => reading.is_exactly(Target::Source, Stat::Hp),
        _ => false,
    }
}
