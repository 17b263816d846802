//! The events and hooks by which relics take part in a campaign, between its fights.

use crate::combat::{FieldKind, Rank, Signal, Vocabulary};
use crate::data::{Word, keywords};

pub(crate) const COMBAT_WON: Word = Word::new("combat_won");
pub(crate) const REST: Word = Word::new("rest");

pub(crate) const GOLD_HOOK: Word = Word::new("campaign.gold");
pub(crate) const PRICE_HOOK: Word = Word::new("campaign.price");
pub(crate) const REST_HOOK: Word = Word::new("campaign.rest");
pub(crate) const OFFER_HOOK: Word = Word::new("campaign.offer");

pub(crate) const AMOUNT: Word = Word::new("amount");
pub(crate) const KIND: Word = Word::new("kind");
pub(crate) const WARE: Word = Word::new("ware");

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
    vocabulary
        .event(
            Signal::new(COMBAT_WON)
                .field(KIND, rank)
                .worded("When a fight is won"),
        )
        .event(Signal::new(REST).worded("When you sleep"))
        .hook(amount_hook(GOLD_HOOK).field(KIND, rank))
        .hook(amount_hook(PRICE_HOOK).field(WARE, FieldKind::Choice(Ware::WORDS)))
        .hook(amount_hook(REST_HOOK))
        .hook(amount_hook(OFFER_HOOK).field(KIND, rank));
}
