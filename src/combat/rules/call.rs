//! What the handler of a kit's effect is told.

use crate::combat::defs::{Argument, Detail, Edition};
use crate::combat::{Context, FighterId};
use crate::data::Word;

/// One run of a registered effect, on one target.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    pub(in crate::combat) context: &'a Context<'a>,
    pub(in crate::combat) target: FighterId,
    pub(in crate::combat) amount: u32,
    pub(in crate::combat) arguments: &'a [(Word<'static>, Argument)],
    pub(in crate::combat) detail: Option<&'a dyn Detail>,
    /// The effect's target is not its source.
    pub(in crate::combat) is_aimed: bool,
}

impl<'a> Call<'a> {
    /// Whose effect it is.
    pub fn source(&self) -> FighterId {
        self.context.source
    }

    /// Whom it touches; they stand.
    pub fn target(&self) -> FighterId {
        self.target
    }

    /// Its amount after hooks, or 0 for a type that takes none.
    pub fn amount(&self) -> u32 {
        self.amount
    }

    /// The context for further effects of the same source, at this target.
    pub fn context(&self) -> Context<'a> {
        Context {
            target: Some(self.target),
            targets: None,
            last: None,
            ..*self.context
        }
    }

    /// The context of the list that the effect is in.
    pub(crate) fn list(&self) -> &'a Context<'a> {
        self.context
    }

    /// The effect's own target if it has one, and otherwise its list's.
    pub(crate) fn aim(&self) -> Option<FighterId> {
        self.is_aimed.then_some(self.target).or(self.context.target)
    }

    pub(crate) fn detail<T: Detail>(&self) -> Option<&'a T> {
        self.detail?.get()
    }

    pub(crate) fn edition(&self, field: Word<'_>) -> Option<Edition> {
        match self.argument(field)? {
            Argument::Entry(_, edition) => Some(*edition),
            _ => None,
        }
    }

    fn argument(&self, name: Word<'_>) -> Option<&'a Argument> {
        self.arguments
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, argument)| argument)
    }

    /// For a choice, its index among the choices; for an entry, its index in its collection.
    pub fn index<'n>(&self, field: impl Into<Word<'n>>) -> Option<usize> {
        match self.argument(field.into())? {
            Argument::Word(_, index) | Argument::Entry(_, Edition { index, .. }) => Some(*index),
            _ => None,
        }
    }

    /// A field that holds a choice, an entry's id or text.
    pub fn word<'n>(&self, field: impl Into<Word<'n>>) -> Option<Word<'a>> {
        if let Argument::Word(named, _) | Argument::Entry(named, _) = self.argument(field.into())? {
            Some(named.key())
        } else {
            None
        }
    }

    /// A field that holds a number.
    pub fn number<'n>(&self, field: impl Into<Word<'n>>) -> Option<i64> {
        if let Argument::Number(number) = self.argument(field.into())? {
            Some(*number)
        } else {
            None
        }
    }

    /// Whether a field that holds a flag is true.
    pub fn flag<'n>(&self, field: impl Into<Word<'n>>) -> bool {
        matches!(self.argument(field.into()), Some(Argument::Flag(true)))
    }
}
