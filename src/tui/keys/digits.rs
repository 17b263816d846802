//! The keys that label the items of a list.

use crossterm::event::KeyCode;

use super::bindings::DIGITS;
use super::names;

/// The first key that is bound to each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct DigitKeys(pub(super) [Option<KeyCode>; 10]);

impl Default for DigitKeys {
    fn default() -> Self {
        Self(
            DIGITS
                .each_ref()
                .map(|digit| names::parse(digit.keys[0]).ok()),
        )
    }
}

impl DigitKeys {
    /// The key that chooses the item at an index, or a blank if there is none.
    pub fn label(self, index: usize) -> String {
        match self.0.get(index) {
            Some(Some(code)) => names::label(*code),
            _ => " ".into(),
        }
    }

    /// The keys for the items at these indices: `1-4`, or `1,2,5` where some are missing.
    pub fn list(self, indices: &[usize]) -> String {
        let mut indices = indices.to_vec();
        indices.retain(|index| *index < self.0.len());
        indices.sort_unstable();
        if indices.iter().copied().eq(0..indices.len()) {
            return self.range(indices.len());
        }
        let labels: Vec<String> = indices.iter().map(|index| self.label(*index)).collect();
        labels.join(",")
    }

    /// The keys for so many items: `1-4`, or where they are rebound, each one.
    pub fn range(self, count: usize) -> String {
        let count = count.min(self.0.len());
        let is_rebound = self.0[..count] != Self::default().0[..count];
        if is_rebound {
            return (0..count).map(|index| self.label(index)).collect();
        }
        match count {
            0 => String::new(),
            1 => "1".into(),
            10 => "1-9,0".into(),
            _ => format!("1-{count}"),
        }
    }
}
