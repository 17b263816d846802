//! The compendium: every card, relic, item, enemy, status, omen and tier of some content, in words.

mod entries;
mod search;

use serde::Serialize;

pub(crate) use self::search::Search;
use super::fight::terms;
use super::figures::{Counts, Figure, Figures};
use super::view::{CardView, Definition};
use crate::combat::defs::{ENEMIES, ITEMS, OMENS, RELICS, STATUSES, TIERS};
use crate::content::{Content, Scenery};
use crate::data::Collection;
use crate::kits::KitName;

/// The entries of one collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    /// Cards, or gear.
    Pieces(KitName),
    Relics,
    Items,
    Enemies,
    Statuses,
    Omens,
    Tiers,
}

impl Section {
    pub fn all() -> impl Iterator<Item = Self> {
        let pieces = KitName::ALL.iter().copied().map(Self::Pieces);
        pieces.chain([
            Self::Relics,
            Self::Items,
            Self::Enemies,
            Self::Statuses,
            Self::Omens,
            Self::Tiers,
        ])
    }

    pub fn collection(self) -> Collection {
        match self {
            Self::Pieces(kit) => terms(kit).collection,
            Self::Relics => RELICS,
            Self::Items => ITEMS,
            Self::Enemies => ENEMIES,
            Self::Statuses => STATUSES,
            Self::Omens => OMENS,
            Self::Tiers => TIERS,
        }
    }

    /// `cards`, `enemies`.
    pub fn name(self) -> &'static str {
        self.collection().short_key()
    }

    /// What is counted of its entries.
    fn figures(self) -> &'static [Figure] {
        match self {
            Self::Pieces(_) | Self::Relics | Self::Items | Self::Omens => {
                &[Figure::Offered, Figure::Taken, Figure::Runs, Figure::Wins]
            }
            Self::Enemies => &[Figure::Met, Figure::Beaten, Figure::FallenTo],
            Self::Statuses => &[Figure::OnYou, Figure::OnEnemies],
            Self::Tiers => &[Figure::Runs, Figure::Wins],
        }
    }
}

impl Serialize for Section {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Entry {
    pub section: Section,
    pub id: String,
    pub name: String,
    /// What sort of thing it is: `common attack, costs 1`.
    pub facts: String,
    /// What it does; for an enemy, a line about it. It may be empty.
    pub text: String,
    /// Its upgrade, its moves, its bane and boon, or what its words mean.
    pub notes: Vec<Definition>,
    /// The player's own.
    pub figures: Counts,
    #[serde(skip)]
    pub art: Art,
}

/// What an entry looks like.
#[derive(Clone)]
pub(crate) enum Art {
    None,
    Card {
        card: Box<CardView>,
        upgrade: Option<Box<CardView>>,
    },
    /// A sprite's id.
    Emblem(String),
    Creature {
        sprite: String,
        size: f64,
        /// Where it lives.
        scenery: Scenery,
    },
}

impl Entry {
    /// The heading of the note that has a card's upgrade.
    pub const UPGRADED: &'static str = "Upgraded";

    /// A card as it is printed, and then upgraded.
    pub fn faces(&self) -> Vec<&CardView> {
        match &self.art {
            Art::Card { card, upgrade } => {
                [card].into_iter().chain(upgrade).map(Box::as_ref).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `offered 3, taken 1`; `None` if all are 0.
    pub fn figures_in_words(&self) -> Option<String> {
        let figures = self.figures.iter();
        let parts = figures.map(|(figure, count)| format!("{} {count}", figure.label()));
        let parts: Vec<String> = parts.collect();
        let has_any = self.figures.values().any(|count| *count > 0);
        has_any.then(|| parts.join(", "))
    }
}

/// By section, and then by name; tiers go by their numbers.
pub(crate) fn compendium(content: &Content, figures: &Figures) -> Vec<Entry> {
    let mut all = Vec::new();
    for section in Section::all() {
        let mut entries = entries::of(section, content);
        let catalog = &content.definitions().catalog;
        entries.retain(|entry| !catalog.is_removed_by_id(section.collection(), &entry.id));
        if section != Section::Tiers {
            entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
        }
        all.extend(entries);
    }
    for entry in &mut all {
        let collection = entry.section.collection().key;
        for &figure in entry.section.figures() {
            let count = figures.get(collection, &entry.id, figure);
            entry.figures.insert(figure, count);
        }
    }
    all
}
