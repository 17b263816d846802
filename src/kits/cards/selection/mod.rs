//! Selections: which cards an effect touches, or a reading counts.

mod link;
mod pick;
mod words;

pub(super) use link::{READER, RawSelection};
pub(super) use pick::{Purpose, Wish, select};

use super::copies::{Found, Zone};
use super::facts::{add_facts, own_cost};
use super::{Cards, Deck};
use crate::combat::defs::{Asker, Detail, Matcher, Value};
use crate::combat::{Context, Evaluator, FighterId, Payload, Token, saturate};
use crate::data::keywords;

keywords! {
    /// Where a selection looks.
    pub(crate) enum Source as "source of cards" {
        Hand = "hand",
        Draw = "draw",
        Discard = "discard",
        Exhausted = "exhausted",
        All = "all",
        This = "this",
        Event = "event",
        Last = "last",
        Pool = "pool",
        Deck = "deck",
        Library = "library",
    }
}

impl Source {
    /// Its cards have yet to be made.
    pub fn is_fresh(self) -> bool {
        matches!(self, Self::Pool | Self::Library)
    }
}

keywords! {
    pub(crate) enum Pick as "way to pick" {
        All = "all",
        Choose = "choose",
        Random = "random",
        Top = "top",
    }
}

/// Its fields apply in this order.
#[derive(Clone, Debug)]
pub(crate) struct Selection {
    pub from: Source,
    pub only: Option<Matcher>,
    pub among: Option<Value>,
    pub pick: Pick,
    pub amount: Value,
    pub up_to: bool,
}

impl Selection {
    /// After `from` and `only`.
    fn candidates(&self, deck: &Deck, cards: &Cards, context: &Context<'_>) -> Vec<Found> {
        let mut found = self.unfiltered(deck, cards, context);
        if let Some(only) = &self.only {
            let asker = Asker {
                bearer: Some(FighterId::HERO),
                card: context.this,
            };
            found.retain(|found| {
                let face = deck.face_found(cards, *found);
                let mut facts = Payload::new();
                add_facts(&mut facts, &face, *found, own_cost(&face));
                only.accepts(&facts, asker)
            });
        }
        found
    }

    fn unfiltered(&self, deck: &Deck, cards: &Cards, context: &Context<'_>) -> Vec<Found> {
        let pile = |zone: Zone| {
            let cards = deck.pile(zone).iter();
            let zone = Some(zone);
            cards.map(|&card| Found { card, zone }).collect::<Vec<_>>()
        };
        let draw_pile = || {
            let mut found = pile(Zone::Draw);
            if self.looks_at_the_top() {
                found.reverse();
            } else {
                found.sort_by_key(|found| found.card.copy_order());
            }
            found
        };
        let find_all = |tokens: &[Token]| tokens.iter().map(|token| deck.find(*token)).collect();
        match self.from {
            Source::Hand => pile(Zone::Hand),
            Source::Draw => draw_pile(),
            Source::Discard => pile(Zone::Discard),
            Source::Exhausted => pile(Zone::Exhausted),
            Source::All => [pile(Zone::Hand), draw_pile(), pile(Zone::Discard)].concat(),
            Source::Deck => pile(Zone::Deck),
            Source::This => find_all(context.this.as_slice()),
            Source::Event => find_all(context.event.and_then(|event| event.token).as_slice()),
            Source::Last => find_all(context.last.map_or(&[], |last| &last.touched)),
            Source::Pool => {
                let pool = deck.pool(cards).into_iter();
                pool.map(|card| Found { card, zone: None }).collect()
            }
            Source::Library => cards
                .in_play()
                .map(|card| Found { card, zone: None })
                .collect(),
        }
    }

    /// Whether it goes by the order of the draw pile, and so shows the player some of that.
    fn looks_at_the_top(&self) -> bool {
        self.from == Source::Draw && (self.among.is_some() || self.pick == Pick::Top)
    }

    /// In a forecast, whether the cards that it looks through may be made up.
    fn may_be_made_up(&self, deck: &Deck, context: &Context<'_>) -> bool {
        match self.from {
            Source::Pool | Source::Library => false,
            Source::This => deck.has_changed_unseen,
            Source::Event => {
                deck.has_changed_unseen || context.event.is_some_and(|event| event.is_unseen)
            }
            // Drawing only moves cards within these.
            Source::All | Source::Deck => deck.has_picked_unseen,
            _ => deck.reveals > 0,
        }
    }
}

/// How many cards a reading's selection has.
pub(super) fn count(
    evaluator: &mut Evaluator<'_, Deck>,
    selection: &dyn Detail,
    context: &Context<'_>,
) -> i64 {
    let Some(selection) = selection.get::<Selection>() else {
        return 0;
    };
    let scene = evaluator.scene;
    let deck = scene.kit();
    evaluator.scanned += selection.effort(deck, scene.tables());
    evaluator.depend_on_the_kit();
    if selection.only.is_some() && selection.may_be_made_up(deck, context) {
        evaluator.depend_on_secret();
    }
    let mut count = selection.candidates(deck, scene.tables(), context).len() as u32;
    let amount = (selection.pick != Pick::All).then_some(&selection.amount);
    for limit in selection.among.iter().chain(amount) {
        count = count.min(saturate(evaluator.value(limit, context)));
    }
    count.into()
}

/// What the cards of a reading's selection cost by themselves. An X card adds nothing.
pub(super) fn cost(
    evaluator: &mut Evaluator<'_, Deck>,
    selection: &dyn Detail,
    context: &Context<'_>,
) -> i64 {
    let Some(selection) = selection.get::<Selection>() else {
        return 0;
    };
    let scene = evaluator.scene;
    let (deck, cards) = (scene.kit(), scene.tables());
    evaluator.scanned += selection.effort(deck, cards);
    evaluator.depend_on_the_kit();
    if selection.may_be_made_up(deck, context) {
        evaluator.depend_on_secret();
    }
    let found = selection.candidates(deck, cards, context).into_iter();
    let costs = found.filter_map(|found| own_cost(&deck.face_found(cards, found)));
    costs.map(i64::from).sum()
}

impl Selection {
    /// What looking through its cards counts for, towards a command's limits.
    fn effort(&self, deck: &Deck, cards: &Cards) -> usize {
        /// Matching one card takes about as long as looking past this many statuses.
        const EFFORT_A_CARD: usize = 16;
        let looked_through = match self.from {
            Source::Pool | Source::Library => cards.all().count(),
            _ => deck.in_piles() + deck.owned.len(),
        };
        looked_through * EFFORT_A_CARD
    }
}
