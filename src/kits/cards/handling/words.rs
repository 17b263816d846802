//! The effects that take a selection, in words.

use super::{CardAction, Handling, Modification};
use crate::combat::defs::{Detail, Value};
use crate::combat::describe::{Noun, Wording};
use crate::data::text::{capitalised, listed};
use crate::kits::cards::card::Keywords;
use crate::kits::cards::changes::Until;
use crate::kits::cards::selection::Source;
use crate::kits::cards::{Keyword, Pile};

impl Detail for Handling {
    fn describe(&self, words: &Wording<'_>) -> String {
        let cards = self.cards.describe(words);
        // A card that is discarded or exhausted is from the hand, unless the text says otherwise.
        let given_up = || self.cards.object(words, "");
        let held = || match self.cards.object(words, " in your hand") {
            pile if pile.starts_with("your ") => format!("each card in {pile}"),
            some => some,
        };
        let copy = match self.cards.touches_one(words) || held().starts_with("each ") {
            true => "a copy",
            false => "copies",
        };
        let with_x = |x: &Option<Value>| match x {
            Some(x) => format!(", with {} as its X", words.number(x)),
            None => String::new(),
        };
        match &self.action {
            CardAction::Move(Pile::Exhausted) if self.cards.from == Source::Deck => {
                format!("remove {cards} for good")
            }
            CardAction::Move(pile) if self.cards.from.is_fresh() => pile.adding(&cards),
            CardAction::Move(Pile::Exhausted) => format!("exhaust {}", given_up()),
            CardAction::Move(Pile::Discard) => format!("discard {}", given_up()),
            CardAction::Move(Pile::Draw) => format!("shuffle {cards} into your draw pile"),
            CardAction::Move(pile) => format!("put {cards} {}", pile.destination()),
            CardAction::Copy(Pile::Hand) if self.cards.from == Source::Hand => {
                format!("copy {}", held())
            }
            CardAction::Copy(pile) => pile.adding(&format!("{copy} of {}", held())),
            CardAction::Play { copy: false, x } => format!("play {cards} for free{}", with_x(x)),
            CardAction::Play { copy: true, x } => format!("play {copy} of {}{}", held(), with_x(x)),
            CardAction::Modify(change) => {
                change.describe(words, &held(), self.cards.touches_one(words))
            }
            CardAction::Transform(None) => format!("transform {} at random", held()),
            CardAction::Transform(Some((_, card))) => format!("transform {} into {card}", held()),
        }
    }

    fn summary(&self) -> String {
        let verb = match self.action {
            CardAction::Move(Pile::Discard) => "Discard",
            CardAction::Move(Pile::Exhausted) => "Exhaust",
            CardAction::Move(_) => "Move",
            CardAction::Copy(_) => "Copy",
            CardAction::Play { .. } => "Play",
            CardAction::Modify(_) => "Alter",
            CardAction::Transform(_) => "Transform",
        };
        format!("{verb} cards")
    }

    fn runs_lists(&self) -> bool {
        matches!(self.action, CardAction::Play { .. })
    }

    fn counted(&self, _: &Wording<'_>) -> Noun {
        Noun::regular("card").followed_by(match self.action {
            CardAction::Move(Pile::Discard) => " discarded",
            CardAction::Move(Pile::Exhausted) => " exhausted",
            CardAction::Move(_) => " moved",
            CardAction::Copy(_) => " copied",
            CardAction::Play { .. } => " played",
            CardAction::Modify(_) => " changed",
            CardAction::Transform(_) => " transformed",
        })
    }

    fn touches_one(&self, words: &Wording<'_>) -> bool {
        self.cards.touches_one(words)
    }

    fn amount(&self) -> Option<&Value> {
        match &self.action {
            CardAction::Modify(change) => change.numbers().next().or(self.cards.amount()),
            _ => self.cards.amount(),
        }
    }
}

impl Modification {
    fn numbers(&self) -> impl Iterator<Item = &Value> {
        let all = [&self.set, &self.add].into_iter();
        all.flat_map(|it| [&it.cost, &it.damage, &it.block])
            .flatten()
    }

    fn describe(&self, words: &Wording<'_>, cards: &str, is_one: bool) -> String {
        let pronoun = if is_one { "it" } else { "them" };
        let mut objects = std::iter::once(cards).chain(std::iter::repeat(pronoun));
        let mut object = || objects.next().unwrap_or(pronoun);
        let mut parts = Vec::new();
        if self.upgrade {
            parts.push(format!("upgrade {}", object()));
        }
        let changes = self.number_changes(words);
        if !changes.is_empty() {
            parts.push(format!("make {} {}", object(), listed(&changes, "and")));
        }
        if !self.keywords.is_empty() {
            parts.push(format!("give {} {}", object(), names(self.keywords)));
        }
        if !self.without.is_empty() {
            parts.push(format!("remove {} from {}", names(self.without), object()));
        }
        let span = match self.until {
            Until::Turn => "this turn",
            Until::Played => "until played",
            Until::Fight if self.upgrade => "for this fight",
            Until::Fight => "this fight",
            Until::Run => "for good",
        };
        format!("{} {span}", listed(&parts, "and"))
    }

    /// `cost 0`, `deal 5 more damage`.
    fn number_changes(&self, words: &Wording<'_>) -> Vec<String> {
        let numbers = [
            ("cost", "", &self.set.cost, &self.add.cost),
            ("deal", "damage", &self.set.damage, &self.add.damage),
            ("give", "block", &self.set.block, &self.add.block),
        ];
        let mut changes = Vec::new();
        for (verb, unit, set, add) in numbers {
            let unit = Noun::mass(unit);
            let set = set.iter().map(|it| words.so_many(it, &unit));
            let add = add.iter().map(|it| words.more_or_less(it, &unit));
            changes.extend(set.chain(add).map(|it| format!("{verb} {}", it.trim_end())));
        }
        changes
    }
}

/// `Retain and Exhaust`.
fn names(keywords: Keywords) -> String {
    let keywords: Vec<Keyword> = keywords.into();
    let names = keywords.iter().map(|it| capitalised(&it.to_string()));
    listed(&names.collect::<Vec<_>>(), "and")
}
