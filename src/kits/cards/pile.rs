//! The piles that content can name.

use crate::data::keywords;

keywords! {
    /// Where a card can be put.
    #[non_exhaustive]
    pub enum Pile as "pile" {
        /// The hand; a card that does not fit is discarded.
        Hand = "hand",
        /// A random place in the draw pile.
        Draw = "draw",
        /// The discard pile.
        Discard = "discard",
        /// The top of the draw pile.
        DrawTop = "draw_top",
        /// The bottom of the draw pile.
        DrawBottom = "draw_bottom",
        /// Out of the fight.
        Exhausted = "exhausted",
        /// The lasting deck, which later fights begin with.
        Deck = "deck",
    }
}

impl Pile {
    pub(super) fn described(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Draw => "draw pile",
            Self::Discard => "discard pile",
            Self::DrawTop | Self::DrawBottom => "draw pile",
            Self::Exhausted => "exhausted cards",
            Self::Deck => "deck",
        }
    }

    /// For cards that are new to the fight.
    pub(super) fn adding(self, cards: &str) -> String {
        match self {
            Self::DrawTop | Self::DrawBottom => format!("put {cards} {}", self.destination()),
            _ => format!("add {cards} to your {}", self.described()),
        }
    }

    /// It finishes "The card goes".
    pub(super) fn destination(self) -> String {
        match self {
            Self::DrawTop => "on top of your draw pile".into(),
            Self::DrawBottom => "under your draw pile".into(),
            Self::Exhausted => "among your exhausted cards".into(),
            _ => format!("into your {}", self.described()),
        }
    }
}
