//! Effects in two or three words each, for an intent's line.

use super::shown::Shown;
use crate::combat::defs::{Action, Effect, Value};
use crate::combat::forecast::Numbers;
use crate::combat::{
    Definitions, Effects, Estimate, FieldKind, FighterId, Figure, Kit, MAX_TIMES, Phrase, Scene,
    Target,
};
use crate::data::text::capitalised;

impl<K: Kit> Scene<'_, K> {
    /// Each effect in two or three words, such as `Attack 4×2` or `Weak 1`, with the final numbers
    /// from a forecast.
    pub fn summarise(
        self,
        effects: &Effects,
        source: FighterId,
        figures: &[Option<Figure>],
    ) -> Vec<String> {
        self.summarise_numbers(effects, source, Numbers::from_figures(figures))
    }

    /// Like [`Scene::summarise`]. Where targets' numbers differ, it gives the hero's.
    pub(crate) fn summarise_numbers(
        self,
        effects: &Effects,
        source: FighterId,
        numbers: Numbers<'_>,
    ) -> Vec<String> {
        let shown = self.shown(effects, source, None, numbers);
        let mut parts = Vec::new();
        for (index, effect) in effects.0.iter().enumerate() {
            // An effect that will not run is no part of what the player must answer.
            let will_run = if numbers.figures.is_empty() {
                effect.condition.is_none()
            } else {
                let may_reach_nobody = effect.target == Target::OtherEnemies;
                numbers
                    .figure(index)
                    .is_some_and(|it| it.amount.is_some() || !may_reach_nobody)
            };
            let is_seen = !is_hidden(self.definitions(), effect);
            if will_run && is_seen && self.rules.allows(&effect.action) {
                parts.push(summary(self.definitions(), effect, &shown[index]));
            }
        }
        parts.dedup_by(|later, earlier| later == earlier && !later.starts_with("Attack"));
        parts
    }
}

fn summary(defs: &Definitions, effect: &Effect, shown: &Shown) -> String {
    let written = effect.number.as_ref().map_or(Estimate::Unknown, as_written);
    let amount = shown.brief().unwrap_or_else(|| written.to_string());
    let times = match shown.times.unwrap_or(as_written(&effect.times)) {
        Estimate::Exact(1) => String::new(),
        Estimate::Exact(times) => format!("×{}", times.min(MAX_TIMES.into())),
        times => format!("×{times}"),
    };
    action_summary(defs, effect, &amount, &shown.inside) + &times
}

/// `shown` is indexed like `effects`, and may be shorter.
fn list(defs: &Definitions, effects: &Effects, shown: &[Shown]) -> String {
    let as_written = Shown::default();
    let numbers = shown.iter().chain(std::iter::repeat(&as_written));
    let seen = (effects.0.iter().zip(numbers)).filter(|(effect, _)| !is_hidden(defs, effect));
    let parts = seen.map(|(effect, shown)| summary(defs, effect, shown));
    parts.collect::<Vec<_>>().join(", ")
}

fn is_hidden(defs: &Definitions, effect: &Effect) -> bool {
    match effect.action {
        Action::ApplyStatus(status) | Action::RemoveStatus(status) => defs.status(status).is_hidden,
        _ => false,
    }
}

fn as_written(value: &Value) -> Estimate {
    match value {
        Value::Fixed(number) => Estimate::Exact(*number),
        Value::Roll(roll) => Estimate::Between(roll.least, roll.most),
        Value::X | Value::Read(_) => Estimate::Unknown,
    }
}

fn action_summary(defs: &Definitions, effect: &Effect, amount: &str, inside: &[Shown]) -> String {
    match &effect.action {
        Action::Damage => format!("Attack {amount}"),
        Action::Block if effect.target != Target::Source => format!("Shields {amount}"),
        Action::Block => format!("Block {amount}"),
        Action::ApplyStatus(status) => format!("{} {amount}", defs.status(*status).named),
        Action::RemoveStatus(status) if effect.number.is_some() => {
            format!("{} -{amount}", defs.status(*status).named)
        }
        Action::RemoveStatus(status) => format!("Ends {}", defs.status(*status).named),
        Action::Heal => format!("Heal {amount}"),
        Action::LoseHp if effect.target == Target::Source => format!("Self-harm {amount}"),
        Action::LoseHp => format!("Drain {amount}"),
        Action::GainEnergy => format!("Energy {amount}"),
        Action::GainMaxHp => format!("Grow {amount}"),
        Action::Summon(_) => "Summon".into(),
        Action::SetPattern(_) => "Shift".into(),
        Action::Detailed { detail, .. } => detail.summary(),
        Action::Later(later) => format!("In {amount}: {}", list(defs, &later.effects, inside)),
        Action::Each(effects) => format!("Each: {}", list(defs, effects, inside)),
        Action::LoseBlock if effect.number.is_some() => format!("Breaks {amount} block"),
        Action::LoseBlock => "Breaks block".into(),
        Action::LoseEnergy => format!("Saps energy {amount}"),
        Action::LoseMaxHp => format!("Wither {amount}"),
        Action::RemoveStatuses(polarity) => format!("Ends {polarity}s"),
        Action::EndTurn => "Ends turn".into(),
        Action::GainItem(_) => "Item".into(),
        Action::Foresee | Action::Advance => {
            format!("{} {amount}", capitalised(effect.kind.as_str()))
        }
        Action::Flee
        | Action::Replan
        | Action::Stall
        | Action::Postpone
        | Action::Hurry { .. }
        | Action::Redirect(_) => capitalised(effect.kind.as_str()),
        Action::Registered { handler, arguments } => {
            let declared = &defs.vocabulary.effects[*handler];
            let name = capitalised(&declared.name.as_str().replace('_', " "));
            if effect.number.is_none() {
                return name;
            }
            // An effect that names an entry, such as a card, goes by that entry's name.
            let phrase = Phrase {
                amount: "",
                arguments,
            };
            let entry_field = declared
                .fields
                .iter()
                .find(|field| matches!(field.kind, FieldKind::Entry(_)));
            match entry_field.and_then(|field| phrase.field(field.name)) {
                Some(entry) => format!("+{amount} {entry}"),
                None => format!("{name} {amount}"),
            }
        }
    }
}
