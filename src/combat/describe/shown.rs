//! Which final numbers rules text shows in place of the written ones.

use std::cmp::Reverse;

use crate::combat::defs::{Action, Effect, Value};
use crate::combat::forecast::Numbers;
use crate::combat::{
    Context, Effects, Estimate, FighterId, Kit, Scene, Target, arithmetic, saturate,
    saturate_signed,
};
use crate::data::text::listed;

/// So many targets whose number differs are named; more would not fit on a card.
const MAX_NAMED: usize = 2;

/// The final numbers of one effect. `None` leaves what is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shown {
    pub amount: Option<Estimate>,
    pub times: Option<Estimate>,
    /// The amount for each target, if they are not all the same.
    by_target: Vec<(FighterId, Estimate)>,
    /// For a `later`: indexed like the effects of its list, or empty.
    pub inside: Vec<Shown>,
}

/// An amount in words.
pub(super) struct Amount {
    /// All that `number` allows.
    pub estimate: Estimate,
    /// `4`, `4–6` for a draw, or `4 or 6`.
    pub number: String,
    /// To follow the effect: ` (6 to Slime 2)`, or nothing.
    pub aside: String,
}

impl Shown {
    /// Keeps the amounts by target only if they differ.
    fn new(
        amount: Option<Estimate>,
        times: Option<Estimate>,
        mut by_target: Vec<(FighterId, Estimate)>,
    ) -> Self {
        if by_target.windows(2).all(|pair| pair[0].1 == pair[1].1) {
            by_target.clear();
        }
        Self {
            amount,
            times,
            by_target,
            inside: Vec::new(),
        }
    }

    pub fn is_unknown(&self) -> bool {
        [self.amount, self.times].contains(&Some(Estimate::Unknown))
    }

    fn targets_with(&self, amount: Estimate) -> impl Iterator<Item = FighterId> {
        self.by_target
            .iter()
            .filter(move |(_, own)| *own == amount)
            .map(|(id, _)| *id)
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
        if let Some((_, amount)) = on_hero {
            return Some(amount.to_string());
        }
        let amounts: Vec<String> = self.distinct().iter().map(ToString::to_string).collect();
        Some(amounts.join("/"))
    }

    /// The commonest amount, and who gets another. A range is avoided, since it reads as a roll.
    pub fn in_words(&self, effect: &Effect, name: &dyn Fn(FighterId) -> String) -> Option<Amount> {
        let amounts = self.distinct();
        // Of equally common amounts, this takes the lowest.
        let commonest = amounts
            .iter()
            .min_by_key(|amount| Reverse(self.targets_with(**amount).count()));
        let Some(&usual) = commonest else {
            let amount = self.amount?;
            return Some(Amount {
                estimate: amount,
                number: amount.to_string(),
                aside: String::new(),
            });
        };
        let exception_count = self.by_target.len() - self.targets_with(usual).count();
        if exception_count > MAX_NAMED {
            let numbers: Vec<String> = amounts.iter().map(ToString::to_string).collect();
            return Some(Amount {
                estimate: self.amount?,
                number: listed(&numbers, "or"),
                aside: " (by target)".into(),
            });
        }
        let preposition = match effect.target {
            Target::Source => "against",
            _ => "to",
        };
        let mut exceptions = Vec::new();
        for amount in amounts.into_iter().filter(|amount| *amount != usual) {
            let names: Vec<String> = self.targets_with(amount).map(name).collect();
            exceptions.push(format!("{amount} {preposition} {}", listed(&names, "and")));
        }
        Some(Amount {
            estimate: usual,
            number: usual.to_string(),
            aside: format!(" ({})", exceptions.join(", ")),
        })
    }

    /// Merges what one effect shows for each possible pick, for a play whose target is still open.
    pub fn for_any_pick(picks: &[(FighterId, &Self)]) -> Self {
        let length = picks.iter().map(|(_, shown)| shown.inside.len()).max();
        let merge = |index: usize| {
            let each = picks.iter();
            let each = each.filter_map(|(pick, shown)| Some((*pick, shown.inside.get(index)?)));
            Self::for_any_pick(&each.collect::<Vec<_>>())
        };
        Self {
            inside: (0..length.unwrap_or(0)).map(merge).collect(),
            ..Self::own_numbers_for_any_pick(picks)
        }
    }

    fn own_numbers_for_any_pick(picks: &[(FighterId, &Self)]) -> Self {
        let Some((_, first)) = picks.first() else {
            return Self::default();
        };
        let times_agree = picks.iter().all(|(_, shown)| shown.times == first.times);
        let times = if times_agree { first.times } else { None };
        let amounts_agree = picks
            .iter()
            .all(|(_, shown)| shown.amount == first.amount && shown.by_target == first.by_target);
        if amounts_agree {
            return Self {
                times,
                ..(*first).clone()
            };
        }
        let mut by_pick = Vec::new();
        for (pick, shown) in picks {
            match shown.amount {
                Some(amount) if shown.by_target.is_empty() => by_pick.push((*pick, amount)),
                // An amount that differs both by pick and by target is left as it is written.
                _ => return Self::new(None, times, Vec::new()),
            }
        }
        Self::new(covering(&by_pick), times, by_pick)
    }
}

/// The least estimate that holds every fighter's amount.
fn covering(amounts: &[(FighterId, Estimate)]) -> Option<Estimate> {
    amounts
        .iter()
        .map(|(_, amount)| *amount)
        .reduce(Estimate::or)
}

impl<K: Kit> Scene<'_, K> {
    /// The numbers to show, indexed like `effects`: the forecast's where it has them, and otherwise
    /// those that statuses alone give.
    pub(super) fn shown(
        self,
        effects: &Effects,
        source: FighterId,
        target: Option<FighterId>,
        numbers: Numbers<'_>,
    ) -> Vec<Shown> {
        let mut shown = Vec::new();
        for (index, effect) in effects.0.iter().enumerate() {
            let figure = numbers.figure(index);
            let mut times = figure.map(|figure| figure.times);
            if let Value::Fixed(written) = effect.times
                && times == Some(Estimate::Exact(written))
            {
                times = None;
            }
            let forecast_amount = figure.and_then(|figure| figure.amount);
            let mut by_target = match forecast_amount {
                Some(_) => numbers.by_target(index),
                None => self.amounts_after_statuses(effect, source, target),
            };
            by_target.sort_by_key(|(id, _)| *id);
            let amount = forecast_amount.or_else(|| covering(&by_target));
            let mut own = Shown::new(amount, times, by_target);
            if let Action::Later(later) = &effect.action {
                own.inside = match numbers.inside(index) {
                    Some(numbers) => self.shown(&later.effects, source, target, numbers),
                    // The forecast's fight ended first, which the real one may not.
                    None if numbers.has_followed(index) && numbers.figure(index).is_some() => {
                        let unknown = Shown::new(Some(Estimate::Unknown), None, Vec::new());
                        vec![unknown; later.effects.0.len()]
                    }
                    None => Vec::new(),
                };
            }
            shown.push(own);
        }
        shown
    }

    /// An effect's number after statuses alone, for each fighter that it could reach.
    fn amounts_after_statuses(
        self,
        effect: &Effect,
        source: FighterId,
        target: Option<FighterId>,
    ) -> Vec<(FighterId, Estimate)> {
        let Some(body) = self.state.body(source) else {
            return Vec::new();
        };
        let defs = self.definitions();
        let target = target.or_else(|| self.state.first_foe(source));
        let context = Context::from(source).at(target);
        let number = match &effect.number {
            None | Some(Value::X | Value::Roll(_)) => return Vec::new(),
            Some(Value::Read(_))
                if effect.uses.draw || effect.uses.last || effect.uses.event || !self.active() =>
            {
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
            .possible_targets(effect.target, &context)
            .into_iter()
            .map(|id| (id, amount(id)))
            .collect()
    }
}
