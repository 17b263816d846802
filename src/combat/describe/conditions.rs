//! Conditions in words: what follows "if".

use super::Wording;
use super::grammar::{Bounds, Noun, Tense, conjugated, participle};
use super::numbers::{Measure, period};
use crate::combat::Target;
use crate::combat::defs::{
    Action, Condition, EventCount, FighterStat as Stat, Subject, Test, Value,
};

impl Wording<'_> {
    pub(crate) fn condition(&self, condition: &Condition) -> String {
        let mut tests: Vec<String> = condition.tests.iter().map(|it| self.test(it)).collect();
        tests.dedup();
        let mut text = String::new();
        for (index, test) in tests.iter().enumerate() {
            if index == 0 {
                text += test;
                continue;
            }
            // "the target has Weak and Poison".
            let shared = ["you have ", "it has ", "the target has ", "the target "]
                .into_iter()
                .find(|lead| test.starts_with(lead) && tests[index - 1].starts_with(lead))
                .filter(|_| !test.contains(" this ") && !tests[index - 1].contains(" this "));
            text += " and ";
            text += &test[shared.map_or(0, str::len)..];
        }
        text
    }

    fn test(&self, test: &Test) -> String {
        let Some(bounds) = fixed_bounds(test) else {
            return self.comparison(test);
        };
        if let Value::Read(reading) = &test.value
            && reading.is_unscaled()
            && let Some(text) = self.plain_test(&reading.subject, bounds)
        {
            return text;
        }
        if let Value::Roll(roll) = test.value {
            let least = bounds.0.unwrap_or(roll.least).max(roll.least);
            let most = bounds.1.unwrap_or(roll.most).min(roll.most);
            let hits = (most - least + 1).max(0);
            return format!("a {hits} in {} chance comes up", roll.sides());
        }
        format!("{} is {bounds}", self.number(&test.value))
    }

    /// For bounds that are not plain numbers.
    fn comparison(&self, test: &Test) -> String {
        let bounds = [
            ("equal to", &test.equals),
            ("at least", &test.at_least),
            ("at most", &test.at_most),
        ];
        let word = |(relation, bound): (&str, &Option<Value>)| {
            Some(format!("{relation} {}", self.number(bound.as_ref()?)))
        };
        let bounds: Vec<String> = bounds.into_iter().filter_map(word).collect();
        format!("{} is {}", self.number(&test.value), bounds.join(" and "))
    }

    /// Most tests of an unscaled reading have words of their own: `you have no block`.
    fn plain_test(&self, subject: &Subject, bounds: Bounds) -> Option<String> {
        let you_have = |noun: &Noun| format!("you have {}", bounds.of(noun));
        match subject {
            Subject::Fighters(of, stat) => self.fighter_test(*of, *stat, bounds),
            Subject::Cost(_) => None,
            Subject::Energy => Some(you_have(&Noun::mass("energy"))),
            Subject::Gold => Some(you_have(&Noun::mass("gold"))),
            Subject::Cards(cards) => cards
                .tested(self, bounds)
                .or_else(|| Some(you_have(&cards.counted(self)))),
            Subject::Events(count) => Some(self.events_test(count, bounds)),
            Subject::Turn => Some(match bounds {
                Bounds(Some(first), None) => format!("it is turn {first} or later"),
                Bounds(None, Some(last @ 2..)) => format!("it is turn {last} or earlier"),
                Bounds(None, Some(1)) => "it is turn 1".into(),
                _ => format!("it is turn {bounds}"),
            }),
            Subject::Last => self.last_test(bounds),
            Subject::X | Subject::Event(_) => None,
        }
    }

    fn last_test(&self, bounds: Bounds) -> Option<String> {
        match (&self.previous?.action, self.measure(&Subject::Last)) {
            (Action::Damage, Measure::Both(_, damage)) => {
                Some(format!("that deals {}", bounds.of(&damage)))
            }
            (_, Measure::Count(things) | Measure::Both(_, things)) => {
                let (one, done) = things.one.rsplit_once(' ')?;
                let (many, _) = things.many.rsplit_once(' ')?;
                let counted = bounds.of(&Noun::new(one, many));
                let verb = if counted.ends_with(one) {
                    "was"
                } else {
                    "were"
                };
                Some(format!("{counted} {verb} {done}"))
            }
            _ => None,
        }
    }

    fn events_test(&self, count: &EventCount, bounds: Bounds) -> String {
        let tense = match bounds.is_none() {
            true => Tense::NotYet,
            false => Tense::Perfect,
        };
        let happening = self.counted_happening(count, tense);
        let text = match happening.deed {
            _ if bounds.is_none() && !happening.clause.starts_with("you ") => {
                if happening.clause.starts_with("it ") {
                    happening.clause
                } else {
                    // "An enemy hasn't fallen" would say that one still stands.
                    let clause = self.counted_happening(count, Tense::Perfect).clause;
                    format!("not once {clause}")
                }
            }
            _ if bounds.is_none() || bounds.is_some() => happening.clause,
            Some((verb, object)) => format!("you have {} {}", participle(verb), bounds.of(&object)),
            None => format!("{} {}", happening.clause, bounds.of(&Noun::regular("time"))),
        };
        text + period(count)
    }

    fn fighter_test(&self, of: Target, stat: Stat, bounds: Bounds) -> Option<String> {
        let who = self.who(of);
        let is_several = of.is_several();
        let says = |predicate: &str| conjugated(who, predicate, Tense::Present);
        let has = |unit: &str| says(&format!("have {}", bounds.of(&Noun::mass(unit))));
        let is = if who == "you" { "are" } else { "is" };
        Some(match stat {
            Stat::Count if is_several => {
                let Measure::Count(noun) = self.measure(&Subject::Fighters(of, stat)) else {
                    return None;
                };
                let counted = bounds.of(&noun);
                let verb = if counted.ends_with(&noun.one) {
                    "is"
                } else {
                    "are"
                };
                format!("there {verb} {counted}")
            }
            Stat::IntentDamage | Stat::IntentHits if of == Target::AllEnemies => match bounds {
                _ if bounds.is_some() => "any foe intends to attack".into(),
                _ if bounds.is_none() && stat == Stat::IntentHits => {
                    "no foe intends to attack".into()
                }
                _ => return None,
            },
            _ if is_several => return None,
            Stat::Hp | Stat::Count if bounds.is_none() => says("fall"),
            Stat::Hp | Stat::Count if bounds.is_some() => format!("{who} {is} still standing"),
            Stat::Hp => has("health"),
            Stat::MaxHp => has("maximum health"),
            Stat::Block => has("block"),
            Stat::Stacks(status) if self.defs.status(status).is_hidden => return None,
            Stat::Stacks(status) if self.defs.status(status).is_signed => return None,
            Stat::Stacks(status) => has(self.status_name(status)),
            Stat::HpPercent => format!("{who} {is} at {}", share_of_health(bounds)?),
            Stat::IntentDamage | Stat::IntentHits if bounds.is_some() => says("intend to attack"),
            Stat::IntentHits if bounds.is_none() => says("intend no attack"),
            Stat::IntentHits => says(&format!("intend {}", bounds.of(&Noun::regular("hit")))),
            Stat::IntentDamage => says(&format!("intend {}", bounds.of(&Noun::mass("damage")))),
            Stat::Pending => {
                let waiting = bounds.of(&Noun::regular("delayed effect"));
                says(&format!("have {waiting} waiting"))
            }
            Stat::Count => return None,
        })
    }
}

fn share_of_health(bounds: Bounds) -> Option<String> {
    let share = |percent: i64| match percent {
        50 => "half health".into(),
        _ => format!("{percent}% health"),
    };
    Some(match bounds {
        Bounds(Some(100), _) => "full health".into(),
        Bounds(Some(least), None) => format!("{} or more", share(least)),
        Bounds(None, Some(most)) => format!("{} or less", share(most)),
        Bounds(Some(_), Some(_)) => format!("{bounds}% health"),
        Bounds(None, None) => return None,
    })
}

/// `None` if one of them is not a plain number.
fn fixed_bounds(test: &Test) -> Option<Bounds> {
    let fixed = |bound: &Option<Value>| match bound {
        None => Some(None),
        Some(Value::Fixed(number)) => Some(Some(*number)),
        Some(_) => None,
    };
    match (
        fixed(&test.at_least)?,
        fixed(&test.at_most)?,
        fixed(&test.equals)?,
    ) {
        (least, most, None) => Some(Bounds(least, most)),
        (None, None, exactly) => Some(Bounds(exactly, exactly)),
        _ => None,
    }
}
