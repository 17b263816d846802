//! The events and hooks by which relics take part in a campaign, between its fights.

use crate::combat::{FieldKind, Rank, Signal, Vocabulary};
use crate::data::{Word, keywords};

pub(crate) const REST: Word = Word::new("rest");
pub(crate) const ROOM_ENTERED: Word = Word::new("room_entered");
pub(crate) const GOLD_SPENT: Word = Word::new("gold_spent");

pub(crate) const GOLD_HOOK: Word = Word::new("campaign.gold");
pub(crate) const PRICE_HOOK: Word = Word::new("campaign.price");
pub(crate) const REST_HOOK: Word = Word::new("campaign.rest");
pub(crate) const OFFER_HOOK: Word = Word::new("campaign.offer");

pub(crate) const AMOUNT: Word = Word::new("amount");
pub(crate) const KIND: Word = Word::new("kind");
pub(crate) const WARE: Word = Word::new("ware");

/// The kinds of room, as the map spells them.
pub(crate) const ROOMS: &[&str] = &["fight", "elite", "field", "story", "shop", "rest", "boss"];

keywords! {
    /// What a price is for.
    pub(crate) enum Ware as "ware" {
        Card = "card",
        Relic = "relic",
        Removal = "removal",
    }
}

pub(super) fn declare(vocabulary: &mut Vocabulary) {
    let rank = FieldKind::Choice(Rank::WORDS);
    let amount_hook = |name| Signal::new(name).field(AMOUNT, FieldKind::Mutable);
    let room_entered = Signal::new(ROOM_ENTERED).field(KIND, FieldKind::Choice(ROOMS));
    let gold_spent = Signal::new(GOLD_SPENT).field(AMOUNT, FieldKind::Number);
    vocabulary
        .event(room_entered.worded("When you enter a room"))
        .event(gold_spent.worded("When you spend gold"))
        .event(Signal::new(REST).worded("When you sleep"))
        .hook(amount_hook(GOLD_HOOK).field(KIND, rank))
        .hook(
            amount_hook(PRICE_HOOK)
                .field(WARE, FieldKind::Choice(Ware::WORDS))
                .on_show(),
        )
        .hook(amount_hook(REST_HOOK).on_show())
        .hook(amount_hook(OFFER_HOOK).field(KIND, rank));
}
