//! What content may name beyond ids: effect types, events and hooks, with their fields.

use super::{Argument, Target};
use crate::combat::{Rank, Side};
use crate::data::Word;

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
    macro_rules! words {
        ($($constant:ident = $text:literal),*) => {
            $(pub const $constant: crate::data::Word = crate::data::Word::new($text);)*
        };
    }

    words!(
        ACTOR = "actor",
        AMOUNT = "amount",
        ATTACK = "attack",
        BLOCKED = "blocked",
        CHANGE = "change"
    );
    words!(
        DEF = "def",
        ENEMIES = "enemies",
        FIGHT = "fight",
        HP = "hp",
        ID = "id",
        KIND = "kind",
        LOST = "lost"
    );
    words!(
        MOVE = "move",
        ORIGIN = "origin",
        SIDE = "side",
        SOURCE = "source",
        STACKS = "stacks"
    );
    words!(
        STATUS = "status",
        TARGET = "target",
        TURN = "turn",
        TYPE = "type"
    );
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
}

impl Signal {
    /// One with no fields yet.
    pub fn new(name: impl Into<Word<'static>>) -> Self {
        Self {
            name: name.into(),
            fields: Vec::new(),
            when: None,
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

/// Whether an effect type takes an `amount`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AmountUse {
    /// It takes none.
    None,
    /// Content must give one.
    Required,
    /// Content may give one; this is the default.
    Default(u32),
}

/// A kit's effect type, as content writes it.
/// [`Rules::register_effect`](crate::combat::Rules::register_effect) gives it its handler.
#[derive(Clone, Debug)]
pub struct EffectType {
    pub(crate) name: Word<'static>,
    pub(crate) amount: AmountUse,
    pub(crate) target: Target,
    pub(crate) fields: Vec<ExtraField>,
    pub(crate) wording: fn(&Phrase<'_>) -> String,
}

#[derive(Clone, Debug)]
pub(crate) struct ExtraField {
    pub name: Word<'static>,
    pub kind: FieldKind,
    pub required: bool,
}

impl EffectType {
    /// A type aimed at `self` by default. `wording` describes one effect, without a full stop.
    pub fn new(
        name: impl Into<Word<'static>>,
        amount: AmountUse,
        wording: fn(&Phrase<'_>) -> String,
    ) -> Self {
        Self {
            name: name.into(),
            amount,
            target: Target::Source,
            fields: Vec::new(),
            wording,
        }
    }

    /// Sets its default target.
    #[must_use]
    pub fn aimed_at(mut self, target: Target) -> Self {
        self.target = target;
        self
    }

    /// Adds a field that content must give.
    #[must_use]
    pub fn required(mut self, name: impl Into<Word<'static>>, kind: FieldKind) -> Self {
        self.fields.push(ExtraField {
            name: name.into(),
            kind,
            required: true,
        });
        self
    }

    /// Adds a field that content may give.
    #[must_use]
    pub fn optional(mut self, name: impl Into<Word<'static>>, kind: FieldKind) -> Self {
        self.fields.push(ExtraField {
            name: name.into(),
            kind,
            required: false,
        });
        self
    }
}

/// The parts from which a kit words one of its effects.
#[derive(Debug)]
pub struct Phrase<'a> {
    pub(crate) amount: &'a str,
    pub(crate) arguments: &'a [(Word<'static>, Argument)],
}

impl Phrase<'_> {
    /// The amount as it is to be shown: `3`, `X`, `2–4` or `?`.
    pub fn amount(&self) -> &str {
        self.amount
    }

    /// A further field as it is to be shown: an entry's name, a word or a number.
    pub fn field<'n>(&self, name: impl Into<Word<'n>>) -> Option<String> {
        let name = name.into();
        self.arguments
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, argument)| argument.shown())
    }
}

/// The effect types, events and hooks that content may name. The default has the core's own.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    pub(crate) effects: Vec<EffectType>,
    pub(crate) events: Vec<Signal>,
    pub(crate) hooks: Vec<Signal>,
}

impl Vocabulary {
    /// Declares an effect type.
    pub fn effect(&mut self, effect: EffectType) -> &mut Self {
        self.effects.retain(|known| known.name != effect.name);
        self.effects.push(effect);
        self
    }

    /// Declares an event that triggers can react to; a kit raises it with
    /// [`Scope::raise`](crate::combat::Scope::raise).
    pub fn event(&mut self, event: Signal) -> &mut Self {
        self.events.retain(|known| known.name != event.name);
        self.events.push(event);
        self
    }

    /// Declares a hook, so that content which taps it is checked; a kit fires it with
    /// [`Scene::fire`](crate::combat::Scene::fire).
    pub fn hook(&mut self, hook: Signal) -> &mut Self {
        self.hooks.retain(|known| known.name != hook.name);
        self.hooks.push(hook);
        self
    }
}

impl Default for Vocabulary {
    fn default() -> Self {
        use FieldKind::{Choice, Entry, Fighter, Flag, Mutable, Number, Text};
        use field::*;

        let enemy = Entry(super::ENEMIES.key);
        let status = Entry(super::STATUSES.key);
        let turn = |name| {
            Signal::new(name)
                .field(SIDE, Choice(Side::WORDS))
                .field(TURN, Number)
        };
        let between = |name| {
            Signal::new(name)
                .field(SOURCE, Fighter)
                .field(TARGET, Fighter)
        };
        let hooks = vec![
            Signal::new(signal::START)
                .field(ENEMIES, enemy)
                .field(KIND, Choice(Rank::WORDS)),
            Signal::new(signal::MOVE)
                .field(ACTOR, Fighter)
                .field(DEF, enemy)
                .field(MOVE, Text),
            between(signal::EFFECT)
                .field(TYPE, FieldKind::EffectType)
                .field(ORIGIN, Text)
                .field(AMOUNT, Mutable)
                .field(FIGHT, Flag),
            between(signal::HIT)
                .field(AMOUNT, Mutable)
                .field(ATTACK, Flag),
            Signal::new(signal::STATUS_APPLY)
                .field(TARGET, Fighter)
                .field(STATUS, status)
                .field(STACKS, Mutable),
        ];
        let events = vec![
            Signal::new(signal::COMBAT_START)
                .field(KIND, Choice(Rank::WORDS))
                .worded("When a fight starts"),
            turn(signal::TURN_START).worded("When the turn starts"),
            turn(signal::TURN_END).worded("When the turn ends"),
            between(signal::DAMAGED)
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
                .field(DEF, enemy)
                .worded("When a fighter falls"),
        ];
        Self {
            effects: Vec::new(),
            events,
            hooks,
        }
    }
}
