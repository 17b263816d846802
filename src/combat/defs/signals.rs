//! Hooks and events as content names them, and the core's own.

use crate::combat::describe::{EventWording, HookWording, events, tapped};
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
    pub const CAUSE: Word = Word::new("cause");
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
    pub const TAG: Word = Word::new("tag");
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
    /// It is a hook that is fired as the player's turn starts, before statuses decay.
    pub(crate) opens_the_turn: bool,
    pub(crate) event_wording: Option<EventWording>,
    pub(crate) hook_wording: Option<HookWording>,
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
            opens_the_turn: false,
            event_wording: None,
            hook_wording: None,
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

    pub(crate) fn opening_the_turn(self) -> Self {
        Self {
            opens_the_turn: true,
            ..self
        }
    }

    /// Gives an event its words, which take in what a trigger matches.
    pub(crate) fn told_by(self, wording: EventWording) -> Self {
        Self {
            event_wording: Some(wording),
            ..self
        }
    }

    /// The same for a hook.
    pub(crate) fn explained_by(self, wording: HookWording) -> Self {
        Self {
            hook_wording: Some(wording),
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
            .explained_by(tapped::start)
            .field(ENEMIES, Entry(super::ENEMIES.key))
            .field(KIND, Choice(Rank::WORDS)),
        Signal::new(signal::MOVE)
            .explained_by(tapped::play_move)
            .field(ACTOR, Fighter)
            .field(DEF, Entry(super::ENEMIES.key))
            .field(MOVE, Text),
        Signal::new(signal::EFFECT)
            .explained_by(tapped::effect)
            .field(SOURCE, Fighter)
            .field(TARGET, Fighter)
            .field(TYPE, FieldKind::EffectType)
            .field(ORIGIN, Text)
            .field(AMOUNT, Mutable)
            .field(FIGHT, Flag)
            .field(CAUSE, Text)
            .field(TAG, Text),
        Signal::new(signal::HIT)
            .explained_by(tapped::hit)
            .field(SOURCE, Fighter)
            .field(TARGET, Fighter)
            .field(AMOUNT, Mutable)
            .field(ATTACK, Flag),
        Signal::new(signal::STATUS_APPLY)
            .explained_by(tapped::apply_status)
            .field(TARGET, Fighter)
            .field(STATUS, Entry(super::STATUSES.key))
            .field(POLARITY, Choice(Polarity::WORDS))
            .field(STACKS, Mutable),
        Signal::new(signal::LOSE_HP)
            .explained_by(tapped::lose_hp)
            .field(TARGET, Fighter)
            .field(ORIGIN, Text)
            .field(ATTACK, Flag)
            .field(AMOUNT, Mutable),
        Signal::new(signal::FALL)
            .explained_by(tapped::fall)
            .field(TARGET, Fighter),
        Signal::new(signal::BLOCK_CLEAR)
            .explained_by(tapped::clear_block)
            .opening_the_turn()
            .field(TARGET, Fighter)
            .field(AMOUNT, Mutable),
        Signal::new(signal::APPEAR)
            .explained_by(tapped::appear)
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
            .told_by(events::combat_start),
        turn_event(signal::TURN_START).told_by(events::turn_start),
        turn_event(signal::TURN_END).told_by(events::turn_end),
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
            .told_by(events::damaged),
        Signal::new(signal::HP_CHANGED)
            .field(TARGET, Fighter)
            .field(HP, Number)
            .field(CHANGE, Number)
            .field(ORIGIN, Text)
            .told_by(events::hp_changed),
        Signal::new(signal::KILLED)
            .field(ID, Fighter)
            .field(SIDE, Choice(Side::WORDS))
            .field(DEF, Entry(super::ENEMIES.key))
            .told_by(events::killed),
        Signal::new(signal::COMBAT_WON)
            .field(KIND, Choice(Rank::WORDS))
            .told_by(events::combat_won),
        Signal::new(signal::BLOCK_GAINED)
            .field(TARGET, Fighter)
            .field(AMOUNT, Number)
            .told_by(events::block_gained),
        Signal::new(signal::STATUS_APPLIED)
            .field(SOURCE, Fighter)
            .field(TARGET, Fighter)
            .field(STATUS, Entry(super::STATUSES.key))
            .field(POLARITY, Choice(Polarity::WORDS))
            .field(STACKS, Number)
            .told_by(events::status_applied),
        Signal::new(signal::MOVE_PLAYED)
            .field(ACTOR, Fighter)
            .field(MOVE, Text)
            .field(INTENT, Text)
            .told_by(events::move_played),
        Signal::new(signal::PLAN_CHANGED)
            .field(TARGET, Fighter)
            .told_by(events::plan_changed),
        Signal::new(signal::ITEM_USED)
            .field(ITEM, Entry(super::ITEMS.key))
            .field(TARGET, Fighter)
            .told_by(events::item_used),
    ]
}
