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
    pub action: CardAction,
}

/// What is done to each card.
#[derive(Clone, Debug)]
pub(crate) enum CardAction {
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
        match &self.action {
            CardAction::Move(Pile::Exhausted) if self.cards.from == Source::Deck => {
                "remove from your deck"
            }
            CardAction::Move(Pile::Hand) => "put into your hand",
            CardAction::Move(Pile::Draw) => "shuffle into your draw pile",
            CardAction::Move(Pile::DrawTop) => "put on top of your draw pile",
            CardAction::Move(Pile::DrawBottom) => "put under your draw pile",
            CardAction::Move(Pile::Discard) => "discard",
            CardAction::Move(Pile::Exhausted) => "exhaust",
            CardAction::Move(Pile::Deck) => "add to your deck",
            CardAction::Copy(_) => "copy",
            CardAction::Play { copy: false, .. } => "play",
            CardAction::Play { copy: true, .. } => "play a copy of",
            CardAction::Modify(change) if change.upgrade => "upgrade",
            CardAction::Modify(_) => "change",
            CardAction::Transform(_) => "transform",
        }
    }
}
