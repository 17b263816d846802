//! The piles, and what happens to them as turns start and end.

use super::event::name;
use super::{Card, CardEvent, Cards, Keyword};
use crate::combat::{FighterId, Kit, Payload, Scene, Scope, Side};
use crate::data::keywords;
use crate::rng::{Stream, Streams};

/// The most cards that a hand holds.
pub(crate) const HAND_LIMIT: usize = 10;
/// The most cards in a deck, and in all the piles of a fight.
pub(crate) const MOST_CARDS: usize = 1000;
const DEALT: usize = 5;

pub(super) const SHUFFLES: Stream = Stream::quiet("shuffles");

keywords! {
    /// Where a card can be made.
    #[non_exhaustive]
    pub enum Pile as "pile" {
        /// The hand; a card that does not fit is discarded.
        Hand = "hand",
        /// A random place in the draw pile.
        Draw = "draw",
        /// The discard pile.
        Discard = "discard",
    }
}

impl Pile {
    pub(super) fn described(self) -> &'static str {
        match self {
            Self::Hand => "hand",
            Self::Draw => "draw pile",
            Self::Discard => "discard pile",
        }
    }
}

/// The cards that the hero owns, and in a fight, the piles.
#[derive(Clone, Debug, Default)]
pub struct Deck {
    pub(super) owned: Vec<Card>,
    /// Its top is its end.
    pub(super) draw: Vec<Card>,
    pub(super) hand: Vec<Card>,
    pub(super) discard: Vec<Card>,
    pub(super) exhausted: Vec<Card>,
    /// Counts what has been turned face up since the deck was loaded or blinded.
    /// It is no part of the game.
    pub(super) reveals: u32,
    /// In a forecast: how many cards each pile holds now hangs on cards that have not been seen.
    pub(super) is_guessed: bool,
}

impl Deck {
    /// A deck of these cards, outside a fight.
    pub fn new(owned: Vec<Card>) -> Self {
        Self {
            owned,
            ..Self::default()
        }
    }

    /// The cards that each fight begins with.
    pub fn owned(&self) -> &[Card] {
        &self.owned
    }

    /// For rewards and shops. A change shows from the next fight on.
    pub fn owned_mut(&mut self) -> &mut Vec<Card> {
        &mut self.owned
    }

    /// The hand, in the order drawn.
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// The draw pile, sorted, since its order is secret.
    pub fn draw_pile(&self) -> Vec<Card> {
        let mut cards = self.draw.clone();
        cards.sort_unstable();
        cards
    }

    /// The discard pile, oldest first.
    pub fn discard_pile(&self) -> &[Card] {
        &self.discard
    }

    /// The cards that have left this fight.
    pub fn exhausted(&self) -> &[Card] {
        &self.exhausted
    }

    /// Changes whenever a hidden card is seen, which is where undo must stop.
    pub(crate) fn reveals(&self) -> u32 {
        self.reveals
    }

    pub(super) fn in_piles(&self) -> usize {
        self.draw.len() + self.hand.len() + self.discard.len() + self.exhausted.len()
    }
}

impl Kit for Deck {
    type Tables = Cards;
    type Event = CardEvent;

    fn fight_started(scope: &mut Scope<'_, Self>) {
        let cards = scope.tables();
        let (deck, streams) = scope.kit_and_streams();
        deck.fight_ended();
        deck.draw.extend_from_slice(&deck.owned);
        streams.shuffle(SHUFFLES, &mut deck.draw);
        let is_innate = |card: &Card| cards.face(*card).has(Keyword::Innate);
        if deck.draw.iter().any(is_innate) {
            deck.draw.sort_by_key(is_innate);
        }
    }

    fn side_started(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Enemy {
            return;
        }
        let scene = scope.scene();
        let mut count = DEALT;
        if scene.is_watched(name::DRAW_HOOK) {
            count = hooked_deal(scene);
        }
        if scene.turn() == 1 {
            let innate = scene
                .kit()
                .draw
                .iter()
                .rev()
                .take_while(|card| scene.tables().face(**card).has(Keyword::Innate));
            count = count.max(innate.count());
        }
        draw(scope, count, true);
    }

    fn side_ended(scope: &mut Scope<'_, Self>, side: Side) {
        if side == Side::Enemy {
            return;
        }
        depend_on_hand(scope);
        let cards = scope.tables();
        let deck = scope.kit();
        if cards
            .faces(&deck.hand)
            .any(|face| face.has(Keyword::Ethereal) || face.has(Keyword::Retain))
        {
            sift_hand(scope);
        } else {
            deck.discard.append(&mut deck.hand);
        }
    }

    fn fight_ended(&mut self) {
        for pile in [
            &mut self.draw,
            &mut self.hand,
            &mut self.discard,
            &mut self.exhausted,
        ] {
            pile.clear();
        }
    }

    fn blind(&mut self, streams: &mut Streams) {
        self.reveals = 0;
        self.is_guessed = false;
        self.draw.sort_unstable();
        streams.shuffle(SHUFFLES, &mut self.draw);
    }
}

/// Exhausts what is ethereal, keeps what is retained, and discards the rest.
fn sift_hand(scope: &mut Scope<'_, Deck>) {
    let cards = scope.tables();
    let mut kept = 0;
    for place in 0..scope.kit().hand.len() {
        let deck = scope.kit();
        let card = deck.hand[place];
        if cards.face(card).has(Keyword::Ethereal) {
            exhaust(scope, card);
        } else if cards.face(card).has(Keyword::Retain) {
            deck.hand[kept] = card;
            kept += 1;
        } else {
            deck.discard.push(card);
        }
    }
    scope.kit().hand.truncate(kept);
}

fn hooked_deal(scene: Scene<'_, Deck>) -> usize {
    let payload = Payload::new()
        .with(name::OWNER, FighterId::HERO)
        .with(name::AMOUNT, DEALT as u32);
    let payload = scene.fire(name::DRAW_HOOK, payload);
    let amount = payload
        .number(name::AMOUNT)
        .filter(|_| !payload.is_cancelled());
    amount.map_or(0, |amount| amount.clamp(0, HAND_LIMIT as i64) as usize)
}

/// Says that what follows depends on which cards are in the hand.
/// In a forecast, some may not be known yet.
#[inline]
pub(super) fn depend_on_hand(scope: &mut Scope<'_, Deck>) {
    let deck = scope.kit();
    deck.is_guessed |= deck.reveals > 0;
    depend_on_piles(scope);
}

/// Says that cards are about to move.
/// How many do changes a number only through the triggers that answer them.
#[inline]
pub(super) fn depend_on_piles(scope: &mut Scope<'_, Deck>) {
    let scene = scope.scene();
    let events = [
        name::DRAWN,
        name::DISCARDED,
        name::EXHAUSTED,
        name::SHUFFLED,
    ];
    if events.into_iter().any(|event| scene.is_watched(event)) && scene.kit().is_guessed {
        scope.kit_and_streams().1.depend_on_secret();
    }
}

pub(super) fn draw(scope: &mut Scope<'_, Deck>, count: usize, dealt: bool) {
    depend_on_piles(scope);
    let held = scope.kit().hand.len();
    let mut wanted = count.min(HAND_LIMIT - held);
    while wanted > 0 {
        let (deck, streams) = scope.kit_and_streams();
        if deck.draw.is_empty() && !deck.discard.is_empty() {
            std::mem::swap(&mut deck.draw, &mut deck.discard);
            streams.shuffle(SHUFFLES, &mut deck.draw);
            scope.report(|| CardEvent::Shuffled);
            scope.raise(name::SHUFFLED, Payload::new);
        }
        let deck = scope.kit();
        let taken = wanted.min(deck.draw.len());
        if taken == 0 {
            break;
        }
        // Triggers only wait in the queue, so all that the pile can give moves at once.
        let left = deck.draw.len() - taken;
        deck.hand.extend(deck.draw[left..].iter().rev());
        deck.draw.truncate(left);
        deck.reveals = deck.reveals.wrapping_add(taken as u32);
        if scope.scene().is_watched(name::DRAWN) {
            (0..taken).for_each(|_| scope.raise(name::DRAWN, Payload::new));
        }
        wanted -= taken;
    }
    if scope.kit().hand.len() > held {
        let cards = scope.tables();
        scope.report_on(move |deck| CardEvent::Drawn {
            cards: deck.hand[held..]
                .iter()
                .map(|card| cards.face(*card).named.clone())
                .collect(),
            dealt,
        });
    }
}

/// Puts away a card that has already left its pile.
pub(super) fn exhaust(scope: &mut Scope<'_, Deck>, card: Card) {
    let face = scope.tables().face(card);
    scope.kit().exhausted.push(card);
    scope.report(|| CardEvent::Exhausted {
        card: face.named.clone(),
    });
    scope.raise(name::EXHAUSTED, Payload::new);
}
