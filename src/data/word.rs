//! Names that compare as numbers, so that no string is read while a fight resolves.

use std::fmt;
use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize, Serializer};

use super::{fnv, text};

/// A borrowed id or keyword. Two are equal whatever the case of their ASCII letters.
///
/// Making one reads its text once, at compile time if it is a constant.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    digest: u64,
    text: &'a str,
}

impl<'a> Word<'a> {
    /// The word for `text`.
    pub const fn new(text: &'a str) -> Self {
        let bytes = text.as_bytes();
        let mut digest = fnv::START;
        let mut at = 0;
        while at < bytes.len() {
            digest = fnv::add(digest, bytes[at].to_ascii_lowercase());
            at += 1;
        }
        Self { digest, text }
    }

    /// The text as it was written.
    pub const fn as_str(self) -> &'a str {
        self.text
    }

    /// The hash by which words are compared.
    pub(crate) const fn digest(self) -> u64 {
        self.digest
    }

    /// This word's place in a 64-bit filter. Words that share a bit cost time, never correctness.
    pub(crate) const fn bit(self) -> u64 {
        /// Found by trying odd numbers, until each shipped event and hook had a bit of its own.
        const SPREAD: u64 = 154_305_791;
        1 << (self.digest.wrapping_mul(SPREAD) >> 58)
    }
}

impl PartialEq for Word<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Word<'_> {}

impl<'a> From<&'a str> for Word<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text)
    }
}

/// A [`Word`] that borrows nothing. It is saved as its text.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct OwnedWord {
    digest: u64,
    text: CompactString,
}

impl OwnedWord {
    /// Allocates nothing.
    pub fn of(word: Word<'static>) -> Self {
        Self {
            digest: word.digest,
            text: CompactString::const_new(word.text),
        }
    }

    pub fn copy_of(word: Word<'_>) -> Self {
        Self {
            digest: word.digest,
            text: word.text.into(),
        }
    }

    pub fn word(&self) -> Word<'_> {
        Word {
            digest: self.digest,
            text: &self.text,
        }
    }
}

impl From<String> for OwnedWord {
    fn from(text: String) -> Self {
        Self::copy_of(Word::new(&text))
    }
}

impl From<OwnedWord> for String {
    fn from(word: OwnedWord) -> Self {
        word.text.into()
    }
}

/// An id with the name that players see. It prints as the name and serialises as the id.
///
/// ```
/// use forewarned::{Named, Word};
///
/// let rune = Named::new("ash_rune", Some("Rune of Ash"));
/// assert_eq!(rune.to_string(), "Rune of Ash");
/// assert_eq!(serde_json::json!(rune), "ash_rune");
/// assert_eq!(rune.key(), Word::new("ASH_RUNE"));
/// ```
#[derive(Clone, Debug)]
pub struct Named(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    digest: u64,
    id: Box<str>,
    name: Box<str>,
}

impl Named {
    /// A missing or blank name falls back on the id. Characters that would steer a terminal are
    /// dropped from both.
    pub fn new(id: &str, name: Option<&str>) -> Self {
        let id = text::clean(id);
        let name = text::clean(name.unwrap_or_default());
        let name = match name.trim() {
            "" => &id,
            trimmed => trimmed,
        };
        Self(Arc::new(Parts {
            digest: Word::new(&id).digest(),
            name: name.into(),
            id: id.into(),
        }))
    }

    /// The id that files and the wire use.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// The name that players see.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The id, ready to compare.
    pub fn key(&self) -> Word<'_> {
        Word {
            digest: self.0.digest,
            text: &self.0.id,
        }
    }

    /// The first release's name for [`Named::key`].
    pub fn word(&self) -> Word<'_> {
        self.key()
    }
}

impl PartialEq for Named {
    fn eq(&self, other: &Self) -> bool {
        self.0.digest == other.0.digest
    }
}

impl Eq for Named {}

impl fmt::Display for Named {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

impl Serialize for Named {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
