//! A choice of cards that an effect has stopped the fight for. It takes the hand's place.

mod draw;
mod input;

use crate::modes::view::{CardView, Choosing, FightView, Offer};
use crate::tui::focus::Focus;

/// Of more cards than this, those that are alike are shown once, with their count.
const MOST_CARDS_APART: usize = 6;

pub(super) use draw::{draw, explain, hints};

/// An open choice, as it is laid out. A selection is a place among its cards, or the next for Done.
pub(super) struct Spread<'a> {
    choosing: &'a Choosing,
    cards: Vec<Laid<'a>>,
    /// The option that chooses no more.
    done: Option<usize>,
    /// Its cards are the hand's, in their places.
    is_the_hand: bool,
}

struct Laid<'a> {
    card: &'a CardView,
    /// Where it is, unless that is the hand or nowhere.
    pile: Option<&'static str>,
    standing: Standing,
    /// How many options it stands for.
    copies: usize,
}

impl Laid<'_> {
    fn is_like(&self, offer: &Offer) -> bool {
        offer.card.as_ref() == Some(self.card) && offer.pile == self.pile
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Option(usize),
    Chosen,
    Unfit,
}

impl<'a> Spread<'a> {
    /// `None` if no choice is open.
    pub fn of(fight: &'a FightView) -> Option<Self> {
        let choosing = fight.choosing.as_ref()?;
        let mut offered = fight.options.iter().filter(|offer| offer.card.is_some());
        let is_the_hand = offered.all(|offer| offer.in_hand.is_some());
        let cards = if is_the_hand {
            whole_hand(fight, choosing)
        } else {
            options_alone(fight)
        };
        Some(Self {
            choosing,
            cards,
            is_the_hand,
            done: fight.options.iter().position(|offer| offer.card.is_none()),
        })
    }

    /// The number key of each card. One in the hand keeps its own.
    pub fn keys(&self, focus: &Focus) -> Vec<usize> {
        match self.is_the_hand {
            true => focus.keys.all(),
            false => (0..self.cards.len()).collect(),
        }
    }

    /// How many places can be selected.
    fn places(&self) -> usize {
        self.cards.len() + usize::from(self.done.is_some())
    }

    fn option_at(&self, place: usize) -> Option<usize> {
        match self.cards.get(place).map(|laid| laid.standing) {
            Some(Standing::Option(option)) => Some(option),
            Some(_) => None,
            None => self.done,
        }
    }

    /// Its own place, or that of the copy that stands for it.
    pub fn place_of(&self, option: usize, fight: &FightView) -> Option<usize> {
        let offer = fight.options.get(option)?;
        let own = (0..self.places()).find(|place| self.option_at(*place) == Some(option));
        own.or_else(|| self.cards.iter().position(|laid| laid.is_like(offer)))
    }

    /// Where the selection goes: to the first card, or after a pick, to one near it.
    pub fn first_place(&self, last_selected: usize) -> usize {
        let near = if self.choosing.picked.is_empty() {
            0
        } else {
            last_selected.min(self.cards.len())
        };
        let mut outwards = (near..self.cards.len()).chain((0..near).rev());
        let open = outwards.find(|place| self.option_at(*place).is_some());
        open.unwrap_or(0)
    }
}

/// Every card keeps its place and its key, however many are chosen.
fn whole_hand<'a>(fight: &'a FightView, choosing: &Choosing) -> Vec<Laid<'a>> {
    let mut picked: Vec<_> = choosing.picked.iter().collect();
    let mut cards = Vec::new();
    for (place, held) in fight.hand.iter().enumerate() {
        let mut offers = fight.options.iter();
        let option = offers.position(|offer| offer.in_hand == Some(place));
        let pick = picked.iter().position(|card| **card == held.card.card);
        let standing = match (option, pick) {
            (Some(option), _) => Standing::Option(option),
            (None, Some(pick)) => {
                picked.remove(pick);
                Standing::Chosen
            }
            (None, None) => Standing::Unfit,
        };
        cards.push(Laid {
            card: &held.card,
            pile: None,
            standing,
            copies: 1,
        });
    }
    cards
}

fn options_alone(fight: &FightView) -> Vec<Laid<'_>> {
    let is_crowded = fight.options.len() > MOST_CARDS_APART;
    let mut cards: Vec<Laid<'_>> = Vec::new();
    for (option, offer) in fight.options.iter().enumerate() {
        let Some(card) = &offer.card else {
            continue;
        };
        match cards.iter_mut().find(|laid| laid.is_like(offer)) {
            Some(laid) if is_crowded => laid.copies += 1,
            _ => cards.push(Laid {
                card,
                pile: offer.pile,
                standing: Standing::Option(option),
                copies: 1,
            }),
        }
    }
    cards
}
