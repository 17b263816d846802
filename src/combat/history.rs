//! How often each thing has happened in a fight, for readings that count events.
//!
//! Only the events and the fields that some content counts by are kept.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::defs::{Asker, CountedEvent, CountedField, EventCount, Since};
use super::{Datum, FighterId, Payload, Token};
use crate::data::OwnedWord;

/// An event that is unlike all of these is not counted.
pub(super) const MAX_DIFFERENT_EVENTS: usize = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct History(Vec<Tally>);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tally {
    of: Arc<Happening>,
    /// The filter bit of its event, which saves a look at most tallies; 0 after a load.
    #[serde(skip)]
    bit: u64,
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

    /// Whether [`Fact::of`] would give it.
    fn is(&self, datum: &Datum<'_>, field: &CountedField) -> bool {
        match (self, datum) {
            (Self::Null, Datum::Null) => true,
            (Self::Flag(own), Datum::Flag(flag)) => own == flag,
            (Self::Number(own), Datum::Number(number)) => *own == field.as_kept(*number),
            (Self::Word(own), Datum::Word(word)) => own.word() == *word,
            (Self::Fighter(own), Datum::Fighter(id)) => own == id,
            (Self::List(own), Datum::List(all)) => {
                own.len() == all.len() && own.iter().zip(all).all(|(own, it)| own.is(it, field))
            }
            _ => false,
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
        let mut kept = SmallVec::<[_; 8]>::new();
        for field in &event.fields {
            if let Some(datum) = payload.field(field.name) {
                kept.push((field, datum));
            }
        }
        let bit = event.name.bit();
        let is_alike = |known: &Happening| {
            let mut pairs = known.fields.iter().zip(&kept);
            known.event.word() == event.name
                && known.copy == copy
                && known.fields.len() == kept.len()
                && pairs.all(|((name, fact), (field, datum))| {
                    fact.is(datum, field) && name.word() == field.name
                })
        };
        if let Some(tally) = self
            .0
            .iter_mut()
            .find(|tally| tally.bit & !bit == 0 && is_alike(&tally.of))
        {
            tally.turn = tally.turn.saturating_add(1);
            tally.fight = tally.fight.saturating_add(1);
        } else if self.0.len() < MAX_DIFFERENT_EVENTS {
            let fields = kept
                .iter()
                .map(|(field, datum)| (OwnedWord::of(field.name), Fact::of(datum, field)));
            let of = Arc::new(Happening {
                event: OwnedWord::of(event.name),
                fields: fields.collect(),
                copy,
            });
            self.0.push(Tally {
                of,
                bit,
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
