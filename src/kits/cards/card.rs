//! What a card is: its raw form, its checks, and the table of them all.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::combat::Effects;
use crate::combat::defs::{Linker, RawEffects};
use crate::data::{Collection, Either, Id, Named, Slot, keywords, record};
use crate::kits::{CardType, Piece, Rarity};

pub(crate) const CARDS: Collection = Collection {
    key: "cards",
    noun: "card",
};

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

keywords! {
    pub(crate) enum AllEnergy as "cost" {
        X = "x",
    }
}

type RawCost = Either<i64, AllEnergy>;

record! {
    /// What an upgrade replaces.
    pub(crate) struct RawUpgrade as "Upgrade" {
        /// The new cost.
        optional cost = "cost": RawCost,
        /// The new effects, in place of all the old.
        optional effects = "effects": RawEffects,
        /// The new keywords, in place of all the old.
        optional keywords = "keywords": Vec<Slot<Keyword>>,
    }
}

record! {
    /// A card. Its text is generated from its effects.
    pub(crate) struct RawCard as "Card" {
        /// How decks and other content name it.
        required id = "id": Id,
        /// What players see. Default: the id.
        optional name = "name": String,
        /// A played power leaves the piles.
        required kind = "type": CardType,
        /// Rewards offer common, uncommon and rare cards.
        required rarity = "rarity": Rarity,
        /// Energy, from 0 to 9; `x` spends all that there is.
        required cost = "cost": RawCost,
        /// What it does. It needs a target if one of these has the target `target`.
        required effects = "effects": RawEffects,
        /// Rules that it follows.
        optional keywords = "keywords": Vec<Slot<Keyword>>,
        /// What changes when it is upgraded.
        optional upgrade = "upgrade": Box<RawUpgrade>,
        /// Only these heroes' rewards offer it. Default: everyone's.
        optional heroes = "heroes": Vec<Slot<Id>>,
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
    keywords: u8,
    /// The least energy that plays it, before hooks; more than there can be, if it is unplayable.
    pub(super) least_energy: u32,
    upgrades: bool,
    heroes: Option<Box<[usize]>>,
}

impl Face {
    /// Whether it follows a keyword's rule.
    pub fn has(&self, keyword: Keyword) -> bool {
        self.keywords >> keyword as u8 & 1 == 1
    }

    /// Its keywords.
    pub fn keywords(&self) -> impl Iterator<Item = Keyword> {
        Keyword::ALL
            .iter()
            .copied()
            .filter(|keyword| self.has(*keyword))
    }

    fn priced(self) -> Self {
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

/// Both faces of a checked card. Without an upgrade, the second is never seen.
#[derive(Clone, Debug)]
pub(crate) struct CardDef([Face; 2]);

impl CardDef {
    pub fn link(raw: &RawCard, heroes: Collection, linker: &mut Linker<'_>) -> Self {
        let cost = |slot: &Slot<RawCost>, linker: &mut Linker<'_>| match slot.get()? {
            Either::Left(energy) => Slot {
                value: Some(*energy),
                at: slot.at,
                given: true,
            }
            .within(0, 9, linker.faults)
            .map(|energy| Cost::Energy(energy as u32)),
            Either::Right(AllEnergy::X) => Some(Cost::X),
        };
        let bits = |slot: &Slot<Vec<Slot<Keyword>>>| {
            slot.items()
                .fold(0, |bits, (keyword, _)| bits | 1 << *keyword as u8)
        };
        let effects = Effects::link(&raw.effects, linker);
        let plain = Face {
            named: Named::new(raw.id.text().unwrap_or_default(), raw.name.text()),
            kind: raw.kind.or(CardType::Skill),
            rarity: raw.rarity.or(Rarity::Special),
            cost: cost(&raw.cost, linker).unwrap_or(Cost::X),
            needs_target: effects.needs_target(),
            effects,
            keywords: bits(&raw.keywords),
            least_energy: 0,
            upgrades: raw.upgrade.given,
            heroes: raw.heroes.get().map(|ids| {
                ids.iter()
                    .filter_map(|id| linker.entry(heroes, id))
                    .collect()
            }),
        };
        let mut upgraded = Face {
            upgrades: false,
            ..plain.clone()
        };
        if let Some(upgrade) = raw.upgrade.get() {
            upgraded.named = Named::new(plain.named.id(), Some(&format!("{}+", plain.named)));
            upgraded.cost = cost(&upgrade.cost, linker).unwrap_or(plain.cost);
            if upgrade.effects.given {
                upgraded.effects = Effects::link(&upgrade.effects, linker);
                upgraded.needs_target = upgraded.effects.needs_target();
            }
            if upgrade.keywords.given {
                upgraded.keywords = bits(&upgrade.keywords);
            }
        }
        Self([plain, upgraded].map(Face::priced))
    }
}

/// Every card of some content: the kit's tables.
#[derive(Clone, Debug, Default)]
pub struct Cards(Box<[Face]>);

impl Cards {
    pub(crate) fn new(defs: Vec<CardDef>) -> Self {
        Self(defs.into_iter().flat_map(|def| def.0).collect())
    }

    /// # Panics
    /// It may, if the card is from other tables.
    #[inline]
    pub fn face(&self, card: Card) -> &Face {
        &self.0[card.place()]
    }

    #[inline]
    pub(super) fn faces<'a>(&'a self, cards: &'a [Card]) -> impl Iterator<Item = &'a Face> {
        let faces = &*self.0;
        cards.iter().map(move |card| &faces[card.place()])
    }

    /// The upgraded card, if this one can be upgraded.
    pub fn upgraded(&self, card: Card) -> Option<Card> {
        self.face(card).upgrades.then_some(card.upgraded())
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
