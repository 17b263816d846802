//! The immutable half of combat: definitions, a kit's tables, effect handlers and taps.

use std::cmp::Reverse;
use std::fmt::{Debug, Display};
use std::sync::Arc;

use serde::Serialize;

use super::defs::{Action, Argument};
use super::{Context, Definitions, Event, FighterId, Line, Payload, Scene, Scope, Side};
use crate::data::{Named, Word, text};
use crate::rng::Streams;
use crate::turns::LoadError;

/// A game built on the core, such as cards.
/// A value of this type is the kit's state, and travels with the fight's.
/// `()` is no kit at all.
pub trait Kit: Clone + 'static {
    /// The kit's own immutable definitions.
    type Tables: Send + Sync;
    /// What the kit reports. It prints as its line in the log; an empty line is left out.
    type Event: Clone + Debug + Display + Serialize;

    /// Runs when the fighters have appeared, before their statuses.
    fn fight_started(_scope: &mut Scope<'_, Self>) {}

    /// Runs when a side has started and has its energy, before its triggers and upkeep.
    fn side_started(_scope: &mut Scope<'_, Self>, _side: Side) {}

    /// Runs after a side's last upkeep.
    fn side_ended(_scope: &mut Scope<'_, Self>, _side: Side) {}

    /// Runs at the fight's last moment, while everyone can still be looked at.
    fn fight_ending(_scope: &mut Scope<'_, Self>) {}
    /// Runs when the fight is over.
    fn fight_ended(&mut self) {}

    /// Makes the state independent of all that the player can't know: sort each hidden pile, then
    /// shuffle it.
    fn blind(&mut self, _streams: &mut Streams) {}
    /// Whether a person chooses this fighter's moves, so that their text says "you".
    fn is_played(fighter: FighterId) -> bool {
        fighter == FighterId::HERO
    }
    /// Changes an event's line in the log, or leaves it out.
    fn reword(_event: &Event<Self::Event>, line: Line) -> Option<Line> {
        Some(line)
    }
}

impl Kit for () {
    type Tables = ();
    type Event = String;
}

/// One run of a registered effect, on one target.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) target: FighterId,
    pub(super) amount: u32,
    pub(super) arguments: &'a [(Word<'static>, Argument)],
}

impl<'a> Call<'a> {
    /// Whose effect it is.
    pub fn source(&self) -> FighterId {
        self.context.source
    }

    /// Whom it touches; they stand.
    pub fn target(&self) -> FighterId {
        self.target
    }

    /// Its amount after hooks, or 0 for a type that takes none.
    pub fn amount(&self) -> u32 {
        self.amount
    }

    /// The context for further effects of the same source, at this target.
    pub fn context(&self) -> Context<'a> {
        Context {
            target: Some(self.target),
            targets: None,
            ..*self.context
        }
    }

    fn argument(&self, name: Word<'_>) -> Option<&'a Argument> {
        self.arguments
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, argument)| argument)
    }

    /// For a choice, its place among the choices; for an entry, its place in its collection.
    pub fn index<'n>(&self, field: impl Into<Word<'n>>) -> Option<usize> {
        if let Argument::Word(_, index) = self.argument(field.into())? {
            Some(*index)
        } else {
            None
        }
    }

    /// A field that holds a choice, an entry's id or text.
    pub fn word<'n>(&self, field: impl Into<Word<'n>>) -> Option<Word<'a>> {
        if let Argument::Word(named, _) = self.argument(field.into())? {
            Some(named.key())
        } else {
            None
        }
    }

    /// A field that holds a number.
    pub fn number<'n>(&self, field: impl Into<Word<'n>>) -> Option<i64> {
        if let Argument::Number(number) = self.argument(field.into())? {
            Some(*number)
        } else {
            None
        }
    }

    /// Whether a field that holds a flag is true.
    pub fn flag<'n>(&self, field: impl Into<Word<'n>>) -> bool {
        matches!(self.argument(field.into()), Some(Argument::Flag(true)))
    }
}

type Handler<K> = Box<dyn Fn(&mut Scope<'_, K>, &Call<'_>) + Send + Sync>;
type CodeTap<K> = Box<dyn Fn(Scene<'_, K>, &mut Payload<'_>) + Send + Sync>;

pub(super) struct Tap<K: Kit> {
    /// The key of the hook that it taps.
    pub hook: u64,
    /// What the log calls it.
    pub named: Named,
    priority: i64,
    pub body: TapBody<K>,
}

pub(super) enum TapBody<K: Kit> {
    /// An index into the definitions' hooks.
    Content(usize),
    Code(CodeTap<K>),
}

/// Everything that decides what happens in a fight, and never changes during one.
/// Share it in an [`Arc`].
pub struct Rules<K: Kit = ()> {
    pub(super) defs: Arc<Definitions>,
    pub(super) tables: K::Tables,
    /// Beside the vocabulary's effect types.
    pub(super) handlers: Vec<Option<Handler<K>>>,
    /// In running order.
    pub(super) taps: Vec<Tap<K>>,
    /// The bits of the hooks with a tap that waits for no status.
    pub(super) always_awake: u64,
    pub(super) side_limit: usize,
    summons: bool,
    energy: bool,
}

impl<K: Kit> Rules<K> {
    /// The rules of some content, with its hooks tapped and no handlers yet.
    pub fn new(defs: Arc<Definitions>, tables: K::Tables) -> Self {
        let tap = |(index, hook): (usize, &super::defs::Hook)| Tap {
            hook: hook.taps.key().digest(),
            named: hook.named.clone(),
            priority: hook.priority,
            body: TapBody::Content(index),
        };
        let mut taps: Vec<_> = defs.hooks.iter().enumerate().map(tap).collect();
        taps.sort_by_key(|tap| Reverse(tap.priority));
        let unconditional = defs.hooks.iter().filter(|hook| hook.waits_for().is_none());
        Self {
            always_awake: unconditional.fold(0, |bits, hook| bits | hook.taps.key().bit()),
            handlers: defs.vocabulary.effects.iter().map(|_| None).collect(),
            taps,
            tables,
            defs,
            side_limit: super::MAX_LIVING,
            summons: true,
            energy: true,
        }
    }

    /// The definitions.
    pub fn definitions(&self) -> &Definitions {
        &self.defs
    }

    /// The kit's tables.
    pub fn tables(&self) -> &K::Tables {
        &self.tables
    }

    /// Gives an effect type its handler, which runs once for each target and repetition.
    /// A type without one does nothing, and is left out of descriptions.
    ///
    /// # Errors
    /// If the content's [`Vocabulary`](super::Vocabulary) does not declare the type.
    pub fn register_effect(
        &mut self,
        name: &str,
        handler: impl Fn(&mut Scope<'_, K>, &Call<'_>) + Send + Sync + 'static,
    ) -> Result<&mut Self, LoadError> {
        let declared = &self.defs.vocabulary.effects;
        let Some(index) = declared
            .iter()
            .position(|effect| effect.name == Word::new(name))
        else {
            return Err(text::unknown(
                "declared effect type",
                name,
                declared.iter().map(|effect| effect.name.as_str()),
            )
            .into());
        };
        self.handlers[index] = Some(Box::new(handler));
        Ok(self)
    }

    /// Taps a hook at priority 0, after the content's taps of that priority.
    pub fn on(
        &mut self,
        hook: &str,
        tap: impl Fn(Scene<'_, K>, &mut Payload<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        self.on_with(hook, "a rule", 0, tap)
    }

    /// Taps a hook with a priority (higher runs first) and a name for the log.
    pub fn on_with(
        &mut self,
        hook: &str,
        name: &str,
        priority: i64,
        tap: impl Fn(Scene<'_, K>, &mut Payload<'_>) + Send + Sync + 'static,
    ) -> &mut Self {
        let hook = Word::new(hook);
        let named = Named::new(&text::clean(name), None);
        self.always_awake |= hook.bit();
        let place = self
            .taps
            .partition_point(|earlier| earlier.priority >= priority);
        self.taps.insert(
            place,
            Tap {
                hook: hook.digest(),
                named,
                priority,
                body: TapBody::Code(Box::new(tap)),
            },
        );
        self
    }

    /// For a game with no place for a newcomer: `summon` does nothing, and is left out of
    /// descriptions.
    pub fn without_summons(&mut self) -> &mut Self {
        self.summons = false;
        self
    }

    /// For a game that does not spend the core's energy: `gain_energy` does nothing, and is left
    /// out of descriptions.
    pub fn without_energy(&mut self) -> &mut Self {
        self.energy = false;
        self
    }

    /// Whether an action does anything under these rules.
    pub(super) fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Summon(_) => self.summons,
            Action::GainEnergy => self.energy,
            Action::Registered { handler, .. } => {
                matches!(self.handlers.get(*handler), Some(Some(_)))
            }
            _ => true,
        }
    }

    /// Lets at most this many stand on each side. The whole fight never holds more than 64.
    pub fn limit_side(&mut self, living: usize) -> &mut Self {
        self.side_limit = living.clamp(1, super::MAX_LIVING);
        self
    }
}
