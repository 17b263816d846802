//! Numbers in words: `4 damage`, `damage equal to your block`, `2 damage for each foe`.

use super::grammar::{Noun, Tense, participle, possessive};
use super::terms::field_label;
use super::{Voice, Wording};
use crate::combat::Target;
use crate::combat::defs::{
    Action, EventCount, FighterStat as Stat, Reading, Since, Subject, Value,
};
use crate::data::{Owner, Thousandths, Word};

/// What a reading starts from.
pub(super) enum Measure {
    /// `your block`.
    Amount(String),
    /// `card in your hand`.
    Count(Noun),
    /// Either will do: `your block`, and `block you have`.
    Both(String, Noun),
}

impl Measure {
    fn amount(self) -> String {
        match self {
            Self::Amount(amount) | Self::Both(amount, _) => amount,
            Self::Count(noun) => format!("the number of {}", noun.many),
        }
    }
}

impl Wording<'_> {
    pub(crate) fn number(&self, value: &Value) -> String {
        match (value, self.x) {
            (Value::Fixed(number), _) => number.to_string(),
            (Value::X, Some(x)) => x.to_string(),
            (Value::X, None) => "X".into(),
            (Value::Roll(roll), _) if roll.sides() == 1 => roll.least.to_string(),
            (Value::Roll(roll), _) => format!("{}–{}", roll.least, roll.most),
            (Value::Read(reading), _) => self.reading(reading),
        }
    }

    /// `4 damage`, `2 cards`, `damage equal to your block`, `2 damage for each foe`.
    pub(crate) fn so_many(&self, value: &Value, unit: &Noun) -> String {
        let Value::Read(reading) = value else {
            return unit.counted(&self.number(value));
        };
        if let Some(number) = self.of_x(reading) {
            return unit.counted(&number);
        }
        match self.per_thing(reading, &|count| unit.counted(count)) {
            Some(text) => text,
            None if unit.many.is_empty() => self.reading(reading),
            None => format!("{} equal to {}", unit.many, self.reading(reading)),
        }
    }

    /// Like [`Wording::so_many`], with the final number first: `12 damage (your block)`.
    pub(super) fn quantity(&self, value: &Value, shown: Option<&str>, unit: &str) -> String {
        match (value, shown) {
            (Value::Read(reading), Some(shown)) if self.is_worth_explaining(reading) => {
                let how = self.per_thing(reading, &|count| count.into());
                let how = how.unwrap_or_else(|| self.reading(reading));
                format!("{shown} {unit} ({how})")
            }
            (_, Some(shown)) => format!("{shown} {unit}"),
            (_, None) => self.so_many(value, &Noun::mass(unit)),
        }
    }

    fn is_worth_explaining(&self, reading: &Reading) -> bool {
        match reading.subject {
            Subject::Fighters(_, Stat::Stacks(status)) => !self.defs.status(status).is_hidden,
            _ => self.of_x(reading).is_none(),
        }
    }

    /// `2 more cards`, `1 less for each skill played this turn`.
    pub(crate) fn more_or_less(&self, change: &Value, unit: &Noun) -> String {
        let less = if unit.one == unit.many {
            "less"
        } else {
            "fewer"
        };
        let (size, direction) = match self.negated(change) {
            Some(size) => (size, less),
            None => (change.clone(), "more"),
        };
        let text = self.so_many(&size, &unit.clone().preceded_by(direction));
        let text = text.replace("  ", " ").replace(" ,", ",");
        text.trim_end().into()
    }

    /// The size of a number that is sure not to be above 0.
    pub(super) fn negated(&self, value: &Value) -> Option<Value> {
        match value {
            Value::Fixed(number @ ..0) => Some(Value::Fixed(number.saturating_neg())),
            Value::X => self
                .x
                .filter(|x| *x < 0)
                .map(|x| Value::Fixed(-i64::from(x))),
            Value::Roll(roll) if roll.most <= 0 => Some(Value::Roll(roll.negated())),
            Value::Roll(_) | Value::Fixed(_) => None,
            Value::Read(reading) if reading.may_read_below_zero() => None,
            Value::Read(reading) => {
                let Value::Fixed(add @ ..=0) = reading.add else {
                    return None;
                };
                // A negative number rounds away from 0, so a fraction has no such twin.
                let is_whole = reading.div == 1 && reading.mul.0 % Thousandths::ONE.0 == 0;
                (reading.mul.0 < 0 && is_whole).then(|| {
                    Value::Read(Box::new(Reading {
                        mul: Thousandths(reading.mul.0.saturating_neg()),
                        add: Value::Fixed(-add),
                        min: reading.max.map(|max| -max),
                        max: reading.min.map(|min| -min),
                        ..(**reading).clone()
                    }))
                })
            }
        }
    }

    pub(super) fn times_read(&self, reading: &Reading) -> String {
        let in_words = |count: &str| match count {
            "1" => "once".into(),
            "2" => "twice".into(),
            _ => format!("{count} times"),
        };
        if let Some(count) = self.of_x(reading) {
            return format!(" {}", in_words(&count));
        }
        match self.per_thing(reading, &in_words) {
            Some(text) => match text.strip_prefix("once for ") {
                Some(things) => format!(" for {things}"),
                None => format!(
                    " {}",
                    text.replacen(", plus 1 for ", ", and once more for ", 1)
                ),
            },
            None => format!(", as many times as {}", self.reading(reading)),
        }
    }

    /// A reading of `x` as a number or a short formula: `6`, `2X+1`.
    pub(super) fn of_x(&self, reading: &Reading) -> Option<String> {
        let (Subject::X, &Value::Fixed(add)) = (&reading.subject, &reading.add) else {
            return None;
        };
        if let Some(x) = self.x {
            return Some(reading.work_out(x.into(), add).to_string());
        }
        let factor = match rate(reading)? {
            _ if reading.min.is_some() || reading.max.is_some() => return None,
            (1, 1) => String::new(),
            (factor, 1) => factor.to_string(),
            _ => return None,
        };
        Some(match add {
            0 => format!("{factor}X"),
            _ => format!("{factor}X{add:+}"),
        })
    }

    /// `2 damage for each foe`, `6 damage, plus 2 for each foe`; `None` if it is no such count.
    pub(super) fn per_thing(
        &self,
        reading: &Reading,
        with_unit: &dyn Fn(&str) -> String,
    ) -> Option<String> {
        let &Value::Fixed(base @ 0..) = &reading.add else {
            return None;
        };
        let (step, group) = rate(reading)?;
        let thing = match self.measure(&reading.subject) {
            Measure::Count(thing) => thing,
            Measure::Both(_, thing) if step.abs() > 1 || group > 2 => thing,
            _ => return None,
        };
        let each = match group {
            1 => format!("for each {}", thing.one),
            _ => format!("for every {group} {}", thing.many),
        };
        let text = match (base, step) {
            (0, 1..) => format!("{} {each}", with_unit(&step.to_string())),
            (1.., 1..) => format!("{}, plus {step} {each}", with_unit(&base.to_string())),
            (1.., ..=-1) if group == 1 => {
                format!("{}, minus {} {each}", with_unit(&base.to_string()), -step)
            }
            _ => return None,
        };
        Some(text + &limits(reading))
    }

    /// `your block`, `half the target's health, plus 1`.
    pub(super) fn reading(&self, reading: &Reading) -> String {
        if let Some(number) = self.of_x(reading) {
            return number;
        }
        let what = self.measure(&reading.subject).amount();
        let scaled = match (rate(reading), reading.mul.0) {
            (Some((1, 1)), _) => what,
            (Some((2, 1)), _) => format!("twice {what}"),
            (Some((-1, 1)), _) => format!("minus {what}"),
            (Some((1, 2)), _) => format!("half {what}"),
            (Some((1, 3)), _) => format!("a third of {what}"),
            (Some((1, 4)), _) => format!("a quarter of {what}"),
            (Some((1, parts)), _) => format!("1/{parts} of {what}"),
            (_, share @ 0..1000) if reading.div == 1 => {
                format!("{}% of {what}", share as f64 / 10.0)
            }
            _ if reading.div == 1 => format!("{} times {what}", reading.mul.as_f64()),
            _ => format!("{}/{} of {what}", reading.mul.as_f64(), reading.div),
        };
        let sum = match (&reading.add, self.negated(&reading.add)) {
            (Value::Fixed(0), _) => scaled,
            (add, None) => match scaled.strip_prefix("minus ") {
                Some(taken) => format!("{} minus {taken}", self.number(add)),
                None => format!("{scaled} plus {}", self.number(add)),
            },
            (_, Some(size)) => format!("{scaled} minus {}", self.number(&size)),
        };
        sum + &limits(reading)
    }

    pub(super) fn measure(&self, subject: &Subject) -> Measure {
        let held = |unit: &str| {
            let each = Noun::mass(unit).followed_by(" you have");
            Measure::Both(format!("your {unit}"), each)
        };
        match subject {
            Subject::Fighters(of, stat) => self.fighters_measure(*of, *stat),
            Subject::Energy => held("energy"),
            Subject::Gold => held("gold"),
            Subject::Turn => Measure::Amount("the turn's number".into()),
            Subject::X => Measure::Amount(self.number(&Value::X)),
            Subject::Cards(cards) => Measure::Count(cards.counted(self)),
            Subject::Cost(cards) => Measure::Amount(match cards.describe(self).as_str() {
                "it" => "its cost".into(),
                cards => format!("the cost of {cards}"),
            }),
            Subject::Events(count) => Measure::Count(self.counted_events(count)),
            Subject::Last => self.last_measure(),
            Subject::Event(field) => {
                Measure::Amount(field_label(self.event.unwrap_or(Word::new("")), field))
            }
        }
    }

    fn fighters_measure(&self, of: Target, stat: Stat) -> Measure {
        let who = self.who(of);
        let whose = possessive(who);
        let held = |unit: &str| {
            let place = match who {
                "you" => " you have".into(),
                _ => format!(" on {who}"),
            };
            let each = Noun::mass(unit).followed_by(&place);
            match of.is_several() {
                true => Measure::Both(format!("the total {}", each.one), each),
                false => Measure::Both(format!("{whose} {unit}"), each),
            }
        };
        match stat {
            Stat::Hp => Measure::Amount(format!("{whose} health")),
            Stat::MaxHp => Measure::Amount(format!("{whose} maximum health")),
            Stat::HpPercent => Measure::Amount(format!("{whose} health in percent")),
            Stat::Block => held("block"),
            Stat::Stacks(status) => held(self.status_name(status)),
            Stat::IntentDamage => Measure::Amount(format!("{whose} intended damage")),
            Stat::IntentHits => {
                Measure::Count(Noun::regular("hit").followed_by(&format!(" in {whose} intent")))
            }
            Stat::Pending => {
                let owner = match who {
                    "you" => " you have waiting".into(),
                    _ => format!(" waiting from {who}"),
                };
                Measure::Count(Noun::regular("delayed effect").followed_by(&owner))
            }
            Stat::Count => Measure::Count(self.headcount(of)),
        }
    }

    fn headcount(&self, of: Target) -> Noun {
        let foe = match self.voice {
            Voice::You => Noun::new("enemy", "enemies"),
            Voice::It => Noun::regular("foe"),
        };
        let fighter = Noun::regular("fighter");
        match of {
            Target::AllEnemies => foe,
            Target::OtherEnemies => foe.preceded_by("other"),
            Target::AllAllies => {
                fighter.followed_by(&format!(" on {} side", possessive(self.subject())))
            }
            Target::All => fighter,
            _ => Noun::regular("standing target"),
        }
    }

    fn counted_events(&self, count: &EventCount) -> Noun {
        let happening = self.counted_happening(count, Tense::Perfect);
        let noun = match happening.deed {
            Some((verb, object)) => object.followed_by(&format!(" {}", participle(verb))),
            None => Noun::regular("time").followed_by(&format!(" {}", happening.clause)),
        };
        noun.followed_by(period(count))
    }

    pub(super) fn counted_happening(&self, count: &EventCount, tense: Tense) -> super::Happening {
        let mut declared = self.defs.vocabulary.events.iter();
        let signal = declared.find(|it| it.name == count.on);
        let owner = signal.map_or(Owner::Shipped, |it| it.owner);
        self.happening((count.on, owner), &count.matcher, tense)
    }

    fn last_measure(&self) -> Measure {
        let both = |what: &str| Measure::Both(format!("the {what}"), Noun::mass(what));
        let unknown = Measure::Amount("that amount".into());
        let Some(previous) = self.previous else {
            return unknown;
        };
        match &previous.action {
            Action::Damage => both("unblocked damage"),
            Action::LoseHp => both("health lost"),
            Action::Heal => both("health regained"),
            Action::Block => both("block gained"),
            Action::GainEnergy => both("energy gained"),
            Action::LoseBlock => both("block removed"),
            Action::LoseEnergy => both("energy lost"),
            Action::LoseMaxHp => both("maximum health lost"),
            Action::RemoveStatuses(polarity) => {
                Measure::Count(Noun::regular(&polarity.to_string()).followed_by(" removed"))
            }
            Action::GainMaxHp => both("maximum health gained"),
            Action::ApplyStatus(status) => both(&format!("{} applied", self.status_name(*status))),
            Action::RemoveStatus(status) => both(&format!("{} removed", self.status_name(*status))),
            Action::Detailed { detail, .. } => Measure::Count(detail.counted(self)),
            Action::Registered { handler, .. } => {
                match self.defs.vocabulary.effects[*handler].result {
                    Some((one, many)) => Measure::Count(Noun::new(one, many)),
                    None => unknown,
                }
            }
            _ => unknown,
        }
    }

    /// Whether the previous effect is sure to have touched no more than one thing.
    pub(crate) fn last_is_one(&self) -> bool {
        self.previous_is_one
    }
}

pub(super) fn period(count: &EventCount) -> &'static str {
    match count.since {
        Since::Turn => " this turn",
        Since::Fight => " this fight",
    }
}

/// A reading's scale as so much for every so many, if it gives whole steps.
fn rate(reading: &Reading) -> Option<(i64, i64)> {
    const ONE: i64 = Thousandths::ONE.0;
    match (reading.mul.0, reading.div) {
        (ONE, group) => Some((1, group)),
        (step, 1) if step % ONE == 0 => Some((step / ONE, 1)),
        (share @ 1..ONE, 1) if ONE % share == 0 => Some((1, ONE / share)),
        _ => None,
    }
}

fn limits(reading: &Reading) -> String {
    match (reading.min, reading.max) {
        (None | Some(0), None) => String::new(),
        (None | Some(0), Some(most)) => format!(", up to {most}"),
        (Some(least), None) => format!(", at least {least}"),
        (Some(least), Some(most)) => format!(", from {least} to {most}"),
    }
}
