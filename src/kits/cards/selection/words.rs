//! A selection in words: `a random attack from your discard pile`.

use super::{Pick, Selection, Source};
use crate::combat::defs::{Detail, Value};
use crate::combat::describe::{Bounds, Noun, Terms, Wording};
use crate::data::Word;
use crate::kits::cards::words::card_noun;

impl Detail for Selection {
    fn describe(&self, words: &Wording<'_>) -> String {
        self.object(words, " from your hand")
    }

    fn summary(&self) -> String {
        "Cards".into()
    }

    fn is_narrowed(&self) -> bool {
        self.among.is_some() || self.pick != Pick::All
    }

    fn counted(&self, words: &Wording<'_>) -> Noun {
        let place = match self.from {
            Source::All => " in your hand and piles".into(),
            Source::Last => " among them".into(),
            Source::This => " (only this one counts)".into(),
            Source::Event => " (only that one counts)".into(),
            Source::Pool => " that rewards can offer".into(),
            Source::Library => " in the game".into(),
            _ => format!(" in {}", self.pile()),
        };
        let picked = (self.pick != Pick::All).then_some(&self.amount);
        let limits = self.among.iter().chain(picked);
        let limits = limits.map(|limit| format!(" (at most {})", words.number(limit)));
        self.noun(words)
            .followed_by(&(place + &limits.collect::<String>()))
    }

    fn tested(&self, words: &Wording<'_>, bounds: Bounds) -> Option<String> {
        let is_whole = self.among.is_none() && self.pick == Pick::All;
        if is_whole && self.only.is_none() && bounds.is_none() && self.is_a_pile() {
            return Some(format!("{} is empty", self.pile()));
        }
        let card = self
            .pronoun(words)
            .filter(|_| is_whole && self.touches_one(words))?;
        let kind = self.noun(words).a();
        match bounds {
            _ if bounds.is_none() => Some(format!("{card} isn't {kind}")),
            Bounds(Some(1), _) => Some(format!("{card} is {kind}")),
            _ => None,
        }
    }

    fn touches_one(&self, words: &Wording<'_>) -> bool {
        let picks_one = self.pick != Pick::All && matches!(self.amount, Value::Fixed(1));
        match self.from {
            Source::This | Source::Event => true,
            Source::Last if words.last_is_one() => true,
            _ => picks_one || matches!(self.among, Some(Value::Fixed(1))),
        }
    }

    fn amount(&self) -> Option<&Value> {
        match self.pick {
            Pick::All => self.among.as_ref(),
            _ => Some(&self.amount),
        }
    }
}

impl Selection {
    /// The cards, as the object of a verb. `from_hand` says that some are picked from the hand.
    pub(in crate::kits::cards) fn object(&self, words: &Wording<'_>, from_hand: &str) -> String {
        let noun = self.noun(words);
        if let Some(pronoun) = self.pronoun(words) {
            let is_one = self.from != Source::Last || words.last_is_one();
            let is_whole = self.pick == Pick::All && self.among.is_none();
            match self.only {
                None if is_whole => return pronoun.into(),
                Some(_) if is_whole && is_one => {
                    return format!("{pronoun} (if it is {})", noun.a());
                }
                _ => {}
            }
        }
        let origin = match self.from {
            Source::Hand => from_hand.into(),
            Source::Pool | Source::Library => String::new(),
            _ => format!(" from {}", self.pile()),
        };
        let noun = match self.from {
            Source::Pool | Source::Library => noun.preceded_by("new"),
            _ => noun,
        };
        let top = |count: &Value| self.top(words, count, &noun);
        let some = |count: &Value, noun: Noun| match count {
            Value::Fixed(1) if !self.up_to => noun.followed_by(&origin).a(),
            _ => words.so_many(count, &noun.followed_by(&origin)),
        };
        let at_random = |count: &Value| some(count, noun.clone().preceded_by("random"));
        let up_to = if self.up_to { "up to " } else { "" };
        let Some(among) = &self.among else {
            return match self.pick {
                Pick::All => self.whole(&noun),
                Pick::Choose => format!("{up_to}{}", some(&self.amount, noun.clone())),
                Pick::Random => at_random(&self.amount),
                Pick::Top => top(&self.amount),
            };
        };
        let offered = match self.from {
            Source::Draw => top(among),
            _ => at_random(among),
        };
        let amount = words.number(&self.amount);
        match self.pick {
            Pick::All => offered,
            Pick::Choose if self.up_to && amount == words.number(among) => {
                format!("any of {offered}")
            }
            Pick::Choose => format!("{up_to}{amount} of {offered}"),
            Pick::Random => format!("a random {amount} of {offered}"),
            Pick::Top => format!("{amount} of {offered}, unchosen"),
        }
    }

    fn noun(&self, words: &Wording<'_>) -> Noun {
        let Some(only) = &self.only else {
            return Noun::regular("card");
        };
        let mut terms = Terms::new(*words, Word::new("card"), only);
        card_noun(&mut terms).followed_by(&terms.rest("where"))
    }

    /// For cards that the text has already spoken of.
    fn pronoun(&self, words: &Wording<'_>) -> Option<&'static str> {
        match self.from {
            Source::This => Some("this card"),
            Source::Event => Some("that card"),
            Source::Last if words.last_is_one() => Some("it"),
            Source::Last => Some("them"),
            _ => None,
        }
    }

    fn is_a_pile(&self) -> bool {
        matches!(self.from, Source::Hand | Source::Draw | Source::Discard)
    }

    fn pile(&self) -> &'static str {
        match self.from {
            Source::Hand => "your hand",
            Source::Draw => "your draw pile",
            Source::Discard => "your discard pile",
            Source::Exhausted => "your exhausted pile",
            Source::All => "your hand and piles",
            Source::Deck => "your deck",
            Source::Pool => "what rewards can offer",
            Source::Library => "the game",
            Source::This => "just this card",
            Source::Event => "just that card",
            Source::Last => "those cards",
        }
    }

    fn whole(&self, noun: &Noun) -> String {
        match self.from {
            _ if self.only.is_none() && self.is_a_pile() => self.pile().into(),
            Source::Last => format!("each {} among them", noun.one),
            _ => format!("each {} in {}", noun.one, self.pile()),
        }
    }

    fn top(&self, words: &Wording<'_>, count: &Value, noun: &Noun) -> String {
        let (end, preposition) = match self.from {
            Source::Draw | Source::Discard => ("top", "of"),
            _ => ("newest", "in"),
        };
        let place = format!(" {preposition} {}", self.pile());
        match count {
            Value::Fixed(1) => format!("the {end} {}{place}", noun.one),
            Value::Read(_) => {
                let count = words.number(count);
                format!("the {end} N {}{place} (N is {count})", noun.many)
            }
            _ => format!("the {end} {}{place}", words.so_many(count, noun)),
        }
    }
}
