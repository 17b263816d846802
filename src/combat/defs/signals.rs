//! Hooks and events as content names them, and the core's own.

use crate::combat::{Polarity, Rank, Side};
use crate::data::{Owner, Word};

/// The core's hooks and events.
pub(crate) mod signal {
    use crate::data::Word;

    pub const START: Word = Word::new("turns.start");
    pub const MOVE: Word = Word::new("turns.move");
    pub const EFFECT: Word = Word::new("turns.effect");
    pub const HIT: Word = Word::new("turns.hit");
    pub const STATUS_APPLY: Word = Word::new("turns.status.apply");
    pub const LOSE_HP: Word = Word::new("turns.lose_hp");
    pub const FALL: Word = Word::new("turns.fall");
    pub const BLOCK_CLEAR: Word = Word::new("turns.block.clear");
    pub const APPEAR: Word = Word::new("turns.appear");

    pub const COMBAT_START: Word = Word::new("combat_start");
    pub const TURN_START: Word = Word::new("turn_start");
    pub const TURN_END: Word = Word::new("turn_end");
    pub const DAMAGED: Word = Word::new("damaged");
    pub const HP_CHANGED: Word = Word::new("hp_changed");
    pub const KILLED: Word = Word::new("killed");
    pub const COMBAT_WON: Word = Word::new("combat_won");
    pub const BLOCK_GAINED: Word = Word::new("block_gained");
    pub const STATUS_APPLIED: Word = Word::new("status_applied");
    pub const MOVE_PLAYED: Word = Word::new("move_played");
    pub const PLAN_CHANGED: Word = Word::new("plan_changed");
    pub const ITEM_USED: Word = Word::new("item_used");
}

/// The names of their fields.
pub(crate) mod field {
    use crate::data::Word;

    pub const ACTOR: Word = Word::new("actor");
    pub const AMOUNT: Word = Word::new("amount");
    pub const ATTACK: Word = Word::new("attack");
    pub const BLOCK: Word = Word::new("block");
    pub const BLOCKED: Word = Word::new("blocked");
    pub const CHANGE: Word = Word::new("change");
    pub const DEF: Word = Word::new("def");
    pub const ENEMIES: Word = Word::new("enemies");
    pub const FIGHT: Word = Word::new("fight");
    pub const HP: Word = Word::new("hp");
    pub const ID: Word = Word::new("id");
    pub const INTENT: Word = Word::new("intent");
    pub const ITEM: Word = Word::new("item");
    pub const KIND: Word = Word::new("kind");
    pub const LOST: Word = Word::new("lost");
    pub const MOVE: Word = Word::new("move");
    pub const ORIGIN: Word = Word::new("origin");
    pub const OVERKILL: Word = Word::new("overkill");
    pub const POLARITY: Word = Word::new("polarity");
    pub const SIDE: Word = Word::new("side");
    pub const SOURCE: Word = Word::new("source");
    pub const STACKS: Word = Word::new("stacks");
    pub const STATUS: Word = Word::new("status");
    pub const TARGET: Word = Word::new("target");
    pub const TURN: Word = Word::new("turn");
    pub const TYPE: Word = Word::new("type");
    pub const UPGRADED: Word = Word::new("upgraded");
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
    /// It is a hook on a number that is shown before it is paid, such as a cost.
    pub(crate) is_on_show: bool,
}

impl Signal {
    /// One with no fields yet.
    pub fn new(name: impl Into<Word<'static>>) -> Self {
        Self {
            name: name.into(),
            fields: Vec::new(),
            when: None,
            owner: Owner::User,
            is_on_show: false,
        }
    }

    pub(crate) fn shipped(self) -> Self {
        Self {
            owner: Owner::Shipped,
            ..self
        }
    }

    pub(crate) fn on_show(self) -> Self {
        Self {
            is_on_show: true,
            ..self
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
            .field(POLARITY, Choice(Polarity::WORDS))
            .field(STACKS, Mutable),
        Signal::new(signal::LOSE_HP)
            .field(TARGET, Fighter)
            .field(ORIGIN, Text)
            .field(ATTACK, Flag)
            .field(AMOUNT, Mutable),
        Signal::new(signal::FALL).field(TARGET, Fighter),
        Signal::new(signal::BLOCK_CLEAR)
            .field(TARGET, Fighter)
            .field(AMOUNT, Mutable),
        Signal::new(signal::APPEAR)
            .field(DEF, Entry(super::ENEMIES.key))
            .field(KIND, Choice(Rank::WORDS))
            .field(SIDE, Choice(Side::WORDS))
            .field(AMOUNT, Mutable),
    ]
}

pub(super) fn core_events() -> Vec<Signal> {
    use FieldKind::{Choice, Entry, Fighter, Flag, Number, Text};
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
            .field(BLOCK, Number)
            .field(OVERKILL, Number)
            .worded("When a hit lands"),
        Signal::new(signal::HP_CHANGED)
            .field(TARGET, Fighter)
            .field(HP, Number)
            .field(CHANGE, Number)
            .field(ORIGIN, Text)
            .worded("When health changes"),
        Signal::new(signal::KILLED)
            .field(ID, Fighter)
            .field(SIDE, Choice(Side::WORDS))
            .field(DEF, Entry(super::ENEMIES.key))
            .worded("When a fighter falls"),
        Signal::new(signal::COMBAT_WON)
            .field(KIND, Choice(Rank::WORDS))
            .worded("When a fight is won"),
        Signal::new(signal::BLOCK_GAINED)
            .field(TARGET, Fighter)
            .field(AMOUNT, Number)
            .worded("When block is gained"),
        Signal::new(signal::STATUS_APPLIED)
            .field(SOURCE, Fighter)
            .field(TARGET, Fighter)
            .field(STATUS, Entry(super::STATUSES.key))
            .field(POLARITY, Choice(Polarity::WORDS))
            .field(STACKS, Number)
            .worded("When a status is applied"),
        Signal::new(signal::MOVE_PLAYED)
            .field(ACTOR, Fighter)
            .field(MOVE, Text)
            .field(INTENT, Text)
            .worded("When a move is played"),
        Signal::new(signal::PLAN_CHANGED)
            .field(TARGET, Fighter)
            .worded("When a plan changes"),
        Signal::new(signal::ITEM_USED)
            .field(ITEM, Entry(super::ITEMS.key))
            .field(TARGET, Fighter)
            .worded("When an item is used"),
    ]
}
