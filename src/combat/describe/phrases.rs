//! The small parts of a sentence: targets, numbers, repetitions and conditions.

use super::{Voice, Wording};
use crate::combat::defs::{Condition, FighterStat as Stat, Reading, Subject, Test, Value};
use crate::combat::{Estimate, FighterId, Kit, MAX_TIMES, Target};

impl<K: Kit> Wording<'_, K> {
    /// Whether a target is the one whose effects are described.
    pub(super) fn is_self(&self, target: Target) -> bool {
        match target {
            Target::Source => true,
            // Where allies are played too, "you" need not be the hero.
            Target::Hero => self.voice == Voice::You && !K::is_played(FighterId::ally(1)),
            _ => false,
        }
    }

    /// A target as the object of a sentence.
    pub(super) fn whom(&self, target: Target) -> &'static str {
        let you = self.voice == Voice::You;
        match target {
            _ if you && self.is_self(target) => "yourself",
            Target::Source => "itself",
            Target::Hero => "the hero",
            Target::Chosen => "the target",
            Target::AllEnemies if you => "all enemies",
            Target::AllEnemies => "all its foes",
            Target::RandomEnemy if you => "a random enemy",
            Target::RandomEnemy => "a random foe",
            Target::All => "everyone",
            Target::AllAllies if you => "your whole side",
            Target::AllAllies => "its whole side",
            Target::WeakestAlly if you => "your weakest ally",
            Target::WeakestAlly => "its weakest ally",
            _ => "another",
        }
    }

    /// `your block`, `half the target's health`.
    pub(super) fn reading(&self, reading: &Reading) -> String {
        let Subject::Fighters(of, stat) = reading.subject else {
            return "a number".into();
        };
        let whose = match self.whom(of) {
            "yourself" => "your".to_owned(),
            "itself" => "its".to_owned(),
            whom if whom.ends_with('s') => format!("{whom}'"),
            whom => format!("{whom}'s"),
        };
        let what = match stat {
            Stat::Count => match of {
                Target::AllEnemies => "the number of foes".to_owned(),
                Target::AllAllies if self.voice == Voice::You => {
                    "the number on your side".to_owned()
                }
                Target::AllAllies => "the number on its side".to_owned(),
                _ => "the number of fighters".to_owned(),
            },
            Stat::Stacks(status) => {
                format!("{whose} {}", self.rules.defs.status(status).named)
            }
            Stat::MaxHp => format!("{whose} maximum health"),
            Stat::HpPercent => format!("{whose} health in percent"),
            Stat::Block => format!("{whose} block"),
            _ => format!("{whose} health"),
        };
        match reading.mul.0 {
            1000 => what,
            500 => format!("half {what}"),
            2000 => format!("twice {what}"),
            250 => format!("a quarter of {what}"),
            thousandths @ 0..1000 => format!("{}% of {what}", thousandths as f64 / 10.0),
            _ => format!("{} times {what}", reading.mul.as_f64()),
        }
    }

    pub(super) fn number(&self, value: &Value) -> String {
        match (value, self.x) {
            (Value::Fixed(number), _) => number.to_string(),
            (Value::X, Some(x)) => x.to_string(),
            (Value::X, None) => "X".into(),
            (Value::Roll(roll), _) => format!("{}–{}", roll.least, roll.most),
            (Value::Read(reading), _) => self.reading(reading),
        }
    }

    /// `4 damage`, `damage equal to your block`, or with a final number, `12 damage (your block)`.
    pub(super) fn quantity(&self, value: &Value, shown: Option<&str>, noun: &str) -> String {
        match (value, shown) {
            (Value::Read(reading), Some(shown)) => {
                format!("{shown} {noun} ({})", self.reading(reading))
            }
            (Value::Read(reading), None) => format!("{noun} equal to {}", self.reading(reading)),
            (_, Some(shown)) => format!("{shown} {noun}"),
            (_, None) => format!("{} {noun}", self.number(value)),
        }
    }

    /// What follows an effect to say how often it happens: ` twice`, or nothing.
    pub(super) fn times(&self, times: &Value, shown: Option<Estimate>) -> String {
        let count = match (shown, times) {
            (Some(shown), _) => shown.to_string(),
            (None, Value::Read(reading)) if reading.is_exactly(Target::AllEnemies, Stat::Count) => {
                return ", once for each foe".into();
            }
            (None, Value::Read(reading)) => {
                return format!(", as many times as {}", self.reading(reading));
            }
            (None, Value::Fixed(count)) => (*count).min(MAX_TIMES.into()).to_string(),
            (None, _) => self.number(times),
        };
        match count.as_str() {
            "1" if shown.is_none() => String::new(),
            "1" => " once".into(),
            "2" => " twice".into(),
            _ => format!(" {count} times"),
        }
    }

    /// What follows "if".
    pub(super) fn condition(&self, condition: &Condition) -> String {
        let tests: Vec<String> = condition.tests.iter().map(|it| self.test(it)).collect();
        tests.join(" and ")
    }

    fn test(&self, condition: &Test) -> String {
        if let Some(short) = self.short_condition(condition) {
            return short;
        }
        let subject = self.number(&condition.value);
        let (subject, unit) = match subject.strip_suffix(" in percent") {
            Some(health) => (health, "%"),
            None => (subject.as_str(), ""),
        };
        match bounds(condition) {
            (Some(least), Some(most)) if least == most => format!("{subject} is {least}{unit}"),
            (Some(least), Some(most)) => format!("{subject} is {least} to {most}{unit}"),
            (Some(least), None) => format!("{subject} is {least}{unit} or more"),
            (None, Some(0)) => format!("{subject} is 0"),
            (None, most) => format!("{subject} is {}{unit} or less", most.unwrap_or_default()),
        }
    }

    /// The commonest conditions have words of their own: `it falls`, `you have no block`.
    fn short_condition(&self, condition: &Test) -> Option<String> {
        let Value::Read(reading) = &condition.value else {
            return None;
        };
        let (Subject::Fighters(of, stat), true) = (&reading.subject, reading.is_unscaled()) else {
            return None;
        };
        let (who, has) = match (of, self.voice) {
            (Target::Source, Voice::You) => ("you", "have"),
            (Target::Chosen, Voice::It) => ("its target", "has"),
            (Target::Source | Target::Chosen, _) => ("it", "has"),
            _ => return None,
        };
        let what = match stat {
            Stat::Stacks(status) => self.rules.defs.status(*status).named.name(),
            _ => "block",
        };
        let (least, most) = bounds(condition);
        match (stat, least, most) {
            (Stat::Hp, None, Some(0)) if who != "you" => Some(format!("{who} falls")),
            (Stat::Stacks(_) | Stat::Block, None, Some(0)) => {
                Some(format!("{who} {has} no {what}"))
            }
            (Stat::Stacks(_) | Stat::Block, Some(1), None) => Some(format!("{who} {has} {what}")),
            (Stat::Stacks(_) | Stat::Block, Some(least), None) => {
                Some(format!("{who} {has} {least}+ {what}"))
            }
            _ => None,
        }
    }
}

fn bounds(test: &Test) -> (Option<i64>, Option<i64>) {
    let fixed = |bound: &Option<Value>| match bound.as_ref().or(test.equals.as_ref()) {
        Some(Value::Fixed(number)) => Some(*number),
        _ => None,
    };
    (fixed(&test.at_least), fixed(&test.at_most))
}

impl<K: Kit> crate::combat::defs::Words for Wording<'_, K> {
    fn number(&self, value: &Value) -> String {
        Wording::number(self, value)
    }

    fn list(&self, effects: &crate::combat::Effects) -> String {
        Wording::list(self, effects)
    }
}
