//! The names by which content knows the kit's events, hooks and fields.

use crate::data::Word;

pub const USED: Word = Word::new("gear_used");
pub const REROLLED: Word = Word::new("die_rerolled");
pub const EVENTS: [Word; 2] = [USED, REROLLED];

pub const ROLL_HOOK: Word = Word::new("dice.roll");
pub const AMOUNT: Word = Word::new("amount");
pub const GEAR: Word = Word::new("gear");
pub const OWNER: Word = Word::new("owner");
pub const PIPS: Word = Word::new("pips");
pub const TYPE: Word = Word::new("type");
