//! What cards and gear have in common: each is a piece that a hero owns, plain or upgraded, with a
//! rarity.

use serde::{Deserialize, Serialize};

use super::KitName;
use crate::data::{Named, keywords};

/// One card or piece of gear, plain or upgraded.
/// It means something only in the tables that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u32);

impl Piece {
    /// The entry with this index in its collection, not upgraded.
    pub(crate) const fn plain(index: usize) -> Self {
        Self(index as u32 * 2)
    }

    /// Whether it has been upgraded.
    pub const fn is_upgraded(self) -> bool {
        self.0 & 1 == 1
    }

    pub(super) const fn upgraded(self) -> Self {
        Self(self.0 | 1)
    }

    /// Its index in a table that has each plain face followed by its upgraded one.
    pub(super) const fn face_index(self) -> usize {
        self.0 as usize
    }
}

keywords! {
    /// The `type` of a card or a piece of gear.
    #[non_exhaustive]
    pub enum CardType as "card type" {
        /// It deals damage.
        Attack = "attack",
        /// It does anything else, once.
        Skill = "skill",
        /// It is played once a fight, and its effect lasts.
        Power = "power",
        /// Clutter that enemies add.
        Status = "status",
        /// Clutter that stays in the deck.
        Curse = "curse",
    }
}

keywords! {
    /// How often rewards offer a piece.
    #[non_exhaustive]
    pub enum Rarity as "rarity" {
        /// Never: a hero begins with it.
        Starter = "starter",
        /// Often.
        Common = "common",
        /// Sometimes.
        Uncommon = "uncommon",
        /// Seldom.
        Rare = "rare",
        /// Never: other content gives it.
        Special = "special",
    }
}

/// A piece that content names outside any hero, so that it must say whose tables it is from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KitPiece {
    pub kit: KitName,
    pub piece: Piece,
}

/// A piece as a save spells it: its id, or `{"upgraded": id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected an id, or {\"upgraded\": id}"
)]
pub enum SavedPiece {
    /// A plain one.
    Plain(String),
    /// An upgraded one.
    Upgraded {
        /// Its id.
        upgraded: String,
    },
}

impl SavedPiece {
    pub(crate) fn new(piece: Piece, named: &Named) -> Self {
        let id = named.id().to_owned();
        if piece.is_upgraded() {
            Self::Upgraded { upgraded: id }
        } else {
            Self::Plain(id)
        }
    }

    pub(super) fn is_upgraded(&self) -> bool {
        matches!(self, Self::Upgraded { .. })
    }

    pub(crate) fn id(&self) -> &str {
        let (Self::Plain(id) | Self::Upgraded { upgraded: id }) = self;
        id
    }
}
