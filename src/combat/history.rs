//! How often each thing has happened in a fight, for readings that count events.
//!
//! Only the events and the fields that some content counts by are kept.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::defs::{Asker, CountedEvent, CountedField, EventCount, Since};
use super::{Datum, FighterId, Payload, Token};
use crate::data::{OwnedWord, Word};

/// An event that is unlike all of these is not counted.
pub(super) const MAX_DIFFERENT_EVENTS: usize = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Tally>")]
pub(super) struct History(Vec<Tally>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tally {
    of: Arc<Happening>,
    /// Equal for equal happenings. It is worked out again on loading.
    #[serde(skip)]
    digest: Digest,
    turn: u32,
    fight: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Happening {
    event: OwnedWord,
    fields: Vec<(OwnedWord, Fact)>,
    /// The serial number of its card.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    copy: Option<u32>,
}

/// A [`Datum`] that borrows nothing.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Fact {
    Null,
    Flag(bool),
    Number(i64),
    Word(OwnedWord),
    Fighter(FighterId),
    List(Vec<Fact>),
}

impl Fact {
    fn of(datum: &Datum<'_>, field: &CountedField) -> Self {
        match datum {
            Datum::Null => Self::Null,
            Datum::Flag(flag) => Self::Flag(*flag),
            Datum::Number(number) => Self::Number(field.as_kept(*number)),
            Datum::Word(word) => Self::Word(OwnedWord::copy_of(*word)),
            Datum::Fighter(id) => Self::Fighter(*id),
            Datum::List(all) => Self::List(all.iter().map(|it| Self::of(it, field)).collect()),
        }
    }

    fn datum(&self) -> Datum<'_> {
        match self {
            Self::Null => Datum::Null,
            Self::Flag(flag) => Datum::Flag(*flag),
            Self::Number(number) => Datum::Number(*number),
            Self::Word(word) => word.word().into(),
            Self::Fighter(id) => Datum::Fighter(*id),
            Self::List(entries) => Datum::List(entries.iter().map(Self::datum).collect()),
        }
    }
}

impl Happening {
    fn payload(&self) -> Payload<'_> {
        let mut payload = Payload::new();
        for (name, fact) in &self.fields {
            payload.add(name.word(), fact.datum());
        }
        payload.token = self.copy.map(|serial| Token {
            serial,
            face: 0,
            is_owned: false,
        });
        payload
    }
}

impl From<Vec<Tally>> for History {
    fn from(mut tallies: Vec<Tally>) -> Self {
        for Tally { of, digest, .. } in &mut tallies {
            *digest = Digest::of_event(of.event.word(), of.copy);
            for (name, fact) in &of.fields {
                digest.add_field(name.word(), &fact.datum(), |number| number);
            }
        }
        Self(tallies)
    }
}

/// A happening as one number, as a [`Word`] is a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Digest(u64);

impl Digest {
    fn of_event(event: Word<'_>, copy: Option<u32>) -> Self {
        let mut digest = Self(event.digest());
        digest.add(copy.map_or(u64::MAX, u64::from));
        digest
    }

    fn add(&mut self, part: u64) {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        self.0 = (self.0 ^ part).wrapping_mul(ODD).rotate_left(29);
    }

    fn add_field(&mut self, name: Word<'_>, datum: &Datum<'_>, kept: impl Fn(i64) -> i64 + Copy) {
        let (kind, value) = match datum {
            Datum::Null => (0, 0),
            Datum::Flag(flag) => (1, u64::from(*flag)),
            Datum::Number(number) => (2, kept(*number) as u64),
            Datum::Word(word) => (3, word.digest()),
            Datum::Fighter(id) => (4 + id.side() as u64, id.index() as u64),
            Datum::List(all) => {
                all.iter().for_each(|it| self.add_field(name, it, kept));
                (6, all.len() as u64)
            }
        };
        self.add(name.digest() ^ kind);
        self.add(value);
    }
}

impl History {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn begin_turn(&mut self) {
        for tally in &mut self.0 {
            tally.turn = 0;
        }
    }

    pub fn record(&mut self, event: &CountedEvent, payload: &Payload<'_>) {
        let copy = payload.token.filter(|_| event.by_copy).map(|it| it.serial);
        let kept = event.fields.iter();
        let kept = kept.filter_map(|field| Some((field, payload.field(field.name)?)));
        let mut digest = Digest::of_event(event.name, copy);
        for (field, datum) in kept.clone() {
            digest.add_field(field.name, datum, |number| field.as_kept(number));
        }
        if let Some(tally) = self.0.iter_mut().find(|tally| tally.digest == digest) {
            tally.turn = tally.turn.saturating_add(1);
            tally.fight = tally.fight.saturating_add(1);
        } else if self.0.len() < MAX_DIFFERENT_EVENTS {
            let mut fields = Vec::with_capacity(event.fields.len());
            for (field, datum) in kept {
                fields.push((OwnedWord::of(field.name), Fact::of(datum, field)));
            }
            let of = Arc::new(Happening {
                event: OwnedWord::of(event.name),
                fields,
                copy,
            });
            self.0.push(Tally {
                of,
                digest,
                turn: 1,
                fight: 1,
            });
        }
    }

    pub fn count(&self, events: &EventCount, asker: Asker) -> i64 {
        let times = |tally: &Tally| match events.since {
            Since::Turn => i64::from(tally.turn),
            Since::Fight => i64::from(tally.fight),
        };
        // The cheap tests come first.
        let matching = self.0.iter().filter(|tally| {
            times(tally) > 0
                && tally.of.event.word() == events.on
                && (events.matcher.clauses().is_empty()
                    || events.matcher.accepts(&tally.of.payload(), asker))
        });
        matching.map(times).sum()
    }
}
