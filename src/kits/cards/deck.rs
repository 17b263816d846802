//! The cards that the hero owns, and the piles that they are in during a fight.

use std::sync::Arc;

use super::copies::Copies;
use super::{Card, Cards};

/// The most cards that a hand holds.
pub(crate) const HAND_LIMIT: usize = 10;
/// The most cards in a deck, and in all the piles of a fight.
pub(crate) const MOST_CARDS: usize = 1000;

/// The cards that the hero owns, and in a fight, the piles.
///
/// ```
/// use forewarned::combat::{Combat, FighterId, Start};
/// use forewarned::content::Content;
/// use forewarned::kits::SavedPiece;
/// use forewarned::kits::cards::{CardFight, Deck};
/// use forewarned::rng::Seed;
///
/// let content = Content::shipped();
/// let cut = SavedPiece::Plain("cut".into()).find(content.card_rules())?;
/// let mut combat = Combat::new(content.card_rules().clone(), Deck::new(vec![cut; 8]), Seed(1));
/// combat.start(&Start::new(["brute"]))?;
/// assert_eq!(combat.kit().hand().len(), 5);
///
/// combat.play(0, Some(FighterId::enemy(1)))?;
/// assert_eq!(combat.kit().discard_pile(), [cut]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Deck {
    pub(super) owned: Vec<Card>,
    /// The top card is the last.
    pub(super) draw: Vec<Card>,
    pub(super) hand: Vec<Card>,
    pub(super) discard: Vec<Card>,
    pub(super) exhausted: Vec<Card>,
    /// How many hidden cards have been seen since the deck was loaded or blinded. It is not saved.
    pub(super) reveals: u32,
    /// The cards whose lists are running, innermost last. One that has been moved leaves a gap.
    pub(super) playing: Vec<Option<Card>>,
    pub(super) copies: Copies,
    /// What the hero may be offered, if a mode has said. It is not saved.
    pool: Option<Arc<[Card]>>,
    /// In place of the next shuffle and deal: so many of the deck's first cards are the hand, so
    /// many after them the draw pile, top first, and the rest are discarded.
    pub(super) arrangement: Option<(usize, usize)>,
    /// While the player chooses among the top of the draw pile, how many cards they see.
    pub(super) shown_on_top: usize,
    /// Only in a forecast: it has made up which cards were picked, and not just which were drawn.
    pub(super) has_picked_unseen: bool,
    /// Only in a forecast: it has made up which cards were changed.
    pub(super) has_changed_unseen: bool,
    /// In a forecast: a card that it has made up, or changed unseen, may be ethereal.
    pub(super) may_have_ethereal: bool,
    /// In a forecast: the real fight may have cards that this one lacks.
    pub(super) may_have_strangers: bool,
    /// Only in a forecast: the filter bits of what a card that it has made up might answer.
    pub(super) unseen_wakes: u64,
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

    pub(super) fn reveal(&mut self, count: usize) {
        self.reveals = self.reveals.wrapping_add(count as u32);
    }

    pub(crate) fn set_pool(&mut self, pool: Arc<[Card]>) {
        self.pool = Some(pool);
    }

    /// What rewards offer. With no hero to go by, that is what they offer everyone.
    pub(super) fn pool(&self, cards: &Cards) -> Vec<Card> {
        let mut pool = self
            .pool
            .as_deref()
            .map_or_else(|| cards.offered(None), Vec::from);
        pool.retain(|card| cards.face(*card).rarity.is_a_reward());
        pool
    }

    /// Makes these the deck, and the piles that the next fight begins with.
    pub(crate) fn arrange(&mut self, hand: &[Card], draw: &[Card], discard: &[Card]) {
        self.owned = [hand, draw, discard].concat();
        self.arrangement = Some((hand.len(), draw.len()));
    }

    /// Whether one more card can be made. A place is kept for the card that is being played.
    pub(super) fn has_room(&self) -> bool {
        self.in_piles() + self.playing.len().max(1) < MOST_CARDS
    }

    pub(super) fn in_piles(&self) -> usize {
        self.draw.len() + self.hand.len() + self.discard.len() + self.exhausted.len()
    }
}
