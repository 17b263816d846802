//! What the cards kit reports.

use std::fmt;

use serde::Serialize;

use super::{CardType, Pile, PlayedBy};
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
        by: PlayedBy,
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
    /// An effect moved a card, other than by discarding or exhausting it.
    #[serde(rename = "card_moved")]
    #[non_exhaustive]
    Moved {
        card: Named,
        from: &'static str,
        pile: Pile,
    },
    /// An effect changed one copy of a card.
    #[serde(rename = "card_changed")]
    #[non_exhaustive]
    Changed {
        card: Named,
        upgraded: bool,
        /// What else is different, in words: `+2 damage`, `gains Retain`.
        changes: Vec<String>,
    },
    /// A card became another.
    #[serde(rename = "card_transformed")]
    #[non_exhaustive]
    Transformed { card: Named, into: Named },
    /// An effect took a card out of the lasting deck.
    #[serde(rename = "card_removed")]
    #[non_exhaustive]
    Removed { card: Named },
    /// An effect is about to play these cards.
    #[serde(rename = "cards_revealed")]
    #[non_exhaustive]
    Revealed { cards: Vec<Named> },
}

impl fmt::Display for CardEvent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Played {
                card,
                by: PlayedBy::Effect,
                ..
            } => write!(out, "{card} is played for free."),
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
            }
            | Self::Moved { card, pile, .. } => write!(out, "{card} goes {}.", pile.destination()),
            Self::Added { card, count, pile } => {
                write!(out, "{count} copies of {card} go {}.", pile.destination())
            }
            Self::Changed {
                card,
                upgraded,
                changes,
            } => match (upgraded, changes.join(", ").as_str()) {
                (true, "") => write!(out, "{card} is upgraded."),
                (true, changes) => write!(out, "{card} is upgraded: {changes}."),
                (false, "") => write!(out, "{card} stays as it is."),
                (false, changes) => write!(out, "{card}: {changes}."),
            },
            Self::Transformed { card, into } => write!(out, "{card} becomes {into}."),
            Self::Removed { card } => write!(out, "{card} leaves your deck."),
            Self::Revealed { cards } => {
                let names: Vec<&str> = cards.iter().map(Named::name).collect();
                write!(out, "You turn up {}.", text::listed(&names, "and"))
            }
            Self::Recalled { card } => write!(out, "You take back {card}."),
            Self::Upgraded { count } => {
                write!(out, "You upgrade {}.", text::counted(count, "card"))
            }
        }
    }
}
