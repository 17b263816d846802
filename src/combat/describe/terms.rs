//! A `match`, taken apart to be put into words. Whoever words an event takes the clauses that it
//! has a phrase for, and [`Terms::rest`] spells out the others, so none is ever left unsaid.

use super::grammar::{Bounds, Noun, Tense, conjugated, numbers_listed};
use super::{Voice, Wording};
use crate::combat::defs::{Expected, Matcher, field, signal};
use crate::combat::{FighterId, Side, StatusId};
use crate::data::text::listed;
use crate::data::{Collection, Named, Word};

/// What stands for the name of a hidden status.
pub(super) const HIDDEN: &str = "hidden count";

pub(crate) struct Terms<'a> {
    words: Wording<'a>,
    signal: Word<'a>,
    pub(super) tense: Tense,
    clauses: Vec<(Named, Vec<Expected>)>,
    /// The fighter in each of these fields must have that status.
    borne: Vec<(Named, StatusId)>,
}

impl<'a> Terms<'a> {
    pub fn new(words: Wording<'a>, signal: Word<'a>, matcher: &Matcher) -> Self {
        let clauses = matcher.clauses().iter();
        Self {
            words,
            signal,
            tense: Tense::Present,
            clauses: clauses
                .map(|clause| (clause.field.clone(), clause.options.to_vec()))
                .collect(),
            borne: Vec::new(),
        }
    }

    /// Adds a hook's `has`. Whoever has `described` is the one that the text is about.
    pub(super) fn require(&mut self, has: &[(Named, StatusId)], described: Option<StatusId>) {
        for (field, status) in has {
            if Some(*status) == described {
                let bearer = vec![Expected::Bearer];
                self.clauses.insert(0, (field.clone(), bearer));
            } else {
                self.borne.push((field.clone(), *status));
            }
        }
    }

    /// A subject with a predicate, in the tense that the text needs.
    pub fn says(&self, subject: &str, predicate: &str) -> String {
        conjugated(subject, predicate, self.tense)
    }

    /// The clause on a field is taken only if `read` makes something of it.
    pub fn take<T>(
        &mut self,
        field: Word<'_>,
        read: impl FnOnce(&[Expected]) -> Option<T>,
    ) -> Option<T> {
        let place = self.clauses.iter().position(|(it, _)| it.key() == field)?;
        let taken = read(&self.clauses[place].1)?;
        self.clauses.remove(place);
        Some(taken)
    }

    pub fn flag(&mut self, field: Word<'_>) -> Option<bool> {
        self.take(field, |options| match options {
            [Expected::Flag(flag)] => Some(*flag),
            _ => None,
        })
    }

    /// Takes a clause that asks for just this word.
    pub fn is(&mut self, field: Word<'_>, word: Word<'_>) -> bool {
        let is_it = |options: &[Expected]| match options {
            [Expected::Word(named, _)] => (named.key() == word).then_some(()),
            _ => None,
        };
        self.take(field, is_it).is_some()
    }

    /// The names that a field may have.
    pub fn names(&mut self, field: Word<'_>) -> Option<Vec<String>> {
        let words = self.words;
        self.take(field, |options| words.names(field, options))
    }

    /// The names that a field must not have.
    pub fn excluded(&mut self, field: Word<'_>) -> Option<Vec<String>> {
        let words = self.words;
        self.take(field, |options| match options {
            [Expected::Not(options)] => words.names(field, options),
            _ => None,
        })
    }

    /// The name that a collection gives an id, or else the id.
    pub fn name_in(&self, collection: Collection, id: &str) -> String {
        let catalog = &self.words.defs.catalog;
        match catalog.get(collection, id) {
            Some(index) => catalog.names(collection)[index].to_string(),
            None => id.replace('_', " "),
        }
    }

    /// The noun, with the words that a field may have before it: `elite or boss fight`.
    pub fn qualify(&mut self, noun: Noun, field: Word<'_>) -> Noun {
        match self.names(field) {
            Some(names) => noun.preceded_by(&listed(&names, "or")),
            None => noun,
        }
    }

    /// Takes a clause whose numbers have no gaps, if they pass the test.
    pub fn bounds_if(&mut self, field: Word<'_>, test: fn(Bounds) -> bool) -> Option<Bounds> {
        self.take(field, |options| bounds(options).filter(|it| test(*it)))
    }

    /// `2 or more`, `1, 3 or 5`.
    pub fn numbers(&mut self, field: Word<'_>, conjunction: &str) -> Option<String> {
        self.take(field, |options| numbers(options, conjunction))
    }

    /// The numbers that a field must not have.
    pub fn excluded_numbers(&mut self, field: Word<'_>) -> Option<String> {
        self.take(field, |options| match options {
            [Expected::Not(options)] => numbers(options, "or"),
            _ => None,
        })
    }

    /// Who a field must be: `you`, `it`, `anyone with Poison`. `None` if anyone will do.
    pub fn fighter(&mut self, field: Word<'_>) -> Option<String> {
        let words = self.words;
        let named = self.take(field, |options| match options {
            [Expected::Null] => None,
            [Expected::Not(others)] if matches!(**others, [Expected::Null]) => None,
            _ => Some(words.options(field, options)),
        });
        if named.is_some() {
            return named;
        }
        let place = self.borne.iter().position(|(it, _)| it.key() == field)?;
        let (_, status) = self.borne.remove(place);
        Some(format!("anyone with {}", self.words.status_name(status)))
    }

    pub fn fighter_or_anyone(&mut self, field: Word<'_>) -> String {
        self.fighter(field).unwrap_or_else(|| "anyone".into())
    }

    /// Takes a clause that only says that a kit's hook is the player's, as it always is.
    pub fn skip_player(&mut self, field: Word<'_>) {
        self.take(field, |options| match options {
            [Expected::Bearer | Expected::Word(_, Some(FighterId::HERO))] => Some(()),
            _ => None,
        });
    }

    /// What no phrase has taken, led by the conjunction; empty if that is nothing.
    pub fn rest(&self, conjunction: &str) -> String {
        let mut parts = Vec::new();
        for (field, options) in &self.clauses {
            let label = field_label(self.signal, field);
            parts.push(match options.as_slice() {
                [Expected::Flag(true)] => format!("it counts as {field}"),
                [Expected::Flag(false)] => format!("it doesn't count as {field}"),
                _ => format!("{label} is {}", self.words.options(field.key(), options)),
            });
        }
        for (field, status) in &self.borne {
            let status = self.words.status_name(*status);
            parts.push(format!("the {field} has {status}"));
        }
        match parts.is_empty() {
            true => String::new(),
            false => format!(" {conjunction} {}", parts.join(" and ")),
        }
    }
}

impl Wording<'_> {
    fn names(&self, field: Word<'_>, options: &[Expected]) -> Option<Vec<String>> {
        let name = |option: &Expected| match option {
            Expected::Word(..) | Expected::Upgraded(_) => Some(self.option(field, option)),
            _ => None,
        };
        options.iter().map(name).collect()
    }

    fn options(&self, field: Word<'_>, options: &[Expected]) -> String {
        numbers(options, "or").unwrap_or_else(|| {
            let each: Vec<String> = options.iter().map(|it| self.option(field, it)).collect();
            listed(&each, "or")
        })
    }

    fn option(&self, field: Word<'_>, option: &Expected) -> String {
        match option {
            Expected::Null => "none".into(),
            Expected::Flag(flag) => flag.to_string(),
            Expected::Number(number) => number.to_string(),
            Expected::Range { at_least, at_most } => Bounds(*at_least, *at_most).to_string(),
            Expected::Bearer => self.subject().into(),
            Expected::This => "this card".into(),
            Expected::Word(_, Some(FighterId::HERO)) => self.hero().into(),
            Expected::Word(_, Some(id)) if id.side() == Side::Enemy => {
                id.to_string().replacen('e', "enemy ", 1)
            }
            Expected::Word(_, Some(id)) => id.to_string().replacen('a', "ally ", 1),
            Expected::Word(named, _) if field == field::STATUS => {
                match self.defs.find_status(named.id()) {
                    Ok(status) => self.status_name(status).into(),
                    Err(_) => named.to_string(),
                }
            }
            Expected::Word(named, _) | Expected::Upgraded(named) => named.to_string(),
            Expected::Not(others) => match (&**others, self.voice) {
                ([Expected::Bearer], _) => "anyone else".into(),
                ([Expected::Word(_, Some(FighterId::HERO))], Voice::You) => "anyone else".into(),
                ([Expected::Word(_, Some(_)), ..], _) => {
                    format!("anyone but {}", self.options(field, others))
                }
                _ => format!("anything but {}", self.options(field, others)),
            },
        }
    }
}

fn sorted_numbers(options: &[Expected]) -> Option<Vec<i64>> {
    let number = |option: &Expected| match option {
        Expected::Number(number) => Some(*number),
        _ => None,
    };
    let mut numbers: Vec<i64> = options.iter().map(number).collect::<Option<_>>()?;
    numbers.sort_unstable();
    numbers.dedup();
    Some(numbers)
}

fn bounds(options: &[Expected]) -> Option<Bounds> {
    if let [Expected::Range { at_least, at_most }] = options {
        return Some(Bounds(*at_least, *at_most));
    }
    let numbers = sorted_numbers(options)?;
    let has_no_gap = numbers.windows(2).all(|it| it[1].abs_diff(it[0]) == 1);
    has_no_gap.then(|| Bounds(numbers.first().copied(), numbers.last().copied()))
}

fn numbers(options: &[Expected], conjunction: &str) -> Option<String> {
    match sorted_numbers(options) {
        Some(numbers) => Some(numbers_listed(&numbers, conjunction)),
        None => Some(match bounds(options)? {
            Bounds(Some(least), Some(most)) if most.abs_diff(least) == 1 => {
                numbers_listed(&[least, most], conjunction)
            }
            range => range.to_string(),
        }),
    }
}

/// What a field of an event or a hook holds: `the health lost`.
pub(super) fn field_label(event: Word<'_>, field: &Named) -> String {
    let is_a_hit = event == signal::DAMAGED || event == signal::HIT;
    let label = match field.id().to_lowercase().as_str() {
        "amount" if is_a_hit => "the damage",
        "amount" if event == signal::BLOCK_GAINED => "the block gained",
        "amount" if event == signal::LOSE_HP => "the loss",
        "lost" => "the health lost",
        "blocked" => "the damage blocked",
        "block" if is_a_hit => "the block left",
        "overkill" => "the excess damage",
        "hp" => "the health left",
        "change" => "the change in health",
        "stacks" => "the number of stacks",
        "cost" => "that card's cost",
        "turn" => "the turn's number",
        "origin" | "by" => "the cause",
        "def" | "id" => "the fighter",
        other => return format!("the {}", other.replace('_', " ")),
    };
    label.into()
}
