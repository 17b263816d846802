//! What effects have changed about one copy of a card, and for how long.

use serde::{Deserialize, Serialize};

use super::card::Keywords;
use super::{Face, Keyword};
use crate::combat::defs::{Action, Adjustment, Boost};
use crate::data::keywords;
use crate::data::text::capitalised;

keywords! {
    /// The longest comes first.
    pub(crate) enum Until as "duration" {
        Run = "run",
        Fight = "fight",
        Played = "played",
        Turn = "turn",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Change {
    #[serde(skip_serializing_if = "Adjustment::is_none")]
    pub cost: Adjustment,
    #[serde(skip_serializing_if = "Boost::is_none")]
    pub boost: Boost,
    #[serde(skip_serializing_if = "Keywords::is_empty")]
    pub keywords: Keywords,
    /// These are taken away before `keywords` are added.
    #[serde(skip_serializing_if = "Keywords::is_empty")]
    pub without: Keywords,
    /// The card goes back to its plain face when this ends.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub upgrade: bool,
}

impl Change {
    /// Each part that makes a difference to this card, but for an upgrade.
    pub fn in_words(&self, face: &Face) -> Vec<String> {
        let effects = face.effects.flattened();
        let has = |test: fn(&Action) -> bool| effects.iter().any(|effect| test(&effect.action));
        let numbers = [
            (self.cost, "cost", true),
            (
                self.boost.damage,
                "damage",
                has(|it| matches!(it, Action::Damage)),
            ),
            (
                self.boost.block,
                "block",
                has(|it| matches!(it, Action::Block)),
            ),
        ];
        let mut parts = Vec::new();
        for (adjustment, noun, has_one) in numbers {
            match adjustment.set {
                _ if adjustment.is_none() || !has_one => {}
                Some(_) => parts.push(format!("{noun} {}", adjustment.apply(0).max(0))),
                None => parts.push(format!("{:+} {noun}", adjustment.add)),
            }
        }
        for (verb, keywords) in [("gains", self.keywords), ("loses", self.without)] {
            let keywords = Vec::from(keywords).into_iter();
            parts.extend(
                keywords.map(|it: Keyword| format!("{verb} {}", capitalised(&it.to_string()))),
            );
        }
        parts
    }

    fn then(self, next: Self) -> Self {
        Self {
            cost: self.cost.then(next.cost),
            boost: self.boost.then(next.boost),
            keywords: self.keywords.but(next.without).and(next.keywords),
            without: self.without.and(next.without),
            upgrade: self.upgrade || next.upgrade,
        }
    }
}

/// Indexed by [`Until`]. A shorter change lies on top of a longer one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Changes([Change; 4]);

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn has_any(&self, until: Until) -> bool {
        self.0[until as usize] != Change::default()
    }

    pub fn add(&mut self, until: Until, change: Change) {
        let place = until as usize;
        self.0[place] = self.0[place].then(change);
        // A number that is set is that from now on, whatever lay on top of it.
        for shorter in &mut self.0[place + 1..] {
            let pairs = [
                (change.cost, &mut shorter.cost),
                (change.boost.damage, &mut shorter.boost.damage),
                (change.boost.block, &mut shorter.boost.block),
            ];
            for (new, old) in pairs {
                if new.set.is_some() {
                    *old = Adjustment::default();
                }
            }
        }
    }

    pub fn total(&self) -> Change {
        self.0.into_iter().fold(Change::default(), Change::then)
    }

    /// Those that the card in the lasting deck has.
    pub fn lasting(&self) -> Self {
        let mut lasting = Self::default();
        lasting.0[Until::Run as usize] = self.0[Until::Run as usize];
        lasting
    }

    /// Drops one duration's changes, and says whether the card loses its upgrade with them.
    pub fn end(&mut self, until: Until) -> bool {
        let ended = std::mem::take(&mut self.0[until as usize]);
        ended.upgrade && !self.total().upgrade
    }

    /// The card has been upgraded for the fight or for good.
    pub fn keep_upgrade(&mut self) {
        for change in &mut self.0 {
            change.upgrade = false;
        }
    }
}
