//! Which final numbers rules text shows in place of the written ones.

use std::cmp::Reverse;

use super::defs::{Action, Effect, Value};
use super::forecast::Numbers;
use super::{
    Context, Effects, Estimate, FighterId, Kit, Scene, Side, Target, arithmetic, saturate,
    saturate_signed,
};
use crate::data::text::listed;

/// So many targets whose number differs are named; more would not fit on a card.
const MOST_NAMED: usize = 2;

/// The final numbers of one effect. `None` leaves what is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shown {
    pub amount: Option<Estimate>,
    pub times: Option<Estimate>,
    /// The amount for each target, if they are not all the same.
    by_target: Vec<(FighterId, Estimate)>,
}

/// An amount in words.
pub(super) struct Amount {
    /// All that `number` allows.
    pub span: Estimate,
    /// `4`, `4–6` for a draw, or `4 or 6`.
    pub number: String,
    /// To follow the effect: ` (6 to Slime 2)`, or nothing.
    pub aside: String,
}

impl Shown {
    fn with_amounts(mut self, amounts: Vec<(FighterId, Estimate)>) -> Self {
        if amounts.iter().any(|(_, amount)| *amount != amounts[0].1) {
            self.by_target = amounts;
        }
        self
    }

    /// The different amounts, lowest first.
    fn distinct(&self) -> Vec<Estimate> {
        let mut amounts: Vec<Estimate> = self.by_target.iter().map(|(_, amount)| *amount).collect();
        amounts.sort_by_key(|amount| amount.bounds());
        amounts.dedup();
        amounts
    }

    /// For an intent: the amount that the hero faces, or else each one, as in `2/4`.
    pub fn brief(&self) -> Option<String> {
        if self.by_target.is_empty() {
            return self.amount.map(|amount| amount.to_string());
        }
        let on_hero = self.by_target.iter().find(|(id, _)| *id == FighterId::HERO);
        let amounts = on_hero.map_or_else(|| self.distinct(), |(_, amount)| vec![*amount]);
        Some(
            amounts
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join("/"),
        )
    }

    /// The usual amount, and who gets another. A range would read as a roll.
    pub fn worded(&self, effect: &Effect, name: &dyn Fn(FighterId) -> String) -> Option<Amount> {
        let takers = |amount: Estimate| {
            self.by_target
                .iter()
                .filter(move |(_, own)| *own == amount)
                .map(|(id, _)| *id)
        };
        let amounts = self.distinct();
        let Some(usual) = amounts
            .iter()
            .copied()
            .min_by_key(|amount| Reverse(takers(*amount).count()))
        else {
            return self.amount.map(|amount| Amount {
                span: amount,
                number: amount.to_string(),
                aside: String::new(),
            });
        };
        if self.by_target.len() - takers(usual).count() > MOST_NAMED {
            let numbers: Vec<String> = amounts.iter().map(ToString::to_string).collect();
            return Some(Amount {
                span: self.amount?,
                number: listed(&numbers, "or"),
                aside: " (by target)".into(),
            });
        }
        let joint = if effect.target == Target::Source {
            "against"
        } else {
            "to"
        };
        let exception = |amount: &Estimate| {
            let names: Vec<String> = takers(*amount).map(name).collect();
            format!("{amount} {joint} {}", listed(&names, "and"))
        };
        let exceptions: Vec<String> = amounts
            .iter()
            .filter(|amount| **amount != usual)
            .map(exception)
            .collect();
        Some(Amount {
            span: usual,
            number: usual.to_string(),
            aside: format!(" ({})", exceptions.join(", ")),
        })
    }

    /// One effect of a play whose target is still to be picked, from what it shows for each.
    pub fn for_any_pick(picks: &[(FighterId, &Self)]) -> Self {
        let Some((_, first)) = picks.first() else {
            return Self::default();
        };
        let agree =
            |same: fn(&Self, &Self) -> bool| picks.iter().all(|(_, shown)| same(shown, first));
        let times = first.times.filter(|_| agree(|a, b| a.times == b.times));
        if agree(|a, b| (a.amount, &a.by_target) == (b.amount, &b.by_target)) {
            return Self {
                times,
                ..(*first).clone()
            };
        }
        // Amounts that differ both by the pick and among those touched are left as they are
        // written.
        let single = |(pick, shown): &(FighterId, &Self)| {
            Some((*pick, shown.amount.filter(|_| shown.by_target.is_empty())?))
        };
        let amounts: Vec<_> = picks
            .iter()
            .map(single)
            .collect::<Option<_>>()
            .unwrap_or_default();
        let amount = amounts
            .iter()
            .map(|(_, amount)| *amount)
            .reduce(Estimate::or);
        Self {
            amount,
            times,
            by_target: Vec::new(),
        }
        .with_amounts(amounts)
    }
}

impl<K: Kit> Scene<'_, K> {
    /// A value as it is now, without a draw: `random_enemy` reads the first that it could be.
    pub(super) fn peek(self, value: &Value, context: &Context<'_>) -> i64 {
        match value {
            Value::Fixed(number) => *number,
            Value::X => context.x.into(),
            Value::Read(reading) => {
                let mut of = self.state.reach(reading.of, context);
                of.truncate(if reading.of == Target::RandomEnemy {
                    1
                } else {
                    usize::MAX
                });
                self.state.read(reading, &of)
            }
        }
    }

    /// Indexed like the effects.
    pub(super) fn shown(
        self,
        effects: &Effects,
        source: FighterId,
        target: Option<FighterId>,
        numbers: Numbers<'_>,
    ) -> Vec<Shown> {
        let shown = |(index, effect): (usize, &Effect)| {
            let figure = numbers.figures.get(index).copied().flatten();
            let is_as_written = |times: &Estimate| matches!(effect.times, Value::Fixed(written) if *times == Estimate::Exact(written));
            let times = figure
                .map(|figure| figure.times)
                .filter(|times| !is_as_written(times));
            let mut amounts: Vec<(FighterId, Estimate)> =
                match figure.and_then(|figure| figure.amount) {
                    Some(_) => {
                        let own = numbers.shares.iter().filter(|share| share.index == index);
                        own.map(|share| (share.target, share.amount)).collect()
                    }
                    None => self.modified(effect, source, target),
                };
            amounts.sort_by_key(|(id, _)| (id.side() == Side::Enemy, id.index()));
            let amount = figure.and_then(|figure| figure.amount);
            let amount = amount.or_else(|| {
                amounts
                    .iter()
                    .map(|(_, amount)| *amount)
                    .reduce(Estimate::or)
            });
            Shown {
                amount,
                times,
                by_target: Vec::new(),
            }
            .with_amounts(amounts)
        };
        effects.0.iter().enumerate().map(shown).collect()
    }

    /// An effect's number after statuses alone, for each whom it could touch.
    fn modified(
        self,
        effect: &Effect,
        source: FighterId,
        target: Option<FighterId>,
    ) -> Vec<(FighterId, Estimate)> {
        let (defs, Some(body)) = (self.definitions(), self.state.body(source)) else {
            return Vec::new();
        };
        let context = Context::from(source)
            .at(target.or_else(|| self.state.living(source.side().other()).next()));
        let number = match &effect.number {
            None | Some(Value::X) => return Vec::new(),
            Some(Value::Read(reading)) if reading.of == Target::RandomEnemy || !self.active() => {
                return Vec::new();
            }
            Some(value) => self.peek(value, &context),
        };
        let amount = |id: FighterId| match effect.action {
            Action::Damage => {
                arithmetic::damage(defs, saturate(number), body, &self.state.bodies[id], None)
                    .into()
            }
            Action::Block => {
                arithmetic::block(defs, saturate(number), &self.state.bodies[id], None).into()
            }
            Action::ApplyStatus(_) => Estimate::Exact(saturate_signed(number)),
            _ => saturate(number).into(),
        };
        self.state
            .reach(effect.target, &context)
            .into_iter()
            .map(|id| (id, amount(id)))
            .collect()
    }
}
