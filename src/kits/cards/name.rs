//! The names by which content knows the kit's events, hooks and fields.

use crate::data::Word;

pub const PLAYED: Word = Word::new("card_played");
pub const DRAWN: Word = Word::new("card_drawn");
pub const RETAINED: Word = Word::new("card_retained");
pub const DISCARDED: Word = Word::new("card_discarded");
pub const EXHAUSTED: Word = Word::new("card_exhausted");
pub const ADDED: Word = Word::new("card_added");
pub const SHUFFLED: Word = Word::new("deck_shuffled");
pub const EVENTS: [Word; 7] = [
    PLAYED, DRAWN, RETAINED, DISCARDED, EXHAUSTED, ADDED, SHUFFLED,
];

pub const COST_HOOK: Word = Word::new("cards.cost");
pub const DRAW_HOOK: Word = Word::new("cards.draw");
pub const X_HOOK: Word = Word::new("cards.x");

/// The filter bit that sends plays down the general path. A card sets it if it may cost something
/// else than is printed, or may refer to itself. It is the bit that a hook on costs sets, so that
/// the usual play makes one test for both.
pub const CARE: u64 = COST_HOOK.bit();

pub const AMOUNT: Word = Word::new("amount");
pub const BY: Word = Word::new("by");
pub const CARD: Word = Word::new("card");
pub const COST: Word = Word::new("cost");
pub const ONLY: Word = Word::new("only");
pub const OWNER: Word = Word::new("owner");
pub const PILE: Word = Word::new("pile");
pub const RARITY: Word = Word::new("rarity");
pub const TAG: Word = Word::new("tag");
pub const TYPE: Word = Word::new("type");
