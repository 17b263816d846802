//! Hooks and events as content names them, and the core's own.

use crate::combat::{Rank, Side};
use crate::data::{Owner, Word};

/// The core's hooks and events.
pub(crate) mod signal {
    use crate::data::Word;

    pub const START: Word = Word::new("turns.start");
    pub const MOVE: Word = Word::new("turns.move");
    pub const EFFECT: Word = Word::new("turns.effect");
    pub const HIT: Word = Word::new("turns.hit");
    pub const STATUS_APPLY: Word = Word::new("turns.status.apply");

    pub const COMBAT_START: Word = Word::new("combat_start");
    pub const TURN_START: Word = Word::new("turn_start");
    pub const TURN_END: Word = Word::new("turn_end");
    pub const DAMAGED: Word = Word::new("damaged");
    pub const HP_CHANGED: Word = Word::new("hp_changed");
    pub const KILLED: Word = Word::new("killed");
}

/// The names of their fields.
pub(crate) mod field {
    use crate::data::Word;

    pub const ACTOR: Word = Word::new("actor");
    pub const AMOUNT: Word = Word::new("amount");
    pub const ATTACK: Word = Word::new("attack");
    pub const BLOCKED: Word = Word::new("blocked");
    pub const CHANGE: Word = Word::new("change");
    pub const DEF: Word = Word::new("def");
    pub const ENEMIES: Word = Word::new("enemies");
    pub const FIGHT: Word = Word::new("fight");
    pub const HP: Word = Word::new("hp");
    pub const ID: Word = Word::new("id");
    pub const KIND: Word = Word::new("kind");
    pub const LOST: Word = Word::new("lost");
    pub const MOVE: Word = Word::new("move");
    pub const ORIGIN: Word = Word::new("origin");
    pub const SIDE: Word = Word::new("side");
    pub const SOURCE: Word = Word::new("source");
    pub const STACKS: Word = Word::new("stacks");
    pub const STATUS: Word = Word::new("status");
    pub const TARGET: Word = Word::new("target");
    pub const TURN: Word = Word::new("turn");
    pub const TYPE: Word = Word::new("type");
}

/// What a field of an effect, an event or a hook holds. Content is checked against it at load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldKind {
    /// True or false.
    Flag,
    /// A whole number.
    Number,
    /// A whole number that a hook's taps may change.
    Mutable,
    /// A fighter's id.
    Fighter,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// The id of an entry in the collection with this key, such as `cards`.
    Entry(&'static str),
    /// The name of an effect type.
    EffectType,
    /// Any word.
    Text,
}

/// A hook or an event that content can name, with its fields.
#[derive(Clone, Debug)]
pub struct Signal {
    pub(crate) name: Word<'static>,
    pub(crate) fields: Vec<(Word<'static>, FieldKind)>,
    pub(crate) when: Option<&'static str>,
    pub(crate) owner: Owner,
}

impl Signal {
    /// One with no fields yet.
    pub fn new(name: impl Into<Word<'static>>) -> Self {
        Self {
            name: name.into(),
            fields: Vec::new(),
            when: None,
            owner: Owner::User,
        }
    }

    /// Adds a field.
    #[must_use]
    pub fn field(mut self, name: impl Into<Word<'static>>, kind: FieldKind) -> Self {
        self.fields.push((name.into(), kind));
        self
    }

    /// How a description introduces a trigger on this event, such as "When a card is played".
    #[must_use]
    pub fn worded(mut self, when: &'static str) -> Self {
        self.when = Some(when);
        self
    }

    /// The name of each of these, each once.
    pub(crate) fn names(signals: &[Self]) -> Vec<&'static str> {
        let mut names: Vec<&str> = Vec::new();
        for signal in signals {
            if !names.iter().any(|name| Word::new(name) == signal.name) {
                names.push(signal.name.as_str());
            }
        }
        names
    }

    pub(crate) fn kind_of(&self, field: Word<'_>) -> Option<FieldKind> {
        self.fields
            .iter()
            .find(|(name, _)| *name == field)
            .map(|(_, kind)| *kind)
    }

    pub(crate) fn field_names(&self) -> Vec<&'static str> {
        self.fields.iter().map(|(name, _)| name.as_str()).collect()
    }
}

pub(super) fn core_hooks() -> Vec<Signal> {
    use FieldKind::{Choice, Entry, Fighter, Flag, Mutable, Text};
    use field::*;

    vec![
        Signal::new(signal::START)
            .field(ENEMIES, Entry(super::ENEMIES.key))
            .field(KIND, Choice(Rank::WORDS)),
        Signal::new(signal::MOVE)
            .field(ACTOR, Fighter)
            .field(DEF, Entry(super::ENEMIES.key))
            .field(MOVE, Text),
        Signal::new(signal::EFFECT)
            .field(SOURCE, Fighter)
            .field(TARGET, Fighter)
            .field(TYPE, FieldKind::EffectType)
            .field(ORIGIN, Text)
            .field(AMOUNT, Mutable)
            .field(FIGHT, Flag),
        Signal::new(signal::HIT)
            .field(SOURCE, Fighter)
            .field(TARGET, Fighter)
            .field(AMOUNT, Mutable)
            .field(ATTACK, Flag),
        Signal::new(signal::STATUS_APPLY)
            .field(TARGET, Fighter)
            .field(STATUS, Entry(super::STATUSES.key))
            .field(STACKS, Mutable),
    ]
}

pub(super) fn core_events() -> Vec<Signal> {
    use FieldKind::{Choice, Entry, Fighter, Flag, Number};
    use field::*;

    let turn_event = |name| {
        Signal::new(name)
            .field(SIDE, Choice(Side::WORDS))
            .field(TURN, Number)
    };
    vec![
        Signal::new(signal::COMBAT_START)
            .field(KIND, Choice(Rank::WORDS))
            .worded("When a fight starts"),
        turn_event(signal::TURN_START).worded("When the turn starts"),
        turn_event(signal::TURN_END).worded("When the turn ends"),
        Signal::new(signal::DAMAGED)
            .field(SOURCE, Fighter)
            .field(TARGET, Fighter)
            .field(AMOUNT, Number)
            .field(BLOCKED, Number)
            .field(LOST, Number)
            .field(HP, Number)
            .field(ATTACK, Flag)
            .worded("When a hit lands"),
        Signal::new(signal::HP_CHANGED)
            .field(TARGET, Fighter)
            .field(HP, Number)
            .field(CHANGE, Number)
            .worded("When health changes"),
        Signal::new(signal::KILLED)
            .field(ID, Fighter)
            .field(SIDE, Choice(Side::WORDS))
            .field(DEF, Entry(super::ENEMIES.key))
            .worded("When a fighter falls"),
    ]
}
