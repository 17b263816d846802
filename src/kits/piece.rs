//! What cards and gear have in common: each is a piece that a hero owns, plain or upgraded, with a
//! rarity.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::KitName;
use crate::combat::Token;
use crate::combat::defs::Edition;
use crate::data::{Named, keywords};

/// One card or piece of gear, plain or upgraded.
/// It means something only in the tables that gave it.
///
/// Two copies of a card are equal, unless an effect has changed one of them.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its index in a table that has each plain face followed by its upgraded one.
    face: u32,
    /// Twice its serial number, and 1 more if this copy has been changed.
    copy: u32,
}

impl Piece {
    pub(super) const MAX_SERIAL: u32 = u32::MAX / 2;

    /// The entry with this index in its collection, not upgraded.
    pub(crate) const fn plain(index: usize) -> Self {
        Self {
            face: index as u32 * 2,
            copy: 0,
        }
    }

    pub(crate) const fn of(edition: Edition) -> Self {
        let plain = Self::plain(edition.index);
        if edition.is_upgraded {
            plain.upgraded()
        } else {
            plain
        }
    }

    /// Whether it has been upgraded.
    pub const fn is_upgraded(self) -> bool {
        self.face & 1 == 1
    }

    pub(super) const fn upgraded(self) -> Self {
        let face = self.face | 1;
        Self { face, ..self }
    }

    pub(super) const fn without_upgrade(self) -> Self {
        let face = self.face & !1;
        Self { face, ..self }
    }

    pub(super) const fn face_index(self) -> usize {
        self.face as usize
    }

    /// What tells it from other copies; 0 until it is in a deck.
    pub(super) const fn serial(self) -> u32 {
        self.copy / 2
    }

    pub(super) const fn numbered(self, serial: u32) -> Self {
        let copy = serial * 2 + self.copy % 2;
        Self { copy, ..self }
    }

    pub(crate) const fn is_changed(self) -> bool {
        self.copy % 2 == 1
    }

    pub(super) const fn changed(self, is_changed: bool) -> Self {
        let copy = self.serial() * 2 + is_changed as u32;
        Self { copy, ..self }
    }

    /// The same piece as it is printed, whatever has been done to this copy.
    pub(crate) const fn as_printed(self) -> Self {
        Self { copy: 0, ..self }
    }

    /// An order that tells even equal copies apart.
    pub(super) const fn copy_order(self) -> (u32, u32) {
        (self.face, self.copy)
    }

    pub(super) const fn token(self, is_owned: bool) -> Token {
        Token {
            serial: self.serial(),
            face: self.face,
            is_owned,
        }
    }

    pub(crate) const fn of_token(token: Token) -> Self {
        Self {
            face: token.face,
            copy: token.serial * 2,
        }
    }

    const fn identity(self) -> (u32, u32) {
        (self.face, if self.is_changed() { self.copy } else { 0 })
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Piece {}

impl PartialOrd for Piece {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Piece {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl Hash for Piece {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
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

impl Rarity {
    /// Whether rewards and shops offer pieces of this rarity.
    pub(crate) fn is_a_reward(self) -> bool {
        !matches!(self, Self::Starter | Self::Special)
    }
}
