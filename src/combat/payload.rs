//! The named fields that a hook's taps and an event's triggers look at.

use super::defs::field;
use super::fields::Fields;
use super::{FighterId, Rank, Side, Token};
use crate::data::{Named, Word};

/// The value of one field.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
// A wide tag keeps every variant aligned, and so quick to copy.
#[repr(u64)]
pub enum Datum<'a> {
    /// Nothing.
    Null,
    /// True or false.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// An id or a keyword.
    Word(Word<'a>),
    /// A fighter.
    Fighter(FighterId),
    /// Several; it matches if any entry does.
    List(Vec<Datum<'a>>),
}

macro_rules! datum_from {
    ($($type:ty => $make:expr,)*) => {$(
        impl<'a> From<$type> for Datum<'a> {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )*};
}

datum_from! {
    bool => Self::Flag,
    i64 => Self::Number,
    i32 => |number: i32| Self::Number(number.into()),
    u32 => |number: u32| Self::Number(number.into()),
    Word<'a> => Self::Word,
    &'a str => |text| Self::Word(Word::new(text)),
    &'a Named => |named: &'a Named| Self::Word(named.key()),
    FighterId => Self::Fighter,
    Option<FighterId> => |id: Option<FighterId>| id.map_or_else(|| Self::Null, Self::Fighter),
}

/// A [`Payload`] with these fields, built in place. A chain of [`Payload::with`] copies it at each link.
macro_rules! payload {
    ($($name:expr => $datum:expr),* $(,)?) => {{
        let mut payload = $crate::combat::Payload::new();
        $(payload.add($name, $datum);)*
        payload
    }};
}
pub(crate) use payload;

/// The fields of a hook or an event. A tap may change its numbers, or cancel.
///
/// ```
/// use forewarned::combat::{FighterId, Payload};
///
/// let mut payload = Payload::new().with("target", FighterId::HERO).with("amount", 6);
/// assert!(payload.change("amount", |amount| amount * 2));
/// assert_eq!(payload.number("amount"), Some(12));
/// assert_eq!(payload.fighter("target"), Some(FighterId::HERO));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Payload<'a> {
    fields: Fields<'a>,
    cancelled: bool,
    pub(super) canceller: Option<Named>,
    /// The card that it is about.
    pub(crate) token: Option<Token>,
    /// In a forecast, that card is one that the player has not seen.
    pub(crate) is_unseen: bool,
}

impl<'a> Payload<'a> {
    /// A payload with no fields.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a field. If it is a number, taps may change it.
    #[must_use]
    #[inline]
    pub fn with(mut self, name: impl Into<Word<'a>>, datum: impl Into<Datum<'a>>) -> Self {
        self.add(name.into(), datum);
        self
    }

    /// Like [`Payload::with`], but in place.
    #[inline(always)]
    pub(crate) fn add(&mut self, name: Word<'a>, datum: impl Into<Datum<'a>>) {
        self.fields.push(name, datum.into());
    }

    pub(crate) fn field(&self, name: Word<'_>) -> Option<&Datum<'a>> {
        self.fields.get(name)
    }

    #[inline]
    pub(super) fn of_hit(source: FighterId, target: FighterId, amount: u32, attack: bool) -> Self {
        payload! {
            field::SOURCE => source,
            field::TARGET => target,
            field::AMOUNT => amount,
            field::ATTACK => attack,
        }
    }

    /// For `turns.appear`, both when a fighter joins and when the map foretells its health.
    pub(super) fn of_appearance(def: &'a Named, kind: Rank, side: Side, hp: u32) -> Self {
        Self::new()
            .with(field::DEF, def)
            .with(field::KIND, kind.key())
            .with(field::SIDE, side.key())
            .with(field::AMOUNT, hp)
    }

    /// Each with the digest of its name.
    pub(super) fn entries(&self) -> impl Iterator<Item = (u64, &Datum<'a>)> {
        self.fields.iter()
    }

    /// A number as a hook's taps left it.
    pub(crate) fn unless_cancelled(&self, name: Word<'_>) -> Option<i64> {
        self.number(name).filter(|_| !self.cancelled)
    }

    /// Every field's value, in the order added.
    pub fn values(&self) -> impl Iterator<Item = &Datum<'a>> {
        self.fields.iter().map(|(_, datum)| datum)
    }

    /// A field's value.
    pub fn get<'n>(&self, name: impl Into<Word<'n>>) -> Option<&Datum<'a>> {
        self.field(name.into())
    }

    /// A field's value, if it is a number.
    pub fn number<'n>(&self, name: impl Into<Word<'n>>) -> Option<i64> {
        if let Datum::Number(number) = self.get(name)? {
            Some(*number)
        } else {
            None
        }
    }

    /// A field's value, if it is a fighter.
    pub fn fighter<'n>(&self, name: impl Into<Word<'n>>) -> Option<FighterId> {
        if let Datum::Fighter(id) = self.get(name)? {
            Some(*id)
        } else {
            None
        }
    }

    /// Changes a number, and says whether it could. Any other field is left alone.
    pub fn change<'n>(
        &mut self,
        name: impl Into<Word<'n>>,
        change: impl FnOnce(i64) -> i64,
    ) -> bool {
        let Some(Datum::Number(number)) = self.fields.get_mut(name.into()) else {
            return false;
        };
        *number = change(*number);
        true
    }

    /// Stops the thing from happening. No later tap runs.
    pub fn cancel(&mut self) {
        self.cancelled = true;
    }

    /// The name of the tap that cancelled it, once it has been fired.
    pub fn cancelled_by(&self) -> Option<&Named> {
        self.canceller.as_ref()
    }

    /// Whether a tap has cancelled it.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled
    }
}

impl<'a> Datum<'a> {
    /// Nothing, the one name, or a list of them.
    #[inline(always)]
    pub(crate) fn of_each(names: &'a [Named]) -> Self {
        match names {
            [] => Self::Null,
            [only] => only.into(),
            _ => Self::List(names.iter().map(Self::from).collect()),
        }
    }
}
