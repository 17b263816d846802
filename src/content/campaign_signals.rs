//! The events and hooks by which relics take part in a campaign, between its fights.

use crate::combat::defs::signal;
use crate::combat::describe::{Happening, Noun, Tapped, Terms};
use crate::combat::{FieldKind, Rank, Signal, Vocabulary};
use crate::data::text::listed;
use crate::data::{Word, keywords};
use crate::kits::relics::PICKUP;

pub(crate) const REST: Word = Word::new("rest");
pub(crate) const ROOM_ENTERED: Word = Word::new("room_entered");
pub(crate) const GOLD_SPENT: Word = Word::new("gold_spent");

pub(crate) const GOLD_HOOK: Word = Word::new("campaign.gold");
pub(crate) const PRICE_HOOK: Word = Word::new("campaign.price");
pub(crate) const REST_HOOK: Word = Word::new("campaign.rest");
pub(crate) const OFFER_HOOK: Word = Word::new("campaign.offer");
pub(crate) const UPGRADE_HOOK: Word = Word::new("campaign.offer.upgrade");
pub(crate) const RELIC_HOOK: Word = Word::new("campaign.relic");
pub(crate) const ITEM_HOOK: Word = Word::new("campaign.item_chance");
pub(crate) const ACT_HEAL_HOOK: Word = Word::new("campaign.act_heal");
pub(crate) const ROOMS_HOOK: Word = Word::new("campaign.rooms");
pub(crate) const OMEN_HOOK: Word = Word::new("campaign.omen");
pub(crate) const BANES_HOOK: Word = Word::new("campaign.extra_banes");

pub(crate) const AMOUNT: Word = Word::new("amount");
pub(crate) const KIND: Word = Word::new("kind");
pub(crate) const WARE: Word = Word::new("ware");

/// The kinds of room, as the map spells them.
pub(crate) const ROOMS: &[&str] = &[
    "fight", "elite", "field", "story", "shop", "rest", "boss", "treasure",
];
/// Those of which an act says how many there are.
const MIXED_ROOMS: &[&str] = &["elite", "field", "story", "shop", "rest", "treasure"];

keywords! {
    /// What a price is for.
    pub(crate) enum Ware as "ware" {
        Card = "card",
        Relic = "relic",
        Removal = "removal",
        Item = "item",
    }
}

/// Whether a relic that answers this event has no fight around it.
pub(crate) fn is_between_fights(event: Word<'_>) -> bool {
    [PICKUP, REST, ROOM_ENTERED, GOLD_SPENT, signal::COMBAT_WON].contains(&event)
}

pub(super) fn declare(vocabulary: &mut Vocabulary) {
    let rank = FieldKind::Choice(Rank::WORDS);
    let amount_hook = |name| Signal::new(name).field(AMOUNT, FieldKind::Mutable);
    let room_entered = Signal::new(ROOM_ENTERED).field(KIND, FieldKind::Choice(ROOMS));
    let gold_spent = Signal::new(GOLD_SPENT).field(AMOUNT, FieldKind::Number);
    vocabulary
        .event(room_entered.told_by(describe_entering))
        .event(gold_spent.told_by(describe_spending))
        .event(Signal::new(REST).told_by(describe_sleeping))
        .hook(
            amount_hook(GOLD_HOOK)
                .explained_by(describe_gold)
                .field(KIND, rank),
        )
        .hook(
            amount_hook(PRICE_HOOK)
                .explained_by(describe_price)
                .field(WARE, FieldKind::Choice(Ware::WORDS))
                .on_show(),
        )
        .hook(amount_hook(REST_HOOK).explained_by(describe_rest).on_show())
        .hook(
            amount_hook(OFFER_HOOK)
                .explained_by(describe_offer)
                .field(KIND, rank),
        )
        .hook(
            amount_hook(UPGRADE_HOOK)
                .explained_by(describe_upgrades)
                .field(KIND, rank),
        )
        .hook(
            amount_hook(RELIC_HOOK)
                .explained_by(describe_relics)
                .field(KIND, rank)
                .on_show(),
        )
        .hook(
            amount_hook(ITEM_HOOK)
                .explained_by(describe_items)
                .field(KIND, rank),
        )
        .hook(amount_hook(ACT_HEAL_HOOK).explained_by(describe_act_heal))
        .hook(
            amount_hook(ROOMS_HOOK)
                .explained_by(describe_rooms)
                .field(KIND, FieldKind::Choice(MIXED_ROOMS)),
        )
        .hook(amount_hook(OMEN_HOOK).explained_by(describe_omens))
        .hook(amount_hook(BANES_HOOK).explained_by(describe_banes));
}

fn describe_entering(terms: &mut Terms<'_>) -> Happening {
    let room = terms.qualify(Noun::regular("room"), KIND);
    Happening::deed(terms, "enter", room)
}

fn describe_spending(terms: &mut Terms<'_>) -> Happening {
    Happening::deed(terms, "spend", Noun::definite("gold"))
}

fn describe_sleeping(terms: &mut Terms<'_>) -> Happening {
    Happening::new(terms.says("you", "sleep"))
}

fn fights(terms: &mut Terms<'_>) -> String {
    terms.qualify(Noun::regular("fight"), KIND).many
}

fn describe_gold(terms: &mut Terms<'_>) -> Tapped {
    let source = format!(" from {}", fights(terms));
    Tapped::new("you", "gain", Noun::mass("gold"), &source)
}

fn describe_price(terms: &mut Terms<'_>) -> Tapped {
    let wares = match terms.names(WARE) {
        Some(wares) => {
            let plurals: Vec<String> = wares.iter().map(|it| Noun::regular(it).many).collect();
            format!(" for {}", listed(&plurals, "and"))
        }
        None => String::new(),
    };
    Tapped::new(
        "you",
        "pay",
        Noun::mass("gold"),
        &format!("{wares} in shops"),
    )
}

fn describe_rest(_: &mut Terms<'_>) -> Tapped {
    Tapped::new("you", "regain", Noun::mass("health"), " by sleeping")
}

fn describe_offer(terms: &mut Terms<'_>) -> Tapped {
    let source = format!(" in the rewards of {}", fights(terms));
    Tapped::new("you", "get", Noun::regular("choice"), &source)
}

/// For a hook on a chance, in percent, that something happens.
fn chance_that(happens: &str, never: String) -> Tapped {
    Tapped::new("you", "have", Noun::mass(""), "")
        .led_by(format!("the percentage chance that {happens} is"))
        .never(never)
}

fn describe_upgrades(terms: &mut Terms<'_>) -> Tapped {
    let fights = fights(terms);
    let never = format!("nothing that {fights} offer is upgraded");
    chance_that(&format!("what {fights} offer is upgraded"), never)
}

fn describe_relics(terms: &mut Terms<'_>) -> Tapped {
    let source = format!(" from {}", fights(terms));
    Tapped::new("you", "gain", Noun::regular("relic"), &source)
}

fn describe_items(terms: &mut Terms<'_>) -> Tapped {
    let fights = fights(terms);
    chance_that(
        &format!("{fights} leave an item"),
        format!("{fights} leave no items"),
    )
}

fn describe_act_heal(_: &mut Terms<'_>) -> Tapped {
    Tapped::new("you", "regain", Noun::mass("health"), " between acts")
}

fn describe_rooms(terms: &mut Terms<'_>) -> Tapped {
    let rooms = terms.qualify(Noun::regular("room"), KIND);
    Tapped::new("you", "find", rooms, " on each new map")
}

fn describe_omens(_: &mut Terms<'_>) -> Tapped {
    Tapped::new("you", "get", Noun::regular("omen"), " to choose from")
}

fn describe_banes(_: &mut Terms<'_>) -> Tapped {
    Tapped::new(
        "you",
        "take",
        Noun::regular("bane"),
        " from the omens that you pass over",
    )
}
