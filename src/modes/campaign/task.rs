//! The agenda: what is still to be done in the present room. Its last task is the one on screen.

use serde::{Deserialize, Serialize};

use crate::combat::Rank;
use crate::content::Alteration;
use crate::kits::cards::Card;

/// In play a card is a [`Card`], and a relic or a story its index; in a save they are ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Task<C = Card, I = usize> {
    /// `spoils` is false for a story's fight, whose reward is the story's to give.
    Fight {
        rank: Rank,
        spoils: bool,
    },
    Skirmish,
    /// Losing it costs so much health.
    Duel {
        stake: u32,
    },
    /// Take one of these, or none.
    Cards(Vec<C>),
    Relics(Vec<I>),
    Rest,
    Shop {
        cards: Vec<Lot<C>>,
        relics: Vec<Lot<I>>,
        removed: bool,
    },
    /// Pick a card of the deck. Over a rest or a shop it can be backed out of.
    Alter(Alteration),
    Story(I),
    /// The actions of a choice, from `deed` on. It is never the last task once a command is done.
    Script {
        story: I,
        choice: usize,
        deed: usize,
    },
    /// What came of a choice, to be read.
    Outcome {
        story: I,
        choice: usize,
    },
}

/// Something in a shop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lot<T> {
    pub ware: T,
    /// Before relics.
    pub price: u32,
    pub sold: bool,
}

/// One option, as the rules know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Go {
        lane: usize,
    },
    Card(Card),
    Relic(usize),
    Sleep,
    Hone,
    BuyCard(usize),
    BuyRelic(usize),
    BuyRemoval,
    Alter(Alteration, Card),
    Answer(usize),
    /// Out of picking a card, to the rest or the shop.
    Back,
    /// Closes the task.
    Leave,
}

impl<C, I> Task<C, I> {
    /// Whether a choice that leads to it shows the player something new, although it may have been
    /// drawn long before.
    /// A rest or a shop is come back to, and the deck is known.
    pub fn is_unforeseen(&self) -> bool {
        !matches!(self, Self::Rest | Self::Shop { .. } | Self::Alter(_))
    }

    /// The same task with its cards, relics and stories named another way.
    pub fn convert<D, J, E>(
        &self,
        card: impl Fn(&C) -> Result<D, E>,
        relic: impl Fn(&I) -> Result<J, E>,
        story: impl Fn(&I) -> Result<J, E>,
    ) -> Result<Task<D, J>, E> {
        fn lots<A, B, E>(
            lots: &[Lot<A>],
            convert: impl Fn(&A) -> Result<B, E>,
        ) -> Result<Vec<Lot<B>>, E> {
            lots.iter()
                .map(|lot| {
                    Ok(Lot {
                        ware: convert(&lot.ware)?,
                        price: lot.price,
                        sold: lot.sold,
                    })
                })
                .collect()
        }
        Ok(match self {
            Self::Fight { rank, spoils } => Task::Fight {
                rank: *rank,
                spoils: *spoils,
            },
            Self::Cards(cards) => Task::Cards(cards.iter().map(card).collect::<Result<_, _>>()?),
            Self::Relics(relics) => {
                Task::Relics(relics.iter().map(relic).collect::<Result<_, _>>()?)
            }
            Self::Duel { stake } => Task::Duel { stake: *stake },
            Self::Skirmish => Task::Skirmish,
            Self::Rest => Task::Rest,
            Self::Shop {
                cards,
                relics,
                removed,
            } => Task::Shop {
                cards: lots(cards, card)?,
                relics: lots(relics, relic)?,
                removed: *removed,
            },
            Self::Alter(how) => Task::Alter(*how),
            Self::Story(id) => Task::Story(story(id)?),
            Self::Script {
                story: id,
                choice,
                deed,
            } => Task::Script {
                story: story(id)?,
                choice: *choice,
                deed: *deed,
            },
            Self::Outcome { story: id, choice } => Task::Outcome {
                story: story(id)?,
                choice: *choice,
            },
        })
    }
}
