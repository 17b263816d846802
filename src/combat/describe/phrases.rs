//! The small parts of a sentence: who it is about, and how often it happens.

use super::terms::HIDDEN;
use super::{Aim, Voice, Wording};
use crate::combat::defs::{Value, signal};
use crate::combat::{Estimate, MAX_TIMES, StatusId, Target};

impl<'a> Wording<'a> {
    /// The one whose effects are described.
    pub(super) fn subject(&self) -> &'static str {
        match self.voice {
            Voice::You => "you",
            Voice::It => "it",
        }
    }

    /// Where allies are played too, "you" need not be the hero.
    pub(super) fn hero(&self) -> &'static str {
        if self.rules.plays_allies() {
            "the hero"
        } else {
            "you"
        }
    }

    /// Whether a target is the one whose effects are described.
    pub(super) fn is_self(&self, target: Target) -> bool {
        match target {
            Target::Source => true,
            Target::Chosen => self.aim == Aim::Itself,
            Target::Hero => self.voice == Voice::You && !self.rules.plays_allies(),
            _ => false,
        }
    }

    /// A target as the object of a sentence.
    pub(super) fn whom(&self, target: Target) -> &'static str {
        let you = self.voice == Voice::You;
        let is_a_hit = self.event == Some(signal::DAMAGED) || self.event == Some(signal::HIT);
        match target {
            _ if you && self.is_self(target) => "yourself",
            _ if self.is_self(target) => "itself",
            Target::Source => "itself",
            Target::Hero => self.hero(),
            Target::Chosen if self.aim == Aim::Each => "that one",
            Target::Chosen if self.aim == Aim::FirstFoe && you => "the first enemy",
            Target::Chosen if self.aim == Aim::FirstFoe => "its first foe",
            Target::Chosen if you => "the target",
            Target::Chosen => "its target",
            Target::AllEnemies if you => "all enemies",
            Target::AllEnemies => "all its foes",
            Target::RandomEnemy if you => "a random enemy",
            Target::RandomEnemy => "a random foe",
            Target::OtherEnemies if self.aim == Aim::FirstFoe => "all foes but the first",
            Target::OtherEnemies if you => "all other enemies",
            Target::OtherEnemies => "all its other foes",
            Target::All => "everyone",
            Target::AllAllies if you => "your whole side",
            Target::AllAllies => "its whole side",
            Target::WeakestAlly if you => "your weakest ally",
            Target::WeakestAlly => "its weakest ally",
            Target::RandomAlly => "a random ally",
            Target::EventSource if is_a_hit => "the attacker",
            Target::EventSource => "the one who did so",
            Target::EventTarget if is_a_hit => "the one hit",
            Target::EventTarget => "that target",
        }
    }

    /// A target as the subject of a sentence.
    pub(super) fn who(&self, target: Target) -> &'static str {
        match self.is_self(target) {
            true => self.subject(),
            false => self.whom(target),
        }
    }

    pub(super) fn status_name(&self, id: StatusId) -> &'a str {
        let status = self.defs.status(id);
        match status.is_hidden {
            true => HIDDEN,
            false => status.named.name(),
        }
    }

    /// What follows an effect to say how often it happens: ` twice`, or nothing.
    pub(super) fn times(&self, times: &Value, shown: Option<Estimate>) -> String {
        let count = match (shown, times) {
            (Some(shown), _) => shown.to_string(),
            (None, Value::Read(reading)) => return self.times_read(reading),
            (None, Value::Fixed(count)) => (*count).min(MAX_TIMES.into()).to_string(),
            (None, _) => self.number(times),
        };
        match count.as_str() {
            "1" if shown.is_none() => String::new(),
            "1" => " once".into(),
            "2" => " twice".into(),
            _ => format!(" {count} times"),
        }
    }
}
