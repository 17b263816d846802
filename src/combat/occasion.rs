//! What a list can refer to beyond its own numbers: a card, an event, the previous effect.

use smallvec::SmallVec;

use super::defs::field;
use super::{Datum, FighterId, Payload};
use crate::data::Word;

/// One very copy of a kit's piece, such as a card. The core only carries it, and tells two apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    /// 0 for a piece that has yet to be made.
    pub serial: u32,
    /// What it looked like when the token was made, in case it has since left the fight.
    pub face: u32,
    /// It is the one in the lasting deck, and not its twin in the fight.
    pub is_owned: bool,
}

impl Token {
    pub fn are_one_copy(first: Option<Self>, second: Option<Self>) -> bool {
        first.zip(second).is_some_and(|(a, b)| a.serial == b.serial)
    }
}

/// What a trigger or a hook keeps of the thing that it answers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Occasion {
    pub source: Option<FighterId>,
    pub target: Option<FighterId>,
    pub token: Option<Token>,
    /// In a forecast, its card is one that the player has not seen.
    pub is_unseen: bool,
    /// By the digest of the field's name.
    numbers: SmallVec<[(u64, i64); 8]>,
}

impl Occasion {
    pub(super) fn of(payload: &Payload<'_>) -> Self {
        let first_of = |names: [Word<'_>; 2]| names.into_iter().find_map(|it| payload.fighter(it));
        let numbers = payload.entries().filter_map(|(name, datum)| match datum {
            Datum::Number(number) => Some((name, *number)),
            Datum::Flag(flag) => Some((name, i64::from(*flag))),
            _ => None,
        });
        // Only the hero has cards.
        let card_player = payload.token.map(|_| FighterId::HERO);
        Self {
            source: first_of([field::SOURCE, field::ACTOR]).or(card_player),
            target: first_of([field::TARGET, field::ID]),
            token: payload.token,
            is_unseen: payload.is_unseen,
            numbers: numbers.collect(),
        }
    }

    /// 0 if the field is not a number.
    pub(super) fn number(&self, field: Word<'_>) -> i64 {
        let found = self.numbers.iter().find(|(it, _)| *it == field.digest());
        found.map_or(0, |(_, number)| *number)
    }
}

/// What an effect came to, over all its targets and repetitions.
#[derive(Clone, Debug, Default)]
pub(crate) struct EffectResult {
    pub number: i64,
    /// The pieces that it touched, each once.
    pub touched: SmallVec<[Token; 4]>,
}
