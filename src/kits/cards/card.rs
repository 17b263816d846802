//! What a card is, and the table of them all.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use super::changes::Change;
use super::cost::HIGHEST_COST;
use super::name;
use super::tag::Tag;
use super::triggers::CardTrigger;
use crate::combat::Effects;
use crate::combat::defs::{Condition, Value};
use crate::data::{Collection, Named, keywords};
use crate::kits::{CardType, Piece, PieceParts, Pool, Rarity};

pub(crate) const CARDS: Collection = Collection::shipped("cards", "card");

keywords! {
    /// A rule that a card follows.
    #[non_exhaustive]
    pub enum Keyword as "keyword" {
        /// It can't be played.
        Unplayable = "unplayable",
        /// It is in the opening hand.
        Innate = "innate",
        /// It stays in the hand at the turn's end.
        Retain = "retain",
        /// It is exhausted if it is in the hand at the turn's end.
        Ethereal = "ethereal",
        /// Once played, it is gone for this fight.
        Exhaust = "exhaust",
    }
}

impl Keyword {
    /// What it means, for a player.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Unplayable => "It can't be played.",
            Self::Innate => "It starts each fight in your hand.",
            Self::Retain => "It stays in your hand when the turn ends.",
            Self::Ethereal => {
                "If it is in your hand when the turn ends, it is gone for this fight."
            }
            Self::Exhaust => "Once played, it is gone for this fight.",
        }
    }
}

/// A set of keywords, as one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Keyword>", into = "Vec<Keyword>")]
pub(crate) struct Keywords(u8);

impl From<Vec<Keyword>> for Keywords {
    fn from(keywords: Vec<Keyword>) -> Self {
        Self(
            keywords
                .into_iter()
                .fold(0, |bits, it| bits | (1 << it as u8)),
        )
    }
}

impl From<Keywords> for Vec<Keyword> {
    fn from(keywords: Keywords) -> Self {
        let all = Keyword::ALL.iter().copied();
        all.filter(|keyword| keywords.contains(*keyword)).collect()
    }
}

impl Keywords {
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn but(self, fewer: Self) -> Self {
        Self(self.0 & !fewer.0)
    }

    pub fn contains(self, keyword: Keyword) -> bool {
        self.0 & (1 << keyword as u8) != 0
    }
}

/// What a card costs. It prints and serialises as a number or `X`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// This much energy.
    Energy(u32),
    /// All the energy there is.
    X,
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Energy(energy) => energy.fmt(out),
            Self::X => out.pad("X"),
        }
    }
}

impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Energy(energy) => serializer.serialize_u32(*energy),
            Self::X => serializer.serialize_str("x"),
        }
    }
}

/// One card, plain or upgraded, in the [`Cards`] that gave it.
pub type Card = Piece;

/// A card as it is printed, plain or upgraded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Face {
    /// Its id, and its name, which ends in `+` if it is upgraded.
    pub named: Named,
    /// Its type.
    pub kind: CardType,
    /// Its rarity.
    pub rarity: Rarity,
    /// Its cost, before hooks.
    pub cost: Cost,
    /// What it does.
    pub effects: Effects,
    /// Whether a player must pick an enemy for it.
    pub needs_target: bool,
    pub(super) keywords: Keywords,
    pub(crate) tags: Arc<[Named]>,
    /// It can be played only while this holds.
    pub(crate) condition: Option<Arc<Condition>>,
    pub(crate) cost_add: Option<Value>,
    pub(crate) triggers: Arc<[CardTrigger]>,
    /// The filter bits of the events that it answers, and [`name::CARE`] if it needs that.
    pub(super) wakes: u64,
    /// The least energy that plays it, before hooks; more than there can be, if it is unplayable.
    pub(crate) least_energy: u32,
    pub(super) has_upgrade: bool,
    pub(crate) pool: Pool,
    /// A later pack has taken it out of play.
    pub(super) is_removed: bool,
    /// The only heroes that are offered it.
    pub(super) heroes: Option<Arc<[usize]>>,
    /// The id of its emblem's sprite.
    pub(crate) art: Option<Arc<str>>,
}

impl Face {
    /// Whether it follows a keyword's rule.
    pub fn has(&self, keyword: Keyword) -> bool {
        self.keywords.contains(keyword)
    }

    /// Its keywords.
    pub fn keywords(&self) -> impl Iterator<Item = Keyword> {
        Keyword::ALL
            .iter()
            .copied()
            .filter(|keyword| self.has(*keyword))
    }

    /// As a copy with these changes has it.
    pub(super) fn with_change(&self, change: Change) -> Self {
        let energy = |base: u32| change.cost.apply(base.into()).clamp(0, HIGHEST_COST) as u32;
        let cost = match self.cost {
            Cost::Energy(printed) => Cost::Energy(energy(printed)),
            Cost::X => Cost::X,
        };
        Self {
            cost,
            effects: self.effects.boosted(change.boost),
            keywords: self.keywords.but(change.without).and(change.keywords),
            ..self.clone()
        }
    }

    /// Works out the fields that only save time.
    fn finished(self) -> Self {
        let needs_care = self.condition.is_some()
            || self.cost_add.is_some()
            || self
                .effects
                .0
                .iter()
                .any(|it| it.uses.is_elaborate || it.uses.reading);
        let events = self.triggers.iter().map(|own| own.trigger.on.bit());
        let care = if needs_care { name::CARE } else { 0 };
        let least_energy = match self.cost {
            _ if self.has(Keyword::Unplayable) => u32::MAX,
            Cost::Energy(energy) => energy,
            Cost::X => 0,
        };
        Self {
            least_energy,
            wakes: events.fold(care, |bits, event| bits | event),
            ..self
        }
    }
}

/// A checked card's plain face, and its upgraded one, which is never seen if it has no upgrade.
#[derive(Clone, Debug)]
pub(crate) struct CardDef([Face; 2]);

impl CardDef {
    pub(super) fn new(plain: Face, upgraded: Face) -> Self {
        Self([plain.finished(), upgraded.finished()])
    }
}

/// Every card of some content: the kit's tables.
#[derive(Clone, Debug, Default)]
pub struct Cards {
    faces: Box<[Face]>,
    /// Each face's `wakes`, close together, since every event looks through whole piles.
    wakes: Box<[u64]>,
    tags: Box<[Tag]>,
}

impl Cards {
    pub(crate) fn new(defs: Vec<CardDef>, tags: Vec<Tag>) -> Self {
        let faces: Box<[Face]> = defs.into_iter().flat_map(|def| def.0).collect();
        Self {
            wakes: faces.iter().map(|face| face.wakes).collect(),
            faces,
            tags: tags.into(),
        }
    }

    /// A tag's line in the glossary, if it has one.
    pub(crate) fn meaning_of(&self, tag: &Named) -> Option<&str> {
        let entry = self.tags.iter().find(|entry| entry.named == *tag)?;
        entry.text.as_deref()
    }

    /// The card as it is printed.
    ///
    /// # Panics
    /// It may, if the card is from other tables.
    pub fn face(&self, card: Card) -> &Face {
        &self.faces[card.face_index()]
    }

    pub(crate) fn faces<'a>(&'a self, cards: &'a [Card]) -> impl Iterator<Item = &'a Face> {
        let faces = &*self.faces;
        cards.iter().map(move |card| &faces[card.face_index()])
    }

    pub(super) fn wakes(&self, card: Card) -> u64 {
        self.wakes[card.face_index()]
    }

    /// Whether what it does may depend on which copy it is.
    pub(crate) fn needs_care(&self, card: Card) -> bool {
        self.face(card).wakes != 0
    }

    /// The upgraded card, if this one can be upgraded.
    pub fn upgraded(&self, card: Card) -> Option<Card> {
        self.face(card).has_upgrade.then_some(card.upgraded())
    }

    /// Every card, plain.
    pub fn all(&self) -> impl Iterator<Item = Card> + use<> {
        (0..self.faces.len() / 2).map(Card::plain)
    }

    /// Those that no pack has removed.
    pub(super) fn in_play(&self) -> impl Iterator<Item = Card> {
        self.all().filter(|card| !self.face(*card).is_removed)
    }

    pub(crate) fn parts(&self) -> Vec<PieceParts<'_>> {
        let mut parts = Vec::new();
        for faces in self.faces.chunks(2) {
            let triggers = faces.iter().flat_map(|face| face.triggers.iter());
            parts.push(PieceParts {
                collection: CARDS,
                pool: &faces[0].pool,
                is_a_reward: faces[0].rarity.is_a_reward() && !faces[0].is_removed,
                lists: faces.iter().map(|face| &face.effects).collect(),
                triggers: triggers.map(|own| &*own.trigger).collect(),
            });
        }
        parts
    }

    /// The cards that may be offered to the hero with this index, or else to everyone.
    pub(crate) fn offered(&self, hero: Option<usize>) -> Vec<Card> {
        let suits = |face: &Face| {
            face.heroes
                .as_ref()
                .is_none_or(|heroes| hero.is_some_and(|hero| heroes.contains(&hero)))
        };
        self.in_play()
            .filter(|card| suits(self.face(*card)))
            .collect()
    }
}
