//! What the cards kit reports.

use std::fmt;

use serde::Serialize;

use super::{CardType, Pile};
use crate::combat::FighterId;
use crate::data::{Named, text};

/// Something that happened to the cards. It prints as its line in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the fields are named as on the wire, where they are documented"
)]
pub enum CardEvent {
    /// A card was played.
    #[serde(rename = "card_played")]
    #[non_exhaustive]
    Played {
        card: Named,
        r#type: CardType,
        target: Option<FighterId>,
    },
    /// Cards were drawn; `dealt` at a turn's start.
    #[serde(rename = "cards_drawn")]
    #[non_exhaustive]
    Drawn { cards: Vec<Named>, dealt: bool },
    /// An effect discarded a card.
    #[serde(rename = "card_discarded")]
    #[non_exhaustive]
    Discarded { card: Named },
    /// A card left the fight.
    #[serde(rename = "card_exhausted")]
    #[non_exhaustive]
    Exhausted { card: Named },
    /// Cards were made.
    #[serde(rename = "cards_added")]
    #[non_exhaustive]
    Added {
        card: Named,
        count: usize,
        pile: Pile,
    },
    /// A card came back from the discard pile.
    #[serde(rename = "card_recalled")]
    #[non_exhaustive]
    Recalled { card: Named },
    /// Cards in the hand were upgraded.
    #[serde(rename = "hand_upgraded")]
    #[non_exhaustive]
    Upgraded { count: usize },
    /// The discard pile became the draw pile.
    #[serde(rename = "deck_shuffled")]
    Shuffled,
}

impl fmt::Display for CardEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Played { card, .. } => write!(out, "You play {card}."),
            // The new hand is on the screen, and would only push the enemy's turn out of the log.
            Self::Drawn { dealt: true, .. } | Self::Shuffled => Ok(()),
            Self::Drawn { cards, .. } => {
                let names: Vec<&str> = cards.iter().map(Named::name).collect();
                write!(out, "You draw {}.", text::listed(&names, "and"))
            }
            Self::Discarded { card } => write!(out, "You discard {card}."),
            Self::Exhausted { card } => write!(out, "{card} is exhausted."),
            Self::Added {
                card,
                count: 1,
                pile,
            } => write!(out, "{card} goes into your {}.", pile.described()),
            Self::Added { card, count, pile } => {
                write!(
                    out,
                    "{count} copies of {card} go into your {}.",
                    pile.described()
                )
            }
            Self::Recalled { card } => write!(out, "You take back {card}."),
            Self::Upgraded { count } => {
                write!(out, "You upgrade {}.", text::counted(count, "card"))
            }
        }
    }
}
