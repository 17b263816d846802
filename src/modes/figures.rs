//! What is counted of each card, relic, enemy and so on, over one run or many.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One way to count an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Figure {
    /// As a reward, or in a shop.
    Offered,
    Taken,
    /// The runs that had it.
    Runs,
    /// Those of them that were won.
    Wins,
    /// The fights that it was in.
    Met,
    /// Those of them in which it was killed.
    Beaten,
    /// Those in which it was still standing when the hero fell.
    FallenTo,
    /// How often stacks of it were added to the hero.
    OnYou,
    OnEnemies,
}

impl Figure {
    pub fn label(self) -> &'static str {
        match self {
            Self::Offered => "offered",
            Self::Taken => "taken",
            Self::Runs => "played with",
            Self::Wins => "won with",
            Self::Met => "met",
            Self::Beaten => "beaten",
            Self::FallenTo => "fallen to",
            Self::OnYou => "put on you",
            Self::OnEnemies => "put on enemies",
        }
    }
}

/// The figures of one entry.
pub(crate) type Counts = BTreeMap<Figure, u32>;

/// By a collection's key, and then by id, so that they outlive any change of content.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Figures(BTreeMap<String, BTreeMap<String, Counts>>);

impl Figures {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, collection: &str, id: &str, figure: Figure) -> u32 {
        let counts = self.0.get(collection).and_then(|entries| entries.get(id));
        counts.and_then(|it| it.get(&figure)).copied().unwrap_or(0)
    }

    pub fn add(&mut self, collection: &str, id: &str, figure: Figure, amount: u32) {
        let entries = self.0.entry(collection.into()).or_default();
        let counts = entries.entry(id.into()).or_default();
        let count = counts.entry(figure).or_default();
        *count = count.saturating_add(amount);
    }

    pub fn add_all(&mut self, others: &Self) {
        for (collection, entries) in &others.0 {
            for (id, counts) in entries {
                for (figure, amount) in counts {
                    self.add(collection, id, *figure, *amount);
                }
            }
        }
    }

    /// The ids of a collection that have this figure, each with its count.
    pub fn having(&self, collection: &str, figure: Figure) -> impl Iterator<Item = (&str, u32)> {
        let entries = self.0.get(collection).into_iter().flatten();
        entries.filter_map(move |(id, counts)| Some((id.as_str(), *counts.get(&figure)?)))
    }
}
