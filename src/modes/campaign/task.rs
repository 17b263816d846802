//! The agenda's tasks: what is still to be done in the present room.

use serde::{Deserialize, Serialize};

use crate::combat::Rank;
use crate::content::Alteration;
use crate::kits::Piece;

/// In play, `P` is a [`Piece`] and `I` the index of a relic or a story. In a save both are ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Task<P = Piece, I = usize> {
    Fight {
        rank: Rank,
        /// False for a story's fight, whose reward is the story's to give.
        #[serde(rename = "spoils")]
        is_rewarded: bool,
    },
    Skirmish,
    Duel {
        /// The health that losing it costs.
        stake: u32,
    },
    /// Take one of these, or none.
    Cards(Vec<P>),
    /// Take one of these, or none.
    Relics(Vec<I>),
    Rest,
    Shop {
        cards: Vec<Lot<P>>,
        relics: Vec<Lot<I>>,
        /// Its one removal has been bought.
        removed: bool,
    },
    /// Pick a piece that the hero owns. Over a rest or a shop it can be backed out of.
    Alter(Alteration),
    Story(I),
    /// The remaining actions of a choice. It is never on top once a command is done.
    Script {
        story: I,
        choice: usize,
        #[serde(rename = "deed")]
        next_action: usize,
    },
    /// It lies under what an `action` effect has the player pick, so that a shop or a rest does not
    /// take that for its own service. It is never on top once a command is done.
    Errand,
    /// What came of a choice, to be read.
    Outcome {
        story: I,
        choice: usize,
    },
}

/// Something for sale in a shop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lot<T> {
    pub ware: T,
    /// Before relics change it.
    pub price: u32,
    pub sold: bool,
}

/// One option between fights, as the rules know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Go {
        lane: usize,
    },
    Card(Piece),
    Relic(usize),
    Sleep,
    /// At a rest, go on to pick a piece to upgrade.
    Practise,
    /// The lot at this place in the shop.
    BuyCard(usize),
    BuyRelic(usize),
    /// Go on to pick a piece to remove, which is paid for then.
    BuyRemoval,
    Alter(Alteration, Piece),
    /// The story's choice at this place.
    Answer(usize),
    /// Out of picking a piece, to the rest or the shop.
    Back,
    /// Closes the task.
    Leave,
}

impl<P, I> Task<P, I> {
    /// Whether a choice that leads to it shows the player something new, which may have been drawn
    /// long before. A rest or a shop is only come back to, and the deck is known.
    pub fn is_unforeseen(&self) -> bool {
        !matches!(self, Self::Rest | Self::Shop { .. } | Self::Alter(_))
    }

    /// The same task with its pieces, relics and stories named another way.
    pub fn convert<Q, J, E>(
        &self,
        to_piece: impl Fn(&P) -> Result<Q, E>,
        to_relic: impl Fn(&I) -> Result<J, E>,
        to_story: impl Fn(&I) -> Result<J, E>,
    ) -> Result<Task<Q, J>, E> {
        Ok(match self {
            &Self::Fight { rank, is_rewarded } => Task::Fight { rank, is_rewarded },
            Self::Skirmish => Task::Skirmish,
            &Self::Duel { stake } => Task::Duel { stake },
            Self::Cards(cards) => Task::Cards(convert_all(cards, to_piece)?),
            Self::Relics(relics) => Task::Relics(convert_all(relics, to_relic)?),
            Self::Rest => Task::Rest,
            Self::Errand => Task::Errand,
            Self::Shop {
                cards,
                relics,
                removed,
            } => Task::Shop {
                cards: convert_all(cards, |lot| lot.convert(&to_piece))?,
                relics: convert_all(relics, |lot| lot.convert(&to_relic))?,
                removed: *removed,
            },
            &Self::Alter(how) => Task::Alter(how),
            Self::Story(story) => Task::Story(to_story(story)?),
            Self::Script {
                story,
                choice,
                next_action,
            } => Task::Script {
                story: to_story(story)?,
                choice: *choice,
                next_action: *next_action,
            },
            Self::Outcome { story, choice } => Task::Outcome {
                story: to_story(story)?,
                choice: *choice,
            },
        })
    }
}

impl<T> Lot<T> {
    fn convert<U, E>(&self, to_ware: impl Fn(&T) -> Result<U, E>) -> Result<Lot<U>, E> {
        Ok(Lot {
            ware: to_ware(&self.ware)?,
            price: self.price,
            sold: self.sold,
        })
    }
}

pub(super) fn convert_all<A, B, E>(
    list: &[A],
    convert: impl Fn(&A) -> Result<B, E>,
) -> Result<Vec<B>, E> {
    list.iter().map(convert).collect()
}
