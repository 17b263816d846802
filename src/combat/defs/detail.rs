//! Parts of an effect that the core carries without understanding them, such as a selection of
//! cards.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::{Effects, Linker, Value};
use crate::data::{Node, Schemas};

/// The checked fields of one of the game's own effect types, where a few words won't do.
pub(crate) trait Detail: Any + Debug + Send + Sync {
    /// In lower case, without a full stop.
    fn describe(&self, words: &dyn Words) -> String;

    /// Two or three words, for an intent's line.
    fn summary(&self) -> String;

    /// Whether it runs further lists at once, which may then do anything.
    fn runs_lists(&self) -> bool {
        false
    }
}

/// The core's wording of its own parts, for a [`Detail`] to build on.
pub(crate) trait Words {
    fn number(&self, value: &Value) -> String;

    fn list(&self, effects: &Effects) -> String;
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
