//! A card's whole text: its effects, with its condition, cost, triggers and keywords around them.

use super::triggers::{CardTrigger, Whereabouts};
use super::{Deck, Face, Keyword, name};
use crate::combat::describe::{NOTHING, Noun, Wording};
use crate::combat::{Rules, Voice};
use crate::data::text::sentence;

impl Face {
    /// `effects` is the sentences of its effects, or its own `text`.
    pub(crate) fn whole_text(&self, rules: &Rules<Deck>, effects: String) -> String {
        let keywords = self.keywords().map(|it| sentence(&it.to_string()));
        if self.effects.text().is_some() {
            let unsaid = keywords.filter(|keyword| !effects.contains(keyword));
            return [vec![effects.clone()], unsaid.collect()].concat().join(" ");
        }
        let words = Wording::new(rules, Voice::You);
        let is_playable = !self.has(Keyword::Unplayable);
        let mut sentences = Vec::new();
        if let Some(condition) = self.condition.as_ref().filter(|_| is_playable) {
            sentences.push(format!("Play only if {}.", words.condition(condition)));
        }
        if is_playable && effects != NOTHING {
            sentences.push(effects);
        }
        if let Some(change) = self.cost_add.as_ref().filter(|_| is_playable) {
            sentences.push(format!(
                "Costs {}.",
                words.more_or_less(change, &Noun::mass(""))
            ));
        }
        let triggers = self.triggers.iter().filter_map(|it| it.describe(&words));
        sentences.extend(triggers.map(|it| sentence(&it)));
        sentences.extend(keywords);
        match sentences.is_empty() {
            true => NOTHING.into(),
            false => sentences.join(" "),
        }
    }
}

impl CardTrigger {
    fn describe(&self, words: &Wording<'_>) -> Option<String> {
        let is_about_itself = self.trigger.matcher.names_this();
        let place = match self.whereabouts {
            // The event itself says where the card is.
            Whereabouts::Hand if is_about_itself && self.trigger.on == name::DRAWN => None,
            Whereabouts::Hand if is_about_itself && self.trigger.on == name::RETAINED => None,
            Whereabouts::Discard if is_about_itself && self.trigger.on == name::DISCARDED => None,
            Whereabouts::Exhausted if is_about_itself && self.trigger.on == name::EXHAUSTED => None,
            Whereabouts::Any => None,
            Whereabouts::Hand => Some("this is in your hand"),
            Whereabouts::Draw => Some("this is in your draw pile"),
            Whereabouts::Discard => Some("this is in your discard pile"),
            Whereabouts::Exhausted => Some("this is exhausted"),
        };
        words.piece_trigger(&self.trigger, place)
    }
}
