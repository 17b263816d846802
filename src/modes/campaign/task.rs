//! The agenda's tasks: what is still to be done in the present room.

use serde::{Deserialize, Serialize};

use crate::combat::Rank;
use crate::combat::defs::{ITEMS, OMENS, RELICS};
use crate::content::{Alteration, STORIES};
use crate::data::Collection;
use crate::kits::Piece;

/// In play, `P` is a [`Piece`] and `I` the index of a relic, an item or the like. In a save both are ids.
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
    /// Take one of these.
    Omens(Vec<I>),
    /// Take the bane of one of these, so many times.
    Banes {
        omens: Vec<I>,
        left: u32,
    },
    /// It has been found. The player is asked only if the hero has no room for it.
    Item(I),
    /// Take the relic, or the gold.
    Treasure {
        relic: Option<I>,
        gold: u32,
    },
    Rest,
    Shop {
        cards: Vec<Lot<P>>,
        relics: Vec<Lot<I>>,
        #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
        items: Vec<Lot<I>>,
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
    /// Its price is half of what it would be.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_sale: bool,
}

/// One option between fights, as the rules know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Go {
        lane: usize,
    },
    Card(Piece),
    Relic(usize),
    Omen(usize),
    /// An omen's bane, without its boon.
    Bane(usize),
    /// Leaves behind the hero's item at this place, to make room for the one that was found.
    Swap(usize),
    Gold(u32),
    Sleep,
    /// At a rest, take the items that are to be found there.
    Forage,
    /// At a rest, go on to pick a piece to upgrade.
    Practise,
    /// The lot at this place in the shop.
    BuyCard(usize),
    BuyRelic(usize),
    BuyItem(usize),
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

/// Turns indices into ids for a save, or those back into indices.
pub(super) trait Rename<P, I> {
    type Piece;
    type Entry;
    type Error;

    fn piece(&self, piece: &P) -> Result<Self::Piece, Self::Error>;

    fn entry(&self, collection: Collection, entry: &I) -> Result<Self::Entry, Self::Error>;
}

impl<P, I> Task<P, I> {
    /// Whether a choice that leads to it shows the player something new, which may have been drawn
    /// long before. A rest or a shop is only come back to, and the deck is known.
    pub fn is_unforeseen(&self) -> bool {
        !matches!(self, Self::Rest | Self::Shop { .. } | Self::Alter(_))
    }

    /// The same task, with all that it names named another way.
    pub(super) fn convert<R: Rename<P, I>>(
        &self,
        names: &R,
    ) -> Result<Task<R::Piece, R::Entry>, R::Error> {
        let to_piece = |piece: &P| names.piece(piece);
        let to_relic = |relic: &I| names.entry(RELICS, relic);
        let to_item = |item: &I| names.entry(ITEMS, item);
        let to_omen = |omen: &I| names.entry(OMENS, omen);
        let to_story = |story: &I| names.entry(STORIES, story);
        Ok(match self {
            &Self::Fight { rank, is_rewarded } => Task::Fight { rank, is_rewarded },
            Self::Skirmish => Task::Skirmish,
            &Self::Duel { stake } => Task::Duel { stake },
            Self::Cards(cards) => Task::Cards(convert_all(cards, to_piece)?),
            Self::Relics(relics) => Task::Relics(convert_all(relics, to_relic)?),
            Self::Omens(omens) => Task::Omens(convert_all(omens, to_omen)?),
            Self::Banes { omens, left } => Task::Banes {
                omens: convert_all(omens, to_omen)?,
                left: *left,
            },
            Self::Item(item) => Task::Item(to_item(item)?),
            Self::Treasure { relic, gold } => Task::Treasure {
                relic: relic.as_ref().map(to_relic).transpose()?,
                gold: *gold,
            },
            Self::Rest => Task::Rest,
            Self::Errand => Task::Errand,
            Self::Shop {
                cards,
                relics,
                items,
                removed,
            } => Task::Shop {
                cards: convert_all(cards, |lot| lot.convert(to_piece))?,
                relics: convert_all(relics, |lot| lot.convert(to_relic))?,
                items: convert_all(items, |lot| lot.convert(to_item))?,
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
            on_sale: self.on_sale,
        })
    }
}

pub(super) fn convert_all<A, B, E>(
    list: &[A],
    convert: impl Fn(&A) -> Result<B, E>,
) -> Result<Vec<B>, E> {
    list.iter().map(convert).collect()
}
