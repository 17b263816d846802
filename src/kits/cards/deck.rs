//! The cards that the hero owns, and the piles that they are in during a fight.

use super::Card;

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
    /// Only in a forecast: the sizes of the piles now depend on cards that the player has not seen.
    pub(super) sizes_are_unknown: bool,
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
