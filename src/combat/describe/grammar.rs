//! The little English that rules text needs: articles, plurals, tenses and ranges.

use std::fmt;

use crate::data::text::listed;

/// A countable thing, with whatever qualifies it.
#[derive(Clone, Debug)]
pub(crate) struct Noun {
    pub one: String,
    pub many: String,
    /// It takes no article, as in `this card`.
    pub is_definite: bool,
}

impl Noun {
    pub fn new(one: impl Into<String>, many: impl Into<String>) -> Self {
        Self {
            one: one.into(),
            many: many.into(),
            is_definite: false,
        }
    }

    pub fn regular(one: &str) -> Self {
        Self::new(one, format!("{one}s"))
    }

    /// One whose plural is the same, such as `block`.
    pub fn mass(word: &str) -> Self {
        Self::new(word, word)
    }

    pub fn definite(phrase: &str) -> Self {
        Self {
            is_definite: true,
            ..Self::mass(phrase)
        }
    }

    /// Something's own name, which takes an `s` only where that can't go wrong.
    pub fn named(name: &str) -> Self {
        let ends_well = name.ends_with(|last: char| last.is_ascii_lowercase())
            && !name.ends_with(['s', 'x', 'z', 'h', 'y', 'f'])
            && !name.ends_with("ed");
        if ends_well && !name.contains(' ') {
            Self::regular(name)
        } else {
            Self::new(name, format!("copies of {name}"))
        }
    }

    /// `attack or skill`.
    pub fn any_of(nouns: &[Self]) -> Self {
        let ones: Vec<&str> = nouns.iter().map(|noun| noun.one.as_str()).collect();
        let manies: Vec<&str> = nouns.iter().map(|noun| noun.many.as_str()).collect();
        Self::new(listed(&ones, "or"), listed(&manies, "or"))
    }

    pub fn preceded_by(self, adjective: &str) -> Self {
        Self {
            one: format!("{adjective} {}", self.one),
            many: format!("{adjective} {}", self.many),
            ..self
        }
    }

    /// `words` brings its own space.
    pub fn followed_by(self, words: &str) -> Self {
        Self {
            one: self.one + words,
            many: self.many + words,
            ..self
        }
    }

    /// `a card`, `an attack`.
    pub fn a(&self) -> String {
        let first = self.one.chars().next().unwrap_or_default();
        // A name such as "Midges" may be a plural.
        let is_a_bare_name = self.one.starts_with("The ")
            || (first.is_uppercase() && self.one.ends_with('s') && !self.one.ends_with("ss"));
        match first.to_ascii_lowercase() {
            _ if self.is_definite || is_a_bare_name => self.one.clone(),
            _ if self.one.starts_with("other ") => format!("an{}", self.one),
            'a' | 'e' | 'i' | 'o' | 'u' => format!("an {}", self.one),
            _ => format!("a {}", self.one),
        }
    }

    /// `1 card`, `X cards`.
    pub fn counted(&self, count: &str) -> String {
        match count {
            "1" => format!("1 {}", self.one),
            _ => format!("{count} {}", self.many),
        }
    }
}

/// The numbers from one bound to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds(pub Option<i64>, pub Option<i64>);

impl Bounds {
    /// Of a number that is never below 0.
    pub fn is_none(self) -> bool {
        matches!(self, Self(None | Some(..=0), Some(0)))
    }

    pub fn is_some(self) -> bool {
        self == Self(Some(1), None)
    }

    pub fn negated(self) -> Self {
        Self(
            self.1.map(i64::saturating_neg),
            self.0.map(i64::saturating_neg),
        )
    }

    /// `no cards`, `2 or more cards`, for a count.
    pub fn of(self, noun: &Noun) -> String {
        match self {
            _ if self.is_none() => format!("no {}", noun.many),
            Self(Some(1), None) if noun.one == noun.many => noun.one.clone(),
            Self(Some(1), None) => noun.a(),
            Self(None, Some(most)) => format!("at most {}", noun.counted(&most.to_string())),
            Self(least, most) if least == most => {
                format!("exactly {}", noun.counted(&self.to_string()))
            }
            _ => noun.counted(&self.to_string()),
        }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(Some(least), Some(most)) if least == most => write!(out, "{least}"),
            Self(Some(least), Some(most)) => write!(out, "{least} to {most}"),
            Self(Some(least), None) => write!(out, "{least} or more"),
            Self(None, Some(most)) => write!(out, "{most} or less"),
            Self(None, None) => write!(out, "any number"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tense {
    /// `you gain`.
    Present,
    /// `you have gained`.
    Perfect,
    /// `you haven't gained`.
    NotYet,
    /// `you would gain`.
    Would,
    /// `you can't gain`.
    Cannot,
}

/// A subject and its predicate, which is given as a command: `gain 2 block`.
pub(crate) fn conjugated(subject: &str, predicate: &str, tense: Tense) -> String {
    let (verb, rest) = predicate.split_at(predicate.find([' ', ',']).unwrap_or(predicate.len()));
    let is_you = subject == "you";
    let have = if is_you { "have" } else { "has" };
    let verb = match tense {
        Tense::Present if is_you => verb.to_owned(),
        Tense::Present => third_person(verb),
        Tense::Perfect => format!("{have} {}", participle(verb)),
        Tense::NotYet => format!("{have}n't {}", participle(verb)),
        Tense::Would => format!("would {verb}"),
        Tense::Cannot => format!("can't {verb}"),
    };
    format!("{subject} {verb}{rest}")
}

fn third_person(verb: &str) -> String {
    match verb {
        "have" => "has".into(),
        "be" => "is".into(),
        "apply" | "copy" => format!("{}ies", verb.trim_end_matches('y')),
        _ if verb.ends_with(['s', 'h', 'o']) => format!("{verb}es"),
        _ => format!("{verb}s"),
    }
}

pub(super) fn participle(verb: &str) -> String {
    match verb {
        "apply" => "applied".into(),
        "be" => "been".into(),
        "deal" => "dealt".into(),
        "draw" => "drawn".into(),
        "fall" => "fallen".into(),
        "give" => "given".into(),
        "hit" => "hit".into(),
        "lose" => "lost".into(),
        "sleep" => "slept".into(),
        "spend" => "spent".into(),
        "take" => "taken".into(),
        "win" => "won".into(),
        _ => format!("{}ed", verb.trim_end_matches('e')),
    }
}

/// `your`, `the target's`.
pub(super) fn possessive(whom: &str) -> String {
    match whom {
        "you" | "yourself" => "your".into(),
        "it" | "itself" => "its".into(),
        _ if whom.ends_with('s') => format!("{whom}'"),
        _ => format!("{whom}'s"),
    }
}

/// The text with `whom` for the first "it" or "its" that means a fighter; `None` if it has none.
pub(super) fn introducing(text: &str, whom: &str) -> Option<String> {
    const BEFORE_A_FIGHTER: [&str; 10] = [
        "if", "when", "whenever", "time", "times", "hits", "on", "at", "to", "and",
    ];
    let words: Vec<&str> = text.split(' ').collect();
    let means_a_fighter = |place: &usize| {
        let before = place.checked_sub(1).map(|before| words[before]);
        let has_room = before.is_none_or(|it| it.ends_with(',') || BEFORE_A_FIGHTER.contains(&it));
        match &words[*place..] {
            ["it", "is", "turn" | "a" | "an", ..] | ["it", "counts" | "doesn't", ..] => false,
            ["it" | "it,", ..] => has_room,
            rest => rest.first() == Some(&"its"),
        }
    };
    let place = (0..words.len()).find(means_a_fighter)?;
    let named = match words[place] {
        "its" => possessive(whom),
        pronoun => pronoun.replacen("it", whom, 1),
    };
    Some(
        [&words[..place], &[&named], &words[place + 1..]]
            .concat()
            .join(" "),
    )
}

/// `third`, `21st`.
pub(super) fn ordinal(number: u32) -> String {
    const WORDS: [&str; 9] = [
        "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    ];
    let suffix = match (number, number % 100, number % 10) {
        (2..=10, ..) => return WORDS[number as usize - 2].into(),
        (_, 11..=13, _) => "th",
        (.., 1) => "st",
        (.., 2) => "nd",
        (.., 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// `1 to 4`, `1, 3 or 5`, `2, 4, 6 and so on to 30`. The numbers are sorted and distinct.
pub(super) fn numbers_listed(numbers: &[i64], conjunction: &str) -> String {
    const LONGEST_LIST: usize = 4;
    let mut steps = numbers.windows(2).map(|pair| pair[1].abs_diff(pair[0]));
    if let [first, second, third, .., last] = numbers
        && numbers.len() > LONGEST_LIST
        && second.abs_diff(*first) > 1
        && steps.all(|step| step == second.abs_diff(*first))
    {
        return format!("{first}, {second}, {third} and so on to {last}");
    }
    let mut parts = Vec::new();
    for run in numbers.chunk_by(|one, next| next.abs_diff(*one) == 1) {
        match run {
            [first, _, .., last] => parts.push(format!("{first} to {last}")),
            _ => parts.extend(run.iter().map(ToString::to_string)),
        }
    }
    listed(&parts, conjunction)
}
