//! What a hero can own, be offered and upgrade: cards, or for a dice hero, gear.

use super::view::CardView;
use crate::combat::{Effects, Rules, StatusId, Voice};
use crate::content::Content;
use crate::data::text::counted;
use crate::data::{Collection, Named};
use crate::kits::cards::{CARDS, Deck, MOST_CARDS};
use crate::kits::dice::{GEAR, MOST_GEAR, Tray};
use crate::kits::{CardType, KitName, Piece, Rarity, SavedPiece};
use crate::turns::LoadError;

#[derive(Clone, Copy)]
pub(crate) enum PieceTables<'a> {
    Cards(&'a Rules<Deck>),
    Gear(&'a Rules<Tray>),
}

macro_rules! either {
    ($tables:expr, $rules:pat => $body:expr) => {
        match $tables {
            PieceTables::Cards($rules) => $body,
            PieceTables::Gear($rules) => $body,
        }
    };
}

impl<'a> PieceTables<'a> {
    pub fn of(content: &'a Content, hero: usize) -> Self {
        match content.heroes()[hero].dice {
            None => Self::Cards(content.card_rules()),
            Some(_) => Self::Gear(content.dice_rules()),
        }
    }

    pub fn kit(self) -> KitName {
        if matches!(self, Self::Cards(_)) {
            KitName::Cards
        } else {
            KitName::Dice
        }
    }

    pub fn collection(self) -> Collection {
        if matches!(self, Self::Cards(_)) {
            CARDS
        } else {
            GEAR
        }
    }

    /// The first word if they are cards, and the second if they are gear.
    pub fn word<T>(self, of_cards: T, of_gear: T) -> T {
        if matches!(self, Self::Cards(_)) {
            of_cards
        } else {
            of_gear
        }
    }

    /// `2 cards`, `2 pieces of gear`.
    pub fn counted(self, count: impl ToString) -> String {
        counted(count, self.word("card", "piece")) + self.word("", " of gear")
    }

    /// The most that a hero can own.
    pub fn most(self) -> usize {
        self.word(MOST_CARDS, MOST_GEAR)
    }

    pub fn named(self, piece: Piece) -> &'a Named {
        either!(self, rules => &rules.tables().face(piece).named)
    }

    pub fn kind(self, piece: Piece) -> CardType {
        either!(self, rules => rules.tables().face(piece).kind)
    }

    pub fn rarity(self, piece: Piece) -> Rarity {
        either!(self, rules => rules.tables().face(piece).rarity)
    }

    pub fn upgraded(self, piece: Piece) -> Option<Piece> {
        either!(self, rules => rules.tables().upgraded(piece))
    }

    /// All that may be offered to the hero with this index.
    pub fn offered(self, hero: usize) -> Vec<Piece> {
        match self {
            Self::Cards(rules) => rules.tables().offered(hero),
            Self::Gear(rules) => rules.tables().all().collect(),
        }
    }

    /// As it is printed.
    pub fn view(self, piece: Piece) -> CardView {
        match self {
            Self::Cards(rules) => CardView::of(rules, piece),
            Self::Gear(rules) => CardView::of_gear(rules, piece),
        }
    }

    pub fn describe(self, effects: &Effects, voice: Voice) -> String {
        either!(self, rules => rules.describe(effects, voice))
    }

    pub fn describe_status(self, status: StatusId, stacks: u32) -> String {
        either!(self, rules => rules.describe_status(status, stacks))
    }

    /// The statuses and cards that some effects name, each with what it does.
    pub fn glossary(self, effects: &Effects) -> Vec<(String, String)> {
        match self {
            Self::Cards(rules) => super::view::glossary(rules, effects),
            Self::Gear(rules) => rules.glossary(effects),
        }
    }

    pub fn save(self, piece: Piece) -> SavedPiece {
        SavedPiece::new(piece, self.named(piece))
    }

    pub fn find(self, saved: &SavedPiece) -> Result<Piece, LoadError> {
        match self {
            Self::Cards(rules) => saved.find(rules).map_err(|unknown| {
                match rules.definitions().catalog.get(GEAR, saved.id()) {
                    Some(_) => format!("{unknown}; that is gear, for a hero with dice").into(),
                    None => unknown,
                }
            }),
            Self::Gear(rules) => Tray::find(saved, rules),
        }
    }

    pub fn find_all(self, saved: &[SavedPiece]) -> Result<Vec<Piece>, LoadError> {
        if saved.len() > self.most() {
            return Err(format!("a hero owns at most {}", self.counted(self.most())).into());
        }
        saved.iter().map(|piece| self.find(piece)).collect()
    }
}
