//! Finding entries by some words.

use super::Entry;

/// An entry matches if it has every word, or a part of one, in any case.
pub(crate) struct Search {
    words: Vec<String>,
}

/// How well an entry matches, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    WholeName,
    StartOfName,
    InName,
    InText,
    InNotes,
}

impl Search {
    pub fn new(typed: &str) -> Self {
        Self {
            words: typed.split_whitespace().map(str::to_lowercase).collect(),
        }
    }

    /// The indices of the entries that match, the best first.
    pub fn among(&self, entries: &[Entry]) -> Vec<usize> {
        if self.words.is_empty() {
            return (0..entries.len()).collect();
        }
        let fits = entries.iter().map(|entry| self.fit(entry)).zip(0..);
        let mut found: Vec<_> = fits.filter(|(fit, _)| fit.is_some()).collect();
        found.sort();
        found.into_iter().map(|(_, index)| index).collect()
    }

    fn fit(&self, entry: &Entry) -> Option<Fit> {
        let phrase = self.words.join(" ");
        let name = entry.name.to_lowercase();
        if name == phrase || entry.id.to_lowercase() == phrase {
            return Some(Fit::WholeName);
        }
        if name.starts_with(&phrase) {
            return Some(Fit::StartOfName);
        }
        if self.is_in(&name) {
            return Some(Fit::InName);
        }
        let section = entry.section;
        let kind = [section.name(), section.collection().noun].join(" ");
        let mut text = format!("{name} {} {kind} {} {}", entry.id, entry.facts, entry.text);
        if self.is_in(&text.to_lowercase()) {
            return Some(Fit::InText);
        }
        for (term, meaning) in &entry.notes {
            text += &format!(" {term} {meaning}");
        }
        self.is_in(&text.to_lowercase()).then_some(Fit::InNotes)
    }

    fn is_in(&self, text: &str) -> bool {
        self.words.iter().all(|word| text.contains(word))
    }
}
