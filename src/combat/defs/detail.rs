//! Parts of an effect that the core carries without understanding them, such as a selection of
//! cards.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Linker, Value};
use crate::combat::describe::{Bounds, Noun, Wording};
use crate::data::{Node, Schemas};

/// The checked fields of one of the game's own effect types, where a few words won't do.
/// Public types hold one, so it must not cost them an auto trait.
pub(crate) trait Detail: Any + Debug + Send + Sync + RefUnwindSafe {
    /// In lower case, without a full stop.
    fn describe(&self, words: &Wording<'_>) -> String;

    /// Two or three words, for an intent's line.
    fn summary(&self) -> String;

    /// Whether it runs further lists at once, which may then do anything.
    fn runs_lists(&self) -> bool {
        false
    }

    /// For a selection: whether it keeps only some of the pieces that match.
    fn is_narrowed(&self) -> bool {
        false
    }

    /// What its result is a number of: `card exhausted`.
    fn counted(&self, words: &Wording<'_>) -> Noun;

    /// What follows "if" when that number is held to bounds, if it has words of its own for that.
    fn tested(&self, _: &Wording<'_>, _: Bounds) -> Option<String> {
        None
    }

    /// Whether a later effect can call what it touched "it".
    fn touches_one(&self, _: &Wording<'_>) -> bool {
        false
    }

    /// The number that `{0}` stands for in a `text`.
    fn amount(&self) -> Option<&Value> {
        None
    }
}

/// How a [`Detail`] is read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DetailReader {
    /// `None` means that a fault has been noted.
    pub link: fn(&Node, &mut Linker<'_>) -> Option<Arc<dyn Detail>>,
    /// The schema of the record that `link` reads.
    pub schema: fn(&mut Schemas) -> serde_json::Value,
}

impl dyn Detail {
    pub fn get<T: Detail>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}
