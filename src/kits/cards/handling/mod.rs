//! The effects that take a selection, and move, copy, play, change or transform its cards.

mod link;
mod run;
mod words;

pub(super) use link::declare;
pub(super) use run::handle;

use super::card::Keywords;
use super::changes::Until;
use super::selection::Selection;
use super::{Card, Pile};
use crate::combat::defs::Value;
use crate::data::Named;

pub(super) const TYPES: [&str; 5] = [
    "move_cards",
    "copy_cards",
    "play_cards",
    "modify_cards",
    "transform_cards",
];

#[derive(Clone, Debug)]
pub(crate) struct Handling {
    pub cards: Selection,
    pub deed: Deed,
}

/// What is done to each card.
#[derive(Clone, Debug)]
pub(crate) enum Deed {
    Move(Pile),
    Copy(Pile),
    /// With `copy`, a copy is played and vanishes.
    Play {
        copy: bool,
        x: Option<Value>,
    },
    Modify(Box<Modification>),
    /// Into this card, or else a random one of the pool.
    Transform(Option<(Card, Named)>),
}

#[derive(Clone, Debug)]
pub(crate) struct Modification {
    pub set: Numbers,
    pub add: Numbers,
    pub keywords: Keywords,
    pub without: Keywords,
    pub upgrade: bool,
    pub until: Until,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Numbers {
    pub cost: Option<Value>,
    pub damage: Option<Value>,
    pub block: Option<Value>,
}

impl Handling {
    /// It finishes "Choose a card to".
    fn verb(&self) -> &'static str {
        use super::selection::Source;
        match &self.deed {
            Deed::Move(Pile::Exhausted) if self.cards.from == Source::Deck => {
                "remove from your deck"
            }
            Deed::Move(Pile::Hand) => "put into your hand",
            Deed::Move(Pile::Draw) => "shuffle into your draw pile",
            Deed::Move(Pile::DrawTop) => "put on top of your draw pile",
            Deed::Move(Pile::DrawBottom) => "put under your draw pile",
            Deed::Move(Pile::Discard) => "discard",
            Deed::Move(Pile::Exhausted) => "exhaust",
            Deed::Move(Pile::Deck) => "add to your deck",
            Deed::Copy(_) => "copy",
            Deed::Play { copy: false, .. } => "play",
            Deed::Play { copy: true, .. } => "play a copy of",
            Deed::Modify(change) if change.upgrade => "upgrade",
            Deed::Modify(_) => "change",
            Deed::Transform(_) => "transform",
        }
    }
}
