//! The names by which content knows the kit's events, hooks and fields.

use crate::data::Word;

pub const PLAYED: Word = Word::new("card_played");
pub const DRAWN: Word = Word::new("card_drawn");
pub const DISCARDED: Word = Word::new("card_discarded");
pub const EXHAUSTED: Word = Word::new("card_exhausted");
pub const SHUFFLED: Word = Word::new("deck_shuffled");

pub const COST_HOOK: Word = Word::new("cards.cost");
pub const DRAW_HOOK: Word = Word::new("cards.draw");

pub const AMOUNT: Word = Word::new("amount");
pub const CARD: Word = Word::new("card");
pub const ONLY: Word = Word::new("only");
pub const OWNER: Word = Word::new("owner");
pub const PILE: Word = Word::new("pile");
pub const TYPE: Word = Word::new("type");
