//! What a kit's heroes own, are offered and upgrade between fights: cards, or gear.

use crate::combat::{Effects, StatusId, Voice};
use crate::data::{Collection, Named};
use crate::kits::{CardType, KitName, Piece, Pool, Rarity, SavedPiece};
use crate::modes::view::{CardView, Consequence, Definition, Offer, OptionAction, OptionFacts};
use crate::turns::LoadError;

/// A kit's limits, and its words for what its heroes own.
pub(crate) struct Terms {
    pub kit: KitName,
    /// Its noun is the word for one piece.
    pub collection: Collection,
    /// The word for several pieces.
    pub plural: &'static str,
    /// The word for all that a hero owns.
    pub owned: &'static str,
    /// The most that a hero can own.
    pub most: usize,
    /// A campaign's hero who owns that many must leave one behind.
    pub must_drop_when_full: bool,
    /// Tells the player of that limit; empty if there is none.
    pub limit_note: &'static str,
    /// The same, where no piece has been mentioned yet.
    pub shop_note: &'static str,
    pub reward_prompt: &'static str,
    pub decline_label: &'static str,
    pub decline_detail: &'static str,
    pub removal_label: &'static str,
}

impl Terms {
    /// `2 cards`, `1 piece of gear`.
    pub fn counted(&self, count: usize) -> String {
        match count {
            1 => format!("1 {}", self.collection.noun),
            _ => format!("{count} {}", self.plural),
        }
    }

    /// The option to take none of a reward's pieces.
    pub fn decline(&self) -> Offer {
        Offer::new(self.decline_label, self.decline_detail)
    }
}

/// A kit's rules, as the rest of the game reads them. Each kit implements it for its `Rules`.
pub(crate) trait PieceTables {
    fn terms(&self) -> &'static Terms;

    fn named(&self, piece: Piece) -> &Named;

    fn kind(&self, piece: Piece) -> CardType;

    fn rarity(&self, piece: Piece) -> Rarity;

    fn upgraded(&self, piece: Piece) -> Option<Piece>;

    fn pool(&self, piece: Piece) -> &Pool;

    /// All that may be offered to the hero with this index, whatever its pools.
    fn open_to(&self, hero: usize) -> Vec<Piece>;

    /// As it is printed.
    fn view(&self, piece: Piece) -> CardView;

    /// As a reward or a shop has it.
    fn offer(&self, piece: Piece) -> Offer {
        Offer {
            upgrade: self.upgraded(piece).map(|upgraded| self.view(upgraded)),
            ..Offer::of_card(self.view(piece))
        }
    }

    fn find(&self, saved: &SavedPiece) -> Result<Piece, LoadError>;

    /// Leaves out the effects that do nothing with this kit.
    fn describe(&self, effects: &Effects, voice: Voice) -> String;

    fn describe_status(&self, status: StatusId, stacks: u32) -> String;

    /// With `X` for its stacks.
    fn describe_any_stacks(&self, status: StatusId) -> String;

    /// The statuses and pieces that some effects name.
    fn glossary(&self, effects: &Effects, voice: Voice) -> Vec<Definition>;
}

impl dyn PieceTables + '_ {
    pub fn of_rarity(&self, pieces: &[Piece], rarity: Rarity) -> Vec<Piece> {
        let pieces = pieces.iter().copied();
        pieces
            .filter(|piece| self.rarity(*piece) == rarity)
            .collect()
    }

    pub fn gaining(&self, piece: Piece) -> Consequence {
        Consequence::Gain {
            collection: self.terms().collection.key,
            id: self.named(piece).clone(),
            upgraded: piece.is_upgraded(),
        }
    }

    /// Of the option to take it.
    pub fn facts(&self, action: OptionAction, piece: Piece) -> OptionFacts {
        OptionFacts::new(action, Some(self.named(piece)), vec![self.gaining(piece)])
    }

    pub fn save(&self, piece: Piece) -> SavedPiece {
        SavedPiece::new(piece, self.named(piece))
    }

    pub fn find_all(&self, saved: &[SavedPiece]) -> Result<Vec<Piece>, LoadError> {
        let terms = self.terms();
        if saved.len() > terms.most {
            return Err(format!("a hero owns at most {}", terms.counted(terms.most)).into());
        }
        saved.iter().map(|piece| self.find(piece)).collect()
    }
}
