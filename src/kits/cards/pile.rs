//! The piles that content can name.

use crate::data::keywords;

keywords! {
    /// Where a card can be made.
    #[non_exhaustive]
    pub enum Pile as "pile" {
        /// The hand; a card that does not fit is discarded.
        Hand = "hand",
        /// A random place in the draw pile.
        Draw = "draw",
        /// The discard pile.
        Discard = "discard",
    }
}

impl Pile {
    pub(super) fn described(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Draw => "draw pile",
            Self::Discard => "discard pile",
        }
    }
}
