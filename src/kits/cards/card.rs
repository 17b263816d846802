//! What a card is, and the table of them all.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::combat::Effects;
use crate::data::{Collection, Named, keywords};
use crate::kits::{CardType, Piece, Rarity};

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
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Keywords(u8);

impl Keywords {
    pub fn with(self, keyword: Keyword) -> Self {
        Self(self.0 | (1 << keyword as u8))
    }

    fn contains(self, keyword: Keyword) -> bool {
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
    /// The least energy that plays it, before hooks; more than there can be, if it is unplayable.
    pub(super) least_energy: u32,
    pub(super) has_upgrade: bool,
    /// The only heroes that are offered it.
    pub(super) heroes: Option<Box<[usize]>>,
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

    fn with_least_energy(self) -> Self {
        let least_energy = match self.cost {
            _ if self.has(Keyword::Unplayable) => u32::MAX,
            Cost::Energy(energy) => energy,
            Cost::X => 0,
        };
        Self {
            least_energy,
            ..self
        }
    }
}

/// A checked card's plain face, and its upgraded one, which is never seen if it has no upgrade.
#[derive(Clone, Debug)]
pub(crate) struct CardDef([Face; 2]);

impl CardDef {
    pub(super) fn new(plain: Face, upgraded: Face) -> Self {
        Self([plain.with_least_energy(), upgraded.with_least_energy()])
    }
}

/// Every card of some content: the kit's tables.
#[derive(Clone, Debug, Default)]
pub struct Cards(Box<[Face]>);

impl Cards {
    pub(crate) fn new(defs: Vec<CardDef>) -> Self {
        Self(defs.into_iter().flat_map(|def| def.0).collect())
    }

    /// The card as it is printed.
    ///
    /// # Panics
    /// It may, if the card is from other tables.
    pub fn face(&self, card: Card) -> &Face {
        &self.0[card.face_index()]
    }

    pub(super) fn faces<'a>(&'a self, cards: &'a [Card]) -> impl Iterator<Item = &'a Face> {
        let faces = &*self.0;
        cards.iter().map(move |card| &faces[card.face_index()])
    }

    /// The upgraded card, if this one can be upgraded.
    pub fn upgraded(&self, card: Card) -> Option<Card> {
        self.face(card).has_upgrade.then_some(card.upgraded())
    }

    /// Every card, plain.
    pub fn all(&self) -> impl Iterator<Item = Card> + use<> {
        (0..self.0.len() / 2).map(Card::plain)
    }

    /// The cards that may be offered to the hero with this index.
    pub(crate) fn offered(&self, hero: usize) -> Vec<Card> {
        let suits = |face: &Face| {
            face.heroes
                .as_ref()
                .is_none_or(|heroes| heroes.contains(&hero))
        };
        self.all().filter(|card| suits(self.face(*card))).collect()
    }
}
