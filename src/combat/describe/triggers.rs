//! A trigger or a tick as a sentence: "Whenever you play a skill, gain 2 block".

use super::grammar::{Tense, ordinal, possessive};
use super::{Aim, Terms, Voice, Wording};
use crate::combat::defs::{Action, Effect, Moment, Trigger, Value, field, signal};
use crate::combat::{Effects, Side, Target};
use crate::data::Owner;

/// How many more times something happens before its status is used up.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Repeats {
    Always,
    Once,
    /// `3`, or `X`.
    Times(String),
}

impl Repeats {
    /// It leads a clause such as `you play a card`.
    pub fn lead(&self, clause: &str) -> String {
        match self {
            Self::Always => format!("whenever {clause}"),
            Self::Once => format!("the next time {clause}"),
            Self::Times(count) => format!("the next {count} times {clause}"),
        }
    }
}

/// A trigger's two halves, so that triggers which do the same can share a sentence.
pub(super) struct Reaction {
    pub when: String,
    pub does: String,
    /// It takes stacks of its status, and so ends whatever else that does.
    pub repeats: Repeats,
}

/// What a trigger does that only takes its status away.
pub(super) const ENDS: &str = "this effect ends";

impl Wording<'_> {
    /// For a trigger on a piece. `place` is what must hold of that, such as `this is in your hand`.
    pub(crate) fn piece_trigger(&self, trigger: &Trigger, place: Option<&str>) -> Option<String> {
        let words = Self {
            x: Some(0),
            ..*self
        };
        let Reaction { when, does, .. } = words.reaction(trigger, place)?;
        Some(format!("{when}, {does}"))
    }

    /// `None` if it does nothing that a player can see.
    pub(super) fn reaction(&self, trigger: &Trigger, place: Option<&str>) -> Option<Reaction> {
        let words = self.answering(trigger.on);
        let (effects, repeats) = words.without_using_up(&trigger.effects);
        let mut conditions: Vec<String> = place.into_iter().map(Into::into).collect();
        conditions.extend(trigger.condition.iter().map(|it| words.condition(it)));
        let mut does = words.run_on(&effects);
        let only_uses_up = does.is_none();
        let lead = match &does {
            _ if repeats == Repeats::Always => words.lead(trigger, &repeats),
            Some(_) if conditions.is_empty() => words.lead(trigger, &repeats),
            // It is used up only if its condition holds, which need not be the next time.
            Some(_) => {
                let lead = words.lead(trigger, &Repeats::Always);
                does = does.map(|does| match &repeats {
                    Repeats::Times(count) => format!("{does} (up to {count} times)"),
                    _ => format!("{does} (once only)"),
                });
                lead
            }
            None => {
                let spends_one = matches!(repeats, Repeats::Times(_));
                does = Some(match spends_one {
                    true => "this effect drops by 1".into(),
                    false => ENDS.into(),
                });
                words.lead(trigger, &Repeats::Always)
            }
        };
        let when = match conditions.is_empty() {
            true => lead,
            false => format!("{lead}, if {}", conditions.join(" and ")),
        };
        let repeats = if only_uses_up {
            Repeats::Always
        } else {
            repeats
        };
        Some(Reaction {
            when,
            does: does?,
            repeats,
        })
    }

    pub(super) fn tick(&self, moment: Moment, effects: &Effects) -> Option<Reaction> {
        let words = Self {
            aim: Aim::Itself,
            ..*self
        };
        let (rest, repeats) = words.without_using_up(effects);
        let whose = possessive(self.subject());
        let (does, repeats) = match words.run_on(&rest) {
            Some(does) => (does, repeats),
            None => (words.run_on(effects)?, Repeats::Always),
        };
        let when = format!(
            "at the {} of {}",
            edge(moment),
            turns(&whose, moment, &repeats)
        );
        Some(Reaction {
            when,
            does,
            repeats,
        })
    }

    /// The list without the effect by which the described status removes itself, and what that
    /// means for how often the list runs.
    fn without_using_up(&self, effects: &Effects) -> (Effects, Repeats) {
        let removal = effects.0.iter().rposition(|it| self.uses_up(it).is_some());
        let repeats = removal.and_then(|place| self.uses_up(&effects.0[place]));
        let (Some(place), Some(repeats)) = (removal, repeats) else {
            return (effects.clone(), Repeats::Always);
        };
        let rest = effects.without(place);
        let renews =
            |it: &Effect| matches!(it.action, Action::ApplyStatus(id) if Some(id) == self.status);
        if rest.0.iter().any(renews) {
            return (effects.clone(), Repeats::Always);
        }
        // "The next 3 times, gain 3" would hide that the number falls each time.
        if repeats != Repeats::Once && self.depends_on_x(|words| words.run_on(&rest)) {
            return (effects.clone(), Repeats::Always);
        }
        (rest, repeats)
    }

    pub(super) fn uses_up(&self, effect: &Effect) -> Option<Repeats> {
        let is_own = matches!(effect.action, Action::RemoveStatus(it) if Some(it) == self.status);
        let is_on_bearer = effect.target == Target::Source
            || (effect.target == Target::Chosen && self.aim == Aim::Itself);
        let is_sure = effect.condition.is_none() && matches!(effect.times, Value::Fixed(1));
        if is_own && is_on_bearer && is_sure {
            self.repeats_spending(effect.number.as_ref().unwrap_or(&Value::X))
        } else {
            None
        }
    }

    /// How long the stacks last if so many go each time.
    pub(super) fn repeats_spending(&self, spent: &Value) -> Option<Repeats> {
        match (spent, self.x) {
            (Value::X, _) | (Value::Fixed(1), Some(1)) => Some(Repeats::Once),
            (Value::Fixed(1), None | Some(2..)) => Some(Repeats::Times(self.number(&Value::X))),
            _ => None,
        }
    }

    pub(super) fn depends_on_x<T: PartialEq>(&self, word: impl Fn(&Self) -> T) -> bool {
        let with = |x| word(&Self { x, ..*self });
        with(Some(2)) != with(Some(3))
    }

    fn lead(&self, trigger: &Trigger, repeats: &Repeats) -> String {
        if let Some(lead) = self.turn_lead(trigger, repeats) {
            return lead;
        }
        let event = (trigger.on, trigger.owner);
        let happening = self.happening(event, &trigger.matcher, Tense::Present);
        let nth = ordinal(trigger.every);
        match (happening.lead, repeats, trigger.every) {
            (Some(lead), Repeats::Always, 1) => lead,
            (Some(lead), Repeats::Always, _) => format!("{lead}, every {nth} time"),
            (_, _, 1) => repeats.lead(&happening.clause),
            (_, Repeats::Always, _) => format!("every {nth} time {}", happening.clause),
            (_, Repeats::Once, _) => format!("the {nth} time {}", happening.clause),
            (_, Repeats::Times(count), _) => {
                format!("every {nth} time {}, up to {count} times", happening.clause)
            }
        }
    }

    fn turn_lead(&self, trigger: &Trigger, repeats: &Repeats) -> Option<String> {
        let moment = moment_of(trigger)?;
        let mut terms = Terms::new(*self, trigger.on, &trigger.matcher);
        let whose = if terms.is(field::SIDE, Side::Player.key()) {
            "your".into()
        } else if terms.is(field::SIDE, Side::Enemy.key()) {
            "the enemy's".into()
        } else if trigger.matcher.names(field::SIDE) {
            return None;
        } else {
            possessive(self.subject())
        };
        let numbers = terms.numbers(field::TURN, "and");
        let own = match self.voice {
            Voice::You if whose == "your" => String::new(),
            _ => format!("{whose} "),
        };
        let which = match (numbers, trigger.every, repeats) {
            (None, 1, _) => turns(&whose, moment, repeats),
            (None, every, Repeats::Always) if own.is_empty() => {
                format!("every {} turn", ordinal(every))
            }
            (None, every, Repeats::Always) => format!("{own}every {} turn", ordinal(every)),
            (Some(numbers), 1, Repeats::Always) => {
                if let Some(first) = numbers.strip_suffix(" or more") {
                    format!("{whose} turn, from turn {first} on")
                } else if let Some(last) = numbers.strip_suffix(" or less") {
                    format!("{whose} turn, up to turn {last}")
                } else if numbers.contains(' ') {
                    format!("{own}turns {numbers}")
                } else {
                    format!("{own}turn {numbers}")
                }
            }
            (None, every, Repeats::Once) => format!("{whose} {} turn from now", ordinal(every)),
            _ => return None,
        };
        Some(format!(
            "at the {} of {which}{}",
            edge(moment),
            terms.rest("if")
        ))
    }
}

/// The edge of a turn that a trigger answers, if it answers one.
pub(super) fn moment_of(trigger: &Trigger) -> Option<Moment> {
    match trigger.on {
        _ if trigger.owner != Owner::Shipped => None,
        on if on == signal::TURN_START => Some(Moment::TurnStart),
        on if on == signal::TURN_END => Some(Moment::TurnEnd),
        _ => None,
    }
}

pub(super) fn edge(moment: Moment) -> &'static str {
    match moment {
        Moment::TurnStart => "start",
        Moment::TurnEnd => "end",
    }
}

fn turns(whose: &str, moment: Moment, repeats: &Repeats) -> String {
    match (repeats, moment) {
        (Repeats::Always, _) => format!("{whose} turn"),
        (Repeats::Once, Moment::TurnStart) => format!("{whose} next turn"),
        (Repeats::Once, Moment::TurnEnd) if whose == "your" => "this turn".into(),
        (Repeats::Once, Moment::TurnEnd) => format!("{whose} coming turn"),
        (Repeats::Times(count), Moment::TurnStart) => format!("{whose} next {count} turns"),
        (Repeats::Times(count), Moment::TurnEnd) => format!("{whose} turn, {count} times in all"),
    }
}
